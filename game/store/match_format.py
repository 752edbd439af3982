"""A match as it is stored, in a room's file or in the database. Its deal is stored beside it, as a record."""

from functools import lru_cache
from typing import Annotated, Any

import msgspec

from game.protocol.values import Clock, DealCount, Score, Stake, Terms
from game.rules import Deal, Malformed, Record, rule_set, write_record
from game.rules.errors import N_
from game.rules.record import record_from
from game.table.match import Match

Port = Annotated[int, msgspec.Meta(ge=1, le=65535)]
MemberToken = Annotated[str, msgspec.Meta(pattern="^([0-9a-f]{32})?$")]


class Stored(msgspec.Struct, forbid_unknown_fields=True):
    """A field that this version does not know is refused, since playing on without it would change the match."""


class StoredTerms(Stored, omit_defaults=True):
    """`rules` holds `preset` and every option."""

    rules: dict[str, Any]
    stake: Stake
    deals: DealCount
    clock: Clock
    counter: bool
    hints: bool
    master_hints: bool
    counts: bool = True

    @classmethod
    def of(cls, terms: Terms) -> "StoredTerms":
        rules = {"preset": terms.preset, **terms.options}
        aids = (terms.counter, terms.hints, terms.master_hints, terms.counts)
        return cls(rules, terms.stake, terms.deals, terms.clock, *aids)

    def terms(self) -> Terms:
        options = dict(self.rules)
        rules = rule_set(str(options.pop("preset", None)), **options)
        aids = {"counter": self.counter, "hints": self.hints, "master_hints": self.master_hints}
        return Terms.of(rules, self.stake, self.deals, self.clock, counts=self.counts, **aids)


class StoredScore(Stored, omit_defaults=True):
    """Without `members`, each member's number is their seat's."""

    winner: int
    points: tuple[int, ...]
    members: tuple[int, ...] = ()


class StoredMatch(Stored, kw_only=True, omit_defaults=True):
    terms: StoredTerms
    scores: list[StoredScore]
    deal: None = None
    stopped: bool
    before: int = 0

    @classmethod
    def of(cls, match: Match) -> "StoredMatch":
        by_seat = tuple(range(match.terms.rules.players))
        scores = [StoredScore(s.winner, s.points, () if s.members == by_seat else s.members) for s in match.scores]
        return cls(terms=StoredTerms.of(match.terms), scores=scores, stopped=match.stopped, before=match.before)

    def match(self, record: Any) -> Match:
        terms = self.terms.terms()
        seats, deal = tuple(range(terms.rules.players)), record_from(record).deal if record else None
        scores = tuple(Score(score.winner, score.points, score.members or seats) for score in self.scores)
        fit = all(len(s.points) == len(s.members) == len(seats) and s.winner in seats for s in scores)
        if not fit or (deal and deal.rules != terms.rules):
            raise Malformed(N_("The saved match does not fit its rules"))
        return Match(terms, scores, deal, self.stopped, self.before)


def deal_record(match: Match) -> msgspec.Raw | None:
    return _record(match.deal, match.terms.stake) if match.deal else None


@lru_cache(maxsize=16)
def _record(deal: Deal, stake: int) -> msgspec.Raw:
    """A room is saved at every play, when all its other tables are as they were."""
    return msgspec.Raw(write_record(Record(deal, stake)))
