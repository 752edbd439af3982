"""A match as a value: its terms, the scores so far and the deal in hand."""

import random

import msgspec
from msgspec.structs import replace

from game.protocol.table import Phase
from game.protocol.values import Score, Terms
from game.rules import Deal, settle
from game.rules.cards import Cards


class Match(msgspec.Struct, frozen=True):
    """`deal` is None until the side bets are in. A finished deal stays, already scored, until the next begins."""

    terms: Terms
    scores: tuple[Score, ...] = ()
    deal: Deal | None = None
    stopped: bool = False

    @property
    def finished(self) -> bool:
        return self.stopped or len(self.scores) >= self.terms.deals

    @property
    def phase(self) -> Phase:
        if self.deal is None:
            return Phase.SETTLED if self.stopped else Phase.BETTING
        return Phase.PLAYING if self.deal.winner is None else Phase.SETTLED

    def cleared(self) -> "Match":
        """Ready for the next deal, or for a rematch after the last."""
        return Match(self.terms, () if self.finished else self.scores)

    def ended_early(self) -> "Match":
        """An unfinished deal counts for nothing."""
        return Match(self.terms, self.scores, None, stopped=True)

    def dealt(self, rng: random.Random, side_bets: tuple[int, ...]) -> "Match":
        rules = self.terms.rules
        first = self.scores[-1].winner if self.scores and rules.winner_leads else None
        return replace(self, deal=Deal.shuffled(rules, rng, first, side_bets))

    def played(self, cards: Cards, members: tuple[int, ...]) -> "Match":
        """`members` are those who hold the seats, in case this play ends the deal."""
        assert self.deal is not None
        deal = self.deal.play(cards)
        if deal.winner is None:
            return replace(self, deal=deal)
        score = Score(deal.winner, settle(deal, self.terms.stake).points, members)
        return Match(self.terms, (*self.scores, score), deal)
