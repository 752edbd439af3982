"""Who belongs to a room, and who sits where."""

import itertools
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field
from hmac import compare_digest
from typing import NamedTuple

from game.protocol.limits import plain
from game.protocol.night import Entrant
from game.protocol.values import AUTO_LEVEL, LEVELS, LONGEST_NAME, MASCOTS, Face, Level, Mascot
from game.room.identity import id_of
from game.room.member import Member
from game.room.seating import Row

MOST_MEMBERS = 200
"""Everyone who has played a deal stays on the roster, so a room takes no newcomer beyond this many."""


class Chair(NamedTuple):
    table: int
    seat: int


@dataclass
class Roster:
    """`seats` has a row for each table. Once a deal is over, it already says who is to sit there next."""

    seats: list[list[Member | None]]
    members: list[Member] = field(default_factory=list)
    on_server: bool = field(default=False, compare=False)

    def __post_init__(self) -> None:
        self._ids = itertools.count(max((member.id for member in self.members), default=-1) + 1)
        self._line = itertools.count(max((member.place_in_line for member in self.members), default=0) + 1)

    @property
    def owner(self) -> Member | None:
        """The one at the host's computer, or on a server whoever has a host's powers."""
        return next((each for each in self.members if each.owner and (self.on_server or not each.phone)), None)

    @property
    def host(self) -> Member | None:
        """The owner whose computer runs the room, and who therefore cannot leave it."""
        return None if self.on_server else self.owner

    def is_hosts(self, member: Member) -> bool:
        """Whether it is the host's computer or phone, whose place is kept whatever happens."""
        return member.owner and not self.on_server

    def people(self) -> list[Member]:
        """Everyone who is here, big screens included."""
        return [member for member in self.members if member.token and member.present]

    def bench(self) -> list[Member]:
        """Those who want a seat and have none, from the front."""
        seated = {member for row in self.seats for member in row}
        waiting = (member for member in self.members if member.wants_a_seat and member not in seated)
        return sorted(waiting, key=lambda member: member.place_in_line)

    def places(self) -> Iterator[tuple[Chair, Member | None]]:
        return ((Chair(table, seat), each) for table, row in enumerate(self.seats) for seat, each in enumerate(row))

    def place_of(self, member: Member) -> Chair | None:
        return next((place for place, other in self.places() if other is member), None)

    def by_token(self, token: str) -> Member | None:
        return next((member for member in self.members if member.token and compare_digest(member.token, token)), None)

    def by_id(self, wanted: int) -> Member | None:
        return next((member for member in self.members if member.id == wanted), None)

    def by_device(self, device: str) -> Member | None:
        return next((each for each in self.members if each.token and each.device == device and not each.display), None)

    def enrol(self, face: Face, token: str = "", level: Level | None = None, device: str = "") -> Member:
        """Only a bot can be a character, whose name and dress tell it from anybody with the same mascot."""
        if level and face.character:
            member = Member(next(self._ids), face.mascot, level=level, character=face.character)
        else:
            member = Member(next(self._ids), self._mascot_for(face.mascot), "", token, level, look=face.look)
            self.rename(member, Face(member.mascot, face.name))
        self.identify(member, device or id_of(token or f"bot {member.id}"))
        self.members.append(member)
        self.send_to_the_back(member)
        return member

    def identify(self, member: Member, device: str) -> None:
        """Two members are never one person, even if they have come with one device."""
        taken = {other.identity for other in self.members if other is not member}
        spare = (id_of(f"{member.token} {number}") for number in itertools.count())
        member.device = device
        member.identity = next(each for each in itertools.chain([device], spare) if each not in taken)

    def entered(self, entrant: Entrant, token: str) -> Member:
        """The member who is that person. One who is new to this room is absent, and has the token."""
        member = next((each for each in self.members if each.identity == entrant.person), None)
        if member is None:
            member = self.enrol(Face(entrant.mascot, entrant.name), "" if entrant.level else token, entrant.level)
            member.mascot, member.present, member.unseen = entrant.mascot, False, entrant.unseen
            member.identity, member.same_as = entrant.person, entrant.same_as
            member.device = entrant.device or entrant.person
        return member

    def rename(self, member: Member, face: Face) -> None:
        """Everyone can be told apart: a shared name gets a number, and a shared mascot needs a name."""
        others = [other for other in self.members if other is not member and not other.display]
        name, taken = plain(face.name, LONGEST_NAME), {other.name for other in others}
        if not name and any((other.mascot, other.name, other.character) == (face.mascot, "", "") for other in others):
            name = "AI" if member.level else f"No.{member.id + 1}"
        numbered = (f"{plain(name, LONGEST_NAME - 1 - len(str(number)))} {number}" for number in itertools.count(2))
        member.name = next(each for each in itertools.chain([name], numbered) if not each or each not in taken)
        member.mascot = face.mascot

    def bring_back(self, member: Member) -> None:
        member.present, member.quit = True, False
        member.ready &= member.table is not None
        if not self.place_of(member):
            self.send_to_the_back(member)

    def send_to_the_back(self, member: Member) -> None:
        member.place_in_line = next(self._line)

    def seat_bot(self, place: Chair, level: Level | None = None) -> None:
        """A bot that has sat here before comes back with its score."""
        idle = (each for each in self.members if each.level and not (each.present or each.unseen))
        bot = next((each for each in idle if each.table in (None, place.table)), None)
        bot = bot or self.enrol(Face(MASCOTS[place.seat]), level=AUTO_LEVEL)
        bot.present, bot.level = True, level or bot.level
        self.sit(place, bot)

    def unseen_masters(self, seats: int) -> list[Member]:
        while len(masters := [member for member in self.members if member.unseen]) < seats:
            self.enrol(Face("lion", "大师 AI"), level=LEVELS[-1]).unseen = True  # One name serves both languages.
        return masters[:seats]

    def sit(self, place: Chair, member: Member | None) -> None:
        """Whoever sat there goes to the back of the bench, or if it is a bot, leaves."""
        before, self.seats[place.table][place.seat] = self.seats[place.table][place.seat], member
        for moved in filter(None, (member, before) if member is not before else ()):
            self.send_to_the_back(moved)
        if before and before.level and before is not member:
            before.present = False

    def lay_out(self, rows: Sequence[Row]) -> None:
        """Seats those people. The bots keep what seats are left, as far as they go."""
        bots = [member for _place, member in self.places() if member and member.level]
        self.seats = [
            [(bots.pop(0) if bots else None) if each is None else self.by_id(each) for each in row] for row in rows
        ]
        for bot in bots:
            bot.present = False

    def resize(self, tables: int, seats: int) -> None:
        """People keep their places before bots do."""
        if seats != len(self.seats[0]):
            sitters = iter([member.id for _place, member in self.places() if member and member.token])
            self.lay_out([tuple(next(sitters, None) for _seat in range(seats)) for _table in range(tables)])
        for bot in (member for row in self.seats[tables:] for member in row if member and member.level):
            bot.present = False
        del self.seats[tables:]
        self.seats += [[None] * seats for _table in range(tables - len(self.seats))]

    def forget_strangers(self, but: Set[int]) -> None:
        """Those who came and went without playing."""
        gone = [each for each in self.members if not (each.present or each.deals or each.table is not None)]
        for member in gone:
            if not (self.place_of(member) or member.id in but):
                self.members.remove(member)

    def _mascot_for(self, wanted: Mascot) -> Mascot:
        """One that nobody has, or else one that only leavers have."""
        others = [member for member in self.members if not (member.display or member.character)]
        holders = {member.mascot: False for member in others}
        holders |= {member.mascot: True for member in others if member.present}
        return min((wanted, *MASCOTS), key=lambda mascot: (mascot in holders, holders.get(mascot, False)))
