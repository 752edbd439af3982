"""The server as a game runs it: one room that can be found on the network, kept going whatever the window does."""

import asyncio
import logging
import threading
from collections.abc import Callable
from contextlib import closing, suppress

from game.ledger.book import FamilyLedger
from game.protocol.addresses import LOOPBACK, Address
from game.protocol.room import DisconnectReason
from game.room.coaching import Examine
from game.room.data import RoomData
from game.room.room import Room
from game.runtime.stopwatch import Stopwatch
from game.server.addresses import Shown, any_port, listen, shown_addresses
from game.server.careers import Keeping
from game.server.discovery import Beacon
from game.server.keeping import RoomKeeper
from game.server.open_room import SHORTEST_SLEEP
from game.server.registry import Registry
from game.store.rooms import LockedRoom, room_file
from game.table.ahead import Apart
from game.table.mover import Think, think_here

_LOOK_EVERY = 1.0

_log = logging.getLogger(__name__)


class Loop(asyncio.SelectorEventLoop):
    """Its clock counts the time that the machine sleeps, so a room can tell by how late its timer is."""

    def __init__(self) -> None:
        self._stopwatch, self._elapsed = Stopwatch(), 0.0
        super().__init__()

    def time(self) -> float:
        self._elapsed += self._stopwatch.lap()
        return self._elapsed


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
        ledger: FamilyLedger | None = None,
        apart: Apart | None = None,
        loop: Callable[[], asyncio.AbstractEventLoop] = Loop,
        careers: Keeping | None = None,
    ) -> None:
        if isinstance(room, RoomData):
            self.file, data, ports = room_file(room.id), room, any_port()
        else:
            self.file, data, ports = room[0], room[1].data, any_port(room[1].port)
        self._listener, self._bind = listen(bind, ports if port is None else [port]), bind
        self.address = Address(bind or LOOPBACK, self._listener.getsockname()[1])
        """How this machine reaches its own room."""
        self.room = Room(data, think, seed, examine, apart)
        self.keeper = RoomKeeper(self.room, self.file, self.address.port, ledger)
        self._runner = asyncio.Runner(loop_factory=loop)
        self.loop = self._runner.get_loop()
        self.rooms = Registry(self.loop, careers)
        self.open_room = self.rooms.open("", self.room, self.keeper)
        self._stopping: asyncio.Future[DisconnectReason | None] = self.loop.create_future()
        self._serving = self.loop.create_task(self._serve())
        self._changed = asyncio.Event()
        self.open_room.on_change = self._note_change
        self._thread: threading.Thread | None = None
        _log.info("room %s: open on port %d", data.id, self.address.port)

    def addresses(self) -> Shown:
        return shown_addresses(self._bind, self.address.port)

    def run_until(self, done: Callable[[], bool]) -> None:
        """On this thread. `done` is asked after each change, and once a second. The room's failure is raised here."""
        self._runner.run(self._watch(done))

    def run_in_background(self) -> None:
        self._thread = threading.Thread(target=self._run, name="room", daemon=True)
        self._thread.start()

    def close(self, goodbye: DisconnectReason | None) -> None:
        """Without a goodbye, if it is adjourned or if it has failed, the room can be reopened."""
        with suppress(RuntimeError):  # A failure has closed the loop.
            self.loop.call_soon_threadsafe(self._stop, goodbye)
        if self._thread:
            self._thread.join()
        elif not self.loop.is_closed():
            with self._runner:
                self._runner.run(asyncio.wait([self._serving]))
        for_good = goodbye not in (None, DisconnectReason.ADJOURNED) and not self.open_room.failure
        _log.info("room %s: closed (%s)", self.room.id, goodbye if for_good else "to be reopened")
        self.keeper.close(for_good)

    def _stop(self, goodbye: DisconnectReason | None) -> None:
        if not self._stopping.done():
            self._stopping.set_result(goodbye)

    def _note_change(self) -> None:
        self._changed.set()
        if self.open_room.failure:
            self._stop(None)

    def _run(self) -> None:
        with self._runner:
            self.loop.run_until_complete(self._serving)

    async def _watch(self, done: Callable[[], bool]) -> None:
        while not (self._serving.done() or self.open_room.failure):
            if done():
                return
            self._changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_EVERY):
                    await self._changed.wait()
            await asyncio.sleep(SHORTEST_SLEEP)
        await self._serving
        if self.open_room.failure:
            raise self.open_room.failure

    async def _serve(self) -> None:
        from game.server.server import serving  # It takes 0.2 s, for which the window should not wait.

        with closing(Beacon(self._bind, lambda: self.room.listing(self.address.port), self.loop)):
            async with serving(self.rooms, self._listener, self._bind):
                await self.rooms.close(await self._stopping)
