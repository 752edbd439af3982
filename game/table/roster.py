"""Who is in a room, and in which seat."""

import random
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from game.table.limits import plain
from game.table.match import LONGEST_NAME, MASCOTS, Mascot, Player


class Member(msgspec.Struct):
    """A bot has no token. During a match the table's copy of `player` is the current one."""

    player: Player
    token: str = ""
    owner: bool = False
    ready: bool = False
    watching: bool = True


class Roster(msgspec.Struct):
    """`waiting` holds newcomers who will take a bot's seat at the next deal."""

    seats: list[Member | None]
    waiting: list[Member] = []

    def seated(self) -> Iterator[tuple[int, Member]]:
        return ((seat, member) for seat, member in enumerate(self.seats) if member)

    def people(self) -> list[Member]:
        return [member for member in (*self.seats, *self.waiting) if member and member.token]

    def seat_of(self, member: Member) -> int | None:
        return next((seat for seat, other in self.seated() if other is member), None)

    def open_seat(self) -> int | None:
        """An empty seat, or failing that a bot's."""
        empty = [seat for seat, member in enumerate(self.seats) if member is None]
        return next(iter(empty + [seat for seat, member in self.seated() if not member.token]), None)

    def newcomer(self, wanted: Mascot, name: str = "", level: str | None = None) -> Player:
        """A player who can be told from the others: a mascot of their own, and a number after a shared name."""
        present = [member.player for member in (*self.seats, *self.waiting) if member]
        taken, names = {player.mascot for player in present}, {player.name for player in present}
        mascot = next((mascot for mascot in (wanted, *MASCOTS) if mascot not in taken), wanted)
        name = plain(name)[:LONGEST_NAME]
        numbered = (f"{name[: LONGEST_NAME - 2]} {number}" for number in range(2, 10))
        return Player(mascot, next(each for each in (name, *numbered) if not each or each not in names), level)

    def sit(self, seat: int, member: Member) -> None:
        """The score stays with the seat, so that the table still sums to zero."""
        if before := self.seats[seat]:
            member.player = replace(member.player, carried=before.player.carried)
        self.seats[seat] = member

    def resize(self, seats: int) -> None:
        """People keep their places before bots do."""
        if seats != len(self.seats):
            kept = sorted((member for member in self.seats if member), key=lambda member: not member.token)[:seats]
            self.seats = [*kept, *[None] * (seats - len(kept))]

    def shuffle(self, chance: random.Random) -> None:
        chance.shuffle(self.seats)
