"""From a deal as a room shows it, back to the rules' own values."""

from collections.abc import Sequence

from game.protocol.table import Board
from game.protocol.values import Face, Terms
from game.rules import Deal, Record
from game.rules.cards import Cards
from game.rules.record import checked_auto
from game.text.language import Translate
from game.text.words import player_name


def deal_of(terms: Terms, board: Board, hands: Sequence[Cards]) -> Deal:
    """`hands` is what each seat has left. A deal that breaks its rules raises."""
    dealt = [
        [*hand, *(card for turn in board.history if turn.seat == seat for card in turn.cards)]
        for seat, hand in enumerate(hands)
    ]
    first = next(iter((*board.declined, *(turn.seat for turn in board.history))), board.turn)
    deal = Deal.of(terms.rules, dealt, first if board.opening is None else None, board.side_bets)
    if board.bidder is not None:
        deal = deal.bid_by(board.bidder)
    for turn in board.history:
        deal = deal.play(turn.cards)
    return deal


def record_of(_: Translate, terms: Terms, players: Sequence[Face], board: Board, hands: Sequence[Cards]) -> Record:
    """A deal that is not over raises too."""
    deal, names = deal_of(terms, board, hands), tuple(player_name(_, player) for player in players)
    record = Record(deal, terms.stake, names, checked_auto(deal, board.auto))
    _settled = record.settlement
    return record
