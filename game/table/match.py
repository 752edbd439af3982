"""A match as a value: its terms, the scores so far and the deal in hand."""

import random
from enum import StrEnum
from typing import Annotated, Literal, get_args

import msgspec
from msgspec.structs import replace

from game.rules import Deal, RuleSet, settle
from game.rules.cards import Cards
from game.rules.record import HIGHEST_STAKE

MOST_DEALS = 100
LONGEST_NAME = 16

Mascot = Literal["tiger", "panda", "fox", "rabbit", "cat", "lion"]
MASCOTS: tuple[Mascot, ...] = get_args(Mascot)
Stake = Annotated[int, msgspec.Meta(ge=1, le=HIGHEST_STAKE)]
Clock = Literal[0, 15, 20, 30, 60]
CLOCKS: tuple[Clock, ...] = get_args(Clock)
Name = Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)]
DealCount = Annotated[int, msgspec.Meta(ge=1, le=MOST_DEALS)]


class Terms(msgspec.Struct, frozen=True):
    """`clock` is the seconds for a turn, or 0 for no limit."""

    rules: RuleSet
    stake: Stake = 1
    deals: DealCount = 10
    clock: Clock = 0
    counter: bool = True
    hints: bool = True
    master_hints: bool = True


class Player(msgspec.Struct, frozen=True):
    """`level` is set for a bot. A player without a name goes by the mascot's, in each reader's language.

    `auto` is 托管. `stand_in` is a bot that plays only until its absent player returns. `carried` is the seat's
    score from earlier matches at this table.
    """

    mascot: Mascot
    name: Name = ""
    level: str | None = None
    auto: bool = False
    online: bool = True
    stand_in: bool = False
    carried: int = 0


class Phase(StrEnum):
    BETTING = "betting"
    PLAYING = "playing"
    SETTLED = "settled"


class Score(msgspec.Struct, frozen=True):
    winner: int
    points: tuple[int, ...]


def totals_of(scores: tuple[Score, ...], seats: int) -> tuple[int, ...]:
    return tuple(sum(score.points[seat] for score in scores) for seat in range(seats))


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

    def played(self, cards: Cards) -> "Match":
        assert self.deal is not None
        deal = self.deal.play(cards)
        if deal.winner is None:
            return replace(self, deal=deal)
        score = Score(deal.winner, settle(deal, self.terms.stake).points)
        return Match(self.terms, (*self.scores, score), deal)
