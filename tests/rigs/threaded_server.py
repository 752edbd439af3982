"""A server of many rooms on a thread of this process, which starts in a moment and goes by the real clock."""

import asyncio
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing

from game.protocol.addresses import LOOPBACK, ServerAddress, ServerLink
from game.room.room import Room
from game.runtime.workers import WorkerPool
from game.server.addresses import listen
from game.server.careers import Keeping
from game.server.directory import Directory
from game.server.group_keeper import Office
from game.server.public import Outside, read_public_url
from game.server.server import serving
from game.store.server_folder import ServerFolder
from game.text.language import translator

SECRET = "5f0c" * 8


class ThreadedServer:
    """`link` leads straight to it, whatever its `public` address."""

    def __init__(self, public: str = "") -> None:
        self._outside, self._folder, self.port = Outside(read_public_url(public) if public else None), ServerFolder(), 0
        self.start()
        self.link = ServerLink(ServerAddress(f"http://{LOOPBACK}:{self.port}/"), SECRET)

    def room(self, code: str) -> Room:
        opened = self.rooms.find(code)
        assert opened is not None
        return opened.room

    def start(self) -> None:
        listener, ready = listen(LOOPBACK, [self.port]), Future[None]()
        self.port = listener.getsockname()[1]

        async def serve() -> None:
            self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
            with ThreadPoolExecutor(1) as clerk, closing(WorkerPool()) as workers:
                office = Office(self._folder, clerk, self._loop, time.time, translator("en"))
                keeping = Keeping(self._folder.guests, lambda _person: workers, SECRET)
                self.rooms = Directory(office, lambda data: Room(data, seed=2), self._outside, SECRET, keeping)
                async with serving(self.rooms, listener, LOOPBACK):
                    ready.set_result(None)
                    await self._stop.wait()
                    await self.rooms.close(None)

        self._thread = threading.Thread(target=lambda: asyncio.run(serve()), daemon=True)
        self._thread.start()
        ready.result(30)

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stop.set)
            self._thread.join()
