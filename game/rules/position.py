"""What one hand may do on its turn. `Position.judge` is the one check that every caller shares."""

from functools import lru_cache

import msgspec

from game.rules.candidates import candidates
from game.rules.combos import FOURS, PASS, Combo, Kind, answers, beats, bombs_in, readings
from game.rules.refusals import Refusal
from game.rules.ruleset import RuleSet
from game.rules.tally import Tally, at_least, contains, count, highest

_CARRY_A_BOMB = frozenset((Kind.BOMB, *FOURS))
_MOST_VERDICTS = 1 << 15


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

    @property
    def stuck(self) -> bool:
        """Whether there is a play to beat, and no legal play beats it."""
        return self.over is not None and not _legal_plays(self)

    def judge(self, play: Tally) -> Combo | Refusal:
        """How the play is read (0 is a pass), or the rule that it breaks."""
        if not play:
            return self._refuse_pass(can_beat=self.rules.must_play and not self.stuck) or PASS
        if not contains(self.hand, play):
            return Refusal.NOT_HELD
        whole_hand = play == self.hand
        verdict = (not whole_hand and _verdicts(self)[play]) or read_play(play, self.over, self.rules, whole_hand)
        return (self._refuse_for_hand(verdict) or verdict) if type(verdict) is Combo else verdict

    def legal(self) -> list[Combo]:
        """Each legal set of ranks once, then `PASS` where it is allowed."""
        plays = _legal_plays(self)
        return list(plays) if self._refuse_pass(bool(plays)) else [*plays, PASS]

    def drops_guard(self, combo: Combo) -> bool:
        """Whether this lets a single through to a one-card player, when a higher single could have stopped it."""
        if not self.guarding:
            return False
        single = self.over if combo.kind is Kind.PASS else combo
        return single is not None and single.kind is Kind.SINGLE and single.top < self.highest_single

    def _refuse_pass(self, can_beat: bool) -> Refusal | None:
        if self.over is None:
            return Refusal.MUST_LEAD
        if can_beat and self.rules.must_play:
            return Refusal.MUST_BEAT
        if self.rules.guard == "forced" and self.drops_guard(PASS):
            return Refusal.GUARD_BEAT
        return None

    def _refuse_for_hand(self, combo: Combo) -> Refusal | None:
        """The rules that depend on the rest of the hand."""
        if not self.rules.split_bombs:
            loose = combo.tally - combo.body if combo.kind in _CARRY_A_BOMB else combo.tally
            if at_least(loose, 1) & at_least(bombs_in(self.hand, self.rules), 1):
                return Refusal.SPLITS_BOMB
        if self.opening is not None and not count(combo.tally, self.opening):
            return Refusal.NEEDS_OPENING
        if self.guarding and self.rules.guard == "forced" and self.drops_guard(combo):
            return Refusal.GUARD_HIGHEST
        return None


def read_play(play: Tally, over: Combo | None, rules: RuleSet, whole_hand: bool) -> Combo | Refusal:
    """The rules that depend only on the play and on what it has to beat."""
    found = readings(play, rules, whole_hand)
    if not found:
        return Refusal.BARE_BOMB if readings(play, rules, last_hand=True) else Refusal.NO_COMBINATION
    combo = found[0]
    if over is not None and not beats(combo, over):
        answer = next((reading for reading in found if answers(reading, over)), None)
        if answer is not None and answer.power > over.power:
            combo = answer
        elif whole_hand or not combo.short:
            mismatch = Refusal.WRONG_LENGTH if combo.kind is over.kind else Refusal.WRONG_KIND
            return mismatch if answer is None else Refusal.TOO_LOW
    if combo.short and over is None and not rules.allows_short(combo.width, following=False):
        return Refusal.SHORT_LEAD
    if combo.short and not whole_hand:
        return Refusal.SHORT_NOT_LAST
    if combo.short and over is not None and not rules.allows_short(combo.width, following=True):
        return Refusal.SHORT_FOLLOW
    return combo


class _Verdicts(dict[Tally, Combo | None]):
    """Remembers `read_play` for mid-hand plays over one shape, so that listing plays is mostly dictionary look-ups."""

    def __init__(self, rules: RuleSet, over: Combo | None) -> None:
        self._rules, self._over = rules, over

    def __missing__(self, play: Tally) -> Combo | None:
        if len(self) >= _MOST_VERDICTS:
            self.clear()
        verdict = read_play(play, self._over, self._rules, False)
        self[play] = combo = verdict if isinstance(verdict, Combo) else None
        return combo


def _verdicts(position: Position) -> _Verdicts:
    if (over := position.over) is None:
        return _verdicts_over(position.rules, None, 0, 0)
    return _verdicts_over(position.rules, over.kind, over.width, over.power)


@lru_cache(maxsize=512)
def _verdicts_over(rules: RuleSet, kind: Kind | None, width: int, power: int) -> _Verdicts:
    return _Verdicts(rules, None if kind is None else Combo(kind, width, power, 0, 0))


@lru_cache(maxsize=64)
def _legal_plays(position: Position) -> tuple[Combo, ...]:
    rules, hand, over = position.rules, position.hand, position.over
    found = candidates(hand, over, rules)
    if not found:
        return ()
    verdicts = _verdicts(position)
    plays = tuple(filter(None, map(verdicts.__getitem__, found)))
    if hand in found and isinstance(last := read_play(hand, over, rules, True), Combo) and last != verdicts[hand]:
        plays = (*(combo for combo in plays if combo.tally != hand), last)
    if (position.guarding and rules.guard == "forced") or position.opening is not None or not rules.split_bombs:
        return tuple([combo for combo in plays if not position._refuse_for_hand(combo)])
    return plays
