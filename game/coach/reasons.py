"""Why one play was better than another: the first difference between them that a teacher would point to.

It sees only the seat's view, and finds what is true of the two plays. Their cost comes from the Master alone.
"""

from collections.abc import Callable
from functools import lru_cache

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
    ending.for_points,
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
)
_WEAK = (Merit.PLAIN, Merit.LEAVES, Merit.WAITS)


@lru_cache(maxsize=64)
def reason_for(view: View, made: Cards, better: Cards, chances: Chances = EVEN) -> Reason:
    played, best = PlayFacts(view, made, chances.made), PlayFacts(view, better, chances.best)
    if view.board.bidder is not None:
        return reason_in_a_bid_deal(played, best) or Reason(Code.UNCLEAR, Claim(Fault.JUDGEMENT), Claim(Merit.PLAIN))
    reasons, first = (reason for look in _IN_ORDER for reason in look(played, best)), None
    for reason in reasons:
        if reason.merit.says is not Merit.PLAIN:
            return counted_aloud(reason, played, best)
        first = first or reason
    merit = merit_of(best, over=played)
    unclear = Reason(Code.UNCLEAR, Claim(Fault.JUDGEMENT) if merit.says in _WEAK else None, merit)
    return counted_aloud(first or unclear, played, best)
