"""A client as its room sees it, whether it has a WebSocket or polls."""

import asyncio
from dataclasses import dataclass, field

from game.protocol.codec import encode
from game.protocol.limits import SILENCE, TokenBucket
from game.protocol.notices import FromRoom, Goodbye

HELLO_WITHIN = 5.0
MESSAGE_BURST, MESSAGES_A_SECOND = 200, 20
LARGEST_BACKLOG = 1024 * 1024


@dataclass(eq=False)
class Peer:
    """A `local` one comes from this computer, and not from a browser. One that has a `token` may still be knocking.

    Once it is `closed` it is neither heard nor told anything more, though its last lines may still be collected.
    """

    host: str
    heard_at: float
    local: bool = False
    polls: bool = False
    token: str = ""
    closed: bool = False
    told_at: float = 0.0
    rate: TokenBucket = field(default_factory=lambda: TokenBucket(MESSAGE_BURST, 1 / MESSAGES_A_SECOND))
    unsent: list[bytes] = field(default_factory=list)
    _backlog: int = 0
    _news: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def silent_at(self) -> float:
        return self.heard_at + (SILENCE if self.token else HELLO_WITHIN)

    def tell(self, message: FromRoom) -> None:
        if self.closed:
            return
        self.unsent.append(line := encode(message))
        self._backlog += len(line)
        self.closed = isinstance(message, Goodbye)
        self._news.set()
        if self._backlog > LARGEST_BACKLOG:
            self.cut()

    def cut(self) -> None:
        """Without a goodbye, so that the client takes it for a fault and dials again."""
        if not self.closed:
            self.closed, self.unsent = True, []
            self._news.set()

    async def collect(self) -> list[bytes]:
        """Waits for lines. There are none once it is closed and the last have been collected."""
        while not (self.unsent or self.closed):
            self._news.clear()
            await self._news.wait()
        lines, self.unsent, self._backlog = self.unsent, [], 0
        return lines
