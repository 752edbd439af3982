"""抢关: before the first play, each seat in turn may undertake to go out without letting anybody else play."""

import msgspec

from game.rules.board import Board
from game.rules.deal import Deal
from game.rules.errors import N_, Malformed
from game.rules.view import View


class BidView(View, frozen=True):
    """Of the seat that is asked. On its board it is still the turn of the seat that would lead."""


class Bidding(msgspec.Struct, frozen=True):
    """A fresh deal, in which that many seats have `declined`. The asking starts with the seat that would lead."""

    deal: Deal
    declined: int = 0

    def __post_init__(self) -> None:
        self.check(self.deal.board, self.declined)

    @staticmethod
    def check(board: Board, declined: int = 0) -> None:
        fresh = board.rules.shutout_bid and not board.history and board.bidder is None
        if not (fresh and 0 <= declined < board.rules.players):
            raise Malformed(N_("Bids are asked for only under shutout_bid, once from each seat, before the first play"))

    @property
    def turn(self) -> int:
        return (self.deal.turn + self.declined) % self.deal.rules.players

    def view(self) -> BidView:
        return BidView(self.deal.board, self.turn, self.deal.hands[self.turn])

    def answer(self, bid: bool) -> "Bidding | Deal":
        """The next question, or the deal to play."""
        if bid:
            return self.deal.bid_by(self.turn)
        return self.deal if self.declined + 1 == self.deal.rules.players else Bidding(self.deal, self.declined + 1)


def biddings(deal: Deal) -> list[tuple[Bidding, bool]]:
    """Each question that was asked before that deal was played, with its answer."""
    if not deal.rules.shutout_bid:
        return []
    fresh, seats = deal.as_dealt(), deal.rules.players
    asked = seats if deal.bidder is None else (deal.bidder - fresh.turn) % seats + 1
    return [(each := Bidding(fresh, declined), each.turn == deal.bidder) for declined in range(asked)]
