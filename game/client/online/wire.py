"""One line to a room on a server, without ever blocking."""

import secrets
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from websockets.exceptions import ConnectionClosed, WebSocketException

from game.client.online.faults import Fault
from game.client.online.route import Route
from game.protocol.addresses import ServerAddress
from game.protocol.room import DisconnectReason

GREETED_WITHIN, LAST_WORDS_WITHIN = 3.0, 3.0


class ServerWire:
    """A WebSocket, or long polling where none gets through. One thread reads, and once it is open another writes.

    `broken` says why it has ended, and `fault` may say more. The room knows it as `line`.
    """

    comparing = False

    def __init__(self, address: ServerAddress, hello: bytes, bind: str | None) -> None:
        self.line, self.polls = secrets.token_hex(16), False
        self.fault: Fault | None = None
        self._route, self._closed = Route(address.url, bind), False
        self._inbox, self._news = deque[bytes](), threading.Event()
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._writer: threading.Thread | None = None
        threading.Thread(target=self._run, args=(hello,), name="server-reader", daemon=True).start()

    @property
    def broken(self) -> DisconnectReason | None:
        """Only once the room's last words have been read."""
        return fault.reason if (fault := self.fault) and not self._inbox else None

    def send(self, line: bytes) -> None:
        self._outbox.put(line)

    def wait(self, seconds: float) -> None:
        """Until there is something to do, or that long."""
        self._news.wait(seconds)

    def receive(self) -> list[bytes]:
        self._news.clear()
        return [self._inbox.popleft() for _line in range(len(self._inbox))]

    def flush(self) -> None:
        """Before closing for good. Nothing waits now, but a game that ends first sees its last words out."""
        if self._writer:
            threading.Thread(
                target=self._writer.join, args=(LAST_WORDS_WITHIN,), name="last-words", daemon=False
            ).start()

    def close(self) -> None:
        self._closed = True
        self._outbox.put(None)

    def _run(self, hello: bytes) -> None:
        try:
            self._listen(hello)
            if not self._closed:  # Its hello would take the seat from the wire that has followed it.
                self._poll(hello)
        except Fault as fault:
            self._fail(fault)

    def _listen(self, hello: bytes) -> None:
        """It returns if there is no WebSocket. Should more than that be wrong, polling will say what."""

        def write(line: bytes) -> None:
            with suppress(ConnectionClosed):  # Reading finds that out, after the room's last words.
                socket.send(line, text=True)

        with suppress(OSError, ValueError, WebSocketException), self._route.open_socket(self._path("socket")) as socket:
            self._take(socket.recv(GREETED_WITHIN, decode=False))  # The server speaks first, to show that it works.
            if not self._closed:
                write(hello)
            self._start_writing(write, socket.close)
            while True:
                self._take(socket.recv(decode=False))
        if self._writer:
            raise Fault(DisconnectReason.REFUSED)

    def _path(self, route: str) -> str:
        return f"api/{route}?{self.line}"

    def _poll(self, hello: bytes) -> None:
        def write(line: bytes) -> None:
            try:
                if not failures:
                    self._route.call(self._path("send"), line)
            except Fault as fault:
                self._closed = True  # The poll that is under way may yet bring a goodbye, and then ends the line.
                failures.append(fault)

        self.polls, failures = True, list[Fault]()
        self._take(self._route.call(self._path("hello"), hello))
        self._start_writing(write, lambda: None)
        while not self._closed:
            self._take(self._route.call(self._path("poll"), b""))
        if failures:
            raise failures[0]

    def _start_writing(self, write: Callable[[bytes], None], hang_up: Callable[[], None]) -> None:
        def run() -> None:
            while (line := self._outbox.get()) is not None:
                write(line)
            hang_up()

        self._writer = threading.Thread(target=run, name="server-writer", daemon=True)
        self._writer.start()

    def _take(self, data: bytes) -> None:
        self._inbox.extend(line for line in data.split(b"\n") if line)
        self._news.set()

    def _fail(self, fault: Fault) -> None:
        self.fault = fault
        self._news.set()
