"""One WebSocket to a room, without ever blocking."""

import errno
import select
import socket
from contextlib import suppress

from websockets.client import ClientProtocol
from websockets.frames import DATA_OPCODES, Frame
from websockets.protocol import State
from websockets.uri import parse_uri

from game.protocol.addresses import Address
from game.protocol.codec import LONGEST_FROM_ROOM
from game.protocol.room import DisconnectReason
from game.protocol.values import PROTOCOL

_VERSION_LINE = b'{"type":"hello","protocol":%d}\n' % PROTOCOL
_REFUSALS = (errno.ECONNREFUSED, getattr(errno, "WSAECONNREFUSED", None))
_READ = 64 * 1024


class Wire:
    """`broken` says why it has ended. Lines that are sent before it has opened wait for that.

    A host that will not open a WebSocket may be of a version that has none. It is dialled again and sent the version
    line, which every version answers, and the wire is then only `comparing` versions.
    """

    fault = None

    def __init__(self, address: Address, path: str, bind: str | None) -> None:
        self._address, self._bind = address, bind
        self.broken: DisconnectReason | None = None
        self.comparing = False
        uri = parse_uri(f"ws://{address.host}:{address.port}{path}api/socket")
        self._websocket = ClientProtocol(uri, max_size=LONGEST_FROM_ROOM)
        self._websocket.send_request(self._websocket.connect())
        self._waiting: list[bytes] = []
        self._connected, self._unread = False, b""
        self._dial(b"")

    def send(self, line: bytes) -> None:
        self._waiting.append(line)
        self.flush()

    def wait(self, seconds: float) -> None:
        """Until there is something to do, or that long."""
        with suppress(OSError, ValueError):  # Another thread has closed it.
            select.select([self._socket], [] if self._connected else [self._socket], [self._socket], seconds)

    def receive(self) -> list[bytes]:
        """The whole lines that have arrived."""
        if not (self._connected or self.broken) and any(select.select([], [self._socket], [self._socket], 0)):
            if error := self._socket.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
                self._fail(error)
            self._connected = not error
        if not self._connected:
            return []
        data = self._read()
        if data and not self.comparing:
            data = self._unframed(data)
        self.flush()
        *lines, self._unread = (self._unread + data).split(b"\n")
        if len(self._unread) > LONGEST_FROM_ROOM:
            self.broken = DisconnectReason.NOT_A_ROOM
        return lines

    def close(self) -> None:
        self.flush()
        with suppress(OSError):
            # Closing with unread input resets the connection, and the other end would lose our last words.
            self._socket.recv(_READ)
            self._socket.shutdown(socket.SHUT_WR)
        self._socket.close()

    def _dial(self, first: bytes) -> None:
        self._socket, self._connected, self._unread, self._unsent = socket.socket(), False, b"", bytearray(first)
        self._socket.setblocking(False)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        try:
            if self._bind:
                self._socket.bind((self._bind, 0))
            with suppress(BlockingIOError):
                self._socket.connect(self._address)
        except OSError as error:
            self._fail(error.errno)

    def _fail(self, error: int | None) -> None:
        self.broken = DisconnectReason.REFUSED if error in _REFUSALS else DisconnectReason.TIMED_OUT

    def _read(self) -> bytes:
        try:
            data = self._socket.recv(_READ)
        except BlockingIOError:
            return b""
        except OSError:
            data = b""
        if not data:
            self.broken = DisconnectReason.NOT_A_ROOM
        return data

    def _unframed(self, data: bytes) -> bytes:
        self._websocket.receive_data(data)
        events = self._websocket.events_received()
        if self._websocket.handshake_exc:
            self._socket.close()
            self.comparing = True
            self._dial(_VERSION_LINE)
        elif self._websocket.close_expected():
            self.broken = DisconnectReason.NOT_A_ROOM
        return b"".join(each.data for each in events if isinstance(each, Frame) and each.opcode in DATA_OPCODES)

    def flush(self) -> None:
        while self._waiting and self._websocket.state is State.OPEN:
            self._websocket.send_text(self._waiting.pop(0))
        if not self.comparing:
            self._unsent += b"".join(self._websocket.data_to_send())
        if self._connected and self._unsent:
            with suppress(OSError):  # If it has broken, reading finds that out, after the room's last words.
                del self._unsent[: self._socket.send(self._unsent)]
