"""Who sits where next. Pure functions of members' numbers; None is a seat that no person takes."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from game.protocol.values import Format

Row = tuple[int | None, ...]

LARGEST_FIELD = 27
_TRIES = 4


def in_step(format: Format) -> bool:
    """Whether everybody is seated afresh for each deal, so that the tables wait for each other."""
    return format in ("rotate", "duplicate")


def tables_for(format: Format, people: int, seats: int, wanted: int = 0) -> int:
    """As many as the people fill, or as `wanted`. Under `duplicate` and `knockout` nobody sits out."""
    enough = -(-people // seats)
    if format == "knockout":
        return max(2, enough, min(wanted, LARGEST_FIELD // seats))
    return max(1, enough if format == "duplicate" else min(wanted, enough) or people // seats)


def filled(row: Row, bench: Sequence[int]) -> Row:
    """The front of the bench takes the free seats."""
    waiting = iter(bench)
    return tuple(next(waiting, None) if member is None else member for member in row)


def knockout_sizes(people: int, seats: int) -> list[int]:
    """The numbers of tables to choose from: the fewest, and any more from which only winners go on."""
    fewest = tables_for("knockout", people, seats)
    return [fewest, *(seats**power for power in (1, 2, 3) if fewest < seats**power <= LARGEST_FIELD // seats)]


def spread(people: Sequence[int], tables: int, seats: int) -> tuple[Row, ...]:
    """As evenly as they go. Each lap starts a table further on, since mascots are given out in a cycle too."""
    rows = [[each for n, each in enumerate(people) if (n + n // tables) % tables == table] for table in range(tables)]
    return tuple((*row, *[None] * seats)[:seats] for row in rows)


def biggest_loser(members: Sequence[int], points: Sequence[int], longest_first: Sequence[int]) -> int | None:
    """In a tie, whoever has sat longest. Only those in `longest_first` count."""
    scored = dict(zip(members, points, strict=True))
    return min((member for member in longest_first if member in scored), key=scored.__getitem__, default=None)


def next_round(people: tuple[int, ...], tables: int, seats: int, past: tuple[tuple[int, ...], ...]) -> tuple[Row, ...]:
    """Those who have played least sit, and as far as possible with those whom they have met least.

    `past` lists who sat together in each deal so far. The same arguments give the same seating.
    """
    played = Counter(member for table in past for member in table)
    met = Counter(pair for table in past for a, b in combinations(table, 2) for pair in ((a, b), (b, a)))
    chance = random.Random(len(past))

    def repeats(order: Sequence[int], table: int) -> int:
        return sum(met[pair] ** 2 for pair in combinations(order[table * seats : (table + 1) * seats], 2))

    def improved(order: list[int]) -> tuple[int, list[int]]:
        """Swaps two people while that helps. One who sits swaps with the bench only if their deals are level."""
        costs, better = [repeats(order, table) for table in range(tables)], True
        while better and any(costs):
            better = False
            for a, b in combinations(range(len(order)), 2):
                touched = {a // seats, b // seats}.intersection(range(tables))
                benched = b // seats >= tables
                if a // seats == b // seats or not any(costs[table] for table in touched):
                    continue
                if not benched or played[order[a]] == played[order[b]]:
                    order[a], order[b] = order[b], order[a]
                    after = {table: repeats(order, table) for table in touched}
                    if sum(after.values()) < sum(costs[table] for table in touched):
                        costs, better = [after.get(table, cost) for table, cost in enumerate(costs)], True
                    else:
                        order[a], order[b] = order[b], order[a]
        return sum(costs), order

    starts = (sorted(chance.sample(people, len(people)), key=played.__getitem__) for _try in range(_TRIES))
    return _rows(min(map(improved, starts))[1], tables, seats)


def _rows(order: Iterable[int], tables: int, seats: int) -> tuple[Row, ...]:
    waiting = iter(order)
    return tuple(tuple(next(waiting, None) for _seat in range(seats)) for _table in range(tables))
