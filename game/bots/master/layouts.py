"""How the unseen cards could lie, given the passes that the rules forced."""

from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from game.rules.position import Position
from game.rules.tally import ONE, Tally, contains, count, subsets
from game.rules.view import View

# A hand for each seat.
Layout = tuple[Tally, ...]

_BATCH, _MOST_BATCHES, _MOST_CHECKS = 256, 64, 2000


class _Passes:
    """Each play that one seat could not beat, with the cards that it has played since."""

    def __init__(self, view: View, seat: int) -> None:
        self._rules, self._passes = view.rules, view.board.unbeaten()[seat]

    def allow(self, hand: Tally) -> bool:
        return all(Position(self._rules, hand + since, over).stuck for over, since in self._passes)

    def most_of(self, unseen: Tally) -> Tally:
        """Of each rank, the most that the seat could hold."""
        return sum(
            one * next((copies for copies in range(count(unseen, rank), 0, -1) if self.allow(copies * one)), 0)
            for rank, one in enumerate(ONE)
        )


def every_layout(view: View) -> list[Layout]:
    layouts: list[tuple[Layout, Tally]] = [((), view.unseen)]
    for seat, cards in enumerate(view.board.counts):
        if seat == view.seat:
            layouts = [((*hands, view.position.hand), left) for hands, left in layouts]
            continue
        fitting = set(filter(_Passes(view, seat).allow, subsets(view.unseen, cards)))
        layouts = [((*hands, h), left - h) for hands, left in layouts for h in subsets(left, cards) if h in fitting]
    return [hands for hands, _ in layouts]


def drawn_layouts(view: View, rng: np.random.Generator) -> Iterator[Layout]:
    """Each as often as a fair shuffle would give it. They run out early when very few shuffles fit the passes."""
    passes = {seat: _Passes(view, seat) for seat in range(view.rules.players) if seat != view.seat}
    most = {seat: passed.most_of(view.unseen) for seat, passed in passes.items()}
    batches = (_shuffles(view, most, rng) for _ in range(_MOST_BATCHES))
    likely = (hands for hands in chain.from_iterable(batches) if all(contains(most[s], hands[s]) for s in most))
    for layout in islice(likely, _MOST_CHECKS):
        if all(passed.allow(layout[seat]) for seat, passed in passes.items()):
            yield layout


def _shuffles(view: View, most: dict[int, Tally], rng: np.random.Generator) -> list[Layout]:
    """A batch of shuffles. Where it can, a seat draws no rank above the highest that it could hold."""
    unseen, counts = view.unseen, view.board.counts
    cards = np.array([one for rank, one in enumerate(ONE) for _ in range(count(unseen, rank))], np.int64)
    hands = np.full((_BATCH, len(counts)), view.position.hand, np.int64)
    taken, fits = np.zeros((_BATCH, len(cards)), bool), np.ones(_BATCH, bool)
    # The seat known to hold only low cards draws first, and only from those, so that few shuffles are wasted.
    for seat in sorted(most, key=lambda seat: most[seat].bit_length()):
        places = rng.random(taken.shape) + (taken | (cards > most[seat]))
        drawn = places <= np.sort(places)[:, counts[seat] - 1, None]
        hands[:, seat] = drawn @ cards
        fits &= ~(drawn & taken).any(axis=1)
        taken |= drawn
    return list(map(tuple, hands[fits].tolist()))
