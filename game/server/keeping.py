"""A room's file, and its part of the ledger."""

from collections.abc import Callable
from typing import Protocol

from game.ledger.book import FamilyLedger
from game.protocol.ledger import LedgerRead
from game.protocol.night import NightState
from game.room.room import Room
from game.store.locks import LockedFile
from game.store.room_format import SavedRoom


class Keeper(Protocol):
    def consult(self) -> None:
        """Tells the room what the ledger knows."""

    def save(self) -> None: ...

    def read_ledger(self, then: Callable[[LedgerRead], None]) -> None:
        """`then` is called later, on the loop's thread, or never."""


class RoomKeeper:
    """The file is deleted only when the room has closed for good, and the `ledger` has all its deals on the disk."""

    def __init__(self, room: Room, file: LockedFile[SavedRoom], port: int, ledger: FamilyLedger | None = None) -> None:
        self._room, self._file, self._port, self._ledger = room, file, port, ledger
        self._written: NightState | None = None
        self._admitted, self._removed = room.data.admitted, {each.device for each in room.data.removed}
        file.lock()
        self.consult()

    def consult(self) -> None:
        if self._ledger:
            self._room.consult(self._ledger.acquaintances, at_risk=not self._ledger.saving)

    def save(self) -> None:
        data = self._room.data
        night = self._room.night if data.closed else self._room.told_night
        self._file.save(SavedRoom(data, self._port))
        if self._ledger and night is not self._written:
            self._ledger.write(night)
        removed = {each.device for each in data.removed}
        if self._ledger and (data.admitted, removed) != (self._admitted, self._removed):
            self._ledger.note_admissions(data.admitted - self._admitted, removed)
        self._written, self._admitted, self._removed = night, data.admitted, removed

    def read_ledger(self, then: Callable[[LedgerRead], None]) -> None:
        """A computer's ledger has other nights' guests in it, so only that computer shows it."""

    def close(self, for_good: bool) -> None:
        if not for_good:
            self._file.release()
            return
        self._room.data.closed = True
        self.save()
        if self._ledger and self._room.night.deals:
            self._ledger.when_saved(self._file.let_go)
        else:
            self._file.discard()
