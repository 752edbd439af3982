"""The rooms of one server, by their codes."""

import asyncio

from game.protocol.actions import Hello, PreviewRequest
from game.protocol.limits import TokenBucket
from game.protocol.room import DisconnectReason
from game.room.room import Room
from game.server.careers import Careers, Keeping
from game.server.keeping import Keeper
from game.server.open_room import OpenRoom
from game.server.public import Outside
from game.server.room_careers import RoomCareers

LAST_WORDS = 0.5
CHAT_BURST, CHATS_A_SECOND = 2000, 200
_LOOK_EVERY = 0.01


class Registry:
    """A room is served under /rooms/CODE/, and the one without a code at the root."""

    outside, stands_alone = Outside(), False
    most_outsiders = 256
    """A browser opens six connections, and may leave some of them silent. Windows can wait on 512 in all."""

    def __init__(self, loop: asyncio.AbstractEventLoop, keeping: Keeping | None = None) -> None:
        self.careers = Careers(keeping, loop) if keeping else None
        self._loop, self._chat = loop, TokenBucket(CHAT_BURST, 1 / CHATS_A_SECOND)
        self._rooms: dict[str, OpenRoom] = {}

    def open(self, code: str, room: Room, keeper: Keeper) -> OpenRoom:
        self._rooms[code] = OpenRoom(room, keeper, self._chat, self._loop)
        self._rooms[code].careers = RoomCareers(room, self.careers) if self.careers else None
        return self._rooms[code]

    def find(self, code: str) -> OpenRoom | None:
        """Among those in memory."""
        return self._rooms.get(code)

    async def reach(self, code: str, _host: str, _key: Hello | PreviewRequest) -> OpenRoom | DisconnectReason:
        return self.find(code) or DisconnectReason.NO_SUCH_ROOM

    async def close(self, goodbye: DisconnectReason | None) -> None:
        """A client that is between two polls gets a moment to collect the goodbye."""
        for room in self._rooms.values():
            room.close(goodbye)
        peers, until = [peer for room in self._rooms.values() for peer in room.peers], self._loop.time() + LAST_WORDS
        await asyncio.sleep(0)
        while any(peer.unsent for peer in peers) and self._loop.time() < until:
            await asyncio.sleep(_LOOK_EVERY)
        self._rooms.clear()
        if self.careers:
            await self.careers.close()
