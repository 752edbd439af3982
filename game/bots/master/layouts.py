"""How the unseen cards could lie, given the passes that the rules forced."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.bots.master.belief import STEPS, Belief
from game.bots.master.bitpack import Words
from game.bots.master.evidence import evidence, turns_of
from game.bots.master.layers import Floats
from game.bots.master.observed_play import rival_steps
from game.bots.master.reading import Reader
from game.bots.master.rollout_policy import RolloutPolicy
from game.bots.master.rule_inputs import rule_word
from game.rules.position import Position
from game.rules.tally import ONE, Tally, count, size, subsets
from game.rules.view import View

# A hand for each seat.
Layout = tuple[Tally, ...]

# Proposals for each layout that is kept, and the fewest fitting ones that are worth a search.
_PROPOSED, _FEWEST = 3, 4
# The powers of the reading and of the belief network's odds in a proposal's weight. They are below 1 because both err.
_READING, _COUNTED_TWICE = 0.85, 0.45


class Drawn(NamedTuple):
    """A row of hands for each layout. `repeats` sums the square of how often each proposal was kept."""

    layouts: Words
    repeats: int
    work: int


class Passes:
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
        fitting = set(filter(Passes(view, seat).allow, subsets(view.unseen, cards)))
        layouts = [((*hands, h), left - h) for hands, left in layouts for h in subsets(left, cards) if h in fitting]
    return [hands for hands, _ in layouts]


class Dealer:
    """Draws layouts for the seat in turn, each about as often as it would explain the play so far."""

    def __init__(self, view: View, belief: Belief, policy: RolloutPolicy, rng: np.random.Generator) -> None:
        seats, unseen = view.rules.players, view.unseen
        self._view, self._belief, self._reader, self._rng = view, belief, Reader(view, policy), rng
        self._rivals = [(view.seat + step) % seats for step in rival_steps(seats)]
        self._held = np.array([view.board.counts[seat] for seat in self._rivals], np.int64)
        passes = [Passes(view, seat) for seat in self._rivals]
        self._allows = [cache(passed.allow) for passed in passes]
        spare = unseen if size(unseen) > self._held.sum() else 0
        self._most = np.array([*(passed.most_of(unseen) for passed in passes), spare], np.int64)
        deal, now, *own = np.array(
            [[0, len(view.board.history), view.position.hand, unseen, rule_word(view.rules)]], np.int64
        ).T
        self._evidence = evidence(turns_of(view.board), (deal, now), (own[0], own[1], own[2]), self._held[None])

    def draw(self, wanted: int) -> Drawn:
        """The belief network proposes several for each, and those that best explain the rivals' plays are kept."""
        proposals = wanted * (_PROPOSED if self._reader.has_read else 1)
        layouts, likelier = self.proposed(proposals)
        if len(layouts) < _FEWEST:
            return Drawn(layouts[:0], 0, proposals)
        before = self._reader.work
        # The proposals already lean on the same plays, which must not count twice.
        logs = _READING * self._reader.log_chances(layouts) - _COUNTED_TWICE * likelier * self._reader.has_read
        below = np.exp(logs - logs.max()).cumsum()
        kept = below[:-1].searchsorted((np.arange(wanted) + self._rng.random()) * below[-1] / wanted)
        return Drawn(layouts[kept], int((np.bincount(kept) ** 2).sum()), 3 * proposals + self._reader.work - before)

    def proposed(self, number: int) -> tuple[Words, Floats]:
        """Those of that many proposals that fit the forced passes, each with its log odds against a fair shuffle."""
        # Each step's chances are spread evenly over the batch, which steadies the averages that the search takes.
        strata = self._rng.permuted(np.tile(np.arange(number)[:, None], STEPS), axis=0)
        chances = (strata + self._rng.random(strata.shape)) / number
        hands, likelier = self._belief.hands(self._evidence, self._view.unseen, self._held, self._most, chances)
        layouts = np.full((number, len(self._rivals) + 1), self._view.position.hand, np.int64)
        layouts[:, self._rivals] = hands
        fits = np.ones(number, bool)
        for allow, column in zip(self._allows, hands.T.tolist(), strict=True):
            fits &= np.array([*map(allow, column)])
        return layouts[fits], likelier[fits]
