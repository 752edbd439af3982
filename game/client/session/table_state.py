"""What one viewer knows of their table at one moment."""

from typing import Any, NamedTuple

from msgspec.structs import asdict

from game.protocol.notices import Event, RoomState, Update
from game.protocol.room import Person
from game.protocol.table import Choices, Private, Public
from game.protocol.values import Score, Terms, total_of
from game.rules import Record
from game.table.records import record_of
from game.text.language import Translate


class Column(NamedTuple):
    """One person's match. `points` has an entry for each deal, None where they did not play it."""

    person: Person
    total: int
    wins: int
    points: list[int | None]


class TableState(Public, frozen=True, kw_only=True):
    """An update, with what the room's state then was. A watcher has no `private` part, and looks from seat 0."""

    event: Event
    table: int
    private: Private | None
    terms: Terms
    scores: tuple[Score, ...]
    people: tuple[Person, ...]

    @classmethod
    def of(cls, update: Update, room: RoomState) -> "TableState":
        about: dict[str, Any] = {"terms": room.terms, "scores": room.tables[update.table].scores, "people": room.people}
        return cls(**asdict(update.public), event=update.event, table=update.table, private=update.private, **about)

    @property
    def seat(self) -> int:
        return self.private.seat if self.private else 0

    @property
    def seated(self) -> bool:
        return self.private is not None and not self.private.lent

    @property
    def choices(self) -> Choices | None:
        return self.private.choices if self.private else None

    @property
    def covered(self) -> bool:
        return self.private is not None and self.private.covered

    @property
    def bidder(self) -> int | None:
        return self.board.bidder if self.board else None

    def seat_of(self, member: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.member == member), None)

    def record(self, _: Translate) -> Record:
        """Of a deal that is over."""
        assert self.board and self.outcome
        return record_of(_, self.terms, self.players, self.board, self.outcome.hands)

    def standings(self) -> list[Column]:
        """Everyone who has played in this match or sits at the table, best first."""
        members = [player.member for player in self.players] + [each for s in self.scores for each in s.members]
        people = {person.member: person for person in self.people}
        standings = [
            Column(
                people[member],
                total_of(self.scores, member),
                sum(score.members[score.winner] == member for score in self.scores),
                [s.points[s.members.index(member)] if member in s.members else None for s in self.scores],
            )
            for member in dict.fromkeys(members)
            if member in people
        ]
        return sorted(standings, key=lambda standing: -standing.total)
