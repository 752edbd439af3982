"""Running a room: its server, its file on disk, and the thread that keeps it going whatever the window does."""

import logging
import threading

from game.net.addresses import LOOPBACK, Address, Shown, shown_addresses
from game.net.server import Server, any_port, listen
from game.protocol.room import Trouble
from game.room.coaching import Examine
from game.room.data import RoomData
from game.room.room import Room
from game.runtime.site import file_at
from game.runtime.stopwatch import Stopwatch
from game.store.room_format import SavedRoom
from game.store.rooms import LockedRoom, room_file
from game.table.mover import Think, think_here

TICK = 0.02

_log = logging.getLogger(__name__)


class Hosting:
    """With `port`, only that port will do. A reopened room comes with its locked file and prefers its old port."""

    def __init__(
        self,
        room: RoomData | LockedRoom,
        bind: str | None,
        port: int | None = None,
        think: Think = think_here,
        seed: int | None = None,
        examine: Examine | None = None,
    ) -> None:
        if isinstance(room, RoomData):
            self.file, data, ports = room_file(room.id), room, any_port()
        else:
            self.file, data, ports = room[0], room[1].data, any_port(room[1].port)
        listener = listen(bind, ports if port is None else [port])
        self.file.lock()
        self.room, self._bind = Room(data, think, seed, examine), bind
        self.server = Server(self.room, listener, bind, self._save, file_at)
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
        self.server.pump(self._stopwatch.lap())

    def run_in_background(self) -> None:
        self._thread = threading.Thread(target=self._run, name="room", daemon=True)
        self._thread.start()

    def close(self, goodbye: Trouble | None) -> None:
        """Without a goodbye, or if it is adjourned, the room can be reopened."""
        self._stopping.set()
        if self._thread:
            self._thread.join()
        for table in self.room.tables:
            table.stop()
        self.room.coach.stop()
        self.server.close(goodbye)
        _log.info("room %s: closed (%s)", self.room.id, goodbye or "to be reopened")
        if goodbye not in (None, Trouble.ADJOURNED):
            self.file.discard()
        else:
            self.file.release()

    def _run(self) -> None:
        while not self._stopping.is_set():
            self.step()

    def _save(self) -> None:
        if not self.room.doorman.closing:
            self.file.save(SavedRoom(self.room.data, self.server.port))
