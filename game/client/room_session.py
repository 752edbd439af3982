"""A stay in a room: the connection, the ticket that lets a crashed game return, and the thread that keeps it alive."""

import secrets
import threading
import time
from collections import deque

from msgspec.structs import replace

from game.net.addresses import Address
from game.net.connection import Connection
from game.runtime.hosting import Hosting, Stopwatch, new_token
from game.store.locks import LockedFile
from game.store.rooms import Ticket, claim_ticket, ticket_file
from game.table.match import Player
from game.table.messages import Notice, Update
from game.table.room_messages import PROTOCOL, FromGuest, Hello, Leave, RoomState, Trouble

TICK = 0.05
MOST_UNREAD = 512


class RoomSession:
    """The host's own window visits its room over loopback like any guest, so there is one way to sit at a LAN table."""

    def __init__(
        self, guest: Connection, file: LockedFile[Ticket] | None = None, hosting: Hosting | None = None
    ) -> None:
        self.guest, self.hosting, self._file = guest, hosting, file
        self._ticket: Ticket | None = None
        self._inbox = deque[tuple[float, Notice | RoomState]](maxlen=MOST_UNREAD)
        self._lock, self._closed = threading.Lock(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="visit", daemon=True)
        self._thread.start()

    @classmethod
    def joining(
        cls, address: Address, me: Player, pin: str, bind: str | None, watching: bool = True, room: str = ""
    ) -> "RoomSession":
        """A ticket left by a crash, for this address or this room, brings its seat back."""
        left = claim_ticket(lambda t: (t.room == room or (t.host, t.port) == address) and t.name == me.name)
        file, token = (left[0], left[1].token) if left else (ticket_file(secrets.token_hex(8)), new_token())
        file.claim()
        return cls(Connection(address, Hello(PROTOCOL, token, me.name, me.mascot, pin, watching=watching), bind), file)

    @classmethod
    def returning(cls, file: LockedFile[Ticket], ticket: Ticket, bind: str | None) -> "RoomSession":
        file.claim()
        hello = Hello(PROTOCOL, ticket.token, ticket.name, room=ticket.room)
        return cls(Connection(Address(ticket.host, ticket.port), hello, bind), file)

    @classmethod
    def owning(cls, hosting: Hosting, bind: str | None) -> "RoomSession":
        assert hosting.owner is not None
        hosting.run_in_background()
        hello = Hello(PROTOCOL, hosting.owner.token, room=hosting.room.id)
        return cls(Connection(hosting.address, hello, bind), hosting=hosting)

    @property
    def room(self) -> RoomState | None:
        return self.guest.room

    @property
    def unsaved(self) -> OSError | None:
        """Why this stay would not survive a crash."""
        file = self.hosting.file if self.hosting else self._file
        return file.failure if file else None

    def send(self, message: FromGuest) -> None:
        with self._lock:
            self.guest.send(message)

    def poll(self) -> list[Notice | RoomState]:
        if self.hosting and self.hosting.crash:
            raise self.hosting.crash
        with self._lock:
            arrived = list(self._inbox)
            self._inbox.clear()
        return [_aged(notice, time.monotonic() - at) for at, notice in arrived]

    def close(self, for_good: bool) -> None:
        """Unless it is for good, the seat or the room is kept for the next start."""
        if self._closed.is_set():
            return
        self._closed.set()
        self._thread.join()
        if for_good and not self.hosting:
            self.guest.send(Leave())
        self.guest.close()
        if self.hosting:
            self.hosting.close(Trouble.HOST_LEFT if for_good else None)
        # A ticket that never got as far as its room may still be good, once the host is back.
        if self._file and ((for_good and self.guest.hello.room) or not self._file.path.exists()):
            self._file.discard()
        elif self._file:
            self._file.release()

    def _run(self) -> None:
        guest, stopwatch = self.guest, Stopwatch()
        while not self._closed.is_set() and guest.trouble is None:
            with self._lock:
                guest.pump(stopwatch.lap())
                while guest.notices:
                    self._inbox.append((time.monotonic(), guest.notices.popleft()))
            self._keep_ticket()
            if not guest.wait(TICK):
                self._closed.wait(TICK)

    def _keep_ticket(self) -> None:
        hello = self.guest.hello
        if self._file and self.guest.online:
            ticket = Ticket(hello.room, hello.token, *self.guest.address, hello.name)
            if ticket != self._ticket:
                self._ticket = ticket
                self._file.save(ticket)


def _aged(notice: Notice | RoomState, seconds: float) -> Notice | RoomState:
    if not isinstance(notice, Update) or notice.state.clock is None or notice.state.held:
        return notice
    return replace(notice, state=replace(notice.state, clock=max(0, notice.state.clock - seconds)))
