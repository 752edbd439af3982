"""What lets a LAN match outlive a crash: the host's room, and each guest's ticket to its place.

A running game locks its own file, so a second copy on the same machine is never offered it.
"""

import secrets
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec

from game.protocol.addresses import Address, RoomAddress, ServerAddress
from game.protocol.online import Code
from game.protocol.values import Face, Name, RoomId, Secret, Token
from game.rules import IllegalPlay, Malformed
from game.rules.documents import check_format, convert
from game.rules.errors import N_
from game.store import room_format
from game.store.files import home, set_aside
from game.store.journal import JournaledFile
from game.store.locks import LockedFile
from game.store.match_format import Port
from game.store.room_format import SavedRoom

TICKET_FORMAT = 3
MOST_SPENT_TICKETS, MOST_NIGHT_COPIES = 20, 3

T = TypeVar("T")


class Ticket(msgspec.Struct, frozen=True):
    """One for a room that was `left` is not offered again. It only lets that room know the same person.

    A room on a `server` has a `code` instead of a host and port. Its ticket keeps the link's `secret`, and who its
    `opener` was. It is the window's `own` player's, under any name. A host without a window keeps a digest of the
    `plan` that it asked for, and how many deals it has `reported`.
    """

    room: RoomId
    token: Token
    host: str
    port: Port
    name: Name
    left: bool = False
    server: str = ""
    code: Code = ""
    secret: Secret = ""
    opener: Face | None = None
    own: bool = False
    plan: str = ""
    reported: int = 0
    format: Literal[1, 2, 3] = 3

    @property
    def address(self) -> RoomAddress:
        return ServerAddress(self.server, self.code) if self.server else Address(self.host, self.port)


LockedRoom = tuple[LockedFile[SavedRoom], SavedRoom]
LockedTicket = tuple[LockedFile[Ticket], Ticket]


def room_file(room: str) -> LockedFile[SavedRoom]:
    return JournaledFile(home() / "rooms" / f"{room}.json", room_format.Writer().stored)


def night_file(night: str) -> LockedFile[SavedRoom]:
    """A guest's copy of a night, as the room that would take it over."""
    return JournaledFile(home() / "nights" / f"{night}.json", room_format.Writer().stored)


def ticket_file(name: str = "", folder: str = "") -> LockedFile[Ticket]:
    """A ticket is one player's, and lies in their `folder`. Rooms and nights are the computer's."""
    return LockedFile(home() / folder / "seats" / f"{name or secrets.token_hex(8)}.json")


def _locked(
    folder: Path | str,
    file_for: Callable[[str], LockedFile[T]],
    decode: Callable[[Any], T],
    wanted: Callable[[T], bool],
    problems: list[Malformed],
) -> Iterator[tuple[LockedFile[T], T]]:
    """Those that are wanted and in no other copy's hands, newest first. One that cannot be used is kept, and reported.

    A file is read before it is locked, since a lock taken only to look would hide it from the copy that it belongs to.
    """
    with suppress(OSError):
        for path in sorted((home() / folder).glob("*.json"), key=lambda path: -path.stat().st_mtime):
            file = file_for(path.stem)
            try:
                if "." not in path.stem and wanted(decode(file.read())) and file.lock():
                    yield file, decode(file.read())
                    continue
            except FileNotFoundError:
                pass
            except (Malformed, IllegalPlay) as cause:
                problems.append(Malformed(N_("A saved match cannot be opened by this version, and is left as it is.")))
                problems += [cause] if isinstance(cause, Malformed) else []
            except (ValueError, RecursionError):
                kept = set_aside(path).name
                problems.append(Malformed(N_("A saved match was damaged. It is kept as {file}."), file=kept))
            file.release()


def decode_room(value: Any) -> SavedRoom:
    check_format(value, room_format.FORMAT)
    return room_format.decode(value)


def _ticket(value: Any) -> Ticket:
    check_format(value, TICKET_FORMAT)
    return msgspec.structs.replace(convert(value, Ticket), format=TICKET_FORMAT)


def lock_room(wanted: Callable[[SavedRoom], bool], problems: list[Malformed]) -> LockedRoom | None:
    return next(_locked("rooms", room_file, decode_room, wanted, problems), None)


def lock_rooms(wanted: Callable[[SavedRoom], bool], problems: list[Malformed]) -> list[LockedRoom]:
    return list(_locked("rooms", room_file, decode_room, wanted, problems))


def lock_night(wanted: Callable[[SavedRoom], bool]) -> LockedRoom | None:
    return next(_locked("nights", night_file, decode_room, wanted, []), None)


def _tickets(wanted: Callable[[Ticket], bool], problems: list[Malformed], folder: str) -> Iterator[LockedTicket]:
    return _locked(Path(folder, "seats"), partial(ticket_file, folder=folder), _ticket, wanted, problems)


def lock_ticket(wanted: Callable[[Ticket], bool], problems: list[Malformed], folder: str = "") -> LockedTicket | None:
    return next(_tickets(wanted, problems, folder), None)


def drop_old_tickets(folder: str = "") -> None:
    """Those of servers are counted apart, so that evenings on a LAN never cost a group its room."""
    kept = Counter[bool]()
    for file, spent in _tickets(lambda ticket: ticket.left, [], folder):
        kept[bool(spent.server)] += 1
        file.let_go(kept[bool(spent.server)] > MOST_SPENT_TICKETS)


def lock_tickets(wanted: Callable[[Ticket], bool], folder: str = "") -> list[LockedTicket]:
    return list(_tickets(wanted, [], folder))


def drop_other_nights(night: str) -> None:
    """Only the last few can still want a new host."""
    with suppress(OSError):
        others = sorted((home() / "nights").glob("*.json"), key=lambda path: -path.stat().st_mtime)
        for path in others[MOST_NIGHT_COPIES:]:
            if path.stem != night:
                night_file(path.stem).discard()
