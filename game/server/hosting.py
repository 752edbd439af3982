"""Running a room: its server, its file on disk, and the thread that keeps it going whatever the window does."""

import logging
import threading
from collections.abc import Callable, Set
from typing import Protocol

from game.protocol.night import NightState
from game.protocol.room import DisconnectReason
from game.room.coaching import Examine
from game.room.data import RoomData
from game.room.identity import Acquaintances
from game.room.room import Room
from game.runtime.stopwatch import Stopwatch
from game.server.addresses import LOOPBACK, Address, Shown, shown_addresses
from game.server.server import Server, any_port, listen
from game.server.site import file_at
from game.store.room_format import SavedRoom
from game.store.rooms import LockedRoom, room_file
from game.table.mover import Think, think_here

TICK = 0.02

_log = logging.getLogger(__name__)


class Ledger(Protocol):
    """Where a room's deals and guests are kept for good."""

    acquaintances: Acquaintances

    @property
    def saving(self) -> bool: ...
    def write(self, night: NightState) -> None: ...
    def note_admissions(self, admitted: Set[str], removed: Set[str]) -> None: ...
    def when_saved(self, then: Callable[[bool], None]) -> None: ...


class Hosting:
    """With `port`, only that port will do. A reopened room comes with its locked file and prefers its old port.

    Its file is deleted only when it has closed for good, and the `ledger` has all its deals on the disk.
    """

    def __init__(
        self,
        room: RoomData | LockedRoom,
        bind: str | None,
        port: int | None = None,
        think: Think = think_here,
        seed: int | None = None,
        examine: Examine | None = None,
        ledger: Ledger | None = None,
    ) -> None:
        if isinstance(room, RoomData):
            self.file, data, ports = room_file(room.id), room, any_port()
        else:
            self.file, data, ports = room[0], room[1].data, any_port(room[1].port)
        listener = listen(bind, ports if port is None else [port])
        self.file.lock()
        self.room, self._bind = Room(data, think, seed, examine), bind
        self.server = Server(self.room, listener, bind, self.save, file_at)
        self._ledger = ledger
        self._written: NightState | None = None
        self._admitted, self._removed = data.admitted, {each.device for each in data.removed}
        self._consult_ledger()
        self._stopwatch = Stopwatch()
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None
        _log.info("room %s: open on port %d", data.id, self.server.port)

    @property
    def address(self) -> Address:
        """How this machine reaches its own room."""
        return Address(self._bind or LOOPBACK, self.server.port)

    def addresses(self) -> Shown:
        return shown_addresses(self._bind, self.server.port)

    def step(self) -> None:
        self.server.wait(TICK)
        self._consult_ledger()
        self.server.pump(self._stopwatch.lap())

    def run_in_background(self) -> None:
        self._thread = threading.Thread(target=self._run, name="room", daemon=True)
        self._thread.start()

    def close(self, goodbye: DisconnectReason | None) -> None:
        """Without a goodbye, or if it is adjourned, the room can be reopened."""
        self._stopping.set()
        if self._thread:
            self._thread.join()
        for table in self.room.tables:
            table.stop()
        self.room.coach.stop()
        self.server.close(goodbye)
        _log.info("room %s: closed (%s)", self.room.id, goodbye or "to be reopened")
        if goodbye in (None, DisconnectReason.ADJOURNED):
            self.file.release()
            return
        self.room.data.closed = True
        self.save()
        if self._ledger and self.room.night.deals:
            self._ledger.when_saved(self.file.let_go)
        else:
            self.file.discard()

    def save(self) -> None:
        data, night = self.room.data, self.room.night
        self.file.save(SavedRoom(data, self.server.port))
        if self._ledger and night is not self._written:
            self._ledger.write(night)
        removed = {each.device for each in data.removed}
        if self._ledger and (data.admitted, removed) != (self._admitted, self._removed):
            self._ledger.note_admissions(data.admitted - self._admitted, removed)
        self._written, self._admitted, self._removed = night, data.admitted, removed

    def _consult_ledger(self) -> None:
        if self._ledger:
            self.room.consult(self._ledger.acquaintances, at_risk=not self._ledger.saving)

    def _run(self) -> None:
        while not self._stopping.is_set():
            self.step()
