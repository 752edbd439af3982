"""A relay on loopback that behaves like mobile data: it delays everything, and can be cut."""

import asyncio
import threading
from contextlib import suppress
from typing import Self

from game.protocol.addresses import LOOPBACK


class MobileData:
    """Bytes take `delay` seconds each way, and a new connection one round trip more."""

    def __init__(self, port: int, delay: float) -> None:
        self._target, self.delay = port, delay
        self._loop, self._down = asyncio.new_event_loop(), False
        self._open: set[asyncio.StreamWriter] = set()
        self._deaf: set[asyncio.StreamWriter] = set()
        self._to_phone: set[asyncio.StreamWriter] = set()

    def __enter__(self) -> Self:
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        listening = asyncio.start_server(self._relay, LOOPBACK, 0)
        self._server = asyncio.run_coroutine_threadsafe(listening, self._loop).result()
        self.port: int = self._server.sockets[0].getsockname()[1]
        return self

    def __exit__(self, *_error: object) -> None:
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def through(self, link: str) -> str:
        return link.replace(f":{self._target}/", f":{self.port}/")

    def lose(self, only_answers: bool = False) -> None:
        """The open connections carry nothing more, or nothing more to the phone, and neither end is told."""
        self._deaf |= self._to_phone if only_answers else self._open

    def cut(self) -> None:
        """Both ends are told, and no connection can be made until `mend`."""
        self._down = True
        for writer in list(self._open):
            self._loop.call_soon_threadsafe(writer.transport.abort)

    def mend(self) -> None:
        self._down = False

    async def _close(self) -> None:
        self._server.close()
        self.cut()
        if others := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(others, timeout=5)

    async def _relay(self, from_phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        writers = {to_phone}
        with suppress(OSError):
            await asyncio.sleep(2 * self.delay)
            from_server, to_server = await asyncio.open_connection(LOOPBACK, self._target)
            writers.add(to_server)
            self._open |= writers
            self._to_phone.add(to_phone)
            if not self._down:
                await asyncio.gather(self._carry(from_phone, to_server), self._carry(from_server, to_phone))
        for writer in writers:
            writer.close()
        self._open -= writers

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        def deliver(data: bytes) -> None:
            if writer not in self._deaf and not writer.is_closing():
                writer.write(data)

        with suppress(OSError):
            while data := await reader.read(1 << 16):
                self._loop.call_later(self.delay, deliver, data)
        await asyncio.sleep(self.delay)
        if writer not in self._deaf:
            writer.close()
