"""A player's connection to a room, which finds its way back by itself when it breaks."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.client.lan.lookup import Lookup
from game.client.lan.search import Found, Search
from game.client.online.faults import Fault
from game.protocol.actions import FromClient, Hello, Ping
from game.protocol.addresses import Address, RoomAddress, ServerAddress
from game.protocol.codec import BadMessage, encode, read_from_room
from game.protocol.coherence import is_coherent
from game.protocol.limits import PING_EVERY, SILENCE
from game.protocol.night import NightState
from game.protocol.notices import Goodbye, KnockHeard, Notice, RoomState
from game.protocol.room import DisconnectReason

if TYPE_CHECKING:
    from game.client.lan.wire import Wire
    from game.client.online.wire import ServerWire

ANSWER_WITHIN = 4.0
NAME_WITHIN = 15.0
RETRY_AFTER = 0.5
SERVER_WITHIN, LONGEST_RETRY = 20.0, 3.0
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
_PASSING_ON_A_SERVER = {*_PASSING, DisconnectReason.SERVER_FULL, DisconnectReason.ADJOURNED} - {
    DisconnectReason.OTHER_ROOM
}


class Connection:
    """`trouble` is set when it has given up. A first attempt gives up at once; a guest with a seat never does.

    While the host has yet to let it in, `knocking` holds the room's answer.
    While its room is out of reach, `successor` is any other that has taken over the same `night`.
    `address` may hold a computer's name, and `numeric` then holds its number once that is known.
    `path` says which of that computer's rooms is meant.

    On a server, `fault` says why the latest attempt failed. A room there that `exists` for certain is dialled until it
    answers, even from the first attempt.
    """

    def __init__(
        self, address: RoomAddress, hello: Hello, bind: str | None = None, path: str = "/", exists: bool = False
    ) -> None:
        self.address, self.hello, self._path, self._exists = address, hello, path, exists
        self.numeric = address if isinstance(address, Address) else None
        self.fault: Fault | None = None
        self.line = ""
        self._retry_after = RETRY_AFTER
        self._lookup: Lookup | None = None
        self._room: RoomState | None = None
        self._notices: list[Notice] = []
        self.trouble: DisconnectReason | None = None
        self.online = False
        self.knocking: KnockHeard | None = None
        self.night = ""
        self.successor: Found | None = None
        self._bind = bind
        self._wire: Wire | ServerWire | None = None
        self._search: Search | None = None
        self._now = self._dial_at = self._heard_at = self._sent_at = 0.0

    def send(self, message: FromClient) -> None:
        """While offline it is dropped: the state that comes with reconnecting says what is still to do."""
        if self._wire and self.online:
            self._wire.send(encode(message))
            self._sent_at = self._now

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
            self._dial()
        notices, self._notices = self._notices, []
        return notices

    def cut(self) -> None:
        """Hang up. Unless there is `trouble`, the guest dials again shortly."""
        if self._wire:
            self._wire.close()
        self._wire, self.online, self.knocking, self._dial_at = None, False, None, self._now + self._retry_after

    def close(self) -> None:
        if self._wire and self.online:
            self._wire.flush()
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

    def _dial(self) -> None:
        """Offline play loads no network library, and so neither kind of wire."""
        if isinstance(self.address, ServerAddress):
            from game.client.online.wire import ServerWire

            self._wire = wire = ServerWire(self.address, encode(self.hello), self._bind)
            self.line = wire.line
        elif numeric := self._look_up(self.numeric or self.address):
            from game.client.lan.wire import Wire

            self._wire = Wire(numeric, self._path, self._bind)
            self._wire.send(encode(self.hello))
        self._heard_at, self._sent_at = float("inf"), self._now

    def _look_up(self, address: Address) -> Address | None:
        if self._lookup is None:
            self._lookup, self._dial_at = Lookup(address.host), self._now
        done, found = self._lookup.done, self._lookup.found
        if found:
            self.numeric = address._replace(host=found)
            return self.numeric
        if done or self._now - self._dial_at > NAME_WITHIN:
            self._lookup = None
            self._fail(DisconnectReason.UNKNOWN_NAME)
        return None

    def _serve(self, wire: "Wire | ServerWire") -> None:
        self._heard_at = min(self._heard_at, self._now)  # The time to answer in begins only now, after any importing.
        answered, first_within = self.online or self.knocking, ANSWER_WITHIN if self.numeric else SERVER_WITHIN
        if answered and self._now - self._sent_at >= PING_EVERY:
            self._sent_at = self._now
            wire.send(encode(Ping()))
        if trouble := self._read(wire):
            self._fail(DisconnectReason.NOT_A_ROOM if wire.comparing and trouble not in _OTHER_VERSION else trouble)
        elif broken := wire.broken:
            self._fail(DisconnectReason.NOT_A_ROOM if wire.comparing else broken, wire.fault)
        elif self._now - self._heard_at > (SILENCE if self.online or self.knocking else first_within):
            self._fail(DisconnectReason.TIMED_OUT)

    def _read(self, wire: "Wire | ServerWire") -> DisconnectReason | None:
        try:
            for message in map(read_from_room, wire.receive()):
                self._heard_at = self._now
                if isinstance(message, Goodbye):
                    return message.trouble
                if not isinstance(message, Notice):
                    continue
                if not is_coherent(message, self._room):
                    return DisconnectReason.NOT_A_ROOM
                if isinstance(message, RoomState):
                    self._room, self.online, self.knocking = message, True, None
                    # With the link's secret, it also gets into a room that is reopened from before it came.
                    self.hello = replace(self.hello, room=message.room, secret=message.secret, pin="")
                    self.fault, self._retry_after = None, RETRY_AFTER
                    self._stop_searching()
                elif isinstance(message, KnockHeard):
                    self.knocking, self._exists = message, True
                elif isinstance(message, NightState):
                    self.night = message.night
                self._notices.append(message)
        except BadMessage:
            return DisconnectReason.NOT_A_ROOM
        return None

    def _fail(self, trouble: DisconnectReason, fault: Fault | None = None) -> None:
        self.cut()
        if isinstance(self.address, ServerAddress):
            self.fault, self._retry_after = fault or Fault(trouble), min(1.5 * self._retry_after, LONGEST_RETRY)
            self._exists |= trouble is DisconnectReason.SERVER_FULL  # It also says that while it is stopping.
            if (self.hello.room or self._exists) and trouble in _PASSING_ON_A_SERVER:
                return
        elif self.hello.room and trouble in _PASSING:
            self._search = self._search or Search(self._bind)
            return
        self.trouble = trouble
        self.close()
