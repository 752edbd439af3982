"""A season as a value: its draw, and the points of every hand so far. Results and the table follow from those."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.career.league.divisions import DIVISIONS, Division
from game.career.league.hands import DEALS
from game.career.stable_shuffle import shuffled

ME = "me"
"""Stands for the player among the characters' keys."""
ROUNDS = 8
PLAYERS = 9
LEAGUE_POINTS = (3, 1, 0)
"""积分, by the place in a fixture."""
GO_UP = GO_DOWN = 2

# The four ways to part a three-by-three grid into lines. Any two of its places share exactly one line.
_TABLES = (
    ((0, 1, 2), (3, 4, 5), (6, 7, 8)),
    ((0, 3, 6), (1, 4, 7), (2, 5, 8)),
    ((0, 4, 8), (1, 5, 6), (2, 3, 7)),
    ((0, 5, 7), (1, 3, 8), (2, 4, 6)),
)

Points = tuple[int, ...]
"""What somebody won or lost in each deal of a round that they have played."""


class Fixture(NamedTuple):
    """`points` is by contestant, and has only the deals that all three have played."""

    round: int
    points: Mapping[str, Points]

    @property
    def deals(self) -> int:
        return min(map(len, self.points.values()))

    @property
    def decided(self) -> bool:
        return self.deals == DEALS

    def total(self, key: str) -> int:
        return sum(self.points[key])

    def place(self, key: str) -> int:
        """From 1. Equal totals share the higher place."""
        return 1 + sum(self.total(other) > self.total(key) for other in self.points)


class Row(NamedTuple):
    """One line of the table. `places` has one for each round that counts, and `total` is the points of their deals."""

    key: str
    places: tuple[int, ...]
    total: int

    @property
    def league_points(self) -> int:
        return sum(LEAGUE_POINTS[place - 1] for place in self.places)

    @property
    def firsts(self) -> int:
        return self.places.count(1)


class Season(NamedTuple):
    """`number` is from 1, and `level` is the place of its division in `DIVISIONS`. Rounds count from 0.

    The `seed` decides the deals. The draw goes by the number alone, so that it can be shown before there is a seed.
    """

    number: int
    level: int
    seed: str
    hands: tuple[Mapping[str, Points], ...] = ({},) * ROUNDS

    @property
    def division(self) -> Division:
        return DIVISIONS[self.level]

    @property
    def players(self) -> tuple[str, ...]:
        """In the order of a table on which nobody has played, with the player in the middle."""
        rivals = self.division.rivals[::-1]
        return *rivals[: PLAYERS // 2], ME, *rivals[PLAYERS // 2 :]

    def tables(self, round_: int) -> list[tuple[str, ...]]:
        """The player's is first, and the player first at it. Each half of a season is drawn afresh."""
        half, turn = divmod(round_, len(_TABLES))
        drawn = [ME, *shuffled(self.division.rivals, f"draw {self.number} {half}")]
        return [tuple(drawn[place] for place in table) for table in _TABLES[turn]]

    def rivals(self, round_: int) -> tuple[str, ...]:
        return self.tables(round_)[0][1:]

    def points(self, round_: int, key: str) -> Points:
        return self.hands[round_].get(key, ())

    def with_points(self, round_: int, key: str, points: Sequence[int]) -> "Season":
        changed = {**self.hands[round_], key: tuple(points)}
        return self._replace(hands=(*self.hands[:round_], changed, *self.hands[round_ + 1 :]))

    @property
    def played(self) -> int:
        """The fixtures that the player has finished, and so the round of the next."""
        return sum(len(each.get(ME, ())) == DEALS for each in self.hands)

    def unplayed(self) -> Iterator[tuple[int, str]]:
        """Each round up to the player's next, with each character who has yet to play it."""
        for round_ in range(min(self.played + 1, ROUNDS)):
            if len(self.hands[round_].keys() - {ME}) < PLAYERS - 1:
                drawn = (key for table in self.tables(round_) for key in table)
                yield from ((round_, key) for key in drawn if key != ME and key not in self.hands[round_])

    def fixtures(self, round_: int) -> list[Fixture]:
        """The player's is first."""
        found = []
        for table in self.tables(round_):
            deals = min(len(self.points(round_, key)) for key in table)
            found.append(Fixture(round_, {key: self.points(round_, key)[:deals] for key in table}))
        return found

    def fixture(self, round_: int) -> Fixture:
        """The player's."""
        return self.fixtures(round_)[0]

    @property
    def counted(self) -> int:
        """The rounds that all nine have finished. No result shows in the table before its round's others."""
        return next((round_ for round_ in range(self.played) if len(self.hands[round_]) < PLAYERS), self.played)

    @property
    def over(self) -> bool:
        return self.counted == ROUNDS

    def table(self) -> list[Row]:
        """Equal 积分 are parted by first places, and then by the points of all the deals."""
        rows = {key: Row(key, (), 0) for key in self.players}
        for fixture in (each for round_ in range(self.counted) for each in self.fixtures(round_)):
            for key in fixture.points:
                rows[key] = Row(key, (*rows[key].places, fixture.place(key)), rows[key].total + fixture.total(key))
        return sorted(rows.values(), key=lambda row: (-row.league_points, -row.firsts, -row.total))

    @property
    def place(self) -> int:
        """The player's in the table, from 1."""
        return 1 + [row.key for row in self.table()].index(ME)

    def move(self, place: int) -> int:
        """Where that place leads: 1 for the division above, -1 for the one below, or 0."""
        if place <= GO_UP:
            return int(self.level + 1 < len(DIVISIONS))
        return -int(place > PLAYERS - GO_DOWN and self.level > 0)

    def following(self, seed: str) -> "Season":
        """Once it is over."""
        return Season(self.number + 1, self.level + self.move(self.place), seed)

    def last_meeting(self, key: str, before: int = ROUNDS) -> Fixture | None:
        """The player's latest decided fixture with that character, in the rounds before that one."""
        rounds = (round_ for round_ in reversed(range(min(before, self.played))) if key in self.rivals(round_))
        return next((fixture for fixture in map(self.fixture, rounds) if fixture.decided), None)
