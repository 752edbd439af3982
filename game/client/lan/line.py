"""A connection on a thread of its own, which keeps it alive whatever the window does."""

import logging
import threading
import time
from collections.abc import Callable

from msgspec.structs import replace

from game.client.lan.connection import Connection
from game.protocol.actions import FromClient
from game.protocol.notices import Notice, Update
from game.runtime.stopwatch import Stopwatch

TICK = 0.05
MOST_UNREAD = 512

_log = logging.getLogger(__name__)


class Line:
    """`while_online` is called from the thread, after each look at the socket."""

    def __init__(self, connection: Connection, while_online: Callable[[], None] = lambda: None) -> None:
        self.connection, self._while_online = connection, while_online
        self._inbox: list[tuple[float, Notice]] = []
        self._lock, self._closed = threading.Lock(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="connection", daemon=True)
        self._thread.start()

    def send(self, message: FromClient) -> None:
        with self._lock:
            self.connection.send(message)

    def poll(self, _seconds: float) -> list[Notice]:
        with self._lock:
            arrived, self._inbox = self._inbox, []
        return [_aged(notice, time.monotonic() - at) for at, notice in arrived]

    def close(self) -> None:
        self._closed.set()
        self._thread.join()
        self.connection.close()

    def _run(self) -> None:
        connection, stopwatch = self.connection, Stopwatch()
        while not self._closed.is_set() and connection.trouble is None:
            with self._lock:
                self._inbox += [(time.monotonic(), notice) for notice in connection.poll(stopwatch.lap())]
                if len(self._inbox) > MOST_UNREAD:  # Nobody is looking. Dialling again brings all that still matters.
                    self._inbox.clear()
                    connection.cut()
            if connection.online:
                self._while_online()
            if not connection.wait(TICK):
                self._closed.wait(TICK)
        _log.info("connection to %s ended (%s)", connection.address, connection.trouble or "closed")


def _aged(notice: Notice, seconds: float) -> Notice:
    if not isinstance(notice, Update) or notice.public.clock is None or notice.public.held:
        return notice
    return replace(notice, public=replace(notice.public, clock=max(0, notice.public.clock - seconds)))
