"""Telling others that a room or a seat is given up, in the background, while the player has moved on."""

import threading
from collections.abc import Callable

from game.net.addresses import Address
from game.net.connection import Connection
from game.protocol.actions import Hello
from game.protocol.values import PROTOCOL
from game.runtime.line import Line
from game.store.rooms import Ticket

TELL_HOST_FOR = 600.0


class Farewell:
    """Runs `finish` once: after that many seconds, or sooner if it is ended."""

    def __init__(self, seconds: float, finish: Callable[[], None]) -> None:
        self._timer = threading.Timer(seconds, self.end)
        self._finish: list[Callable[[], None]] = [finish]
        self._lock = threading.Lock()
        self._timer.daemon = True
        self._timer.start()

    def end(self) -> None:
        self._timer.cancel()
        with self._lock:
            while self._finish:
                self._finish.pop()()


def say_goodbye(ticket: Ticket, bind: str | None) -> Farewell:
    """The room frees the seat as soon as it can be reached."""
    hello = Hello(PROTOCOL, ticket.token, room=ticket.room, leaving=True)
    return Farewell(TELL_HOST_FOR, Line(Connection(Address(ticket.host, ticket.port), hello, bind)).close)
