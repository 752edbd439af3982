"""Finding rooms: a UDP probe on every interface, which each room answers at once."""

import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from ipaddress import IPv4Interface
from typing import TYPE_CHECKING, NamedTuple

from game.protocol.codec import BadMessage, encode, read_listing
from game.protocol.limits import TokenBucket
from game.protocol.notices import Listing
from game.server.addresses import PORTS, Address, interfaces

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

PROBE = b"paodekuai?"
PROBE_EVERY = 0.8
FORGET_AFTER = 4.0
MOST_ROOMS = 64
_DATAGRAM = 2048


def _udp(host: str, port: int) -> socket.socket:
    udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    try:
        udp.setblocking(False)
        udp.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        udp.bind((host, port))
    except OSError:
        udp.close()
        raise
    return udp


def _datagrams(udp: socket.socket) -> Iterator[tuple[bytes, tuple[str, int]]]:
    for _attempt in range(4 * MOST_ROOMS):
        try:
            yield udp.recvfrom(_DATAGRAM)
        except BlockingIOError:
            return
        except OSError:
            continue  # Windows reports here that an earlier probe found a closed port.


def targets(interface: IPv4Interface) -> list[str]:
    """Loopback and point-to-point links have no broadcast."""
    if interface.is_loopback or interface.network.prefixlen > 30:
        return [str(interface.ip)]
    return [str(interface.network.broadcast_address)]


class Beacon:
    """Answers probes, on the first free port of the game's range. If none is free, the room can only be typed in."""

    def __init__(self, bind: str | None, listing: Callable[[], Listing], loop: "AbstractEventLoop") -> None:
        self.sockets: list[socket.socket] = []
        self._listing, self._loop, self._allowance = listing, loop, TokenBucket(100, 0.01)
        for port in PORTS:
            with suppress(OSError):
                self.sockets.append(_udp(bind or "", port))
                break
        if bind and self.sockets and sys.platform != "win32":
            # Here a socket bound to one address hears no broadcast, not even on that address's own network.
            for broadcast in {target for interface in interfaces(bind) for target in targets(interface)} - {bind}:
                with suppress(OSError):
                    self.sockets.append(_udp(broadcast, port))
        for udp in self.sockets:
            loop.add_reader(udp, self._answer, udp)

    def _answer(self, udp: socket.socket) -> None:
        for data, sender in _datagrams(udp):
            if data == PROBE and self._allowance.take(self._loop.time()):
                with suppress(OSError):
                    self.sockets[0].sendto(encode(self._listing()), sender)

    def close(self) -> None:
        for udp in self.sockets:
            self._loop.remove_reader(udp)
            udp.close()


class Found(NamedTuple):
    listing: Listing
    address: Address
    heard_at: float
    unlikeliness: int


class Search:
    def __init__(self, bind: str | None) -> None:
        self.rooms: dict[str, Found] = {}
        self._bind = bind
        self._sockets: dict[IPv4Interface, socket.socket] = {}
        self._now, self._probe_at = 0.0, 0.0

    def pump(self, seconds: float) -> None:
        self._now += seconds
        self.rooms = {room: found for room, found in self.rooms.items() if self._now - found.heard_at < FORGET_AFTER}
        for rank, udp in enumerate(self._sockets.values()):
            for data, (host, _port) in _datagrams(udp):
                with suppress(BadMessage):
                    self._note(read_listing(data), host, rank)
        if self._now >= self._probe_at:
            self._probe_at = self._now + PROBE_EVERY
            self._probe()

    def close(self) -> None:
        for udp in self._sockets.values():
            udp.close()
        self._sockets.clear()

    def _note(self, listing: Listing, host: str, rank: int) -> None:
        known = self.rooms.get(listing.room)
        if rank <= known.unlikeliness if known else len(self.rooms) < MOST_ROOMS:
            self.rooms[listing.room] = Found(listing, Address(host, listing.port), self._now, rank)

    def _probe(self) -> None:
        """The interfaces are listed afresh each time, because Wi-Fi comes and goes."""
        before, self._sockets = self._sockets, {}
        for interface in interfaces(self._bind):
            with suppress(OSError):
                udp = before.pop(interface) if interface in before else _udp(str(interface.ip), 0)
                self._sockets[interface] = udp
                for target in targets(interface):
                    for port in PORTS:
                        udp.sendto(PROBE, (target, port))
        for udp in before.values():
            udp.close()
