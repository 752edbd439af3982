"""Reasons in the shape of the hand that a play leaves."""

from game.coach.claims import Claim, Code, Fault, Merit, Reason, Reasons
from game.coach.merits import merit_of, turns_left, way_back
from game.coach.outside import bare
from game.coach.play_facts import KING, RUNS, PlayFacts
from game.rules import Combo, Kind
from game.rules.cards import ACE
from game.rules.combos import bombs_in
from game.rules.position import Position
from game.rules.tally import at_least, contains, count, highest, ranks_of, size

_CARRIERS = (Kind.TRIPLE_ONE, Kind.TRIPLE_TWO, Kind.PLANE, Kind.BOMB)
_LONG_STRAIGHT = 7


def broken_bomb(made: PlayFacts, best: PlayFacts) -> Reasons:
    for bomb in (group for group in (best.combo, *best.groups) if group.kind is Kind.BOMB):
        whole, as_a_bomb = bare(bomb), made.combo.kind is Kind.BOMB and contains(made.combo.body, bomb.body)
        if not (contains(made.rest, bomb.body) or as_a_bomb):
            fault = Fault.WASTES_BOMB if contains(made.combo.tally, bomb.body) else Fault.BREAKS
            yield Reason(Code.BREAKS_BOMB, Claim(fault, whole), _keeping(best, whole))


def poor_kickers(made: PlayFacts, best: PlayFacts) -> Reasons:
    mine, theirs = made.combo, best.combo
    if (mine.kind, mine.body) != (theirs.kind, theirs.body) or not (kickers := theirs.tally - theirs.body):
        return
    instead = Claim(Merit.CARRIES, ranks=ranks_of(kickers))
    for reason in (*ragged_run(made, best), *broken_set(made, best)):
        kept = reason.fault and reason.fault.group
        keeps = kept and contains(best.rest, kept.body)
        yield Reason(
            Code.POOR_KICKER,
            reason.fault,
            instead._replace(says=Merit.CARRIES_AND_KEEPS, group=kept) if keeps else instead,
        )
    if made.turns > best.turns == 1:
        yield from (reason._replace(code=Code.POOR_KICKER) for reason in more_turns(made, best))
    if (top := highest(mine.tally - mine.body)) > highest(kickers):
        yield Reason(Code.POOR_KICKER, Claim(Fault.CARRIES, ranks=(top,)), instead)
    left = tuple(rank for rank in ranks_of(kickers) if count(made.rest, rank) == 1)
    if left and at_least(mine.tally - mine.body, 2) and not at_least(kickers, 2):
        yield Reason(Code.POOR_KICKER, Claim(Fault.CARRIES_A_PAIR, ranks=left), instead)
    for reason in (*stranded(made, best), *more_turns(made, best)):
        yield Reason(Code.POOR_KICKER, reason.fault, instead)


def ragged_run(made: PlayFacts, best: PlayFacts) -> Reasons:
    spares_it = best.is_spare and made.combo.kind is Kind.SINGLE and not made.is_spare
    if spares_it or _is_raggeder(made, best):
        yield from broken_run(made, best, shortened_counts=spares_it)


def broken_run(made: PlayFacts, best: PlayFacts, shortened_counts: bool = False) -> Reasons:
    """A run that is only a card shorter has not been broken."""
    standing = [group for group in (made.combo, *made.groups) if group.kind in RUNS]
    long = (each for each in _leads_beside_bombs(best) if each.kind is Kind.STRAIGHT)
    runs = (
        best.combo,
        *best.groups,
        *(each for each in long if each.width >= _LONG_STRAIGHT and each.top == highest(each.body)),
    )
    for run in sorted((each for each in runs if each.kind in RUNS), key=lambda run: -run.size):
        kept = max((size(at_least(run.body, 1) & at_least(each.body, 1)) for each in standing), default=0)
        if (kept >= max(run.width - 1, 3) and not shortened_counts) or (run == best.combo and made.is_like(best)):
            continue
        if not (contains(made.rest, run.body) or contains(made.combo.tally, run.body)):
            kind = Kind.TRIPLE_CHAIN if run.kind is Kind.PLANE else run.kind
            whole = Combo(kind, run.width, run.top, run.body, run.body)
            yield Reason(Code.BREAKS_RUN, Claim(Fault.BREAKS, whole), _keeping(best, whole))


def broken_off_the_plan(made: PlayFacts, best: PlayFacts) -> Reasons:
    """Any run or triple that the better play leaves whole, whether or not its plan uses it."""
    held = map(bare, _leads_beside_bombs(best))
    groups = (each for each in held if each.kind in (*RUNS, Kind.TRIPLE) and each.top == highest(each.body))
    broken = [each for each in groups if not (contains(made.rest, each.body) or contains(made.combo.tally, each.body))]
    if whole := max(broken, key=lambda each: each.size, default=None):
        code, fault = (Code.BREAKS_RUN, Fault.BREAKS) if whole.width > 1 else (Code.BREAKS_SET, Fault.SPLITS)
        yield Reason(code, Claim(fault, whole), _keeping(best, whole))


def cut_short(made: PlayFacts, best: PlayFacts) -> Reasons:
    """The better play is the same run, longer."""
    mine, theirs = made.combo, best.combo
    if (
        mine.kind is theirs.kind
        and mine.kind in RUNS
        and mine.width < theirs.width
        and contains(theirs.body, mine.body)
    ):
        fault = Claim(Fault.LEAVES_OUT, ranks=ranks_of(theirs.body - mine.body))
        yield Reason(Code.MORE_TURNS, fault, Claim(Merit.SHEDS, number=theirs.size))


def broken_set(made: PlayFacts, best: PlayFacts) -> Reasons:
    """A pair or a triple."""
    hand, combo = made.view.position.hand, made.combo
    # In these leads a split is the lesser matter: a control that is spent, or a run that saves no turn.
    if made.leads and (combo.top >= ACE if combo.size == 1 else combo.width > 1 and made.turns <= best.turns):
        return
    for group in (each for each in (best.combo, *best.groups) if each.width == 1 and 2 <= size(each.body) <= 3):
        split = 0 < count(made.combo.tally, group.top) < count(hand, group.top) == size(group.body)
        if split and (_is_raggeder(made, best) or group.top >= KING):
            whole = Combo(Kind.PAIR if size(group.body) == 2 else Kind.TRIPLE, 1, group.top, group.body, group.body)
            yield Reason(Code.BREAKS_SET, Claim(Fault.SPLITS, whole), _keeping(best, whole))


def carried_too_soon(made: PlayFacts, best: PlayFacts) -> Reasons:
    """A triple that took a pair along, where it could have waited for loose cards."""
    later = next((each for each in best.groups if each.body == made.combo.body), None)
    if later and at_least(made.combo.tally - made.combo.body, 2) and not at_least(later.tally - later.body, 2):
        loose = ranks_of(later.tally - later.body)
        if left := tuple(rank for rank in loose if count(made.rest, rank) == 1):
            merit = Claim(Merit.SAVES_TO_CARRY, bare(later), loose)
            yield Reason(Code.POOR_KICKER, Claim(Fault.CARRIES_A_PAIR, ranks=left), merit)


def kicker_led(made: PlayFacts, best: PlayFacts) -> Reasons:
    """Cards that a triple or a bomb would have taken along for nothing."""
    for group in (best.combo, *best.groups) if made.leads and made.turns >= best.turns else ():
        carries = group.kind in _CARRIERS and contains(group.tally - group.body, made.combo.tally)
        if carries and contains(made.rest, group.body):
            yield Reason(
                Code.MORE_TURNS, Claim(Fault.COULD_RIDE, bare(group)), merit_of(best, Merit.WAY_BACK, over=made)
            )


def more_turns(made: PlayFacts, best: PlayFacts) -> Reasons:
    if made.turns > best.turns and made.turns_are_fewest and not best.passes:
        yield Reason(Code.MORE_TURNS, Claim(Fault.MORE_TURNS, number=made.turns), turns_left(best))


def stranded(made: PlayFacts, best: PlayFacts) -> Reasons:
    singles = [group.top for group in best.groups if group.kind is Kind.SINGLE]
    lone = tuple(rank for rank in made.low_lone if rank not in (*singles, *made.lone_before))
    if lone and len(made.low_lone) > len(best.low_lone):
        yield Reason(
            Code.MORE_TURNS, Claim(Fault.STRANDS, ranks=lone), merit_of(best, Merit.LONE, Merit.SPARE, over=made)
        )


def _leads_beside_bombs(play: PlayFacts) -> list[Combo]:
    """Of what it leaves."""
    rest = play.rest - bombs_in(play.rest, play.view.rules)
    return Position(play.view.rules, rest).legal() if rest else []


def _is_raggeder(made: PlayFacts, best: PlayFacts) -> bool:
    return made.turns + best.passes > best.turns or len(made.low_lone) > len(best.low_lone)


def _keeping(best: PlayFacts, group: Combo) -> Claim:
    if not contains(best.rest, group.body):
        return Claim(Merit.WHOLE)
    return way_back(best) or Claim(Merit.KEEPS, group)
