"""A card night's knockout as it is shown: who sits where in each round, and what they have won there."""

from game.protocol.values import Part


class Heat(Part, frozen=True):
    """One table of one round, by seat. A seat is that member's whoever plays its cards, and so are its `points`.

    They can still take the places from `best` to `worst`, so they are in the running while `best` is 1. The points are
    those of the match's deals after the one numbered `since`, up to the one numbered `played`.
    """

    members: tuple[int, ...]
    points: tuple[int, ...]
    best: int
    worst: int
    since: int = 0
    played: int = 0


class HeatRound(Part, frozen=True):
    """The match's deals `after` that one, `until` that one. Each heat is at the table with its index.

    Once the round is decided, `order` has the whole field, best first.
    """

    heats: tuple[Heat, ...]
    after: int
    until: int
    order: tuple[int, ...] = ()

    def table_of(self, member: int) -> int | None:
        return next((table for table, heat in enumerate(self.heats) if member in heat.members), None)

    def heat_of(self, member: int) -> Heat | None:
        return None if (table := self.table_of(member)) is None else self.heats[table]


class NightBracket(Part, frozen=True):
    """`fields` says how many are in the running in each round, and `rounds` has those that have been drawn.

    The match follows that many `rounds_before` of the night. Those who are `watching` are out, and leave their seats
    to bots.
    """

    fields: tuple[int, ...]
    rounds: tuple[HeatRound, ...]
    rounds_before: int = 0
    watching: tuple[int, ...] = ()

    @property
    def current(self) -> HeatRound:
        return self.rounds[-1]

    @property
    def places(self) -> tuple[int, ...]:
        """Empty until it is over."""
        return self.current.order

    @property
    def entrants(self) -> set[int]:
        return {member for round in self.rounds for heat in round.heats for member in heat.members}

    def round_of(self, deal: int) -> int:
        """The index of the round that has the match's deal of that number."""
        return sum(round.until < deal for round in self.rounds[:-1])
