"""A client as its room sees it, whether it has a WebSocket or polls."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from game.protocol.codec import encode
from game.protocol.limits import SILENCE, TokenBucket
from game.protocol.notices import FromRoom, Goodbye

HELLO_WITHIN = 5.0
QUIET_FOR = 3.0
"""A client is pinged after so long without a message, which is longer than most turns."""
MESSAGE_BURST, MESSAGES_A_SECOND = 200, 20
LARGEST_BACKLOG = 1024 * 1024

Write = Callable[[list[bytes], bool], None]


@dataclass(eq=False)
class Peer:
    """A `local` one comes from this computer, and not from a browser. One that has a `token` may still be knocking.

    Once it is `closed` it is neither heard nor told anything more, though its last lines may still be collected.
    Lines wait until `flush`. They then go to its `socket`, with whether they are the last, or else to its next poll.
    """

    host: str
    heard_at: float
    local: bool = False
    socket: Write | None = None
    token: str = ""
    closed: bool = False
    told_at: float = 0.0
    rate: TokenBucket = field(default_factory=lambda: TokenBucket(MESSAGE_BURST, 1 / MESSAGES_A_SECOND))
    unsent: list[bytes] = field(default_factory=list)
    _backlog: int = 0
    _news: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def polls(self) -> bool:
        return self.socket is None

    @property
    def silent_at(self) -> float:
        return self.heard_at + (SILENCE if self.token else HELLO_WITHIN)

    def tell(self, message: FromRoom) -> None:
        if self.closed:
            return
        self.unsent.append(line := encode(message))
        self._backlog += len(line)
        self.closed = isinstance(message, Goodbye)
        if self._backlog > LARGEST_BACKLOG:
            self.cut()

    def cut(self) -> None:
        """Without a goodbye, so that the client takes it for a fault and dials again."""
        if not self.closed:
            self.closed, self.unsent = True, []

    def flush(self) -> None:
        if not (self.unsent or self.closed):
            return
        if self.socket:
            self.socket(self._take(), self.closed)
        else:
            self._news.set()

    async def collect(self) -> list[bytes]:
        """Waits for lines. There are none once it is closed and the last have been collected."""
        while not (self.unsent or self.closed):
            self._news.clear()
            await self._news.wait()
        return self._take()

    def _take(self) -> list[bytes]:
        lines, self.unsent, self._backlog = self.unsent, [], 0
        return lines
