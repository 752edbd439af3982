"""The rooms on this network."""

from typing import NamedTuple

from game.client.client import Client
from game.protocol.notices import Listing
from game.server.addresses import Address, read_address, secret_in
from game.server.discovery import Search

__all__ = ["Address", "Nearby", "NearbyRoom", "read_address", "secret_in"]


class NearbyRoom(NamedTuple):
    listing: Listing
    address: Address


class Nearby:
    """It has sockets open from the first `look` until it is closed."""

    def __init__(self, client: Client) -> None:
        self._bind = client.bind
        self._search: Search | None = None

    def look(self, seconds: float) -> list[NearbyRoom]:
        self._search = self._search or Search(self._bind)
        self._search.pump(seconds)
        return [NearbyRoom(found.listing, found.address) for found in self._search.rooms.values()]

    def close(self) -> None:
        if self._search:
            self._search.close()
        self._search = None
