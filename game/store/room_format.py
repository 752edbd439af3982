"""A room as it is stored. docs/files.md describes the formats."""

from itertools import starmap
from operator import attrgetter
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from game.protocol.coherence import bracket_fits
from game.protocol.heats import NightBracket
from game.protocol.night import DealLine
from game.protocol.room import Removed
from game.protocol.table import Phase
from game.protocol.values import Face, Format, Level, Mascot, Name, PersonId, Pin, RoomId, Secret, Token
from game.room.data import RoomData, TableData, new_token
from game.room.identity import id_by_name, id_of
from game.room.member import Member
from game.room.night import LoggedDeal, Night, numbered_key
from game.room.roster import Roster
from game.rules import Deal, Malformed
from game.rules.cards import write_cards
from game.rules.documents import convert
from game.rules.errors import N_
from game.store import room_format_1
from game.store.match_format import MemberToken, Port, Stored, StoredMatch, StoredTerms, deal_record

FORMAT = 3


class SavedRoom(msgspec.Struct, frozen=True):
    data: RoomData
    port: int


class _Member(Stored):
    id: int
    mascot: Mascot
    name: Name
    token: MemberToken
    level: Level | None
    score: int
    deals: int
    owner: bool
    ready: bool
    screen: bool
    present: bool
    quit: bool
    phone: bool
    resting: bool
    display: bool
    unseen: bool
    table: int | None
    place_in_line: int
    identity: PersonId = ""
    device: PersonId = ""
    same_as: PersonId = ""


class _Table(Stored):
    match: StoredMatch
    record: Any
    members: tuple[int, ...]
    step: int
    auto: tuple[int, ...]


class _Deal(Stored):
    """`record` is null for a deal of which format 1 kept only the points."""

    round: int
    deal: int
    table: int
    members: tuple[int, ...]
    points: tuple[int, ...]
    winner: int
    bombs: tuple[int, ...]
    shut_out: tuple[int, ...]
    liable: int | None
    edges: tuple[float, ...]
    players: list[tuple[Mascot, Name]]
    record: Any
    skills: tuple[float | None, ...] = ()
    key: str = ""
    seal: str = ""


_LINE = tuple(name for name in _Deal.__struct_fields__ if name not in ("players", "record"))


class _Heat(Stored):
    members: tuple[int, ...]
    points: tuple[int, ...]
    best: int
    worst: int
    since: int
    played: int


class _Round(Stored):
    heats: tuple[_Heat, ...]
    after: int
    until: int
    order: tuple[int, ...]


class _Bracket(Stored):
    fields: tuple[int, ...]
    rounds: tuple[_Round, ...]
    rounds_before: int
    watching: tuple[int, ...]


class _Room(Stored):
    """What has a default here, in a member or in a deal is missing from format 2."""

    format: Literal[2, 3]
    port: Port
    id: RoomId
    terms: StoredTerms
    pin: Pin
    secret: Secret
    phones: bool
    seating: Format
    tables_wanted: int
    start_with: int
    members: list[_Member]
    seats: Annotated[list[list[int | None]], msgspec.Meta(min_length=1)]
    tables: list[_Table]
    step: int
    paused: bool
    played_before: int
    pack: str
    night: RoomId
    rounds_before: int
    deals: list[Any]
    admitted: tuple[PersonId, ...] = ()
    removed: tuple[tuple[PersonId, Mascot, Name], ...] = ()
    spent: bool = False
    seal_key: Token = msgspec.field(default_factory=new_token)
    reported: int = 0
    closed: bool = False
    bracket: _Bracket | None = None


_PLAIN: tuple[str, ...] = ("id", "pin", "secret", "phones", "tables_wanted", "start_with", "step", "paused")
_PLAIN += ("played_before", "pack", "spent", "seal_key", "reported", "closed")
_room_fields = attrgetter(
    *_PLAIN, "terms", "format", "night.id", "night.rounds_before", "admitted", "removed", "bracket"
)
_member_fields = attrgetter(*_Member.__struct_fields__)


def _stored_deal(logged: LoggedDeal) -> _Deal:
    fields = {name: getattr(logged.line, name) for name in _LINE}
    players, record = [(face.mascot, face.name) for face in logged.players], logged.record
    return _Deal(**fields, players=players, record=record and msgspec.Raw(msgspec.json.format(record, indent=-1)))


class Writer:
    """A room is saved at every play, so whatever is as it was the last time is used again."""

    def __init__(self) -> None:
        self._logged, self._deals = list[LoggedDeal](), list[_Deal]()
        self._last: tuple[object, _Room] | None = None
        self._tables: dict[int, tuple[TableData, _Table]] = {}

    def stored(self, saved: SavedRoom) -> _Room:
        data, roster = saved.data, saved.data.roster
        if data.night.deals != self._logged:
            known = dict(zip(self._logged, self._deals, strict=True))
            self._logged = list(data.night.deals)
            self._deals = [known.get(logged) or _stored_deal(logged) for logged in self._logged]
        tables = list(starmap(self._table, enumerate(data.tables)))
        members, seats = list(map(_member_fields, roster.members)), [row[:] for row in roster.seats]
        rest = saved.port, _room_fields(data), members, seats, self._deals
        if self._last is None or self._last[0] != rest:
            self._last = rest, self._without_tables(saved, members)
        return replace(self._last[1], tables=tables)

    def _without_tables(self, saved: SavedRoom, members: list[tuple[Any, ...]]) -> _Room:
        """Whatever this reads of the room is among the `_room_fields`."""
        data = saved.data
        return _Room(
            format=3,
            port=saved.port,
            terms=StoredTerms.of(data.terms),
            seating=data.format,
            members=list(starmap(_Member, members)),
            seats=[[member.id if member else None for member in row] for row in data.roster.seats],
            tables=[],
            night=data.night.id,
            rounds_before=data.night.rounds_before,
            deals=self._deals,
            admitted=tuple(sorted(data.admitted)),
            removed=tuple((each.device, each.face.mascot, each.face.name) for each in data.removed),
            bracket=msgspec.convert(data.bracket, _Bracket, from_attributes=True) if data.bracket else None,
            **{name: getattr(data, name) for name in _PLAIN},
        )

    def _table(self, index: int, table: TableData) -> _Table:
        match, before = table.match, self._tables.get(index)
        if before and before[0] == table:
            return before[1]
        if before and replace(before[0].match, deal=match.deal) == match:
            stored, record = before[1].match, _after_a_play(before[1].record, before[0].match.deal, match.deal)
        else:
            stored, record = StoredMatch.of(match), None
        self._tables[index] = table, _Table(stored, record or deal_record(match), table.members, table.step, table.auto)
        return self._tables[index][1]


def _after_a_play(record: Any, before: Deal | None, now: Deal | None) -> dict[str, Any] | None:
    """The record of `now`, if that is one play on from the deal of this `record`."""
    if before and now and now.dealt is before.dealt and before.board.history == now.board.history[:-1] != ():
        return {**record, "plays": [*record["plays"], write_cards(now.board.history[-1].cards)]}
    return None


def decode(value: Any) -> SavedRoom:
    if isinstance(value, dict) and value.get("format") == 1:
        saved = SavedRoom(*room_format_1.decode(value))
    else:
        saved = _decode(convert(value, _Room))
    if not _adds_up(saved.data):
        raise Malformed(N_("The saved match does not fit its rules"))
    if value["format"] < 3:
        _bring_up_to_date(saved.data)
    saved.data.resumed = True
    return saved


def _bring_up_to_date(data: RoomData) -> None:
    """Its people get the ids that the ledger gives their names, and a deal still on a table may be unprinted."""
    for member in data.roster.members:
        by_name = member.token and (member.deals or not member.display)
        member.device = id_of(member.token or f"bot {member.id}")
        member.identity = id_by_name(member.name or f"@{member.mascot}") if by_name else member.device
    data.reported = max(0, len(data.night.deals) - sum(table.match.phase is Phase.SETTLED for table in data.tables))


def _decode(room: _Room) -> SavedRoom:
    members = {member.id: Member(**msgspec.structs.asdict(member)) for member in room.members}
    seats = [[None if each is None else members.get(each) for each in row] for row in room.seats]
    deals = [_logged(number, convert(deal, _Deal)) for number, deal in enumerate(room.deals, 1)]
    data = RoomData(
        terms=room.terms.terms(),
        roster=Roster(seats, list(members.values())),
        night=Night(room.night, deals, room.rounds_before),
        format=room.seating,
        tables=[TableData(each.match.match(each.record), each.members, each.step, each.auto) for each in room.tables],
        admitted=frozenset(room.admitted),
        removed=tuple(Removed(device, Face(mascot, name)) for device, mascot, name in room.removed),
        bracket=msgspec.convert(room.bracket, NightBracket, from_attributes=True) if room.bracket else None,
        **{name: getattr(room, name) for name in _PLAIN},
    )
    return SavedRoom(data, room.port)


def _logged(number: int, deal: _Deal) -> LoggedDeal:
    line = DealLine(number, **{name: getattr(deal, name) for name in _LINE}, recorded=deal.record is not None)
    record = None if deal.record is None else msgspec.json.encode(deal.record)
    players = tuple(Face(*player) for player in deal.players)
    return LoggedDeal(replace(line, key=line.key or numbered_key(line)), players, record)


def _adds_up(data: RoomData) -> bool:
    seats, roster = data.terms.rules.players, data.roster
    groups = [*(table.members for table in data.tables), *(logged.line.members for logged in data.night.deals)]
    holding = [(member.id, member.table) for member in roster.members if member.table is not None]
    return (
        all(len(row) == seats for row in roster.seats)
        and all(len(table.members) == seats and table.match.terms == data.terms for table in data.tables)
        and set().union(*groups) <= {member.id for member in roster.members}
        and all(table in range(len(data.tables)) and member in data.tables[table].members for member, table in holding)
        and _bracket_adds_up(data)
    )


def _bracket_adds_up(data: RoomData) -> bool:
    if (bracket := data.bracket) is None:
        return data.format != "knockout" or not data.unfinished
    if not (bracket_fits(bracket) and bracket.entrants <= {member.id for member in data.roster.members}):
        return False
    heats = bracket.current.heats
    fits_the_room = len(heats[0].members) == data.terms.rules.players and len(data.tables) in (0, len(heats))
    if bracket.places:
        return fits_the_room or not data.tables
    return fits_the_room and data.format == "knockout" and (not data.tables or len(data.roster.seats) == len(heats))
