"""A card night's knockout: pure functions of members' numbers and the night's deals.

Everybody has a seat in every round. Those who can still take the same places are a band, which each round puts in
order and then cuts, so the same few rules serve those in the running and those who play on for places.
"""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import groupby
from operator import attrgetter

from msgspec.structs import replace

from game.career.knockout.bracket import Result, Table
from game.protocol.heats import Heat, HeatRound, NightBracket
from game.protocol.night import DealLine

MOST_ROUNDS = 3
Rows = Sequence[tuple[int, ...]]


def fields_for(field: int, seats: int, deals: int) -> tuple[int, ...]:
    """How many are in the running in each round. Where there would be too many rounds, the second is left out."""
    later = [_cut(field, seats)]
    while later[-1] > seats:
        later.append(later[-1] // seats)
    return field, *later[max(0, len(later) - min(deals, MOST_ROUNDS) + 1) :]


def last_deals(rounds: int, deals: int) -> list[int]:
    """The number of each round's last deal. What does not divide evenly goes to the later rounds."""
    return [deals * (round + 1) // rounds for round in range(rounds)]


def drawn(rows: Rows, deals: int, rounds_before: int) -> NightBracket:
    seats, field = len(rows[0]), sum(map(len, rows))
    fields = fields_for(field, seats, deals)
    heats = tuple(Heat(row, (0,) * seats, 1, field) for row in rows)
    return NightBracket(fields, (HeatRound(heats, 0, last_deals(len(fields), deals)[0]),), rounds_before)


def with_entrant(bracket: NightBracket, table: int, seat: int, member: int) -> NightBracket:
    """They take over that seat, and its points."""
    heats = list(bracket.current.heats)
    members = heats[table].members
    heats[table] = replace(heats[table], members=(*members[:seat], member, *members[seat + 1 :]))
    return _with_round(bracket, heats=tuple(heats))


def caught_up(
    bracket: NightBracket, deals: int, lines: Sequence[DealLine], people: Set[int], quitters: Set[int]
) -> NightBracket:
    """With the points of those deals, and with the next round drawn wherever they complete one."""
    while not bracket.places:
        current = bracket.current
        counted = [_counted(bracket, table, lines, people) for table in range(len(current.heats))]
        bracket = _with_round(bracket, heats=tuple(map(_scored, current.heats, counted)))
        if any(heat.played < current.until for heat in bracket.current.heats):
            break
        bracket = decided(bracket, lines, people, quitters)
        if len(bracket.rounds) < len(bracket.fields):
            bracket = replace(bracket, rounds=(*bracket.rounds, _next_round(bracket, deals)))
    return bracket


def decided(bracket: NightBracket, lines: Sequence[DealLine], people: Set[int], quitters: Set[int]) -> NightBracket:
    """The round in hand, as it stands.

    Within a band the tables' winners come first, then their seconds, and so on. Whoever has quit, or has left every
    deal to a bot, comes last.
    """
    current = bracket.current
    seeds = [*(bracket.rounds[-2].order if len(bracket.rounds) > 1 else ())]
    seeds += [member for heat in current.heats for member in heat.members if member not in seeds]
    begun, merits = any(heat.played > current.after for heat in current.heats), {}
    for number, heat in enumerate(current.heats):
        own = _counted(bracket, number, lines, people)
        idle = people - {member for line in own for member in line.members} if own else set()
        away = frozenset(seeds.index(member) for member in heat.members if member in quitters or member in idle)
        results = tuple(Result(line.winner, line.points) for line in own)
        table = Table(tuple(map(seeds.index, heat.members)), results, withdrawn=away)
        for place, seat in enumerate(table.ranking):
            here, *merit = table.merit(seat)
            merits[heat.members[seat]] = -heat.best, here, -place * begun, merit
    return _with_round(bracket, order=tuple(sorted(merits, key=merits.__getitem__, reverse=True)))


def _with_round(bracket: NightBracket, **changes: object) -> NightBracket:
    return replace(bracket, rounds=(*bracket.rounds[:-1], replace(bracket.current, **changes)))


def _counted(bracket: NightBracket, table: int, lines: Iterable[DealLine], people: Set[int]) -> list[DealLine]:
    """Where two histories of the night were united, a deal may be there twice, or with other people."""
    heat, deals = bracket.current.heats[table], dict[int, DealLine]()
    here = table, bracket.rounds_before, len(heat.members)
    for line in (line for line in lines if (line.table, line.round - line.deal, len(line.members)) == here):
        as_drawn = all(sat == own or sat not in people for sat, own in zip(line.members, heat.members, strict=True))
        if as_drawn and heat.since < line.deal <= bracket.current.until:
            deals.setdefault(line.deal, line)
    return [deals[number] for number in sorted(deals)]


def _scored(heat: Heat, lines: Sequence[DealLine]) -> Heat:
    points = tuple(sum(line.points[seat] for line in lines) for seat in range(len(heat.members)))
    return replace(heat, points=points, played=max([heat.played, *(line.deal for line in lines)]))


def _cut(size: int, seats: int) -> int:
    """The largest smaller field that a final can be reached from by tables' winners alone."""
    return seats * (1 if size <= seats * seats else _cut(-(-size // seats), seats))


def _next_round(bracket: NightBracket, deals: int) -> HeatRound:
    current, number = bracket.current, len(bracket.rounds)
    seats, heats = len(current.heats[0].members), list[Heat]()
    for best, grouped in groupby(current.heats, attrgetter("best")):
        before = list(grouped)
        if len(before) == 1:  # They have only each other left to play, so their points run on.
            heats += before
            continue
        band = current.order[best - 1 : before[0].worst]
        going = bracket.fields[number] if best == 1 else _cut(len(band), seats)
        cuts = range(0, len(band), seats) if number + 1 == len(bracket.fields) else (0, going)
        for start, end in zip(cuts, [*cuts[1:], len(band)], strict=True):
            for row in _seated(band[start:end], before):
                heats.append(Heat(row, (0,) * seats, best + start, best + end - 1, current.until, current.until))
    return HeatRound(tuple(heats), current.until, last_deals(len(bracket.fields), deals)[number])


def _seated(band: Sequence[int], before: Sequence[Heat]) -> Iterator[tuple[int, ...]]:
    """One from each table: neighbours meet. Otherwise the best are kept apart."""
    seats = len(before[0].members)
    tables = len(band) // seats
    by_table = [[member for member in heat.members if member in band] for heat in before]
    if all(len(each) == 1 for each in by_table):
        return (tuple(each[0] for each in by_table[first : first + seats]) for first in range(0, len(band), seats))
    laps = [band[lap * tables : (lap + 1) * tables][:: -1 if lap % 2 else 1] for lap in range(seats)]
    return zip(*laps, strict=True)
