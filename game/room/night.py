"""The night's finished deals, and the standings that follow from them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple, get_args

from msgspec.structs import replace

from game.protocol.night import Award, AwardKind, DealLine, NightState, Standing
from game.protocol.notices import Finished
from game.protocol.values import Face, Format, Score, Terms, Words
from game.room.debts import transfers
from game.room.member import Member
from game.rules import IllegalPlay, Kind, Malformed, Record, read_record, write_record
from game.table.match import Match
from game.table.public import board_of

MOST_NIGHT_DEALS = 500
"""A match that starts after this many begins a new night."""


@dataclass(frozen=True, eq=False)
class Logged:
    """`record` is the deal's record file, which is kept as it is so that saving the room stays quick."""

    line: DealLine
    players: tuple[Face, ...]
    record: bytes | None


class Played(NamedTuple):
    """A table's match, at the end of a deal, and who sat there."""

    table: int
    match: Match
    members: Sequence[Member]


@dataclass
class Night:
    """`rounds_before` counts the deals at each table in the matches before this one, and `revisions` the changes to
    deals that were already logged."""

    id: str
    deals: list[Logged] = field(default_factory=list)
    rounds_before: int = 0
    revisions: int = field(default=0, compare=False)

    def add(self, played: Sequence[Played], duplicate: bool) -> list[Finished]:
        """Scores them. Under `duplicate` they are every table's play of the same hands."""
        means = [fmean(points) for points in zip(*(each.match.scores[-1].points for each in played), strict=True)]
        told = []
        for table, match, members in played:
            assert match.deal is not None
            faces, score = tuple(member.face for member in members), match.scores[-1]
            record = Record(match.deal, match.terms.stake, tuple(face.name for face in faces))
            edges = tuple(round(points - mean, 3) for points, mean in zip(score.points, means, strict=True))
            line = replace(_with_facts(self._line(table, match.dealt_so_far, score), record), edges=edges * duplicate)
            self.deals.append(logged := Logged(line, faces, write_record(record)))
            told.append(self._finished(logged, record))
            _credit(members, score)
        return told

    def take_up(self, played: Played) -> None:
        """Scores a match that was begun elsewhere. Only a deal that still lies on its table has a record."""
        match = played.match
        on_the_table = match.deal is not None and match.deal.winner is not None
        for deal, score in enumerate(match.scores[: len(match.scores) - on_the_table], 1):
            self.deals.append(
                Logged(self._line(played.table, deal, score), tuple(m.face for m in played.members), None)
            )
            _credit(played.members, score)
        if on_the_table:
            self.add([played], duplicate=False)

    def credit_skills(self, logged: Logged, skills: tuple[float | None, ...]) -> None:
        self.deals[logged.line.number - 1] = Logged(replace(logged.line, skills=skills), logged.players, logged.record)
        self.revisions += 1

    def _line(self, table: int, deal: int, score: Score) -> DealLine:
        number, round = len(self.deals) + 1, self.rounds_before + deal
        return DealLine(number, round, deal, table, score.members, score.points, score.winner, recorded=False)

    def recall(self, first: int, most: int) -> list[Finished]:
        wanted = [logged for logged in self.deals[max(0, first - 1) :] if logged.record][:most]
        recalled = []
        for logged in wanted:
            with suppress(Malformed, IllegalPlay):  # Its record was damaged on disk.
                recalled.append(self._finished(logged, read_record(logged.record or b"")))
        return recalled

    def state(self, members: Sequence[Member], format: Format, caption: Words) -> NightState:
        lines = tuple(logged.line for logged in self.deals)
        standings = _standings(lines, members, format == "duplicate" and any(line.edges for line in lines))
        owed = transfers({standing.member: standing.points for standing in standings if not standing.unseen})
        return NightState(self.id, format, caption, standings, lines, _awards(standings), owed)

    def _finished(self, logged: Logged, record: Record) -> Finished:
        deal, line = record.deal, logged.line
        terms, board = Terms.of(deal.rules, record.stake), board_of(deal.board)
        return Finished(self.id, line.number, line.members, terms, logged.players, board, deal.hands)


def _credit(members: Sequence[Member], score: Score) -> None:
    for member, points in zip(members, score.points, strict=True):
        member.score, member.deals = member.score + points, member.deals + 1


def _with_facts(line: DealLine, record: Record) -> DealLine:
    settlement, history = record.settlement, record.deal.board.history
    bombs = tuple(turn.seat for turn in history if turn.combo.kind is Kind.BOMB)
    shut_out = tuple(debt.seat for debt in settlement.debts if debt.shut_out)
    return replace(line, bombs=bombs, shut_out=shut_out, liable=settlement.liable, recorded=True)


def _standings(lines: Sequence[DealLine], members: Sequence[Member], by_edges: bool) -> tuple[Standing, ...]:
    wins, bombs, shutouts, liabilities = Counter[int](), Counter[int](), Counter[int](), Counter[int]()
    edges, skills, lucks = (defaultdict[int, float](float) for _sum in range(3))
    for line in lines:
        wins[line.members[line.winner]] += 1
        shutouts[line.members[line.winner]] += len(line.shut_out)
        for seat in line.bombs:
            bombs[line.members[seat]] += 1
        if line.liable is not None:
            liabilities[line.members[line.liable]] += 1
        for member, edge in zip(line.members, line.edges, strict=False):
            edges[member] += edge
        for member, points, skill in zip(line.members, line.points, line.skills, strict=False):
            if skill is not None:
                skills[member], lucks[member] = skills[member] + skill, lucks[member] + points - skill
    queueing = [each for each in members if each.token and each.present and not (each.display or each.resting)]
    listed = [member for member in members if member.deals or member in queueing]
    merit = {member: round(edges[member.id], 2) + 0.0 if by_edges else member.score for member in listed}
    return tuple(
        Standing(
            member.mascot,
            member.name,
            member=member.id,
            rank=0 if member.unseen else 1 + sum(merit[each] > merit[member] for each in listed if not each.unseen),
            points=member.score,
            deals=member.deals,
            wins=wins[member.id],
            bombs=bombs[member.id],
            shutouts=shutouts[member.id],
            liabilities=liabilities[member.id],
            score=merit[member] if by_edges else None,
            skill=round(skills[member.id], 1) if member.id in skills else None,
            luck=round(lucks[member.id], 1) if member.id in lucks else None,
            level=member.level,
            left=bool(member.token) and not member.present,
            unseen=member.unseen,
        )
        for member in sorted(listed, key=lambda member: (-merit[member], not member.deals))
    )


def _awards(standings: Sequence[Standing]) -> tuple[Award, ...]:
    """Each goes to a person, and in a tie to the better placed."""
    people = [standing for standing in standings if not standing.level]
    kinds: tuple[AwardKind, ...] = get_args(AwardKind)
    awards = []
    for kind in kinds:
        figures = {each.member: getattr(each, kind) for each in people if getattr(each, kind) is not None}
        best = max(figures, key=figures.__getitem__, default=None)
        # Somebody played best even on a night when all played badly.
        if best is not None and (round(figures[best]) > 0 or (kind == "skill" and len(figures) > 1)):
            awards.append(Award(kind, best, round(figures[best])))
    return tuple(awards)
