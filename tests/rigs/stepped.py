"""An event loop on a made-up clock, for a real server that a test steps."""

import asyncio
import selectors
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


class SteppedLoop(asyncio.SelectorEventLoop):
    """Outside `pump`, as when the server closes, its time passes by really waiting."""

    def __init__(self) -> None:
        self._now, self._pumping = 0.0, False
        selector = selectors.DefaultSelector()
        self.wait = selector.select
        selector.select = self._select  # type: ignore[method-assign]
        super().__init__(selector)

    def time(self) -> float:
        return self._now

    def pump(self, seconds: float) -> None:
        """That much time passes, and then the server does all that it can."""
        self._now, self._pumping = self._now + seconds, True
        try:
            with beside_playwright():
                self.run_forever()
        finally:
            self._pumping = False

    def _select(self, timeout: float | None = None) -> Any:
        if (events := self.wait(0)) or timeout == 0:
            return events
        if self._pumping:
            self.stop()
        elif not (events := self.wait(timeout)):
            self._now += timeout or 0
        return events


@contextmanager
def beside_playwright() -> Iterator[None]:
    """Playwright leaves its own loop marked as running on the main thread, and asyncio then runs no other."""
    running = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    try:
        yield
    finally:
        asyncio._set_running_loop(running)


def run_for(hosting: Any, seconds: float) -> None:
    """A room's failure fails the test."""
    hosting.loop.pump(seconds)
    if hosting.open_room.failure:
        raise hosting.open_room.failure
