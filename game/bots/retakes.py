"""Proving a win in which the seat takes every trick: whatever answers its play, it can beat that in turn.

Each rival is allowed any of the unseen cards that its count and its passes permit, so it works however many there are.
"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.counting import Count, above, bombs_among
from game.bots.plan import plan
from game.bots.sure_win import SEARCHED_IN_FULL
from game.rules.combos import FOURS, PASS, Combo, Kind
from game.rules.position import Position
from game.rules.tally import Tally, lowest, size
from game.rules.view import View

Turns = tuple[tuple[int, Combo], ...]
"""Each seat in turn, with its play or its pass."""

# Hands and answers examined for one turn. When they run out, what is left counts as unproved.
_WORK = 400
# With more turns than this in its plan, a hand is only tried for a win in which nobody answers, as a bidder's is.
_MOST_TURNS = 5


def resistance(turns: Turns) -> tuple[int, int]:
    """The best defence is the one with the most plays, and then with the highest cards."""
    return sum(bool(combo.tally) for _seat, combo in turns), sum(combo.top for _seat, combo in turns)


class _Rivals(NamedTuple):
    """What they may hold between them, how many cards each has, and their play that the seat must beat."""

    pool: Tally
    counts: tuple[int, ...]
    over: Combo | None = None


class Retakes:
    def __init__(self, view: View, counted: Count) -> None:
        self._view, self._rules, self._rivals, self._work = view, view.rules, counted.rivals, _WORK
        self._hand, self._start = view.position.hand, _Rivals(view.unseen, tuple(each.cards for each in self._rivals))
        self._unanswered = view.board.bidder is not None or len(plan(self._hand, view.rules).groups) > _MOST_TURNS
        self._known: dict[tuple[Tally, _Rivals], Turns | None] = {}
        self._best_answers: dict[tuple[object, ...], list[Combo]] = {}

    def win_by(self, combo: Combo) -> Turns | None:
        """The rest of the deal against the best defence, if this play is sure to win. A rival's kickers are any."""
        return self._after(combo, self._hand, self._start) if combo.tally else None

    def _after(self, combo: Combo, hand: Tally, rivals: _Rivals) -> Turns | None:
        if combo.tally == hand:
            return ((self._view.seat, combo),)
        if self._is_outranked(combo, hand - combo.tally, rivals):
            return None
        longest: Turns = ()
        for replies, then in self._replies(combo, rivals._replace(over=None), 0):
            if 0 in then.counts or (rest := self._from(hand - combo.tally, then)) is None:
                return None
            self._work -= then.over is not None
            longest = max(longest, replies + rest, key=resistance)
        return ((self._view.seat, combo), *longest)

    def _is_outranked(self, combo: Combo, rest: Tally, rivals: _Rivals) -> bool:
        """A quick refusal, which most plays meet: the rest of the hand cannot beat a rival's best answer."""
        key = (combo.kind, combo.width, combo.power, rivals.pool, rivals.counts)
        if key not in self._best_answers:
            answers = (self._answers(combo, rivals.pool, *each) for each in enumerate(rivals.counts))
            self._best_answers[key] = [best for each in answers if (best := next(each, None))]
        return any(self._unanswered or Position(self._rules, rest, best).stuck for best in self._best_answers[key])

    def _from(self, hand: Tally, rivals: _Rivals) -> Turns | None:
        if (hand, rivals) not in self._known:
            plays = self._plays(Position(self._rules, hand, rivals.over, guarding=rivals.counts[0] == 1))
            self._work -= 1
            wins = (self._after(combo, hand, rivals) for combo in plays if self._work > 0)
            self._known[hand, rivals] = next(filter(None, wins), None)
        return self._known[hand, rivals]

    def _plays(self, position: Position) -> list[Combo]:
        """The plan's own groups come first, from the highest, so that a line is the one that a person would see."""
        if position.stuck:
            return []
        groups = sorted(plan(position.hand, self._rules).groups, key=lambda group: -group.top)
        judged = map(position.judge, (position.hand, *(group.tally for group in groups)))
        others = position.legal() if position.over or size(position.hand) <= SEARCHED_IN_FULL else []
        return [each for each in dict.fromkeys((*judged, *others[::-1])) if isinstance(each, Combo) and each.tally]

    def _replies(self, top: Combo, rivals: _Rivals, place: int) -> Iterator[tuple[Turns, _Rivals]]:
        """Every way that the turn may come back round from the rival in that place, the most dangerous first."""
        if place == len(rivals.counts):
            yield (), rivals
            return
        seat, counts = (self._view.seat + 1 + place) % self._rules.players, rivals.counts
        for answer in (*self._answers(top, rivals.pool, place, counts[place]), PASS):
            left = (*counts[:place], counts[place] - answer.size, *counts[place + 1 :])
            then = _Rivals(rivals.pool - answer.body, left, answer) if answer.tally else rivals
            for later, last in self._replies(then.over or top, then, place + 1):
                yield ((seat, answer), *later), last

    def _answers(self, top: Combo, pool: Tally, place: int, cards: int) -> Iterator[Combo]:
        rules, rival = self._rules, self._rivals[place]

        def carrying(answer: Combo, kickers: int) -> Combo:
            spare = lowest(pool - answer.body, min(kickers, cards - size(answer.body)))
            return replace(answer, tally=answer.body + spare)

        bombs = above(top, pool, rules) if top.kind is Kind.BOMB else bombs_among(pool, rules) if rival.bombs else []
        for bomb in bombs[::-1]:
            if size(bomb.body) <= cards and rival.may_hold(bomb):
                yield from dict.fromkeys(carrying(bomb, kickers) for kickers in (bool(rules.bomb_kicker), 0))
        kickers = max(top.size - size(top.body), 0)
        needed = size(top.body) + kickers * (not rules.allows_short(top.width, following=True))
        if top.kind is not Kind.BOMB and top.kind not in FOURS and cards >= needed:
            yield from (carrying(each, kickers) for each in above(top, pool, rules)[::-1] if rival.may_hold(each))
