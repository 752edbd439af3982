"""Reads a room of format 1, which had one table and kept each score with a seat."""

from typing import Any, Literal

from game.protocol.values import Level, Mascot, Name, Pin, RoomId
from game.room.data import RoomData, TableData
from game.room.member import Member
from game.room.night import Night, ScoredTable
from game.room.roster import Roster
from game.rules.documents import convert
from game.store.match_format import MemberToken, Port, Stored, StoredMatch, StoredTerms


class _Player(Stored):
    mascot: Mascot
    name: Name
    level: Level | None
    auto: bool
    online: bool
    stand_in: bool
    carried: int


class _Member(Stored):
    player: _Player
    token: MemberToken
    owner: bool
    ready: bool
    watching: bool


class _Roster(Stored):
    seats: list[_Member | None]
    waiting: list[_Member]


class _Room(Stored):
    room: RoomId
    terms: StoredTerms
    roster: _Roster
    pin: Pin
    match: StoredMatch | None
    step: int
    paused: bool


class _File(Stored):
    format: Literal[1]
    port: Port
    room: _Room
    record: Any


def decode(value: Any) -> tuple[RoomData, int]:
    """With its port. Whoever holds a seat gets its number, and the points that it had."""
    file = convert(value, _File)
    old, seats = file.room, file.room.roster.seats
    members = [_member(number, each) if each else None for number, each in enumerate([*seats, *old.roster.waiting])]
    row, night = members[: len(seats)], Night(old.room)
    roster = Roster([row], list(filter(None, members)))
    data = RoomData(old.room, old.terms.terms(), roster, night, old.pin, step=old.step, paused=old.paused)
    data.tables_wanted = int(roster.owner is None)
    if old.match:
        match, sitters = old.match.match(file.record), list(filter(None, row))
        auto = tuple(seat for seat, each in enumerate(seats) if each and each.player.auto)
        data.tables = [TableData(match, tuple(member.id for member in sitters), old.step, auto)]
        if len(sitters) == match.terms.rules.players:
            night.take_up(ScoredTable(0, match, sitters))
        for member in sitters:
            member.table = 0
    return data, file.port


def _member(number: int, old: _Member) -> Member:
    player = old.player
    played = int(player.carried != 0)  # How many deals gave that score was not kept.
    flags = (old.owner, old.ready, old.watching)
    return Member(number, player.mascot, player.name, old.token, player.level, player.carried, played, *flags)
