"""The limits on a connection that uvicorn lacks: time to finish a request, unread output, and the number of them."""

import asyncio
from collections.abc import Callable
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode, Frame
from websockets.protocol import State

from game.protocol.codec import BadMessage, encode
from game.protocol.notices import Goodbye
from game.protocol.room import DisconnectReason
from game.server.admission import first_to_go, other_version
from game.server.peer import LARGEST_BACKLOG, Write

REQUEST_WITHIN = 5.0
CLOSE_WITHIN = 1.0
IDLE_FOR = 30.0


class Visits:
    """A server's connections. The `outside` ones, the longest idle first, are those not yet seen to be in a room."""

    def __init__(self, most_outside: int) -> None:
        self.all: set[Visit] = set()
        self.outside: dict[Visit, None] = {}
        self._most_outside = most_outside

    def add(self, visit: "Visit") -> None:
        self.all.add(visit)
        self.outside[visit] = None
        if len(self.outside) > self._most_outside:
            self.outside = {each: None for each in self.outside if not each.is_inside()}
        if len(self.outside) > self._most_outside:
            first_to_go({each: each.host for each in self.outside}).end()


class Visit:
    """One TCP connection, which the app finds in a request's state. A WebSocket has `write`, and is given `hear`."""

    write: Write

    def __init__(self, transport: asyncio.Transport, host: str, visits: Visits) -> None:
        self.transport, self.host, self._visits = transport, host, visits
        self.is_inside: Callable[[], bool] = lambda: False
        self.hear: Callable[[bytes], None] | None = None
        self._asking = False
        self._timer: asyncio.TimerHandle | None = None
        visits.add(self)
        self.end_in(REQUEST_WITHIN)

    def begin_request(self) -> None:
        if not self._asking:
            self._asking = True
            self.end_in(REQUEST_WITHIN)

    def finish_request(self) -> None:
        self._asking = False
        self.end_in(IDLE_FOR)

    def end_in(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        if self in (outside := self._visits.outside):
            outside[self] = outside.pop(self)
        if self in self._visits.all:
            self._timer = None if seconds is None else asyncio.get_running_loop().call_later(seconds, self.end)

    def end(self) -> None:
        """Closing would wait for ever for a client that has stopped reading."""
        self._visits.all.discard(self)
        self._visits.outside.pop(self, None)
        self.end_in(None)
        self.transport.abort()


class HttpProtocol(H11Protocol):
    """A connection that opens with a brace brings the version line, or the hello of a game without WebSockets."""

    def __init__(self, visits: Visits, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self._visits, self._first = visits, True

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._visit = Visit(transport, self.client[0] if self.client else "", self._visits)
        self.app_state = {"visit": self._visit}

    def data_received(self, data: bytes) -> None:
        first, self._first = self._first, False
        if first and data.startswith(b"{"):
            self.transport.write(encode(_verdict_on(data.partition(b"\n")[0])))
            self.transport.close()
        else:
            self._visit.begin_request()
            super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._visit.end()


class SocketProtocol(WebSocketsSansIOProtocol):
    """A play is heard, saved and answered in one step of the loop. Through the app's queue and a task that writes, it
    would wait behind other rooms twice more. Only what follows it in a burst goes through that queue."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(LARGEST_BACKLOG)
        self._visit: Visit = self.app_state["visit"]
        self._visit.write = self._write

    def data_received(self, data: bytes) -> None:
        self._hear = self._visit.hear
        super().data_received(data)

    def handle_text(self, event: Frame) -> None:
        hear, self._hear = self._hear, None
        if hear and event.fin and self.queue.empty():
            hear(bytes(event.data))
        else:
            super().handle_text(event)

    def _write(self, lines: list[bytes], last: bool) -> None:
        if self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        for line in lines:
            self.conn.send_text(line)
        if last:
            self.conn.send_close(CloseCode.NORMAL_CLOSURE)
            self._visit.end_in(CLOSE_WITHIN)
        self.transport.write(b"".join(self.conn.data_to_send()))

    def pause_writing(self) -> None:
        self._visit.end()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._visit.end()


def _verdict_on(greeting: bytes) -> Goodbye:
    try:
        return other_version(greeting) or Goodbye(DisconnectReason.BAD_MESSAGE)
    except BadMessage:
        return Goodbye(DisconnectReason.BAD_MESSAGE)
