"""Reasons once somebody has bid (抢关). Any play against the bidder wins, so the bidder has only to go unbeaten."""

from functools import lru_cache

from game.bots.shutout import Splits
from game.coach.claims import Claim, Code, Fault, Merit, Reason
from game.coach.play_facts import PlayFacts
from game.rules import Combo, View
from game.rules.board import cash_for
from game.rules.combos import bomb_of, bombs_in
from game.rules.tally import ONE, at_least, contains, ranks_in

# Chances that are nearer than this would be put into the same words.
_CLEARLY_LESS = 0.02


def reason_in_a_bid_deal(made: PlayFacts, best: PlayFacts) -> Reason | None:
    view, merit = made.view, merit_in_a_bid_deal(best)
    if view.seat != view.board.bidder:
        if made.passes:
            return Reason(Code.MISSED_WIN, Claim(Fault.SPARES_THE_BID), merit)
        poorer = cash_for(made.combo, view.rules) < cash_for(best.combo, view.rules)
        return Reason(Code.MISSED_CASH, Claim(Fault.WINS_LESS), merit) if poorer else None
    if (chance := _chance_after(made)) <= _chance_after(best) - _CLEARLY_LESS:
        return Reason(Code.RISKS_BID, Claim(Fault.RISKS_THE_BID, chance=chance), merit)
    lost = [bomb for bomb in _cashable(view) if not _spares(made, bomb) and _spares(best, bomb)]
    return Reason(Code.MISSED_CASH, Claim(Fault.FORFEITS_CASH, lost[0]), merit) if lost else None


def merit_in_a_bid_deal(play: PlayFacts) -> Claim:
    view = play.view
    if play.passes:
        return Claim(Merit.PLAIN)
    if view.seat != view.board.bidder:
        return Claim(Merit.FOILS_WITH_CASH if cash_for(play.combo, view.rules) else Merit.FOILS)
    if not play.rest:
        return Claim(Merit.MAKES_THE_BID)
    if play.runs_out:
        return Claim(Merit.SURE_BID)
    line, chance = line_of(view), _chance_after(play)
    if any(each.tally == play.combo.tally for each in line[:-1]):
        return Claim(Merit.LEAVES_FOR_LAST, line[-1], chance=chance)
    return Claim(Merit.BID_CHANCE, chance=chance)


@lru_cache(maxsize=4)
def line_of(view: View) -> tuple[Combo, ...]:
    """The likeliest way for the hand to make a bid, in order. It is empty if every way fails."""
    return _splits(view).best()[1]


def _chance_after(play: PlayFacts) -> float:
    return _splits(play.view).after(play.combo).win


@lru_cache(maxsize=4)
def _splits(view: View) -> Splits:
    """With the seed of hints and reviews, so that a sentence gives the same chances as their figures."""
    return Splits(view, 0)


def _cashable(view: View) -> list[Combo]:
    bombs = bombs_in(view.position.hand, view.rules)
    whole = (bomb_of(bombs & 15 * ONE[rank], view.rules) for rank in ranks_in(at_least(bombs, 1)))
    return [bomb for bomb in whole if cash_for(bomb, view.rules)]


def _spares(play: PlayFacts, bomb: Combo) -> bool:
    """Whether the bomb is kept whole, or played as one."""
    return contains(play.rest, bomb.body) or (play.combo.kind, play.combo.body) == (bomb.kind, bomb.body)
