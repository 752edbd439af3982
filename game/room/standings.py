"""What follows from the night's deals: places, awards and debts. A bot has none, but for a knockout's place."""

from collections import Counter, defaultdict
from collections.abc import Sequence, Set
from math import inf
from typing import get_args

from msgspec.structs import asdict, astuple

from game.protocol.heats import NightBracket
from game.protocol.night import Award, AwardKind, DealLine, NightState, Standing
from game.room.data import RoomData
from game.room.debts import settle, transfers
from game.room.member import Member
from game.room.night import Night
from game.room.wording import caption


class Totals:
    """Sums by member over a night's deals, which take in only the deals that are new or have been reviewed."""

    def __init__(self, night: Night) -> None:
        self.night, self._lines = night, list[DealLine]()
        self._wins, self._bombs, self._shutouts, self._liabilities, self._reviewed = (Counter[int]() for _ in range(5))
        self._edges, self._skills = defaultdict[int, float](float), defaultdict[int, float](float)
        self._from_bots = Counter[int]()
        self._unreviewed = self._revisions = 0

    def state(self, data: RoomData, coached: bool = False) -> NightState:
        members = data.roster.members
        people = {member.id: member.score for member in members if not member.level}
        self._catch_up(people.keys())
        reviewing = coached and self._unreviewed > 0
        standings = self._standings(members, data.format == "duplicate" and bool(self._edges), reviewing, data.bracket)
        debts = transfers({member: points - self._from_bots[member] for member, points in people.items()})
        results = standings, tuple(self._lines), _awards(standings), debts
        return NightState(data.night.id, data.format, caption(data.terms, data.format), *results, reviewing=reviewing)

    def _catch_up(self, people: Set[int]) -> None:
        night, lines = self.night, self._lines
        for index in night.revised[self._revisions :]:
            if index < len(lines):
                self._count_skills(lines[index], -1)
                lines[index] = night.deals[index].line
                self._count_skills(lines[index], 1)
        self._revisions = len(night.revised)
        for logged in night.deals[len(lines) :]:
            lines.append(logged.line)
            self._count(logged.line, people)
            self._count_skills(logged.line, 1)

    def _count(self, line: DealLine, people: Set[int]) -> None:
        self._wins[line.members[line.winner]] += 1
        self._shutouts[line.members[line.winner]] += len(line.shut_out)
        for seat in line.bombs:
            self._bombs[line.members[seat]] += 1
        if line.liable is not None:
            self._liabilities[line.members[line.liable]] += 1
        for member, edge in zip(line.members, line.edges, strict=False):
            self._edges[member] += edge
        # What is left once the people at the table have settled among themselves was won from a bot, or lost to one.
        left = {member: won for member, won in zip(line.members, line.points, strict=True) if member in people}
        self._from_bots.update(left)
        for payer, payee, paid in map(astuple, settle(left)):
            self._from_bots.update({payer: paid, payee: -paid})

    def _count_skills(self, line: DealLine, sign: int) -> None:
        self._unreviewed += sign * (line.recorded and not line.skills)
        for member, skill in zip(line.members, line.skills, strict=False):
            if skill is not None:
                self._skills[member] += sign * skill
                self._reviewed[member] += sign

    def _standings(
        self, members: Sequence[Member], by_edges: bool, reviewing: bool, bracket: NightBracket | None
    ) -> tuple[Standing, ...]:
        entrants = bracket.entrants if bracket else set()
        listed = [member for member in members if member.deals or member.wants_a_seat or member.id in entrants]
        merit = {each: round(self._edges.get(each.id, 0), 2) + 0.0 if by_edges else each.score for each in listed}
        placed = [member for member in listed if member.deals and not member.level]
        whole = [member for member in placed if self._reviewed[member.id] == member.deals and not reviewing]
        best_first = sorted((merit[member] for member in placed), reverse=True)
        ranks = {member.id: 1 + best_first.index(merit[member]) for member in placed}
        if bracket and bracket.places:
            ranks = {member: place for place, member in enumerate(bracket.places, 1)}
        return tuple(
            Standing(
                **asdict(member.entrant()),
                member=member.id,
                rank=ranks.get(member.id, 0),
                points=member.score,
                deals=member.deals,
                wins=self._wins[member.id],
                bombs=self._bombs[member.id],
                shutouts=self._shutouts[member.id],
                liabilities=self._liabilities[member.id],
                score=merit[member] if by_edges else None,
                skill=round(self._skills[member.id], 1) if member in whole else None,
                luck=round(member.score - self._skills[member.id], 1) if member in whole else None,
                left=bool(member.token) and not member.present,
            )
            for member in sorted(listed, key=lambda each: (ranks.get(each.id, inf), not each.deals, -merit[each]))
        )


def night_state(data: RoomData, coached: bool = False) -> NightState:
    return Totals(data.night).state(data, coached)


def _awards(standings: Sequence[Standing]) -> tuple[Award, ...]:
    """In a tie, each goes to the better placed."""
    people = [standing for standing in standings if standing.deals and not standing.level]
    kinds: tuple[AwardKind, ...] = get_args(AwardKind)
    awards = []
    for kind in kinds:
        figures = {each.member: getattr(each, kind) for each in people if getattr(each, kind) is not None}
        best = max(figures, key=figures.__getitem__, default=None)
        # Somebody played best even on a night when all played badly, unless all played alike.
        if best is not None and (round(figures[best]) > 0 or (kind == "skill" and len(set(figures.values())) > 1)):
            awards.append(Award(kind, best, round(figures[best])))
    return tuple(awards)
