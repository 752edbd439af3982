"""The profiles that a computer or a server keeps for phones, a folder each. docs/files.md describes them."""

import logging
import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Literal

import msgspec

from game.protocol.values import BACKS, PLAIN, Back, Face, Look, LookKey, Mascot, Name, PersonId, Token, Venue
from game.room.data import new_secret
from game.store.files import remove, set_aside, write_whole
from game.store.locks import bytes_in

MOST_ROOMS_KEPT = 200
UNUSED_FOR = 14 * 86400

_log = logging.getLogger(__name__)


class GuestCard(msgspec.Struct, frozen=True):
    """What is known of a person without opening their career, of which `coins`, `rank` and `props` are copies."""

    name: Name = ""
    mascot: Mascot = "tiger"
    back: Back = BACKS[0]
    place: Venue | None = None
    coins: int | None = None
    rank: int = 0
    format: Literal[1] = 1
    look: Look = PLAIN
    props: tuple[LookKey, ...] = ()

    @property
    def face(self) -> Face:
        return Face(self.mascot, self.name, look=self.look)


class RoomDeal(msgspec.Struct, frozen=True):
    """A deal that was played in a room, and waits until its player's career is next opened."""

    key: str
    at: datetime
    seat: int
    mascots: tuple[str, ...]
    unaided: frozenset[int]
    record: msgspec.Raw
    format: Literal[1] = 1


class Guests:
    """A profile's id is that of the device which began it. Trouble with the disk is raised."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def secret(self) -> str:
        """Of the link by which a computer lets phones begin a career. One that is lost or damaged is made anew."""
        with suppress(OSError, ValueError):
            return msgspec.json.decode(bytes_in(self._folder / "link.json"), type=Token)
        secret = new_secret()
        with suppress(OSError):
            write_whole(self._folder / "link.json", msgspec.json.encode(secret))
        return secret

    def count(self) -> int:
        return sum(1 for _each in self._profiles())

    def find(self, device: PersonId) -> str | None:
        """The profile that this device began, or that a host has said is its person's."""
        with suppress(OSError, ValueError):
            device = msgspec.json.decode(bytes_in(self._alias(device)), type=PersonId) or device
        return device if (self._folder / device).is_dir() else None

    def database(self, person: str) -> Path:
        return self._folder / person / "career.db"

    def card(self, person: str) -> GuestCard:
        """Damage costs only the name and the looks."""
        try:
            return msgspec.json.decode(bytes_in(self._folder / person / "card.json"), type=GuestCard)
        except (OSError, ValueError):
            return GuestCard()

    def save_card(self, person: str, card: GuestCard) -> None:
        write_whole(self._folder / person / "card.json", msgspec.json.encode(card), sync=False)

    def begin(self, device: PersonId, face: Face) -> str:
        remove(self._alias(device))
        self.save_card(device, GuestCard(face.name, face.mascot))
        return device

    def note_room(self, person: str, room: str) -> None:
        """They have been in it with a key of their own."""
        if not self.has_been_in(person, room):
            rooms = [*self._rooms(person), room][-MOST_ROOMS_KEPT:]
            write_whole(self._folder / person / "rooms.json", msgspec.json.encode(rooms), sync=False)

    def has_been_in(self, person: str, room: str) -> bool:
        return room in self._rooms(person)

    def is_new(self, device: PersonId) -> bool:
        """It leads to nobody else's profile, and has never opened a career of its own."""
        return self.find(device) in (None, device) and not self.database(device).exists()

    def lead_to(self, person: str, device: PersonId) -> None:
        """For a device that `is_new`. Any deals that wait for it are that person's."""
        for _path, deal in self.waiting_deals(device):
            self.leave_deal(person, deal)
        write_whole(self._alias(device), msgspec.json.encode(person))
        shutil.rmtree(self._folder / device, ignore_errors=True)

    def leave_deal(self, person: str, deal: RoomDeal) -> None:
        """Leaving it again changes nothing."""
        path = self._folder / person / "deals" / f"{sha256(deal.key.encode()).hexdigest()[:16]}.json"
        if not path.exists():
            write_whole(path, msgspec.json.encode(deal), sync=False)

    def waiting_deals(self, person: str) -> list[tuple[Path, RoomDeal]]:
        """Oldest first. Each is removed by whoever has stored it."""
        found = []
        for path in (self._folder / person / "deals").glob("????????????????.json"):
            try:
                found.append((path, msgspec.json.decode(bytes_in(path), type=RoomDeal)))
            except ValueError:
                _log.warning("a deal that waited for a career is damaged")
                set_aside(path)
        return sorted(found, key=lambda each: each[1].at)

    def delete(self, person: str) -> None:
        shutil.rmtree(self._folder / person)
        for alias in (self._folder / "devices").glob("*.json"):
            if bytes_in(alias) == msgspec.json.encode(person):
                remove(alias)

    def drop_unused(self, now: float) -> None:
        """Those in which nothing was ever played."""
        for folder in self._profiles():
            played = any((folder / name).exists() for name in ("career.db", "deals"))
            if not played and now - folder.stat().st_mtime > UNUSED_FOR:
                shutil.rmtree(folder)

    def _profiles(self) -> Iterator[Path]:
        return self._folder.glob(f"p{'?' * 15}")

    def _alias(self, device: str) -> Path:
        return self._folder / "devices" / f"{device}.json"

    def _rooms(self, person: str) -> list[str]:
        try:
            return msgspec.json.decode(bytes_in(self._folder / person / "rooms.json"), type=list[str])
        except (OSError, ValueError):
            return []
