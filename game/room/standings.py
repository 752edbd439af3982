"""What follows from the night's deals: places, awards and debts. None of those is a bot's."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import get_args

from msgspec.structs import asdict, astuple

from game.protocol.night import Award, AwardKind, DealLine, NightState, Standing
from game.room.data import RoomData
from game.room.debts import settle, transfers
from game.room.member import Member
from game.room.wording import caption


def night_state(data: RoomData, coached: bool = False) -> NightState:
    lines, members = tuple(logged.line for logged in data.night.deals), data.roster.members
    reviewing = coached and any(line.recorded and not line.skills for line in lines)
    standings = _standings(lines, members, data.format == "duplicate" and any(line.edges for line in lines), reviewing)
    results = standings, lines, _awards(standings), transfers(_among_people(lines, members))
    return NightState(data.night.id, data.format, caption(data.terms, data.format), *results, reviewing=reviewing)


def _standings(
    lines: Sequence[DealLine], members: Sequence[Member], by_edges: bool, reviewing: bool
) -> tuple[Standing, ...]:
    wins, bombs, shutouts, liabilities, reviewed = (Counter[int]() for _count in range(5))
    edges, skills = defaultdict[int, float](float), defaultdict[int, float](float)
    for line in lines:
        wins[line.members[line.winner]] += 1
        shutouts[line.members[line.winner]] += len(line.shut_out)
        for seat in line.bombs:
            bombs[line.members[seat]] += 1
        if line.liable is not None:
            liabilities[line.members[line.liable]] += 1
        for member, edge in zip(line.members, line.edges, strict=False):
            edges[member] += edge
        for member, skill in zip(line.members, line.skills, strict=False):
            if skill is not None:
                skills[member] += skill
                reviewed[member] += 1
    listed = [member for member in members if member.deals or member.wants_a_seat]
    merit = {member: round(edges[member.id], 2) + 0.0 if by_edges else member.score for member in listed}
    placed = [member for member in listed if member.deals and not member.level]
    whole = [member for member in placed if reviewed[member.id] == member.deals and not reviewing]
    return tuple(
        Standing(
            **asdict(member.entrant()),
            member=member.id,
            rank=1 + sum(merit[each] > merit[member] for each in placed) if member in placed else 0,
            points=member.score,
            deals=member.deals,
            wins=wins[member.id],
            bombs=bombs[member.id],
            shutouts=shutouts[member.id],
            liabilities=liabilities[member.id],
            score=merit[member] if by_edges else None,
            skill=round(skills[member.id], 1) if member in whole else None,
            luck=round(member.score - skills[member.id], 1) if member in whole else None,
            left=bool(member.token) and not member.present,
        )
        for member in sorted(listed, key=lambda member: (member not in placed, not member.deals, -merit[member]))
    )


def _among_people(lines: Sequence[DealLine], members: Sequence[Member]) -> dict[int, int]:
    """Each person's points, without what they won from a bot or lost to one."""
    points = {member.id: member.score for member in members if not member.level}
    for line in (line for line in lines if not points.keys() >= set(line.members)):
        left = {member: won for member, won in zip(line.members, line.points, strict=True) if member in points}
        for member, won in left.items():
            points[member] -= won
        for payer, payee, paid in map(astuple, settle(left)):
            points[payer], points[payee] = points[payer] - paid, points[payee] + paid
    return points


def _awards(standings: Sequence[Standing]) -> tuple[Award, ...]:
    """In a tie, each goes to the better placed."""
    people = [standing for standing in standings if standing.rank]
    kinds: tuple[AwardKind, ...] = get_args(AwardKind)
    awards = []
    for kind in kinds:
        figures = {each.member: getattr(each, kind) for each in people if getattr(each, kind) is not None}
        best = max(figures, key=figures.__getitem__, default=None)
        # Somebody played best even on a night when all played badly, unless all played alike.
        if best is not None and (round(figures[best]) > 0 or (kind == "skill" and len(set(figures.values())) > 1)):
            awards.append(Award(kind, best, round(figures[best])))
    return tuple(awards)
