"""What one hand may do on its turn. `Position.judge` is the one check that every caller shares."""

from functools import lru_cache

import msgspec

from game.rules.combos import (
    FOURS,
    PASS,
    SHORTEST_STRAIGHT,
    TRIPLES,
    Combo,
    Kind,
    answers,
    beats,
    bombs_in,
    low_straights_in,
    readings,
    triple_bodies,
)
from game.rules.refusals import Refusal
from game.rules.ruleset import RuleSet
from game.rules.tally import ONE, Tally, at_least, contains, count, highest, ranks_in, runs_in, subsets

_CARRY_A_BOMB = frozenset((Kind.BOMB, *FOURS))
_CARRY_TRIPLES = frozenset((Kind.PLANE, *TRIPLES))
_SHAPES = ((1, Kind.SINGLE, Kind.STRAIGHT), (2, Kind.PAIR, Kind.PAIR_CHAIN), (3, Kind.TRIPLE, Kind.TRIPLE_CHAIN))


class Position(msgspec.Struct, frozen=True, gc=False):
    """A hand, the play that it must beat, whether the next seat has one card, and any rank that it must open with."""

    rules: RuleSet
    hand: Tally
    over: Combo | None = None
    guarding: bool = False
    opening: int | None = None

    @property
    def highest_single(self) -> int:
        """The top rank that may be played alone, or -1."""
        return highest(self.hand if self.rules.split_bombs else self.hand - bombs_in(self.hand, self.rules))

    def judge(self, play: Tally) -> Combo | Refusal:
        """How the play is read (0 is a pass), or the rule that it breaks."""
        if not play:
            return self._refuse_pass(can_beat=self.rules.must_play and bool(_legal_plays(self))) or PASS
        return self._judge_held(play) if contains(self.hand, play) else Refusal.NOT_HELD

    def legal(self) -> list[Combo]:
        """Each legal set of ranks once, then `PASS` where it is allowed."""
        plays = _legal_plays(self)
        return list(plays) if self._refuse_pass(can_beat=bool(plays)) else [*plays, PASS]

    def drops_guard(self, combo: Combo) -> bool:
        """Whether this lets a single through to a one-card player, when a higher single could have stopped it."""
        if not self.guarding:
            return False
        single = self.over if combo.kind is Kind.PASS else combo
        return single is not None and single.kind is Kind.SINGLE and single.top < self.highest_single

    def _refuse_pass(self, can_beat: bool) -> Refusal | None:
        if self.over is None:
            return Refusal.MUST_LEAD
        if self.rules.must_play and can_beat:
            return Refusal.MUST_BEAT
        if self.rules.guard == "forced" and self.drops_guard(PASS):
            return Refusal.GUARD_BEAT
        return None

    def _judge_held(self, play: Tally) -> Combo | Refusal:
        rules, found = self.rules, readings(play, self.rules)
        if not found:
            return Refusal.NO_COMBINATION
        combo = found[0]
        if self.over is not None and not beats(combo, self.over):
            followed = _follow(found, self.over)
            if isinstance(followed, Refusal):
                return Refusal.SHORT_NOT_LAST if combo.short and play != self.hand else followed
            combo = followed
        if combo.short:
            if play != self.hand:
                return Refusal.SHORT_NOT_LAST
            if self.over is not None and not rules.short_follow:
                return Refusal.SHORT_FOLLOW
        if not rules.split_bombs and self._splits_bomb(combo):
            return Refusal.SPLITS_BOMB
        if self.opening is not None and not count(play, self.opening):
            return Refusal.NEEDS_OPENING
        if self.guarding and rules.guard == "forced" and self.drops_guard(combo):
            return Refusal.GUARD_HIGHEST
        return combo

    def _splits_bomb(self, combo: Combo) -> bool:
        loose = combo.tally - combo.body if combo.kind in _CARRY_A_BOMB else combo.tally
        return bool(at_least(loose, 1) & at_least(bombs_in(self.hand, self.rules), 1))


def _follow(found: tuple[Combo, ...], over: Combo) -> Combo | Refusal:
    for combo in found:
        if answers(combo, over):
            return combo if combo.top > over.top else Refusal.TOO_LOW
    return Refusal.WRONG_LENGTH if found[0].kind is over.kind else Refusal.WRONG_KIND


@lru_cache(maxsize=1 << 10)
def _legal_plays(position: Position) -> tuple[Combo, ...]:
    verdicts = map(position._judge_held, dict.fromkeys(_candidates(position)))
    return tuple([verdict for verdict in verdicts if type(verdict) is Combo])


def _candidates(position: Position) -> list[Tally]:
    """Every play that may be legal, and a few that are not: the judge has the last word."""
    rules, hand, over = position.rules, position.hand, position.over
    kind = over and over.kind
    above = -1 << 4 * (over.top + 1) if over else -1
    found: list[Tally] = []
    for copies, alone, chain in _SHAPES:
        if kind is None or kind is alone:
            found += [copies * ONE[rank] for rank in ranks_in(at_least(hand, copies) & above)]
        if kind is None or kind is chain:
            mask = at_least(hand, copies)
            runs = runs_in(mask, SHORTEST_STRAIGHT if copies == 1 else 2)
            found += [copies * run for run in runs if over is None or run.bit_count() == over.width]
            if copies == 1 and rules.low_straights:
                found += [run for run, _ in low_straights_in(mask)]
    if kind is None or kind in _CARRY_TRIPLES:
        for mask in triple_bodies(hand):
            if over is None or (mask & above and mask.bit_count() == over.width):
                found += [3 * mask + wings for wings in _wings(hand - 3 * mask, mask.bit_count(), rules)]
    if bombs := bombs_in(hand, rules):
        for rank in ranks_in(at_least(bombs, 1)):
            bomb = bombs & 15 * ONE[rank]
            counts = {0, int(rules.bomb_kicker), *(rules.four_with if kind is None or kind in FOURS else ())}
            found += [bomb + kickers for n in sorted(counts) for kickers in subsets(hand - bomb, n)]
    return found


def _wings(rest: Tally, width: int, rules: RuleSet) -> tuple[Tally, ...]:
    if rules.triples == "any-two":
        return subsets(rest, 2 * width) or (rest,)
    pairs = at_least(rest, 2)
    if width > 1:
        return tuple(2 * run for run in runs_in(pairs, 2) if run.bit_count() == width)
    return (*(2 * ONE[rank] for rank in ranks_in(pairs)), *subsets(rest, 1))
