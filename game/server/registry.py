"""The rooms of one server, by their codes."""

import asyncio

from game.protocol.room import DisconnectReason
from game.room.room import Room
from game.server.admission import Guesses
from game.server.keeping import RoomKeeper
from game.server.open_room import OpenRoom

LAST_WORDS = 0.5
_LOOK_EVERY = 0.01


class Registry:
    """A room is served under /rooms/CODE/, and the one without a code at the root."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop, self._guesses = loop, Guesses()
        self._rooms: dict[str, OpenRoom] = {}

    def open(self, code: str, room: Room, keeper: RoomKeeper) -> OpenRoom:
        self._rooms[code] = OpenRoom(room, keeper, self._guesses, self._loop)
        return self._rooms[code]

    def find(self, code: str) -> OpenRoom | None:
        return self._rooms.get(code)

    async def close(self, goodbye: DisconnectReason | None) -> None:
        """A client that is between two polls gets a moment to collect the goodbye."""
        for room in self._rooms.values():
            room.close(goodbye)
        peers, until = [peer for room in self._rooms.values() for peer in room.peers], self._loop.time() + LAST_WORDS
        await asyncio.sleep(0)
        while any(peer.unsent for peer in peers) and self._loop.time() < until:
            await asyncio.sleep(_LOOK_EVERY)
        self._rooms.clear()
