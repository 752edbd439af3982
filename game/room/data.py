"""All that is needed to open a room, new or again."""

import secrets
from dataclasses import dataclass, field

from game.protocol.values import Face, Terms
from game.room.outbox import Outbox
from game.room.roster import Place, Roster
from game.table.match import Match


def new_secret() -> str:
    return secrets.token_hex(6)


@dataclass
class TableData:
    """`auto` lists the seats on 托管."""

    match: Match
    step: int = 0
    auto: tuple[int, ...] = ()


@dataclass
class RoomData:
    """`tables` is empty in the lobby, where `step` is the last that any table took."""

    id: str
    terms: Terms
    roster: Roster
    pin: str = ""
    tables: list[TableData] = field(default_factory=list)
    step: int = 0
    paused: bool = False
    outbox: Outbox = field(default_factory=Outbox)
    secret: str = field(default_factory=new_secret)
    phones: bool = True

    @property
    def unfinished(self) -> bool:
        return any(not table.match.finished for table in self.tables)


def new_token() -> str:
    return secrets.token_hex(16)


def new_room(terms: Terms, pin: str = "", owner: Face | None = None, tables: int = 1) -> RoomData:
    roster = Roster([[None] * terms.rules.players for _table in range(tables)])
    if owner:
        roster.sit(Place(0, 0), member := roster.enrol(owner, new_token()))
        member.owner = True
    return RoomData(secrets.token_hex(8), terms, roster, pin)
