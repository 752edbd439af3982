"""Running a room: its server, its file on disk, and the thread that keeps it going whatever the window does."""

import secrets
import threading
import time

from game.net.addresses import LOOPBACK, Address, shown_addresses
from game.net.server import Server, any_port, listen
from game.store.locks import LockedFile
from game.store.rooms import SavedRoom, room_file
from game.table.host import Think, think_here
from game.table.match import Player, Terms
from game.table.room import Room, RoomData
from game.table.room_messages import Trouble
from game.table.roster import Member, Roster

TICK = 0.02


def new_token() -> str:
    return secrets.token_hex(16)


def new_room(terms: Terms, pin: str = "", owner: Player | None = None) -> RoomData:
    roster = Roster([None] * terms.rules.players)
    if owner:
        roster.seats[0] = Member(owner, new_token(), owner=True)
    return RoomData(secrets.token_hex(8), terms, roster, pin)


def owner_of(data: RoomData) -> Member | None:
    return next((member for member in data.roster.people() if member.owner), None)


class Stopwatch:
    """Seconds since the last reading. The steady clock stops during sleep on some systems, so a leap of the wall
    clock counts too."""

    def __init__(self) -> None:
        self._steady, self._wall = time.monotonic(), time.time()

    def lap(self) -> float:
        steady, wall = self._steady, self._wall
        self._steady, self._wall = time.monotonic(), time.time()
        leap = self._wall - wall
        return leap if leap > self._steady - steady + 5 else self._steady - steady


class Hosting:
    """With `port`, only that port will do. A reopened room comes with its claimed file and prefers its old port."""

    def __init__(
        self,
        room: RoomData | tuple[LockedFile[SavedRoom], SavedRoom],
        bind: str | None,
        port: int | None = None,
        think: Think = think_here,
        seed: int | None = None,
    ) -> None:
        if isinstance(room, RoomData):
            self.file, data, ports = room_file(room.room), room, any_port()
        else:
            self.file, data, ports = room[0], room[1].data, any_port(room[1].port)
        listener = listen(bind, ports if port is None else [port])
        self.file.claim()
        self.room, self.owner, self._bind = Room(data, think, seed), owner_of(data), bind
        self.server = Server(self.room, listener, bind, self._save)
        self.crash: Exception | None = None
        self._stopwatch = Stopwatch()
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None

    @property
    def address(self) -> Address:
        """How this machine reaches its own room."""
        return Address(self._bind or LOOPBACK, self.server.port)

    def addresses(self) -> list[Address]:
        return shown_addresses(self._bind, self.server.port)

    def step(self) -> None:
        self.server.wait(TICK)
        self.server.pump(self._stopwatch.lap())

    def run_in_background(self) -> None:
        self._thread = threading.Thread(target=self._run, name="room", daemon=True)
        self._thread.start()

    def close(self, goodbye: Trouble | None) -> None:
        """With a goodbye the room is over for good; without one it can be reopened."""
        self._stopping.set()
        if self._thread:
            self._thread.join()
        if self.room.table:
            self.room.table.stop()
        self.server.close(goodbye)
        if goodbye:
            self.file.discard()
        else:
            self.file.release()

    def _run(self) -> None:
        try:
            while not self._stopping.is_set():
                self.step()
        except Exception as error:  # Raised again by the window, which would otherwise wait for ever.
            self.crash = error

    def _save(self) -> None:
        self.file.save(SavedRoom(self.room.data, self.server.port))
