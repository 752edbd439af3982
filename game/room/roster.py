"""Who belongs to a room, and who sits where."""

import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from hmac import compare_digest
from typing import NamedTuple

from game.protocol.limits import plain
from game.protocol.values import LONGEST_NAME, MASCOTS, Face, Level, Mascot
from game.room.member import Member

MOST_MEMBERS = 200
"""Everyone who has played a deal stays on the roster, so a room takes no newcomer beyond this many."""


class Place(NamedTuple):
    table: int
    seat: int


@dataclass
class Roster:
    """`seats` has a row for each table. A person who is present and in no seat watches, and waits for one."""

    seats: list[list[Member | None]]
    members: list[Member] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._ids = itertools.count(max((member.id for member in self.members), default=-1) + 1)

    @property
    def owner(self) -> Member | None:
        return next((member for member in self.members if member.owner), None)

    @property
    def size(self) -> int:
        return sum(map(len, self.seats))

    def people(self) -> list[Member]:
        return [member for member in self.members if member.token and member.present]

    def seated(self) -> Iterator[tuple[Place, Member]]:
        return ((place, member) for place, member in self._places() if member)

    def place_of(self, member: Member) -> Place | None:
        return next((place for place, other in self.seated() if other is member), None)

    def by_token(self, token: str) -> Member | None:
        return next((member for member in self.members if member.token and compare_digest(member.token, token)), None)

    def by_id(self, wanted: int) -> Member | None:
        return next((member for member in self.members if member.id == wanted), None)

    def open_place(self, table: int | None = None) -> Place | None:
        """An empty seat, or failing that a bot's."""
        places = [(place, member) for place, member in self._places() if table in (None, place.table)]
        empty = [place for place, member in places if member is None]
        return next(iter(empty + [place for place, member in places if member and member.level]), None)

    def enrol(self, face: Face, token: str = "", level: Level | None = None) -> Member:
        """A newcomer who can be told from the others: a mascot of their own, and a number after a shared name."""
        name, taken = plain(face.name)[:LONGEST_NAME], {member.name for member in self.members}
        numbered = (f"{name[: LONGEST_NAME - 1 - len(str(number))]} {number}" for number in itertools.count(2))
        name = next(each for each in itertools.chain([name], numbered) if not each or each not in taken)
        self.members.append(member := Member(next(self._ids), self._mascot_for(face.mascot), name, token, level))
        return member

    def bring_back(self, member: Member) -> None:
        if any(other.present and other.mascot == member.mascot for other in self.members):
            member.mascot = self._mascot_for(member.mascot)
        member.present, member.quit, member.ready = True, False, False

    def seat_bot(self, place: Place, level: Level) -> None:
        """A bot that has sat here before comes back with its score."""
        bot = next((member for member in self.members if member.level and not member.present), None)
        if bot:
            self.bring_back(bot)
            bot.level = level
        self.sit(place, bot or self.enrol(Face(MASCOTS[place.seat]), level=level))

    def sit(self, place: Place, member: Member | None) -> None:
        """A bot that loses its seat leaves the room."""
        before, self.seats[place.table][place.seat] = self.seats[place.table][place.seat], member
        if before and before.level:
            before.present = False
        self.forget_strangers()

    def forget_strangers(self) -> None:
        """Those who came and went without playing."""
        self.members = [each for each in self.members if each.present or each.deals or self.place_of(each)]

    def resize(self, seats: int) -> None:
        """To that many seats a table. People keep their places before bots do."""
        if seats != len(self.seats[0]):
            sitters = sorted((member for _place, member in self.seated()), key=lambda member: not member.token)
            self.seats = [[None] * seats for _table in self.seats]
            for bot in sitters[self.size :]:
                bot.present = False
            self._fill([*sitters])
            self.forget_strangers()

    def shuffle(self, chance: random.Random) -> None:
        sitters = [member for _place, member in self._places()]
        chance.shuffle(sitters)
        self._fill(sitters)

    def _fill(self, sitters: list[Member | None]) -> None:
        for (place, _before), member in zip(list(self._places()), sitters, strict=False):
            self.seats[place.table][place.seat] = member

    def _places(self) -> Iterator[tuple[Place, Member | None]]:
        return ((Place(table, seat), each) for table, row in enumerate(self.seats) for seat, each in enumerate(row))

    def _mascot_for(self, wanted: Mascot) -> Mascot:
        """One that nobody has, or else one that only leavers have."""
        holders = {member.mascot: False for member in self.members}
        holders |= {member.mascot: True for member in self.members if member.present}
        return min((wanted, *MASCOTS), key=lambda mascot: (mascot in holders, holders.get(mascot, False)))
