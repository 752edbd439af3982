"""How a deal might have gone on after another play."""

from game.bots import master
from game.rules import Record
from game.rules.cards import Cards


def played_out(record: Record, number: int, cards: Cards) -> Record:
    """With these cards as the play of that number. The Master then plays every seat, each from its own view."""
    before = record.steps()[number - 1]
    deal = before.play(cards)
    while deal.winner is None:
        budget = master.PLAY if deal.turn == before.turn else master.Budget(0)
        deal = deal.play(next(iter(master.evaluate(deal.view(), budget))))
    return Record(deal, record.stake, record.names)
