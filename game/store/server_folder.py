"""A server's files: its link, and a folder for each room. docs/files.md describes them."""

import logging
import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec

from game.protocol.values import PersonId, Token
from game.room.data import new_secret
from game.rules import Malformed
from game.rules.errors import N_
from game.store.day_results import DayResults
from game.store.files import home, replace, unused, write_whole
from game.store.guests import Guests
from game.store.journal import JournaledFile
from game.store.locks import Lock, LockedFile, Syncer, bytes_in
from game.store.room_format import SavedRoom, Writer
from game.store.rooms import decode_room

SPARE_BYTES, SPARE_SHARE = 100 * 1024 * 1024, 0.1
"""The lesser of these is kept free for the rooms that exist."""
SYNC_EVERY = 10.0
"""Seconds of play that a power cut can undo. At a laptop's 2 s, nearly every move would be forced to the disk."""

_log = logging.getLogger(__name__)


class _Link(msgspec.Struct, frozen=True):
    secret: Token
    format: Literal[1] = 1


class Group(msgspec.Struct, frozen=True):
    """What is known of a room without opening it. `seen` is when somebody was last in it, in seconds since 1970.

    `opener` is the id of the device that opened it, and `request` that of the token with which it asked. Its
    `members` are the devices that it has admitted.
    """

    seen: int
    opener: PersonId = ""
    request: PersonId = ""
    owned: bool = True
    open: bool = False
    played: bool = False
    members: frozenset[PersonId] = frozenset()
    format: Literal[1] = 1


class ServerFolder:
    """One lock covers all of it, since a lock for each room would use up the open files that a process may have."""

    def __init__(self) -> None:
        self.path = home() / "server"
        self.lock, self._syncer = Lock(self.path / "serve"), Syncer(SYNC_EVERY)
        self.guests = Guests(self.path / "guests")
        self.results = DayResults(self.path / "results")

    def secret(self, replaced: bool = False) -> str:
        path = self.path / "link.json"
        try:
            if replaced or not path.exists():
                write_whole(path, msgspec.json.encode(_Link(new_secret())))
            return msgspec.json.decode(bytes_in(path), type=_Link).secret
        except OSError as error:
            raise Malformed(N_("{file} cannot be used: {cause}"), file=str(path), cause=error.strerror) from None
        except ValueError:
            problem = N_("{file} is damaged. Restore it from a backup, or make another link with --new-link")
            raise Malformed(problem, file=str(path)) from None

    def groups(self, now: int) -> dict[str, Group]:
        """By code. A room whose small file is damaged loses only the memory of who opened it."""
        found = {}
        for folder in (self.path / "rooms").glob("[0-9]" * 6):
            try:
                found[folder.name] = msgspec.json.decode(bytes_in(folder / "group.json"), type=Group)
            except (OSError, ValueError):
                _log.warning("a room's group.json cannot be read")
                found[folder.name] = Group(now, played=True)
        return found

    def has_space(self) -> bool:
        """For a new room."""
        try:
            write_whole(self.path / "probe", b"probe", sync=False)
            total, _used, free = shutil.disk_usage(self.path)
        except OSError:
            return False
        return free >= min(SPARE_BYTES, SPARE_SHARE * total)

    def save_group(self, code: str, group: Group) -> None:
        write_whole(self._room(code) / "group.json", msgspec.json.encode(group))

    def room_file(self, code: str) -> LockedFile[SavedRoom]:
        return JournaledFile(self._room(code) / "room.json", Writer().stored, self._syncer)

    def read_room(self, code: str) -> SavedRoom:
        return decode_room(self.room_file(code).read())

    def ledger(self, code: str) -> Path:
        return self._room(code) / "ledger.db"

    def last_ledger(self, code: str) -> Path | None:
        """Of the latest room with that code that has expired."""
        return max((self.path / "expired").glob(f"{code}-*.db"), key=lambda path: path.stem, default=None)

    def retire(self, code: str, now: float) -> None:
        """Only its ledger stays."""
        if (ledger := self.ledger(code)).exists():
            (expired := self.path / "expired").mkdir(exist_ok=True)
            replace(ledger, unused(expired / f"{code}-{datetime.fromtimestamp(now):%Y%m%d}.db"))
        with suppress(FileNotFoundError):
            shutil.rmtree(self._room(code))

    def _room(self, code: str) -> Path:
        return self.path / "rooms" / code
