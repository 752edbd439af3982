"""What one seat can prove about the other hands.

"It cannot be" rests on the counter, the card counts and the forced passes. "It can be" rests on an example: other hands
with which every turn so far would have been legal. Whatever has neither proof is not asked.
"""

import random
from collections.abc import Iterator
from typing import NamedTuple

from game.rules import Combo, Deal, IllegalPlay, Kind, View
from game.rules.cards import Cards
from game.rules.position import Position
from game.rules.tally import Tally, contains, size, subsets, take, tally_of

_TRIES = 12
_LONGEST_SHORT_HAND = 4


class Pass(NamedTuple):
    """`number` counts turns from 1. The seat has played the cards in `since` after it.

    Where it is cited as a proof, it `rules_out` plays of those kinds.
    """

    seat: int
    number: int
    over: Combo
    since: Tally = 0
    rules_out: frozenset[Kind] = frozenset()


def rivals_of(view: View) -> list[int]:
    return [(view.seat + step) % view.rules.players for step in range(1, view.rules.players)]


def passes_in(view: View) -> list[Pass]:
    """The other seats', forced or not, the latest first."""
    found, played = [], [0] * view.rules.players
    for number, (turn, top) in reversed(list(enumerate(view.board.faced(), 1))):
        played[turn.seat] += turn.combo.tally
        if top and not turn.cards and turn.seat != view.seat:
            found.append(Pass(turn.seat, number, top.combo, played[turn.seat]))
    return found


class Deductions:
    """With `forgetful`, they are those of somebody who remembers no turn."""

    def __init__(self, view: View, forgetful: bool = False) -> None:
        self._view, self._counts = view, view.board.counts
        self._pool = tally_of(view.rules.cards) - tally_of(view.hand) if forgetful else view.unseen
        self._passes = passes_in(view) if view.rules.must_play and not forgetful else []
        # A seat holds only part of the pool, so four of a rank there need not be anybody's bomb.
        self._rules = view.rules.but(split_bombs=True)

    def answers(self, seat: int, play: Combo) -> list[Combo]:
        """What the counter has that beats the play, and that is not too many cards for the seat."""
        cards = self._counts[seat]
        found = [each for each in Position(self._rules, self._pool, play).legal() if 0 < each.size <= cards]
        # A last hand may be short of kickers, be it a triple or a bomb.
        if cards <= _LONGEST_SHORT_HAND and (play.tally != play.body or self._rules.bomb_kicker == "must"):
            last_hands = (Position(self._rules, hand, play).judge(hand) for hand in subsets(self._pool, cards))
            found += [each for each in last_hands if isinstance(each, Combo)]
        return found

    def disproof(self, seat: int, *holdings: Tally) -> Pass | None:
        """A pass that the seat could not have made with any one of these."""

        def excludes(made: Pass) -> bool:
            return not any(Position(self._rules, cards + made.since, made.over).stuck for cards in holdings)

        return next((each for each in self._passes if each.seat == seat and excludes(each)), None)

    def threats(self, play: Combo) -> list[tuple[int, Combo]]:
        """With none, nobody can beat the play."""
        answers = ((seat, each) for seat in rivals_of(self._view) for each in self.answers(seat, play))
        return [(seat, each) for seat, each in answers if not self.disproof(seat, each.tally)]


def examples(deal: Deal, viewer: int, seat: int, cards: Tally, rng: random.Random) -> Iterator[Deal]:
    """Deals that look the same to the viewer, and in which the seat holds those cards. They are near the real one."""
    view = deal.view(viewer)
    if size(cards) > len(deal.hands[seat]) or not contains(view.unseen, cards):
        return
    spare = set(deal.rules.cards).difference(*deal.dealt)
    others = [each for each in rivals_of(view) if each != seat]
    for attempt in range(_TRIES):
        own = rng.sample(deal.hands[seat], len(deal.hands[seat]))
        rest = [*(card for each in others for card in deal.hands[each]), *sorted(spare)]
        wanted = take([*own, *rng.sample(rest, len(rest))], cards)
        given = [card for card in own if card not in wanted]
        rest = [given.pop() if card in wanted else card for card in rest]
        for _swap in range(attempt // 3 if given and rest else 0):
            here, there = rng.randrange(len(given)), rng.randrange(len(rest))
            given[here], rest[there] = rest[there], given[here]
        hands = {viewer: view.hand, seat: (*wanted, *given)}
        for each in others:
            held = len(deal.hands[each])
            hands[each], rest = tuple(rest[:held]), rest[held:]
        if example := _replayed(deal, [hands[each] for each in sorted(hands)]):
            yield example


def _replayed(deal: Deal, hands: list[Cards]) -> Deal | None:
    """By the rules themselves, so the card that led and 报单必顶 count as well as the passes."""
    rules, history = deal.rules, deal.board.history
    dealt = [
        (*hand, *(card for turn in history if turn.seat == seat for card in turn.cards))
        for seat, hand in enumerate(hands)
    ]
    other = Deal.of(rules, dealt, deal.board.leader if rules.first_lead == "random" else None)
    try:
        for turn in history:
            other = other.play(turn.cards)
    except IllegalPlay:
        return None
    return other if other.board == deal.board else None
