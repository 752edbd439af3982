"""What lets a LAN match outlive a crash: the host's room, and each guest's ticket to its seat.

A running game locks its own file, so a second copy on the same machine is never offered it.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Literal, TypeVar

import msgspec
from msgspec.structs import replace

from game.rules import IllegalPlay, Malformed
from game.rules.documents import NewerFormat, check_format, convert, parse_json
from game.rules.errors import N_
from game.store.files import home, set_aside
from game.store.locks import LockedFile
from game.store.matches import with_deal, without_deal
from game.table.match import Name
from game.table.room import RoomData
from game.table.room_messages import RoomId, Token

FORMAT = 1
LARGEST_FILE = 1024 * 1024

T = TypeVar("T")


class Ticket(msgspec.Struct, frozen=True):
    room: RoomId
    token: Token
    host: str
    port: int
    name: Name
    format: Literal[1] = 1


class SavedRoom(msgspec.Struct, frozen=True):
    data: RoomData
    port: int


class _StoredRoom(msgspec.Struct):
    format: Literal[1]
    port: int
    room: RoomData
    record: Any = None


def _encode_room(saved: SavedRoom) -> bytes:
    match, record = without_deal(saved.data.match) if saved.data.match else (None, None)
    return msgspec.json.encode(_StoredRoom(1, saved.port, replace(saved.data, match=match), record))


def _decode_room(value: Any) -> SavedRoom:
    stored = convert(value, _StoredRoom)
    data, seats = stored.room, stored.room.roster.seats
    if len(seats) != data.terms.rules.players or (data.match and None in seats) or not 0 < stored.port < 65536:
        raise Malformed(N_("The saved room does not fit its rules"))
    if data.match:
        data.match = with_deal(data.match, stored.record)
    return SavedRoom(data, stored.port)


def room_file(room: str) -> LockedFile[SavedRoom]:
    return LockedFile(home() / "rooms" / f"{room}.json", _encode_room)


def ticket_file(name: str) -> LockedFile[Ticket]:
    return LockedFile(home() / "seats" / f"{name}.json", msgspec.json.encode)


def _unclaimed(
    folder: str, file_for: Callable[[str], LockedFile[T]], decode: Callable[[Any], T], wanted: Callable[[T], bool]
) -> Iterator[tuple[LockedFile[T], T]]:
    """Newest first. A damaged file is set aside, and one from a newer version is left alone."""
    with suppress(OSError):
        for path in sorted((home() / folder).glob("*.json"), key=lambda path: -path.stat().st_mtime):
            file = file_for(path.stem)
            if "." in path.stem or not file.claim():
                continue
            try:
                with path.open("rb") as stream:
                    value = parse_json(stream.read(LARGEST_FILE))
                check_format(value, FORMAT)
                if wanted(found := decode(value)):
                    yield file, found
                    continue
            except NewerFormat:
                pass
            except (Malformed, IllegalPlay):
                set_aside(path)
            file.release()


def claim_room(wanted: Callable[[SavedRoom], bool]) -> tuple[LockedFile[SavedRoom], SavedRoom] | None:
    return next(_unclaimed("rooms", room_file, _decode_room, wanted), None)


def claim_ticket(wanted: Callable[[Ticket], bool]) -> tuple[LockedFile[Ticket], Ticket] | None:
    return next(_unclaimed("seats", ticket_file, lambda value: convert(value, Ticket), wanted), None)
