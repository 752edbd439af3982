"""The rooms on this network, with whatever each will show this computer of its people."""

from concurrent.futures import Future
from typing import NamedTuple

from game.client.client import Client
from game.client.lan.search import Found, Search
from game.client.online.faults import Fault
from game.client.online.requests import preview_nearby
from game.protocol.addresses import Address
from game.protocol.notices import Listing, RoomPreview
from game.store.identities import lock_identity

ASK_EVERY = 3.0
MOST_ASKED, MOST_KNOWN_HOSTS = 8, 20


class NearbyRoom(NamedTuple):
    """It has a `preview` only if it would admit this computer at once."""

    listing: Listing
    address: Address
    preview: RoomPreview | None


def note_host(client: Client, address: Address) -> None:
    """Its room has admitted this computer."""
    others = [host for host in client.settings.known_hosts if host != address.host]
    client.change(known_hosts=(address.host, *others)[:MOST_KNOWN_HOSTS])


class Nearby:
    """Anything may answer a search, so the device's key goes only to an address that has admitted it before."""

    def __init__(self, client: Client) -> None:
        self._client, self._search = client, Search(client.bind)
        self._asked: dict[str, tuple[float, Future[RoomPreview]]] = {}
        self._previews: dict[str, RoomPreview | None] = {}
        self._now, self._key = 0.0, ""

    def look(self, seconds: float) -> list[NearbyRoom]:
        self._now += seconds
        found = self._search.look(seconds)
        for each in found[:MOST_ASKED]:
            self._ask(each)
        self._asked = {room: asked for room, asked in self._asked.items() if room in self._search.rooms}
        self._previews = {room: preview for room, preview in self._previews.items() if room in self._asked}
        return [NearbyRoom(each.listing, each.address, self._previews.get(each.listing.room)) for each in found]

    def close(self) -> None:
        self._search.close()
        self._asked, self._previews, self._key = {}, {}, ""

    def _ask(self, found: Found) -> None:
        room, client = found.listing.room, self._client
        if asked := self._asked.get(room):
            if not asked[1].done():
                return
            preview = None if isinstance(asked[1].exception(), Fault) else asked[1].result()
            self._previews[room] = None if preview is None or preview.locked else preview
            if self._now - asked[0] < ASK_EVERY:
                return
        key = self._own_key() if found.address.host in client.settings.known_hosts else ""
        self._asked[room] = self._now, preview_nearby(found.address, key, client.bind)

    def _own_key(self) -> str:
        if not self._key:
            file, self._key = lock_identity(self._client.settings.name, own=True, folder=self._client.folder)
            file.release()
        return self._key
