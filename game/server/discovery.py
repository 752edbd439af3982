"""Finding rooms: a UDP probe on every interface, which each room answers at once."""

import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from ipaddress import IPv4Interface
from typing import TYPE_CHECKING

from game.protocol.codec import encode
from game.protocol.limits import TokenBucket
from game.protocol.notices import Listing
from game.server.addresses import PORTS, interfaces

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

PROBE = b"paodekuai?"
_READ_AT_ONCE = 256
_DATAGRAM = 2048


def open_udp(host: str, port: int) -> socket.socket:
    udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    try:
        udp.setblocking(False)
        udp.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        udp.bind((host, port))
    except OSError:
        udp.close()
        raise
    return udp


def datagrams(udp: socket.socket) -> Iterator[tuple[bytes, tuple[str, int]]]:
    for _attempt in range(_READ_AT_ONCE):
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


def probe(udp: socket.socket, interface: IPv4Interface) -> None:
    for target in targets(interface):
        for port in PORTS:
            udp.sendto(PROBE, (target, port))


class Beacon:
    """Answers probes, on the first free port of the game's range. If none is free, the room can only be typed in."""

    def __init__(self, bind: str | None, listing: Callable[[], Listing], loop: "AbstractEventLoop") -> None:
        self.sockets: list[socket.socket] = []
        self._listing, self._loop, self._rate = listing, loop, TokenBucket(100, 0.01)
        for port in PORTS:
            with suppress(OSError):
                self.sockets.append(open_udp(bind or "", port))
                break
        if bind and self.sockets and sys.platform != "win32":
            # Here a socket bound to one address hears no broadcast, not even on that address's own network.
            for broadcast in {target for interface in interfaces(bind) for target in targets(interface)} - {bind}:
                with suppress(OSError):
                    self.sockets.append(open_udp(broadcast, port))
        for udp in self.sockets:
            loop.add_reader(udp, self._answer, udp)

    def _answer(self, udp: socket.socket) -> None:
        for data, sender in datagrams(udp):
            if data == PROBE and self._rate.take(self._loop.time()):
                with suppress(OSError):
                    self.sockets[0].sendto(encode(self._listing()), sender)

    def close(self) -> None:
        for udp in self.sockets:
            self._loop.remove_reader(udp)
            udp.close()
