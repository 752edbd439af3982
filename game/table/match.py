"""A match as a value: its terms, the scores so far and the deal in hand."""

import random

import msgspec
from msgspec.structs import replace

from game.protocol.table import Phase
from game.protocol.values import Score, Terms
from game.rules import Deal, settle
from game.rules.cards import Cards


class Match(msgspec.Struct, frozen=True):
    """`deal` is None until the side bets are in. A finished deal stays, already scored, until the next begins.

    A table that opened late counts the deals `before` that as played.
    """

    terms: Terms
    scores: tuple[Score, ...] = ()
    deal: Deal | None = None
    stopped: bool = False
    before: int = 0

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
        return Phase.PLAYING if self.deal.winner is None else Phase.SETTLED

    def ended_early(self, void_last: bool) -> "Match":
        """An unfinished deal counts for nothing, and with `void_last` nor does the one that has just been scored."""
        return replace(self, scores=self.scores[:-1] if void_last else self.scores, deal=None, stopped=True)

    def dealt(self, rng: random.Random, side_bets: tuple[int, ...], leader: int | None) -> "Match":
        rules = self.terms.rules
        return replace(self, deal=Deal.shuffled(rules, rng, leader if rules.winner_leads else None, side_bets))

    def played(self, cards: Cards, members: tuple[int, ...]) -> "Match":
        """`members` are those who hold the seats, in case this play ends the deal."""
        assert self.deal is not None
        deal = self.deal.play(cards)
        if deal.winner is None:
            return replace(self, deal=deal)
        score = Score(deal.winner, settle(deal, self.terms.stake).points, members)
        return replace(self, scores=(*self.scores, score), deal=deal)
