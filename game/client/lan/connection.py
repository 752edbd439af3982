"""A player's connection to a room, which finds its way back by itself when it breaks."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.client.lan.lookup import Lookup
from game.client.lan.search import Found, Search
from game.protocol.actions import FromClient, Hello, Ping
from game.protocol.addresses import Address
from game.protocol.codec import BadMessage, encode, read_from_room
from game.protocol.coherence import is_coherent
from game.protocol.limits import PING_EVERY, SILENCE
from game.protocol.night import NightState
from game.protocol.notices import Goodbye, KnockHeard, Notice, RoomPreview, RoomState
from game.protocol.room import DisconnectReason

if TYPE_CHECKING:
    from game.client.lan.wire import Wire

ANSWER_WITHIN = 4.0
NAME_WITHIN = 15.0
RETRY_AFTER = 0.5
_OTHER_VERSION = (DisconnectReason.HOST_OLDER, DisconnectReason.HOST_NEWER)
# After these a seated guest still has its seat, somewhere.
_PASSING = (
    DisconnectReason.REFUSED,
    DisconnectReason.TIMED_OUT,
    DisconnectReason.NOT_A_ROOM,
    DisconnectReason.OTHER_ROOM,
    DisconnectReason.FLOODING,
    DisconnectReason.UNKNOWN_NAME,
)


class Connection:
    """`trouble` is set when it has given up. A first attempt gives up at once; a guest with a seat never does.

    While the host has yet to let it in, `knocking` holds the room's answer.
    While its room is out of reach, `successor` is any other that has taken over the same `night`.
    `address` may hold a computer's name, and `numeric` then holds its number once that is known.
    `path` says which of the server's rooms is meant.
    """

    def __init__(self, address: Address, hello: Hello, bind: str | None = None, path: str = "/") -> None:
        self.address, self.hello, self._path = address, hello, path
        self.numeric = address
        self._lookup: Lookup | None = None
        self._room: RoomState | None = None
        self._notices: list[Notice] = []
        self.trouble: DisconnectReason | None = None
        self.online = False
        self.knocking: KnockHeard | None = None
        self.night = ""
        self.successor: Found | None = None
        self._bind = bind
        self._wire: Wire | None = None
        self._search: Search | None = None
        self._now = self._dial_at = self._heard_at = self._pinged_at = 0.0

    def send(self, message: FromClient) -> None:
        """While offline it is dropped: the state that comes with reconnecting says what is still to do."""
        if self._wire and self.online:
            self._wire.send(encode(message))

    def wait(self, seconds: float) -> bool:
        """Until something arrives, or that long. Says whether there was a connection to wait on."""
        if (wire := self._wire) is None:
            return False
        wire.wait(seconds)
        return True

    def poll(self, seconds: float) -> list[Notice]:
        """What has arrived, after that much time."""
        self._now += seconds
        if self._search:
            self._look_for_room(self._search, seconds)
        if self._wire:
            self._serve(self._wire)
        elif self.trouble is None and self._now >= self._dial_at:
            self._look_up()
        notices, self._notices = self._notices, []
        return notices

    def cut(self) -> None:
        """Hang up. Unless there is `trouble`, the guest dials again shortly."""
        if self._wire:
            self._wire.close()
        self._wire, self.online, self.knocking, self._dial_at = None, False, None, self._now + RETRY_AFTER

    def close(self) -> None:
        self.cut()
        self._dial_at = float("inf")
        self._stop_searching()

    def _stop_searching(self) -> None:
        if self._search:
            self._search.close()
        self._search = self.successor = None

    def _look_for_room(self, search: Search, seconds: float) -> None:
        """The host may have come back at another address."""
        search.look(seconds)
        if (found := search.rooms.get(self.hello.room)) and found.address != self.numeric:
            self.address = self.numeric = found.address
            self._lookup = None
            self.cut()
            self._dial_at = self._now
        others = (found for found in search.rooms.values() if found.listing.room != self.hello.room)
        self.successor = next((found for found in others if self.night and found.listing.night == self.night), None)

    def _look_up(self) -> None:
        if self._lookup is None:
            self._lookup, self._dial_at = Lookup(self.numeric.host), self._now
        done, found = self._lookup.done, self._lookup.found
        if found:
            self.numeric = self.numeric._replace(host=found)
            self._dial()
        elif done or self._now - self._dial_at > NAME_WITHIN:
            self._lookup = None
            self._fail(DisconnectReason.UNKNOWN_NAME)

    def _dial(self) -> None:
        from game.client.lan.wire import Wire  # Offline play loads no network library.

        self._wire, self._heard_at = Wire(self.numeric, self._path, self._bind), float("inf")
        self._wire.send(encode(self.hello))

    def _serve(self, wire: "Wire") -> None:
        self._heard_at = min(self._heard_at, self._now)  # The time to answer in begins only now, after any importing.
        if (self.online or self.knocking) and self._now - self._pinged_at >= PING_EVERY:
            self._pinged_at = self._now
            wire.send(encode(Ping()))
        if trouble := self._read(wire) or wire.broken:
            self._fail(DisconnectReason.NOT_A_ROOM if wire.comparing and trouble not in _OTHER_VERSION else trouble)
        elif self._now - self._heard_at > (SILENCE if self.online or self.knocking else ANSWER_WITHIN):
            self._fail(DisconnectReason.TIMED_OUT)

    def _read(self, wire: "Wire") -> DisconnectReason | None:
        try:
            for message in map(read_from_room, wire.receive()):
                self._heard_at = self._now
                if isinstance(message, Goodbye):
                    return message.trouble
                if isinstance(message, Ping | RoomPreview):
                    continue
                if not is_coherent(message, self._room):
                    return DisconnectReason.NOT_A_ROOM
                if isinstance(message, RoomState):
                    self._room, self.online, self.knocking = message, True, None
                    # With the link's secret, it also gets into a room that is reopened from before it came.
                    self.hello = replace(self.hello, room=message.room, secret=message.secret, pin="")
                    self._stop_searching()
                elif isinstance(message, KnockHeard):
                    self.knocking = message
                elif isinstance(message, NightState):
                    self.night = message.night
                self._notices.append(message)
        except BadMessage:
            return DisconnectReason.NOT_A_ROOM
        return None

    def _fail(self, trouble: DisconnectReason) -> None:
        self.cut()
        if self.hello.room and trouble in _PASSING:
            self._search = self._search or Search(self._bind)
        else:
            self.trouble = trouble
            self.close()
