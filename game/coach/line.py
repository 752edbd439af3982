"""How a deal might have gone on after another choice."""

from game.bots import master
from game.bots.bidding import bids
from game.coach.moments import BID
from game.rules import Bidding, Deal, Record
from game.rules.bidding import biddings
from game.rules.cards import Cards


def played_out(record: Record, seat: int, number: int, cards: Cards) -> Record:
    """With these cards as the seat's choice of that number. The Master then plays every seat from its own view."""
    deal = _answered(record.deal, seat, bool(cards)) if number == BID else record.steps()[number - 1].play(cards)
    while deal.winner is None:
        budget = master.PLAY if deal.turn == seat else master.Budget(0)
        deal = deal.play(next(iter(master.evaluate(deal.view(), budget))))
    return Record(deal, record.stake, record.names)


def _answered(deal: Deal, seat: int, bid: bool) -> Deal:
    state = next(bidding for bidding, _answer in biddings(deal) if bidding.turn == seat).answer(bid)
    while isinstance(state, Bidding):
        state = state.answer(bids("master", state.view()))
    return state
