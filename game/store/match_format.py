"""A match as it is stored, in a room's file or in the database. Its deal is stored beside it, as a record."""

from typing import Annotated, Any, Literal

import msgspec

from game.protocol.values import Clock, DealCount, Score, Stake, Terms
from game.rules import Bidding, Malformed
from game.rules.errors import N_
from game.rules.format_1 import stored_rules
from game.rules.record import record_fields, record_from
from game.table.match import Match

Port = Annotated[int, msgspec.Meta(ge=1, le=65535)]
MemberToken = Annotated[str, msgspec.Meta(pattern="^([0-9a-f]{32})?$")]


class Stored(msgspec.Struct, forbid_unknown_fields=True):
    """A field that this version does not know is refused, since playing on without it would change the match."""


class StoredTerms(Stored, omit_defaults=True):
    """`rules` holds `preset` and every option that its `format` knew."""

    rules: dict[str, Any]
    stake: Stake
    deals: DealCount
    clock: Clock
    counter: bool
    hints: bool
    master_hints: bool
    counts: bool = True
    face_down: bool = False
    format: Literal[1, 2] = 1

    @classmethod
    def of(cls, terms: Terms) -> "StoredTerms":
        rules = {"preset": terms.preset, **terms.options}
        aids = (terms.counter, terms.hints, terms.master_hints, terms.counts, terms.face_down)
        return cls(rules, terms.stake, terms.deals, terms.clock, *aids, format=2)

    def terms(self) -> Terms:
        options = dict(self.rules)
        rules = stored_rules(self.format, str(options.pop("preset", None)), options)
        aids = {"counter": self.counter, "hints": self.hints, "master_hints": self.master_hints}
        return Terms.of(rules, self.stake, self.deals, self.clock, counts=self.counts, face_down=self.face_down, **aids)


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
    declined: int | None = None

    @classmethod
    def of(cls, match: Match) -> "StoredMatch":
        by_seat = tuple(range(match.terms.rules.players))
        scores = [StoredScore(s.winner, s.points, () if s.members == by_seat else s.members) for s in match.scores]
        terms = StoredTerms.of(match.terms)
        return cls(terms=terms, scores=scores, stopped=match.stopped, before=match.before, declined=match.declined)

    def match(self, record: Any) -> Match:
        terms = self.terms.terms()
        seats, read = tuple(range(terms.rules.players)), record_from(record) if record else None
        deal, auto = (read.deal, read.auto) if read else (None, ())
        scores = tuple(Score(score.winner, score.points, score.members or seats) for score in self.scores)
        fit = all(len(s.points) == len(s.members) == len(seats) and s.winner in seats for s in scores)
        if not fit or (deal and deal.rules != terms.rules):
            raise Malformed(N_("The saved match does not fit its rules"))
        if deal and self.declined is not None:
            Bidding.check(deal.board, self.declined)
        return Match(terms, scores, deal, self.stopped, self.before, self.declined if deal else None, auto)


def deal_record(match: Match) -> dict[str, Any] | None:
    return record_fields(match.record()) if match.deal else None
