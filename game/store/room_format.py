"""A room as it is stored. docs/files.md describes the formats."""

from typing import Annotated, Any, Literal

import msgspec

from game.protocol.values import Face, Level, Mascot, Name, Pin, RoomId, Secret
from game.room.data import RoomData, TableData, new_secret
from game.room.member import Member
from game.room.outbox import Outbox, Parcel
from game.room.roster import Roster
from game.rules import Malformed, Record
from game.rules.documents import convert
from game.rules.errors import N_
from game.rules.record import record_from
from game.store.match_format import Stored, StoredMatch, StoredTerms, deal_record, stored_record

FORMAT = 2

Port = Annotated[int, msgspec.Meta(ge=1, le=65535)]
_Token = Annotated[str, msgspec.Meta(pattern="^([0-9a-f]{32})?$")]


class SavedRoom(msgspec.Struct, frozen=True):
    data: RoomData
    port: int


class _Member(Stored):
    id: int
    mascot: Mascot
    name: Name
    token: _Token
    level: Level | None
    score: int
    deals: int
    owner: bool
    ready: bool
    screen: bool
    present: bool = True
    quit: bool = False
    phone: bool = False


class _Table(Stored):
    match: StoredMatch
    record: Any
    step: int
    auto: tuple[int, ...]


class _Parcel(Stored):
    number: int
    record: Any
    mascots: list[Mascot]
    seats: list[tuple[int, int]]


class _Room(Stored):
    format: Literal[2]
    port: Port
    id: RoomId
    terms: StoredTerms
    pin: Pin
    members: list[_Member]
    seats: Annotated[list[list[int | None]], msgspec.Meta(min_length=1)]
    tables: list[_Table]
    step: int
    paused: bool
    secret: Secret = msgspec.field(default_factory=new_secret)
    phones: bool = True
    finished: int = 0
    parcels: list[_Parcel] = msgspec.field(default_factory=list)


def encode(saved: SavedRoom) -> bytes:
    data = saved.data
    members = [
        _Member(*(getattr(member, name) for name in _Member.__struct_fields__)) for member in data.roster.members
    ]
    room = _Room(
        format=2,
        port=saved.port,
        id=data.id,
        terms=StoredTerms.of(data.terms),
        pin=data.pin,
        members=members,
        seats=[[member.id if member else None for member in row] for row in data.roster.seats],
        tables=[_Table(StoredMatch.of(t.match), deal_record(t.match), t.step, t.auto) for t in data.tables],
        step=data.step,
        paused=data.paused,
        secret=data.secret,
        phones=data.phones,
        finished=data.outbox.finished,
        parcels=[_stored_parcel(parcel) for parcel in data.outbox.parcels],
    )
    return msgspec.json.encode(room)


def _stored_parcel(parcel: Parcel) -> _Parcel:
    record = stored_record(Record(parcel.deal, parcel.stake, tuple(player.name for player in parcel.players)))
    return _Parcel(parcel.number, record, [player.mascot for player in parcel.players], list(parcel.seats.items()))


def decode(value: Any) -> SavedRoom:
    first = isinstance(value, dict) and value.get("format") == 1
    room = _from_format_1(convert(value, _File1)) if first else convert(value, _Room)
    terms = room.terms.terms()
    members = {member.id: Member(**msgspec.structs.asdict(member)) for member in room.members}
    tables = [TableData(table.match.match(table.record), table.step, table.auto) for table in room.tables]
    named = [each for row in room.seats for each in row if tables or each is not None]
    named += [member for table in tables for score in table.match.scores for member in score.members]
    fits = all(len(row) == terms.rules.players for row in room.seats) and len(tables) in (0, len(room.seats))
    if not (fits and set(named) <= set(members) and all(table.match.terms == terms for table in tables)):
        raise Malformed(N_("The saved match does not fit its rules"))
    roster = Roster(
        [[None if each is None else members[each] for each in row] for row in room.seats], [*members.values()]
    )
    outbox = Outbox(room.finished, [_parcel(parcel) for parcel in room.parcels])
    data = RoomData(room.id, terms, roster, room.pin, tables, room.step, room.paused, outbox, room.secret, room.phones)
    return SavedRoom(data, room.port)


def _parcel(stored: _Parcel) -> Parcel:
    record = record_from(stored.record)
    players = tuple(map(Face, stored.mascots, record.names))
    return Parcel(stored.number, record.deal, record.stake, players, dict(stored.seats))


# Format 1 had one table, and kept each score with a seat.


class _Player1(Stored):
    mascot: Mascot
    name: Name
    level: Level | None
    auto: bool
    online: bool
    stand_in: bool
    carried: int


class _Member1(Stored):
    player: _Player1
    token: _Token
    owner: bool
    ready: bool
    watching: bool


class _Roster1(Stored):
    seats: list[_Member1 | None]
    waiting: list[_Member1]


class _Room1(Stored):
    room: RoomId
    terms: StoredTerms
    roster: _Roster1
    pin: Pin
    match: StoredMatch | None
    step: int
    paused: bool


class _File1(Stored):
    format: Literal[1]
    port: Port
    room: _Room1
    record: Any


def _from_format_1(file: _File1) -> _Room:
    """Whoever holds a seat gets its number, and the points that it had."""
    old, seats = file.room, file.room.roster.seats
    scores = old.match.scores if old.match else []
    members = []
    for number, member in enumerate([*seats, *old.roster.waiting]):
        if member:
            player, points = member.player, [each for score in scores for each in score.points[number : number + 1]]
            score, deals = player.carried + sum(points), len(points) or int(bool(player.carried))
            flags = (member.owner, member.ready, member.watching)
            members.append(
                _Member(number, player.mascot, player.name, member.token, player.level, score, deals, *flags)
            )
    auto = tuple(seat for seat, member in enumerate(seats) if member and member.player.auto)
    tables = [_Table(old.match, file.record, old.step, auto)] if old.match else []
    row = [seat if member else None for seat, member in enumerate(seats)]
    room = _Room(2, file.port, old.room, old.terms, old.pin, members, [row], tables, old.step, old.paused)
    if old.match and file.record and record_from(file.record).deal.winner is not None:
        # A guest may have been offline when that deal ended. One who was not keeps it only once.
        sitters = [member for member in members if member.id < len(seats)]
        record = file.record | {"names": [member.name for member in sitters]}
        people = [(member.id, member.id) for member in sitters if member.token]
        room.finished, room.parcels = 1, [_Parcel(1, record, [member.mascot for member in sitters], people)]
    return room
