"""Why one play was better than another: the first difference between them that a teacher would point to.

It sees only the seat's view, and finds what is true of the two plays. Their cost comes from the Master alone.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain

from game.coach import reasons_of_shape as shape
from game.coach import reasons_of_the_ending as ending
from game.coach import reasons_of_the_lead as lead
from game.coach.bid_deal import reason_in_a_bid_deal
from game.coach.claims import EVEN, Chances, Claim, Code, Fault, Merit, Reason, Reasons
from game.coach.merits import counted_aloud, merit_of
from game.coach.play_facts import PlayFacts
from game.rules import View
from game.rules.cards import Cards

_IN_ORDER: tuple[Callable[[PlayFacts, PlayFacts], Reasons], ...] = (
    ending.sure_win_thrown,
    ending.pays_for_all,
    ending.needless_pass,
    ending.short_hands,
    shape.broken_bomb,
    ending.doubling,
    ending.shutout,
    ending.weak_block,
    ending.singles_near_the_end,
    shape.cut_short,
    ending.for_points,
    lead.high_cards_used_up,
    shape.poor_kickers,
    shape.ragged_run,
    shape.broken_set,
    shape.carried_too_soon,
    lead.passes_ignored,
    lead.control_spent,
    shape.kicker_led,
    shape.more_turns,
    shape.stranded,
    lead.following,
    lead.order_of_leads,
    shape.broken_run,
    lead.follow_up,
    lead.safer_lead,
    lead.low_first,
    lead.left_for_later,
)
_WEAK = (Merit.PLAIN, Merit.LEAVES, Merit.WAITS)
_SAY_IT_ALL = (Code.MISSED_WIN, Code.UNGUARDED, Code.BREAKS_BOMB, Code.NEEDLESS_PASS)
_OF_SHAPE = (Fault.BREAKS, Fault.SPLITS, Fault.CARRIES_A_PAIR, Fault.COULD_RIDE, Fault.LEAVES_OUT, Fault.STRANDS)
_OF_SHAPE_TOO = (*_OF_SHAPE, Fault.CARRIES, Fault.MORE_TURNS)
_OF_THE_LEAD = (Fault.USES_UP, Fault.NO_WAY_BACK, Fault.TOO_LOW, Fault.HIGH_FIRST)


@lru_cache(maxsize=64)
def reason_for(view: View, made: Cards, better: Cards, chances: Chances = EVEN) -> Reason:
    played, best = PlayFacts(view, made, chances.made), PlayFacts(view, better, chances.best)
    if view.board.bidder is not None:
        return reason_in_a_bid_deal(played, best) or Reason(Code.UNCLEAR, Claim(Fault.JUDGEMENT), Claim(Merit.PLAIN))
    reasons = (reason for look in _IN_ORDER for reason in look(played, best))
    first = None
    for reason in chain(reasons, shape.broken_off_the_plan(played, best)):
        if reason.merit.says is not Merit.PLAIN:
            said = counted_aloud(reason, played, best)
            return said._replace(also=_second_fault(said, reasons, played, best))
        first = first or reason
    merit = merit_of(best, over=played)
    unclear = Reason(Code.UNCLEAR, Claim(Fault.JUDGEMENT) if merit.says in _WEAK else None, merit)
    return counted_aloud(first or unclear, played, best)


def _second_fault(first: Reason, others: Reasons, made: PlayFacts, best: PlayFacts) -> Claim | None:
    """A play may both spoil the hand and lose the lead. Where no count lengthens the sentence, it says both."""
    if first.counted or not first.fault or first.code in _SAY_IT_ALL or first.fault.says is Fault.LEAVES_OUT:
        return None
    wanted = set(_OF_THE_LEAD if first.fault.says in _OF_SHAPE_TOO else _OF_SHAPE)
    if made.combo.size == 1:  # Nobody expects one card to come back.
        wanted.discard(Fault.NO_WAY_BACK)
    if best.combo.top - made.combo.top <= lead.A_LITTLE:
        wanted.discard(Fault.TOO_LOW)
    return next((each.fault for each in others if each.fault and each.fault.says in wanted), None)
