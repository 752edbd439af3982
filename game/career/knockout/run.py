"""One player's way up the mountain, as a value. Its id decides the draw and every card."""

from collections.abc import Sequence
from functools import cached_property

import msgspec
from msgspec.structs import replace

from game.career.knockout.bracket import Result, Rounds, Table, places, rounds_of, table_count
from game.career.knockout.tiers import DEALS, ENTRANTS, ROUNDS, SEATS, TIERS, Tier
from game.career.stable_shuffle import shuffled
from game.protocol.values import Level
from game.rules import Deal, rule_set

TABLES = table_count(ENTRANTS, SEATS)
ME = ENTRANTS // 2
"""The player's place in the draw. It is the middle seat of the middle table in every round."""
MY_SEAT = SEATS // 2
PLAYER = ""
STAND_IN = "normal"
"""Finishes the table of a player who has withdrawn, since one of the other two still has to win it."""


class Run(msgspec.Struct, frozen=True, dict=True):
    """`draw` has each entrant's key, and `results` each table's deals, as `rounds_of` takes them.

    The player `withdrew` in the round of that number, and has been shown the end of as many rounds as are `seen`.
    """

    id: str
    level: Level
    draw: tuple[str, ...]
    results: tuple[tuple[Result, ...], ...] = ((),) * TABLES
    withdrew: int | None = None
    seen: int = 0

    @classmethod
    def drawn(cls, run_id: str, level: Level) -> "Run":
        return cls(run_id, level, with_the_player(shuffled(TIERS[level].field, run_id)))

    @property
    def tier(self) -> Tier:
        return TIERS[self.level]

    @cached_property
    def rounds(self) -> Rounds:
        return self._rounds(self.results)

    @cached_property
    def tables(self) -> list[Table]:
        return [table for tables in self.rounds for table in tables]

    @cached_property
    def won(self) -> int:
        """The tables that the player has won."""
        return sum(table.winner == ME for table in self.tables)

    @property
    def round(self) -> int:
        """The player's present or last, from 0."""
        return min(self.won, ROUNDS - 1)

    @property
    def table(self) -> Table:
        return self.tables[my_table(self.round)]

    @property
    def champion(self) -> bool:
        return self.won == ROUNDS

    @property
    def out(self) -> bool:
        return not self.champion and (self.withdrew is not None or self.table.over)

    @property
    def ended(self) -> bool:
        """For the player. Other tables may still be playing."""
        return self.champion or self.out

    @property
    def place(self) -> int | None:
        return places(self.rounds).get(ME)

    @property
    def decided(self) -> int:
        """The rounds whose end the player can be told. Going out waits for their place."""
        return self.won + (self.out and self.place is not None)

    @property
    def closed(self) -> bool:
        return self.ended and self.seen > self.round

    @property
    def unplayed(self) -> list[int]:
        """The tables that bots can now play."""
        mine = None if self.ended else my_table(self.round)
        return [number for number, table in enumerate(self.tables) if table.full and not table.over and number != mine]

    @property
    def waits(self) -> bool:
        """Whether the player is held up by them."""
        return bool(self.unplayed) if self.ended else not self.table.full

    def seated(self, table: int) -> list[str]:
        return [self.draw[entrant] for entrant in self.tables[table].entrants if entrant is not None]

    def players(self, table: int) -> tuple[str, ...]:
        """What each seat of a full table plays as."""
        return tuple(self.tier.plays_as(key or STAND_IN) for key in self.seated(table))

    def with_results(self, table: int, results: Sequence[Result]) -> "Run":
        """A table that is over stays as it is."""
        if self.tables[table].over:
            return self
        return replace(self, results=(*self.results[:table], tuple(results), *self.results[table + 1 :]))

    def withdrawn(self) -> "Run":
        return self if self.ended else replace(self, withdrew=self.round)

    def in_step(self) -> Rounds:
        """As the player sees it: while they are in, no table has played further than theirs."""
        if self.ended:
            return self.rounds
        so_far = self.round * DEALS + len(self.table.results)
        return self._rounds(
            [
                table.results[: max(0, so_far - number * DEALS)]
                for number, tables in enumerate(self.rounds)
                for table in tables
            ]
        )

    def _rounds(self, results: Sequence[Sequence[Result]]) -> Rounds:
        return rounds_of(ENTRANTS, SEATS, DEALS, results, {} if self.withdrew is None else {ME: self.withdrew})


def with_the_player(others: Sequence[str]) -> tuple[str, ...]:
    return (*others[:ME], PLAYER, *others[ME:])


def my_table(round_number: int) -> int:
    """Its number among all the tables."""
    left: int = ENTRANTS // SEATS**round_number
    return TABLES - table_count(left, SEATS) + left // SEATS // 2


def deal_at(run_id: str, table: int, number: int) -> Deal:
    rules = rule_set()
    pack = shuffled(rules.cards, f"knockout {run_id} {table} {number}")
    return Deal.of(rules, [pack[seat * rules.hand_size :][: rules.hand_size] for seat in range(SEATS)])
