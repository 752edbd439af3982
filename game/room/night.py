"""The night's finished deals."""

import hmac
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from hashlib import sha256
from statistics import fmean
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game.protocol.night import DealLine
from game.protocol.notices import Damaged, Finished
from game.protocol.values import Face, Score, Terms
from game.room.member import Member
from game.rules import IllegalPlay, Kind, Malformed, Record, read_record, write_record
from game.table.match import Match
from game.table.public import board_of

MOST_NIGHT_DEALS = 500
"""A match that starts after this many begins a new night."""

Telling = Callable[[], Finished]
"""A deal's message, which is made only once the last play has gone out, and only if somebody keeps deals."""


@dataclass(frozen=True, eq=False)
class LoggedDeal:
    """`record` is the deal's record file, which is kept as it is so that saving the room stays quick."""

    line: DealLine
    players: tuple[Face, ...]
    record: bytes | None

    def read(self) -> Record | None:
        """None if there is no record, or if it was damaged on disk."""
        with suppress(Malformed, IllegalPlay):
            return read_record(self.record or b"")
        return None


class ScoredTable(NamedTuple):
    """A table's match, at the end of a deal, and who sat there."""

    table: int
    match: Match
    members: Sequence[Member]


@dataclass
class Night:
    """`rounds_before` counts the deals at each table in the matches before this one, and `revised` lists the index of
    each deal that has been replaced since it was logged."""

    id: str
    deals: list[LoggedDeal] = field(default_factory=list)
    rounds_before: int = 0
    revised: list[int] = field(default_factory=list, compare=False)
    _last_read: tuple[bytes | None, Record | None] = field(default=(None, None), compare=False, repr=False)

    def record_of(self, logged: LoggedDeal) -> Record | None:
        """The coach asks once for each seat, mostly of the deal that has just been scored, and reading replays it."""
        if self._last_read[0] is not logged.record:
            self._last_read = logged.record, logged.read()
        return self._last_read[1]

    def add(self, played: Sequence[ScoredTable], duplicate: bool, seal_key: str = "") -> list[Telling]:
        """Scores them. Under `duplicate` they are every table's play of the same hands."""
        means = [fmean(points) for points in zip(*(each.match.scores[-1].points for each in played), strict=True)]
        told: list[Telling] = []
        for table, match, members in played:
            assert match.deal is not None
            faces, score = tuple(member.face for member in members), match.scores[-1]
            record = match.record(tuple(face.name for face in faces))
            edges = tuple(round(points - mean, 3) for points, mean in zip(score.points, means, strict=True))
            line = replace(_with_facts(self._line(table, match.dealt_so_far, score), record), edges=edges * duplicate)
            # A deal that is finished again, after a power cut has undone its last plays, is still the same deal.
            line = replace(line, key=_digest(line.round, table, match.deal.dealt))
            line = replace(line, seal=seal_of(seal_key, line, [member.identity for member in members]))
            self.deals.append(logged := LoggedDeal(line, faces, write_record(record)))
            self._last_read = logged.record, record
            told.append(cache(partial(self._finished, logged, record)))
            _credit(members, score.points)
        return told

    def take_up(self, played: ScoredTable) -> None:
        """Scores a match that was begun elsewhere. Only a deal that still lies on its table has a record."""
        match = played.match
        on_the_table = match.deal is not None and match.deal.winner is not None
        for deal, score in enumerate(match.scores[: len(match.scores) - on_the_table], 1):
            line = self._line(played.table, deal, score)
            self.adopt(replace(line, key=numbered_key(line)), played.members, b"")
        if on_the_table:
            self.add([played], duplicate=False)

    def adopt(self, line: DealLine, members: Sequence[Member], record: bytes) -> None:
        """A deal that was scored elsewhere. Its record may be empty."""
        number, ids = len(self.deals) + 1, tuple(member.id for member in members)
        line = replace(line, number=number, members=ids, recorded=bool(record), skills=())
        self.deals.append(LoggedDeal(line, tuple(member.face for member in members), record or None))
        _credit(members, line.points)

    def credit_skills(self, logged: LoggedDeal, skills: tuple[float | None, ...]) -> None:
        self.revised.append(index := logged.line.number - 1)
        self.deals[index] = LoggedDeal(replace(logged.line, skills=skills), logged.players, logged.record)

    def _line(self, table: int, deal: int, score: Score) -> DealLine:
        number, round = len(self.deals) + 1, self.rounds_before + deal
        return DealLine(number, round, deal, table, score.members, score.points, score.winner, recorded=False)

    def recall(self, first: int, most: int) -> list[Finished | Damaged]:
        wanted = [logged for logged in self.deals[max(0, first - 1) :] if logged.record][:most]
        return [self._recalled(logged) for logged in wanted]

    def _recalled(self, logged: LoggedDeal) -> Finished | Damaged:
        record = logged.read()
        return self._finished(logged, record) if record else Damaged(self.id, logged.line.number)

    def _finished(self, logged: LoggedDeal, record: Record) -> Finished:
        deal, line = record.deal, logged.line
        terms, board = Terms.of(deal.rules, record.stake), board_of(deal.board, auto=record.auto)
        return Finished(self.id, line.number, line.members, terms, logged.players, board, deal.hands, line.key)


def _credit(members: Sequence[Member], points: Sequence[int]) -> None:
    for member, won in zip(members, points, strict=True):
        member.score, member.deals = member.score + won, member.deals + 1


def _with_facts(line: DealLine, record: Record) -> DealLine:
    settlement, history = record.settlement, record.deal.board.history
    bombs = tuple(turn.seat for turn in history if turn.combo.kind is Kind.BOMB)
    shut_out = tuple(debt.seat for debt in settlement.debts if debt.shut_out)
    return replace(line, bombs=bombs, shut_out=shut_out, liable=settlement.liable, recorded=True)


def _digest(*facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:12]


def numbered_key(line: DealLine) -> str:
    """For a deal from a file that gave it no key. A ledger of that time counted a night's deals by their numbers."""
    return f"{line.number}-{_digest(line.round, line.table, line.points)}"


def seal_of(key: str, line: DealLine, people: Sequence[str]) -> str:
    """Over all of the deal that is the same in every history."""
    facts = replace(line, number=0, members=(), recorded=True, skills=(), seal="")
    return hmac.new(key.encode(), msgspec.json.encode([facts, people]), "sha256").hexdigest()[:12]
