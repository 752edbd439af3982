"""From a finished deal as a room shows it, to its record."""

from collections.abc import Sequence

from game.protocol.table import Board
from game.protocol.values import Face, Terms
from game.rules import Deal, Record
from game.rules.cards import Cards
from game.text.language import Translate
from game.text.words import player_name


def record_of(_: Translate, terms: Terms, players: Sequence[Face], board: Board, hands: Sequence[Cards]) -> Record:
    """`hands` is what each seat was left with."""
    dealt = [
        [*hand, *(card for turn in board.history if turn.seat == seat for card in turn.cards)]
        for seat, hand in enumerate(hands)
    ]
    first = next(iter((*board.declined, *(turn.seat for turn in board.history))), None)
    deal = Deal.of(terms.rules, dealt, first if board.opening is None else None, board.side_bets)
    if board.bidder is not None:
        deal = deal.bid_by(board.bidder)
    for turn in board.history:
        deal = deal.play(turn.cards)
    return Record(deal, terms.stake, tuple(player_name(_, player) for player in players))
