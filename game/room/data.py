"""All that is needed to open a room, new or again. The parts of an open room share one of these."""

import secrets
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.protocol.decor import Decor
from game.protocol.heats import NightBracket
from game.protocol.room import Removed
from game.protocol.values import Face, Format, Terms
from game.room.member import Member
from game.room.night import MOST_NIGHT_DEALS, Night
from game.room.roster import Chair, Roster
from game.table.match import Match


def new_id() -> str:
    return secrets.token_hex(8)


def new_secret() -> str:
    return secrets.token_hex(16)


def new_token() -> str:
    return secrets.token_hex(16)


class TableData(NamedTuple):
    """`members` hold its cards, and `auto` lists the seats on 托管."""

    match: Match
    members: tuple[int, ...]
    step: int = 0
    auto: tuple[int, ...] = ()


class OnServer(NamedTuple):
    """What a server says of its room. `opener` is the device that opened it. Unless it is `owned`, it runs itself."""

    code: str
    address: str
    opener: str
    owned: bool


@dataclass
class RoomData:
    """`tables` is empty in the lobby, where `step` is the last that any table took.

    `tables_wanted` is 0 for as many as the people fill. With `start_with`, the match starts by itself once that many
    people are ready. The next match counts `played_before` deals as played, which a night that was taken over has.
    Under `duplicate` every table shuffles from `pack`. A `knockout` has a `bracket`.

    The `admitted` devices need no invitation, and the `removed` stay out even with one. They know the PIN, so until
    there is a new one it is `spent`. `seal_key` seals the deals that this room scores. A host without a window has
    `reported` that many of the night's deals. A room that is `closed` is kept only until its deals are in the ledger.

    What follows `night_limit` is not saved, and is given by whoever opens the room. An `open` room admits anybody. One
    that was `resumed` from a file or a guest's copy may lack deals and guests, and one that is `at_risk` cannot save.
    """

    id: str
    terms: Terms
    roster: Roster
    night: Night
    pin: str = ""
    secret: str = field(default_factory=new_secret)
    phones: bool = True
    format: Format = "fixed"
    tables_wanted: int = 0
    start_with: int = 0
    tables: list[TableData] = field(default_factory=list)
    step: int = 0
    paused: bool = False
    played_before: int = 0
    pack: str = ""
    bracket: NightBracket | None = None
    admitted: frozenset[str] = frozenset()
    removed: tuple[Removed, ...] = ()
    spent: bool = False
    seal_key: str = field(default_factory=new_token)
    reported: int = 0
    closed: bool = False
    night_limit: int = MOST_NIGHT_DEALS
    open: bool = field(default=False, compare=False)
    resumed: bool = field(default=False, compare=False)
    at_risk: bool = field(default=False, compare=False)
    decor: Decor = field(default_factory=Decor, compare=False)
    server: OnServer | None = field(default=None, compare=False)

    @property
    def passes_powers(self) -> bool:
        """Whether somebody is the owner as soon as anybody is there."""
        return self.server is not None and self.server.owned

    @property
    def opener(self) -> Member | None:
        """On a server. Whoever has that device comes before somebody who has been taken for its person."""
        if self.server is None:
            return None
        device = self.server.opener
        known = (member for member in self.roster.members if member.token and device in member.ids)
        return min(known, key=lambda each: (not each.online, each.device != device, each.display), default=None)

    def move_to(self, server: OnServer) -> None:
        self.server, self.roster.on_server = server, True

    @property
    def unfinished(self) -> bool:
        return any(not table.match.finished for table in self.tables)


def new_room(terms: Terms, pin: str = "", owner: Face | None = None) -> RoomData:
    roster = Roster([[None] * terms.rules.players])
    if owner:
        roster.sit(Chair(0, 0), member := roster.enrol(owner, new_token()))
        member.owner = True
    return RoomData(room := new_id(), terms, roster, Night(room), pin)


def next_evening(last: RoomData) -> RoomData:
    """An empty lobby for the same group. Yesterday's tokens still lead into it, as newcomers."""
    roster, night = Roster([[None] * last.terms.rules.players]), Night(new_id())
    step = max((table.step for table in last.tables), default=last.step)
    emptied = replace(last, roster=roster, night=night, tables=[], bracket=None)
    return replace(emptied, step=step, paused=False, played_before=0, reported=0)
