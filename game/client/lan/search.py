"""The rooms on this network."""

import socket
from contextlib import suppress
from ipaddress import IPv4Interface
from typing import NamedTuple

from game.protocol.addresses import Address
from game.protocol.codec import BadMessage, read_listing
from game.protocol.notices import Listing
from game.server.addresses import interfaces
from game.server.discovery import datagrams, open_udp, probe

PROBE_EVERY = 0.8
FORGET_AFTER = 4.0
MOST_ROOMS = 64


class Found(NamedTuple):
    listing: Listing
    address: Address
    heard_at: float
    unlikeliness: int


class Search:
    """It has sockets open from a `look` until it is closed."""

    def __init__(self, bind: str | None) -> None:
        self.rooms: dict[str, Found] = {}
        self._bind = bind
        self._sockets: dict[IPv4Interface, socket.socket] = {}
        self._now, self._probe_at = 0.0, 0.0

    def look(self, seconds: float) -> list[Found]:
        self._now += seconds
        self.rooms = {room: found for room, found in self.rooms.items() if self._now - found.heard_at < FORGET_AFTER}
        for rank, udp in enumerate(self._sockets.values()):
            for data, (host, _port) in datagrams(udp):
                with suppress(BadMessage):
                    self._note(read_listing(data), host, rank)
        if self._now >= self._probe_at:
            self._probe_at = self._now + PROBE_EVERY
            self._probe()
        return list(self.rooms.values())

    def close(self) -> None:
        for udp in self._sockets.values():
            udp.close()
        self.rooms, self._sockets, self._probe_at = {}, {}, self._now

    def _note(self, listing: Listing, host: str, rank: int) -> None:
        known = self.rooms.get(listing.room)
        if rank <= known.unlikeliness if known else len(self.rooms) < MOST_ROOMS:
            self.rooms[listing.room] = Found(listing, Address(host, listing.port), self._now, rank)

    def _probe(self) -> None:
        """The interfaces are listed afresh each time, because Wi-Fi comes and goes."""
        before, self._sockets = self._sockets, {}
        for interface in interfaces(self._bind):
            with suppress(OSError):
                udp = before.pop(interface) if interface in before else open_udp(str(interface.ip), 0)
                self._sockets[interface] = udp
                probe(udp, interface)
        for udp in before.values():
            udp.close()
