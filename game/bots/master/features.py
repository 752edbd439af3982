"""What the network is shown: the table once a turn, and for each play the hand and the trick that it leaves.

tools/training/engine/features.h repeats this block for block. A change here needs the same there, and new weights.
"""

from bisect import bisect
from math import prod, sqrt

from game.bots.counting import Count
from game.bots.master.observed_play import Shape, rival_steps, shape_of, tells_of
from game.bots.master.rule_inputs import COMMON_RULES, Regional, rule_word
from game.bots.plan import Plan, plan
from game.bots.points import debt, spring_for, too_many
from game.rules.combos import Combo, Kind
from game.rules.tally import ONE, Tally, at_least, count, highest, ranks_in, size
from game.rules.view import View

_RANKS, _SHAPES = len(ONE), len(Shape)
_RULE_INPUTS, _ODDS, _SIZES, _RIVALS = 32, 11, 17, 3
# A rank's depth is how many unseen cards outrank it, counted more finely near the top.
_DEPTH_STARTS = (1, 2, 3, 4, 5, 7, 9, 12, 15, 19, 24)
_DEPTHS = len(_DEPTH_STARTS) + 1
_RIVAL_INPUTS = _SIZES + 4 + 19 * _RANKS + _DEPTHS + _SHAPES
TABLE_INPUTS = _RULE_INPUTS + 4 * _RANKS + _RIVALS * _RIVAL_INPUTS + _SIZES
_PLAY_INPUTS = (5 + _SHAPES) * _RANKS + 2 * _SIZES + (2 * _SHAPES + 2) * _ODDS + 7 * _DEPTHS + 2 * _RIVALS + 11
# The inputs after these are zero unless the rules are regional.
COMMON_INPUTS = TABLE_INPUTS + _PLAY_INPUTS
_REGIONAL_RULES, _TO_SHED, _USUAL_STRAIGHT = len(Regional._fields), 4, 5
INPUTS = COMMON_INPUTS + _REGIONAL_RULES + 2 * _RANKS + _DEPTHS + _TO_SHED + 2

_RIVAL_STARTS = range(_RULE_INPUTS + 4 * _RANKS, TABLE_INPUTS - _SIZES, _RIVAL_INPUTS)
_PLAN_START = TABLE_INPUTS + 4 * _RANKS + _SIZES + 1
# Training can withhold each of these, to measure what it adds.
INPUT_GROUPS = {
    "tells": [index for start in _RIVAL_STARTS for index in range(start + _SIZES + 4, start + _RIVAL_INPUTS)],
    "plan": [*range(_PLAN_START, _PLAN_START + _RANKS + 1 + _SHAPES * _ODDS + 4 * _DEPTHS)]
    + [COMMON_INPUTS - before for before in (9, 7, 6, 5)],
}


class Inputs:
    """The inputs that are not zero. Each call claims the next block of them."""

    def __init__(self, start: int = 0) -> None:
        self.end = start
        self.indices: list[int] = []
        self.values: list[float] = []

    def block(self, length: int) -> int:
        self.end += length
        return self.end - length

    def add(self, index: int, value: float = 1.0) -> None:
        self.indices.append(index)
        self.values.append(value)

    def amounts(self, *values: float) -> None:
        self.indices += range(self.block(len(values)), self.end)
        self.values += values

    def one_of(self, length: int, which: int) -> None:
        """-1 stands for none."""
        start = self.block(length)
        if 0 <= which < length:
            self.add(start + which)

    def cards(self, tally: Tally) -> None:
        start = self.block(4 * _RANKS)
        for rank in ranks_in(at_least(tally, 1)):
            self.add(start + 4 * rank + count(tally, rank) - 1)

    def ranks(self, mask: Tally) -> None:
        start = self.block(_RANKS)
        for rank in ranks_in(mask):
            self.add(start + rank, 0.5)


class Features:
    """`_plan`, `_odds` and `_none_of` are the only steps that round. `game.bots.exact` replaces them."""

    def __init__(self, view: View, counted: Count) -> None:
        self._view, self._rules, self._counted = view, view.rules, counted
        self._hand, self._tells = view.position.hand, tells_of(view.board)
        self._depth = [bisect(_DEPTH_STARTS, size(counted.unseen >> 4 * (rank + 1))) for rank in range(_RANKS)]
        self._bombs = sum(turn.combo.kind is Kind.BOMB for turn in view.board.history)
        self._rivals = [(view.seat + step) % view.rules.players for step in rival_steps(view.rules.players)]
        self._spring_for = [spring_for(view.board, seat) for seat in range(view.rules.players)]

    def of_table(self) -> Inputs:
        inputs, told = Inputs(_RULE_INPUTS), rule_word(self._rules)
        for fact in range(told.bit_length()):
            if told >> fact & 1:
                inputs.add(fact if fact < COMMON_RULES else COMMON_INPUTS + fact - COMMON_RULES)
        inputs.cards(self._counted.unseen)
        for seat in self._rivals:
            self._add_rival(inputs, seat)
        inputs.block((_RIVALS - len(self._rivals)) * _RIVAL_INPUTS)
        inputs.one_of(_SIZES, min(rival.cards for rival in self._counted.rivals))
        return inputs

    def of_play(self, combo: Combo) -> Inputs:
        """For any legal play but one that goes out."""
        inputs, board, counted = Inputs(TABLE_INPUTS), self._view.board, self._counted
        passed_to = None if combo.tally else board.to_beat
        top = passed_to.combo if passed_to else combo
        rest = self._hand - combo.tally
        clear, retake, risks = self._add_hand(inputs, rest, top)
        beaten, by_next = counted.beaten(top), counted.beaten_by(top, counted.rivals[:1])
        shape, holds = shape_of(top), 0.0 if passed_to else 1 - beaten
        inputs.one_of(_SHAPES * _RANKS, shape * _RANKS + top.top)
        inputs.one_of(_SHAPES * _ODDS, shape * _ODDS + self._odds(beaten))
        inputs.one_of(_ODDS, self._odds(by_next))
        inputs.one_of(_DEPTHS, self._depth[top.top] if shape is Shape.SINGLE else -1)
        inputs.one_of(_SIZES, top.size)
        inputs.one_of(_RIVALS, self._rivals.index(passed_to.seat) if passed_to else -1)
        could_go_out = inputs.block(_RIVALS)
        for place, seat in enumerate(self._rivals):
            if board.counts[seat] == top.size:
                inputs.add(could_go_out + place, beaten if place else by_next)
        shut_out = (not combo.tally and board.plays_to_escape(self._view.seat) > 0) or too_many(self._rules, size(rest))
        inputs.amounts(clear, holds, 2 * holds * clear, retake, risks / 2, shut_out)
        doublings = max(0, min(self._rules.bomb_cap - self._bombs - (combo.kind is Kind.BOMB), 2))
        inputs.one_of(3, doublings if self._rules.bombs == "double" else -1)
        self._add_regional(inputs, rest, top, passed_to.seat if passed_to else None)
        return inputs

    def _plan(self, hand: Tally) -> Plan:
        return plan(hand, self._rules)

    def _odds(self, chance: float) -> int:
        """Certainty has a step of its own. The odd factor keeps simple fractions off the edges of the others."""
        return 0 if chance < 1e-9 else 1 + int(9.87 * sqrt(chance))

    def _none_of(self, chances: list[float], percent: int) -> float:
        """The chance that none comes true, when each counts for that much of itself."""
        return prod(1 - percent / 100 * chance for chance in chances)

    def _add_regional(self, inputs: Inputs, rest: Tally, top: Combo, passed_to: int | None) -> None:
        rules, left = self._rules, size(rest)
        inputs.block(_REGIONAL_RULES)
        inputs.one_of(_RANKS, top.top if top.small else -1)
        small_bombs, short_straights = inputs.block(_RANKS), inputs.block(_DEPTHS)
        for group in self._plan(rest).groups:
            if group.small:
                inputs.add(small_bombs + group.top)
            elif group.kind is Kind.STRAIGHT and group.width < _USUAL_STRAIGHT:
                inputs.add(short_straights + self._depth[group.top])
        inputs.one_of(_TO_SHED, min(left - rules.shutout_at, _TO_SHED - 1) if too_many(rules, left) else -1)
        suffers_spring = passed_to is not None and self._spring_for[passed_to]
        inputs.one_of(2, 0 if self._spring_for[self._view.seat] else 1 if suffers_spring else -1)

    def _add_rival(self, inputs: Inputs, seat: int) -> None:
        told, rules = self._tells[seat], self._rules
        rival = self._counted.rivals[(seat - self._view.seat - 1) % rules.players]
        has_a_bomb = 1 - self._none_of([chance for _, chance in rival.bombs], 100)
        inputs.one_of(_SIZES, rival.cards)
        shut_out = self._view.board.plays_to_escape(seat) > 0 or too_many(rules, rival.cards)
        inputs.amounts(rival.cards / 8, debt(rules, rival.cards, shut_out) / 16, shut_out, 4 * has_a_bomb)
        inputs.cards(told.played)
        for shape in (Shape.SINGLE, Shape.PAIR, Shape.TRIPLE, Shape.STRAIGHT, Shape.CHAIN):
            # A forced pass proves what a free one only suggests, so they get different inputs.
            inputs.one_of(2 * _RANKS, 2 * told.declined[shape] + rules.must_play if shape in told.declined else -1)
        inputs.one_of(_DEPTHS, self._depth[told.declined[Shape.SINGLE]] if Shape.SINGLE in told.declined else -1)
        for shape in (Shape.SINGLE, Shape.PAIR):
            inputs.one_of(_RANKS, told.led.get(shape, -1))
            inputs.ranks(told.skipped.get(shape, 0))
        inputs.one_of(_RANKS, told.kicker)
        inputs.one_of(_SHAPES, told.last_lead)

    def _add_hand(self, inputs: Inputs, rest: Tally, top: Combo) -> tuple[float, float, float]:
        """Also returns how clear the plan's way out is, how well it can beat `top` again, and its summed risk."""
        planned, counted, depth, left = self._plan(rest), self._counted, self._depth, size(rest)
        inputs.cards(rest)
        inputs.one_of(_SIZES, left)
        inputs.amounts(left / 8)
        inputs.one_of(_RANKS, len(planned.groups) - 1)
        inputs.amounts(planned.cost / 2)
        by_odds, by_depth = inputs.block(_SHAPES * _ODDS), inputs.block(3 * _DEPTHS)
        risks, singles, retake = [], [], 0.0
        for group in planned.groups:
            shape, risk = shape_of(group), 1.0 if group.short else counted.beaten(group)
            risks.append(risk)
            inputs.add(by_odds + shape * _ODDS + self._odds(risk))
            if shape <= Shape.TRIPLE:
                inputs.add(by_depth + shape * _DEPTHS + depth[group.top])
            if shape is Shape.SINGLE:
                singles.append(group.top)
            if group.kind is top.kind and group.width == top.width and group.power > top.power:
                retake = max(retake, 1 - (risk + counted.share_above(group.top)) / 2)
        best, pair = highest(rest), highest(at_least(rest, 2))
        inputs.one_of(_DEPTHS, depth[sorted(singles)[1]] if len(singles) > 1 else -1)
        inputs.one_of(_DEPTHS, depth[best])
        inputs.one_of(_DEPTHS, depth[highest(rest - ONE[best])] if left > 1 else -1)
        best_pair = Combo(Kind.PAIR, 1, pair, 2 * ONE[pair], 2 * ONE[pair])
        inputs.one_of(_ODDS, self._odds(counted.beaten(best_pair)) if pair >= 0 else -1)
        # The weakest group goes last, when being beaten no longer matters.
        return self._none_of(sorted(risks)[:-1], 85), retake, sum(risks)
