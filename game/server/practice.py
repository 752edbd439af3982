"""让手机来练: a game serves phones their careers while it hosts no room."""

import asyncio
import threading
from contextlib import suppress

from game.protocol.addresses import Address
from game.protocol.values import Face
from game.server.addresses import Shown, any_port, listen, shown_addresses
from game.server.careers import Keeping
from game.server.hosting import Loop
from game.server.registry import Registry


class Practice:
    """It runs on a thread of its own, and prefers a room's usual port, so that a phone's bookmark leads to either."""

    def __init__(self, bind: str | None, careers: Keeping) -> None:
        self._listener, self._bind, self._secret = listen(bind, any_port()), bind, careers.secret
        self.port: int = self._listener.getsockname()[1]
        self._runner = asyncio.Runner(loop_factory=Loop)
        self._loop, self._stopping = self._runner.get_loop(), asyncio.Event()
        self._rooms = Registry(self._loop, careers)
        self._thread = threading.Thread(target=self._run, name="practice", daemon=True)
        self._thread.start()

    @property
    def visitors(self) -> list[Face]:
        return list(self._rooms.careers.faces.values()) if self._rooms.careers else []

    def addresses(self) -> Shown:
        return shown_addresses(self._bind, self.port)

    def link_for(self, address: Address) -> str:
        return f"http://{address.host}:{address.port}/me/#{self._secret}"

    def close(self) -> None:
        with suppress(RuntimeError):  # It has been closed before.
            self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self) -> None:
        with self._runner:
            self._runner.run(self._serve())

    async def _serve(self) -> None:
        from game.server.server import serving  # It takes 0.2 s, for which the window should not wait.

        async with serving(self._rooms, self._listener, self._bind):
            await self._stopping.wait()
            await self._rooms.close(None)
