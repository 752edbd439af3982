"""Reasons in the fight for the lead: which high card goes when, and what is led first."""

from game.coach.claims import Claim, Code, Fault, Merit, Reason, Reasons
from game.coach.merits import merit_of, way_back
from game.coach.outside import bare
from game.coach.play_facts import JACK, KING, PlayFacts
from game.coach.reasons_of_shape import broken_off_the_plan
from game.rules import Kind
from game.rules.cards import TWO
from game.rules.position import Position
from game.rules.tally import contains, count, highest

SAFER = 0.25
"""A play is clearly safer than another when its chance of being beaten is this much lower."""
A_LITTLE = 2
"""Of ranks, or of answers."""
_HOLDS_THE_TRICK = (Merit.SURE, Merit.PASSES_SHOW, Merit.UNBEATABLE, Merit.TOP, Merit.HIGHEST_SINGLE)


def passes_ignored(made: PlayFacts, best: PlayFacts) -> Reasons:
    if best.outside.passes_show(best.combo) and made.beaters:
        yield Reason(Code.IGNORED_PASSES, Claim(Fault.BEATABLE), Claim(Merit.PASSES_SHOW))


def control_spent(made: PlayFacts, best: PlayFacts) -> Reasons:
    """A bomb, or the best of its kind in the hand, that the better play keeps."""
    combo = made.combo
    is_control = combo.kind is Kind.BOMB or (combo.width == 1 and combo.top >= KING and not made.higher_kept)
    is_dearer = not made.is_like(best) or combo.power > best.combo.power
    if is_control and is_dearer and contains(best.rest, combo.body) and made.turns > 1:
        if made.beaters and not made.leads and len(made.above) <= A_LITTLE:
            yield Reason(Code.CONTROL_EARLY, Claim(Fault.SPENDS_IN_VAIN), Claim(Merit.SAVES, bare(combo)))
        weak = tuple(each for each in made.weak if not count(best.combo.tally, each.top))
        fault = Claim(Fault.SPENDS, groups=weak) if weak else Claim(Fault.SPENDS_HIGH)
        yield Reason(Code.CONTROL_EARLY, fault, way_back(best) or Claim(Merit.SAVES, bare(combo)))
    yield from high_cards_used_up(made, best, fewest=1)


def high_cards_used_up(made: PlayFacts, best: PlayFacts, fewest: int = 2) -> Reasons:
    """In a run, and so that nothing higher is left."""
    combo = made.combo
    high = tuple(rank for rank in range(KING, TWO + 1) if count(made.rest, rank) < count(best.rest, rank))
    if len(high) >= fewest and combo.width > 1 and len(made.low_lone) + len(high) > 2 and highest(made.rest) <= high[0]:
        saves = Claim(Merit.SAVES, bare(combo)) if contains(best.rest, combo.body) else None
        merit = way_back(best) or saves or merit_of(best, over=made)
        yield Reason(Code.CONTROL_EARLY, Claim(Fault.USES_UP, ranks=high), merit)


def following(made: PlayFacts, best: PlayFacts) -> Reasons:
    mine, theirs = made.combo, best.combo
    if made.leads or best.passes:
        return
    if made.is_like(best) and mine.power > theirs.power:
        if mine.top - theirs.top <= A_LITTLE:
            yield from broken_off_the_plan(made, best)
        if contains(best.rest, mine.body):
            yield Reason(Code.CONTROL_EARLY, Claim(Fault.OVERPAYS), Claim(Merit.SAVES, bare(mine)))
        if kept := tuple(rank for rank in range(theirs.top + 1, mine.top + 1) if count(mine.body, rank)):
            yield Reason(Code.CONTROL_EARLY, Claim(Fault.OVERPAYS), Claim(Merit.SAVES_CARDS, ranks=kept))
    elif made.beaters and (is_harder(made, best) or theirs.kind is Kind.BOMB is not mine.kind):
        yield Reason(Code.CONTROL_LATE, _too_low(made), harder(made, best))


def order_of_leads(made: PlayFacts, best: PlayFacts) -> Reasons:
    """Of leads."""
    if not made.leads:
        return
    back, beatable = way_back(best), bool(made.beaters)
    if back and beatable and not made.could_follow_itself:
        yield Reason(Code.WRONG_ORDER, Claim(Fault.NO_WAY_BACK), back)
    if made.combo in best.higher_kept:
        yield Reason(Code.WRONG_ORDER, Claim(Fault.HIGH_FIRST), back or Claim(Merit.SAVES, made.combo))
    if beatable and (best.is_top or not best.risk) and made.risk > best.risk + SAFER:
        yield Reason(Code.WRONG_ORDER, Claim(Fault.BEATABLE), merit_of(best, over=made))
    if beatable and made.risk > SAFER and (back and not way_back(made)):
        yield Reason(Code.WRONG_ORDER, Claim(Fault.BEATABLE), back)
    if best.combo.size >= made.combo.size + 2:
        lost = Claim(Fault.BEATABLE if made.could_follow_itself else Fault.NO_WAY_BACK)
        merit = merit_of(best, Merit.CARRIES_OFF, over=made)
        if merit.says is Merit.CARRIES_OFF:
            yield Reason(Code.WRONG_ORDER, lost if beatable else Claim(Fault.SHEDS_FEW, number=made.combo.size), merit)
        if beatable and len(best.above) < len(made.above):
            yield Reason(Code.WRONG_ORDER, lost, Claim(Merit.SHEDS_SAFELY, number=best.combo.size))
        if made.combo.top >= JACK and contains(best.rest, made.combo.tally):
            merit = Claim(Merit.SHEDS_AND_SAVES, made.combo, number=best.combo.size)
            yield Reason(Code.CONTROL_EARLY, Claim(Fault.SPENDS_HIGH), merit)
        few = Claim(Fault.SHEDS_FEW, number=made.combo.size)
        yield Reason(Code.WRONG_ORDER, few, Claim(Merit.SHEDS, number=best.combo.size))
    if beatable and made.risk > max(SAFER, best.risk) and not made.could_follow_itself:
        yield Reason(Code.WRONG_ORDER, Claim(Fault.NO_WAY_BACK), merit_of(best, over=made))
    if len(made.above) == 1:
        yield from left_for_later(made, best)
    small = made.low_lone
    is_lone = best.combo.kind is Kind.SINGLE and best.combo.top in best.lone_before
    if is_lone and best.combo.top in small and made.combo.kind is not Kind.SINGLE:
        yield Reason(Code.WRONG_ORDER, Claim(Fault.STRANDS, ranks=small), back or Claim(Merit.LONE))
    if beatable and is_harder(made, best):
        yield Reason(Code.CONTROL_LATE, _too_low(made), harder(made, best))


def follow_up(made: PlayFacts, best: PlayFacts) -> Reasons:
    """The better lead has a higher group behind it, which few cards beat."""
    if not made.leads or not made.beaters or made.higher_kept or best.combo.kind is Kind.BOMB:
        return
    held = (each for each in Position(best.view.rules, best.rest, best.combo).legal() if each.kind is best.combo.kind)
    back = max(best.higher_kept or held, key=lambda each: each.power, default=None)
    if back and len(best.outside.above(back)) <= A_LITTLE:
        fault = Fault.BEATABLE if made.could_follow_itself else Fault.NO_WAY_BACK
        yield Reason(Code.WRONG_ORDER, Claim(fault), Claim(Merit.WAY_BACK, back))


def safer_lead(made: PlayFacts, best: PlayFacts) -> Reasons:
    if made.beaters and not best.passes and len(best.above) < len(made.above) and best.risk < made.risk:
        yield Reason(Code.WRONG_ORDER, Claim(Fault.BEATABLE), Claim(Merit.SAFER))


def low_first(made: PlayFacts, best: PlayFacts) -> Reasons:
    if made.leads and best.combo.top < min(made.combo.top, JACK) and contains(best.rest, made.combo.tally):
        left = tuple(rank for rank in made.low_lone if rank not in made.lone_before)
        fault = Claim(Fault.STRANDS, ranks=left) if left else None
        yield Reason(Code.WRONG_ORDER, fault, Claim(Merit.LOW_FIRST, bare(made.combo)))


def left_for_later(made: PlayFacts, best: PlayFacts) -> Reasons:
    """A lead that may not come back, and that the better one keeps."""
    if made.leads and made.beaters and not made.could_follow_itself and contains(best.rest, made.combo.tally):
        yield Reason(Code.WRONG_ORDER, Claim(Fault.NO_WAY_BACK), Claim(Merit.SAVES, bare(made.combo)))


def is_harder(made: PlayFacts, best: PlayFacts) -> bool:
    return made.is_like(best) and len(best.above) < len(made.above)


def harder(made: PlayFacts, best: PlayFacts) -> Claim:
    """For a better play that `is_harder`, or is a bomb."""
    merit = merit_of(best, over=made)
    return merit if merit.says in _HOLDS_THE_TRICK or best.combo.kind is not made.combo.kind else Claim(Merit.HARDER)


def _too_low(made: PlayFacts) -> Claim:
    """Nobody calls a K low, nor a lead that has nothing to hold."""
    return Claim(Fault.BEATABLE if made.leads or made.combo.top >= KING else Fault.TOO_LOW)
