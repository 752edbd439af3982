"""Between a room and its clients, however they are connected: greetings, rates and goodbyes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from game.protocol.actions import Action, Hello, Ping, PreviewRequest
from game.protocol.codec import BadMessage, encode, protocol_of, read_from_client
from game.protocol.limits import TokenBucket
from game.protocol.notices import FromRoom, Goodbye, Listing, RoomPreview
from game.protocol.room import DisconnectReason
from game.protocol.values import PROTOCOL
from game.server.wire import SILENCE, Wire

HELLO_WITHIN = 5.0
MESSAGE_BURST, MESSAGES_A_SECOND = 200, 20
PIN_BURST, PIN_EVERY = 5, 12.0
_MOST_PIN_GUESSERS = 1024


class Room(Protocol):
    """What a server needs of the room that it serves. Members are known by their tokens."""

    @property
    def changes(self) -> int: ...
    @property
    def secret(self) -> str: ...
    @property
    def phones(self) -> bool: ...
    def deliver_by(self, deliver: Callable[[str, FromRoom], None]) -> None: ...
    def listing(self, port: int) -> Listing: ...
    def preview(self, request: PreviewRequest) -> RoomPreview | Goodbye: ...
    def refusal(self, hello: Hello, local: bool) -> DisconnectReason | None: ...
    def admit(self, hello: Hello, phone: bool, local: bool) -> None: ...
    def is_inside(self, token: str) -> bool: ...
    def receive(self, token: str, action: Action) -> None: ...
    def dropped(self, token: str) -> None: ...
    def woke(self) -> None: ...
    def tick(self, seconds: float) -> None: ...


@dataclass(eq=False)
class Peer:
    """A client's connection. A phone's is an event stream, and what it sends arrives by other connections.

    A `local` one comes from this computer, and not from a browser. One that has a `token` may still be knocking.
    """

    wire: Wire
    host: str
    since: float
    phone: bool = False
    local: bool = False
    token: str = ""
    dismissed: bool = False
    allowance: TokenBucket = field(default_factory=lambda: TokenBucket(MESSAGE_BURST, 1 / MESSAGES_A_SECOND))

    def tell(self, message: FromRoom) -> None:
        line = encode(message)
        self.wire.queue(b"data: " + line + b"\n" if self.phone else line)
        self.dismissed |= isinstance(message, Goodbye)

    def is_silent(self, now: float) -> bool:
        return now - self.wire.heard_at > SILENCE if self.token else now - self.since > HELLO_WITHIN


class Gate:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.peers: list[Peer] = []
        self._pin_guesses: dict[str, TokenBucket] = {}
        room.deliver_by(self._send)

    def hear(self, peer: Peer, line: bytes, now: float) -> None:
        if peer.dismissed:
            return
        peer.wire.heard_at = now
        try:
            if not peer.allowance.take(now):
                peer.tell(Goodbye(DisconnectReason.FLOODING))
            elif not peer.token:
                self._greet(peer, line, now)
            elif not isinstance(message := read_from_client(line), Ping | Hello | PreviewRequest):
                self.room.receive(peer.token, message)
        except BadMessage:
            peer.tell(Goodbye(DisconnectReason.BAD_MESSAGE))

    def part_with(self, peer: Peer) -> None:
        self.peers.remove(peer)
        if peer.token:
            self.room.dropped(peer.token)

    def preview(self, host: str, request: PreviewRequest, now: float) -> RoomPreview | Goodbye:
        answer = self.room.preview(request)
        wrong = isinstance(answer, RoomPreview) and answer.locked
        return Goodbye(DisconnectReason.TOO_MANY_PINS) if self._guesses_too_fast(host, request, wrong, now) else answer

    def _greet(self, peer: Peer, line: bytes, now: float) -> None:
        if (protocol := protocol_of(line)) != PROTOCOL:
            peer.tell(Goodbye(DisconnectReason.HOST_OLDER if protocol > PROTOCOL else DisconnectReason.HOST_NEWER))
        elif not isinstance(hello := read_from_client(line), Hello):
            raise BadMessage("not a hello")
        elif trouble := self._refusal(peer, hello, now):
            peer.tell(Goodbye(trouble))
        else:
            for earlier in self.peers:
                if earlier.token == hello.token:
                    earlier.tell(Goodbye(DisconnectReason.REPLACED))
                    earlier.token = ""
            peer.token = hello.token
            self.room.admit(hello, peer.phone, peer.local)

    def _refusal(self, peer: Peer, hello: Hello, now: float) -> DisconnectReason | None:
        trouble, guessing = self.room.refusal(hello, peer.local), not self.room.is_inside(hello.token)
        if guessing and self._guesses_too_fast(peer.host, hello, trouble is DisconnectReason.WRONG_PIN, now):
            return DisconnectReason.TOO_MANY_PINS
        return trouble

    def _guesses_too_fast(self, host: str, guess: Hello | PreviewRequest, wrong: bool, now: float) -> bool:
        """Once an address has guessed too often, even a right guess gets no answer."""
        if not (guess.pin or guess.secret):
            return False
        if len(self._pin_guesses) > _MOST_PIN_GUESSERS:
            self._pin_guesses.clear()
        guesses = self._pin_guesses.setdefault(host, TokenBucket(PIN_BURST, PIN_EVERY))
        return not (guesses.take(now) if wrong else guesses.has(now))

    def _send(self, token: str, message: FromRoom) -> None:
        for peer in self.peers:
            if token and peer.token == token and not peer.dismissed:
                peer.tell(message)
