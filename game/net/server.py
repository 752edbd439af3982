"""Carries a room's messages over TCP, and keeps unruly connections away from it."""

import errno
import selectors
import socket
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from game.net.addresses import PORTS
from game.net.discovery import Beacon
from game.net.wire import SILENCE, Wire
from game.protocol.actions import Action, Hello, Ping
from game.protocol.codec import LONGEST_FROM_CLIENT, BadMessage, encode, protocol_of, read_from_client
from game.protocol.limits import Allowance
from game.protocol.notices import FromRoom, Goodbye, Listing
from game.protocol.room import Trouble
from game.protocol.values import PROTOCOL
from game.rules import Malformed
from game.rules.errors import N_

HELLO_WITHIN = 5.0
MOST_STRANGERS = 32
MESSAGE_BURST, MESSAGES_A_SECOND = 200, 20
PIN_BURST, PIN_EVERY = 5, 12.0
ASLEEP = SILENCE
_MOST_PIN_GUESSERS = 1024


class Room(Protocol):
    """What a server needs of the room that it serves. Members are known by their tokens."""

    send: Callable[[str, FromRoom], None]
    changes: int

    def listing(self, port: int) -> Listing: ...
    def refusal(self, hello: Hello) -> Trouble | None: ...
    def admit(self, hello: Hello) -> None: ...
    def receive(self, token: str, action: Action) -> None: ...
    def dropped(self, token: str) -> None: ...
    def woke(self) -> None: ...
    def tick(self, seconds: float) -> None: ...


@dataclass(eq=False)
class _Peer:
    wire: Wire
    host: str
    since: float
    token: str = ""
    dismissed: bool = False
    allowance: Allowance = field(default_factory=lambda: Allowance(MESSAGE_BURST, 1 / MESSAGES_A_SECOND))


def listen(bind: str | None, ports: list[int]) -> socket.socket:
    """On the first of the ports that is free; 0 is any."""
    for port in ports:
        listener = socket.socket()
        # On Windows, address reuse would let two rooms share one port.
        reuse = getattr(socket, "SO_EXCLUSIVEADDRUSE") if sys.platform == "win32" else socket.SO_REUSEADDR  # noqa: B009
        listener.setsockopt(socket.SOL_SOCKET, reuse, 1)
        try:
            listener.bind((bind or "", port))
            listener.listen(2 * MOST_STRANGERS)
        except OSError as error:
            listener.close()
            failure = error
        else:
            listener.setblocking(False)
            return listener
    if failure.errno == errno.EADDRINUSE:
        raise Malformed(N_("Port {port} is already in use"), port=port)
    raise Malformed(N_("A room cannot be opened on {address}: {cause}"), address=bind or port, cause=failure.strerror)


def any_port(preferred: int | None = None) -> list[int]:
    return [*([preferred] if preferred else []), *PORTS, 0]


class Server:
    """`save` is called after the room changes and before anyone hears of it."""

    def __init__(self, room: Room, listener: socket.socket, bind: str | None, save: Callable[[], None]) -> None:
        self.room, self.port = room, listener.getsockname()[1]
        self._listener, self._save, self._saved = listener, save, -1
        self._beacon = Beacon(bind, lambda: room.listing(self.port))
        self._peers: list[_Peer] = []
        self._pin_guesses: dict[str, Allowance] = {}
        self._now = 0.0
        self._selector = selectors.DefaultSelector()
        for each in (listener, *self._beacon.sockets):
            self._selector.register(each, selectors.EVENT_READ)
        room.send = self._send

    @property
    def connected(self) -> int:
        return sum(bool(peer.token) for peer in self._peers)

    def wait(self, seconds: float) -> None:
        """Until something arrives, or that long."""
        self._selector.select(seconds)

    def pump(self, seconds: float) -> None:
        if seconds > ASLEEP:
            self.room.woke()
            for peer in list(self._peers):
                self._drop(peer)
            seconds = 0
        self._now += seconds
        for key, _events in self._selector.select(0):
            if key.data is not None:
                self._read(key.data)
            elif key.fileobj is self._listener:
                self._accept()
            elif isinstance(key.fileobj, socket.socket):
                self._beacon.answer(key.fileobj, self._now)
        for peer in list(self._peers):
            waited, limit = (peer.wire.heard_at, SILENCE) if peer.token else (peer.since, HELLO_WITHIN)
            if peer.wire.broken or self._now - waited > limit:
                self._drop(peer)
        self.room.tick(seconds)
        self._flush()

    def close(self, goodbye: Trouble | None = None) -> None:
        """Without a goodbye, the guests take it for a fault and keep trying to come back."""
        for peer in self._peers:
            if goodbye:
                peer.wire.queue(encode(Goodbye(goodbye)))
            peer.wire.close()
        self._peers.clear()
        self._selector.close()
        self._beacon.close()
        self._listener.close()

    def _flush(self) -> None:
        if self._saved != self.room.changes:
            self._saved = self.room.changes
            self._save()
        for peer in list(self._peers):
            if peer.token and peer.wire.ping_is_due(self._now):
                peer.wire.queue(encode(Ping()))
            peer.wire.flush()
            if peer.dismissed:
                self._drop(peer)

    def _accept(self) -> None:
        for _attempt in range(MOST_STRANGERS // 4):
            try:
                connection, (host, _port) = self._listener.accept()
                peer = _Peer(Wire(connection, LONGEST_FROM_CLIENT, self._now), host, self._now)
            except OSError:
                return
            self._peers.append(peer)
            self._selector.register(connection, selectors.EVENT_READ, peer)
            # The oldest makes way, so that a crowd of silent connections cannot lock a real guest out.
            if len(strangers := [other for other in self._peers if not other.token]) > MOST_STRANGERS:
                self._drop(strangers[0])

    def _read(self, peer: _Peer) -> None:
        try:
            for line in peer.wire.read(self._now):
                if peer.dismissed:
                    return
                if not peer.allowance.take(self._now):
                    self._dismiss(peer, Trouble.FLOODING)
                elif not peer.token:
                    self._greet(peer, line)
                elif not isinstance(message := read_from_client(line), Ping | Hello):
                    self.room.receive(peer.token, message)
        except BadMessage:
            self._dismiss(peer, Trouble.BAD_MESSAGE)

    def _greet(self, peer: _Peer, line: bytes) -> None:
        if (protocol := protocol_of(line)) != PROTOCOL:
            self._dismiss(peer, Trouble.HOST_OLDER if protocol > PROTOCOL else Trouble.HOST_NEWER)
            return
        if not isinstance(hello := read_from_client(line), Hello):
            raise BadMessage("not a hello")
        if trouble := self._refusal(peer.host, hello):
            self._dismiss(peer, trouble)
            return
        for earlier in self._peers:
            if earlier.token == hello.token:
                self._dismiss(earlier, Trouble.REPLACED)
                earlier.token = ""
        peer.token = hello.token
        self.room.admit(hello)

    def _refusal(self, host: str, hello: Hello) -> Trouble | None:
        if len(self._pin_guesses) > _MOST_PIN_GUESSERS:
            self._pin_guesses.clear()
        guesses, trouble = self._pin_guesses.get(host), self.room.refusal(hello)
        if hello.pin and not hello.room and guesses and not guesses.has(self._now):
            return Trouble.TOO_MANY_PINS
        if trouble is Trouble.WRONG_PIN and hello.pin:
            self._pin_guesses.setdefault(host, Allowance(PIN_BURST, PIN_EVERY)).take(self._now)
        return trouble

    def _send(self, token: str, message: FromRoom) -> None:
        for peer in self._peers:
            if token and peer.token == token and not peer.dismissed:
                peer.wire.queue(encode(message))
                peer.dismissed = isinstance(message, Goodbye)

    def _dismiss(self, peer: _Peer, trouble: Trouble) -> None:
        peer.wire.queue(encode(Goodbye(trouble)))
        peer.dismissed = True

    def _drop(self, peer: _Peer) -> None:
        self._peers.remove(peer)
        self._selector.unregister(peer.wire.socket)
        peer.wire.close()
        if peer.token:
            self.room.dropped(peer.token)
