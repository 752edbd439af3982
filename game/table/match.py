"""A match as a value: its terms, the scores so far and the deal in hand."""

import random

import msgspec
from msgspec.structs import replace

from game.protocol.table import Phase
from game.protocol.values import Score, Terms
from game.rules import Bidding, Deal, Record, settle
from game.rules.bidding import biddings
from game.rules.cards import Cards
from game.rules.deal import drawn_leader, shuffled_hands
from game.rules.record import AutoTurns


class Match(msgspec.Struct, frozen=True):
    """`deal` is None until the side bets are in. A finished deal stays, already scored, until the next begins.

    A table that opened late counts the deals `before` that as played. While bids are asked for, that many seats have
    `declined`. `auto` belongs to the deal.
    """

    terms: Terms
    scores: tuple[Score, ...] = ()
    deal: Deal | None = None
    stopped: bool = False
    before: int = 0
    declined: int | None = None
    auto: AutoTurns = ()

    @property
    def bidding(self) -> Bidding | None:
        return None if self.deal is None or self.declined is None else Bidding(self.deal, self.declined)

    @property
    def turn(self) -> int | None:
        """The seat that is to bid or to play."""
        if bidding := self.bidding:
            return bidding.turn
        return self.deal.turn if self.deal and self.deal.winner is None else None

    @property
    def dealt_so_far(self) -> int:
        """The deals that are over."""
        return self.before + len(self.scores)

    @property
    def finished(self) -> bool:
        return self.stopped or self.dealt_so_far >= self.terms.deals

    @property
    def phase(self) -> Phase:
        if self.deal is None:
            return Phase.SETTLED if self.stopped else Phase.BETTING
        if self.declined is not None:
            return Phase.BIDDING
        return Phase.PLAYING if self.deal.winner is None else Phase.SETTLED

    def ended_early(self, void_last: bool) -> "Match":
        """An unfinished deal counts for nothing, and with `void_last` nor does the one that has just been scored."""
        scores = self.scores[:-1] if void_last else self.scores
        return replace(self, scores=scores, deal=None, declined=None, auto=(), stopped=True)

    def dealt(
        self, rng: random.Random, side_bets: tuple[int, ...], leader: int | None, hands: list[Cards] | None
    ) -> "Match":
        """The `hands` may have been shuffled already."""
        rules = self.terms.rules
        hands = hands or shuffled_hands(rules, rng)
        first = leader if rules.winner_leads and leader is not None else drawn_leader(rules, rng)
        deal = Deal.of(rules, hands, first, side_bets)
        return replace(self, deal=deal, declined=0 if rules.shutout_bid else None, auto=())

    def on_auto(self) -> "Match":
        """The turn that is open is about to be taken for its player."""
        assert self.deal is not None
        number = 0 if self.bidding else len(self.deal.board.history) + 1
        before = self.auto or ((),) * self.terms.rules.players
        return replace(self, auto=tuple(each + (number,) * (seat == self.turn) for seat, each in enumerate(before)))

    def record(self, names: tuple[str, ...] = ()) -> Record:
        assert self.deal is not None
        return Record(self.deal, self.terms.stake, names, self.auto)

    def answered(self, bid: bool) -> "Match":
        assert self.bidding is not None
        after = self.bidding.answer(bid)
        if isinstance(after, Bidding):
            return replace(self, declined=after.declined)
        return replace(self, deal=after, declined=None)

    @property
    def asked(self) -> tuple[int, ...]:
        """The seats that have been asked for a bid, in order."""
        asked = [bidding.turn for bidding, _answer in biddings(self.deal)] if self.deal else []
        return tuple(asked if self.declined is None else asked[: self.declined + 1])

    def has_had_a_turn(self, seat: int) -> bool:
        history = self.deal.board.history if self.deal else ()
        return self.turn in (seat, None) or seat in self.asked or any(turn.seat == seat for turn in history)

    def played(self, cards: Cards, members: tuple[int, ...]) -> "Match":
        """`members` are those who hold the seats, in case this play ends the deal."""
        assert self.deal is not None
        deal = self.deal.play(cards)
        if deal.winner is None:
            return replace(self, deal=deal)
        score = Score(deal.winner, settle(deal, self.terms.stake).points, members)
        return replace(self, scores=(*self.scores, score), deal=deal)
