"""An appeal against a verdict that the network disputes: slow playouts in which it chooses for every seat.

The rollout policy now and then misplays one hand in every layout alike, which would blame a sound play.
"""

from collections.abc import Callable
from math import sqrt
from statistics import fmean, stdev

from game.bots.interruption import stop_if_unwanted
from game.bots.master.estimate import Estimate
from game.bots.master.search import Estimates, Search
from game.rules.combos import Combo
from game.rules.deal import Deal
from game.rules.settlement import settle
from game.rules.tally import take
from game.rules.view import View

_ROUNDS, _LAYOUTS_A_ROUND = 3, 24
# In standard errors. A cost stands once these playouts come this near it, and falls if they stay that far below.
_UPHELD, _OVERTURNED = 1.0, 2.5


def appealed(view: View, search: Search, found: Estimates, made: Combo, choose: Callable[[View], Combo]) -> Estimates:
    """What was `found`, best first, but with the points of these playouts for `made` if they clearly differ."""
    best, gaps = next(iter(found)), list[float]()
    cost = found[best].points - found[made].points
    for _ in range(_ROUNDS):
        deals = [_laid_out(view, hands) for hands in search.dealer.draw(_LAYOUTS_A_ROUND).layouts.tolist()]
        gap_in = {deal: _result(deal, best, choose) - _result(deal, made, choose) for deal in dict.fromkeys(deals)}
        gaps += map(gap_in.__getitem__, deals)
        if not gaps:
            return found
        gap, error = fmean(gaps), stdev(gaps) / sqrt(len(gaps))
        if cost - gap <= _UPHELD * error:
            return found
    if cost - gap <= _OVERTURNED * error:
        return found
    return found | {made: Estimate(found[best].points - gap, found[made].win, max(error, found[made].error))}


def _laid_out(view: View, layout: list[int]) -> Deal:
    """The deal with these hands hidden. Suits are handed out in order."""
    board, hands = view.board, []
    played = [
        [card for turn in board.history if turn.seat == seat for card in turn.cards] for seat in range(len(layout))
    ]
    unseen = set(view.rules.cards).difference(view.hand, *played)
    for seat, tally in enumerate(layout):
        hands.append(view.hand if seat == view.seat else take(sorted(unseen), tally))
        unseen.difference_update(hands[-1])
    return Deal(board, tuple((*hand, *gone) for hand, gone in zip(hands, played, strict=True)), tuple(hands))


def _result(deal: Deal, first: Combo, choose: Callable[[View], Combo]) -> float:
    stop_if_unwanted()
    seat, deal = deal.turn, deal.play(deal.view().cards_for(first))
    while deal.winner is None:
        view = deal.view()
        legal = view.legal_combos()
        deal = deal.play(view.cards_for(legal[0] if len(legal) == 1 else choose(view)))
    return settle(deal).points[seat]
