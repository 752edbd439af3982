"""Who sits where in each round, who wins a table, and everybody's place. Entrants go by their places in the draw."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.protocol.bracket import CRITERIA, Criterion


class Result(NamedTuple):
    """One deal: the seat that went out, and each seat's points."""

    winner: int
    points: tuple[int, ...]


class Table(NamedTuple):
    """A seat's entrant is None until the table below it is `over`. Whoever has `withdrawn` ranks last."""

    entrants: tuple[int | None, ...]
    results: tuple[Result, ...] = ()
    over: bool = False
    withdrawn: frozenset[int] = frozenset()

    @property
    def full(self) -> bool:
        return None not in self.entrants

    @property
    def ranking(self) -> list[int]:
        """The seats as they stand, best first."""
        return sorted(range(len(self.entrants)), key=self.merit, reverse=True)

    @property
    def winner(self) -> int | None:
        """The entrant who moves up."""
        return self.entrants[self.ranking[0]] if self.over else None

    @property
    def decided_by(self) -> Criterion:
        """What sets the leader above the runner-up."""
        first, second = (self.merit(seat)[1:] for seat in self.ranking[:2])
        return next((name for name, a, b in zip(CRITERIA, first, second, strict=True) if a != b), "draw")

    def points(self, seat: int) -> int:
        return sum(result.points[seat] for result in self.results)

    def wins(self, seat: int) -> int:
        return sum(result.winner == seat for result in self.results)

    def merit(self, seat: int) -> tuple[bool, int, int, tuple[int, ...], int]:
        """The greater ranks higher, also between the tables of one round."""
        entrant, countback = self.entrants[seat] or 0, tuple(each.points[seat] for each in reversed(self.results))
        return self.entrants[seat] not in self.withdrawn, self.points(seat), self.wins(seat), countback, -entrant


Rounds = tuple[tuple[Table, ...], ...]


def table_count(entrants: int, seats: int) -> int:
    """Each table puts out all but one."""
    return (entrants - 1) // (seats - 1)


def rounds_of(
    entrants: int, seats: int, deals: int, results: Sequence[Sequence[Result]], withdrawn: Mapping[int, int]
) -> Rounds:
    """`entrants` is a power of `seats`. `results` has each table's so far: round by round, and from the left.

    `withdrawn` has the round, from 0, in which an entrant gave up.
    """
    rounds: list[tuple[Table, ...]] = []
    left: list[int | None] = list(range(entrants))
    played = iter(results)
    while len(left) > 1:
        if len(left) % seats:
            raise ValueError(f"{entrants} entrants do not fill tables of {seats} in every round")
        tables, gone = [], frozenset(entrant for entrant, when in withdrawn.items() if when == len(rounds))
        for first in range(0, len(left), seats):
            seated, so_far = tuple(left[first : first + seats]), tuple(next(played, ()))
            tables.append(Table(seated, so_far, None not in seated and len(so_far) >= deals, gone))
        rounds.append(tuple(tables))
        left = [table.winner for table in tables]
    return tuple(rounds)


def places(rounds: Rounds) -> dict[int, int]:
    """By entrant, from 1. Those who go out in one round are ranked together, once all of its tables are over."""
    found: dict[int, int] = {}
    for tables in rounds:
        if all(table.over for table in tables):
            beaten = [(table.merit(seat), table.entrants[seat]) for table in tables for seat in table.ranking[1:]]
            ranked = enumerate(sorted(beaten, reverse=True), len(tables) + 1)
            found |= {entrant: place for place, (_merit, entrant) in ranked if entrant is not None}
    return found if (champion := rounds[-1][0].winner) is None else found | {champion: 1}
