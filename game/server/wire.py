"""One TCP connection without ever blocking."""

import socket

from game.protocol.codec import BadMessage

PING_EVERY = 2.0
SILENCE = 7.0
LARGEST_BACKLOG = 1024 * 1024
_READ = 64 * 1024


class Wire:
    """`broken` is set once the other end has gone, or has left too much unread."""

    def __init__(self, connection: socket.socket, longest_line: int, now: float) -> None:
        connection.setblocking(False)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket, self.heard_at, self.pinged_at = connection, now, now
        self.broken = False
        self._longest = longest_line
        self._unread, self._unsent = b"", bytearray()

    def queue(self, line: bytes) -> None:
        self._unsent += line

    def flush(self) -> None:
        try:
            if self._unsent:
                del self._unsent[: self.socket.send(self._unsent)]
        except BlockingIOError:
            pass
        except OSError:
            self.broken = True
        self.broken |= len(self._unsent) > LARGEST_BACKLOG

    @property
    def backlog(self) -> int:
        return len(self._unsent)

    def receive(self) -> bytes:
        try:
            data = self.socket.recv(_READ)
        except BlockingIOError:
            return b""
        except OSError:
            data = b""
        self.broken |= not data
        return data

    def lines(self, data: bytes, now: float) -> list[bytes]:
        """The whole lines, now that this has been received too. Only a whole line counts as a sign of life."""
        *lines, self._unread = (self._unread + data).split(b"\n")
        if max(map(len, (*lines, self._unread))) > self._longest:
            raise BadMessage("the line is too long")
        if lines:
            self.heard_at = now
        return lines

    def ping_is_due(self, now: float) -> bool:
        due = now - self.pinged_at >= PING_EVERY
        if due:
            self.pinged_at = now
        return due

    def close(self) -> None:
        self.flush()
        try:
            # Closing with unread input resets the connection, and the other end would lose our last words.
            self.socket.recv(_READ)
            self.socket.shutdown(socket.SHUT_WR)
        except OSError:
            pass
        self.socket.close()
