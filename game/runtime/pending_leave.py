"""Telling others that a room or a seat is given up, in the background, while the player has moved on."""

import threading
from collections.abc import Callable


class PendingLeave:
    """Runs `finish` once: after that many seconds, or sooner if it is ended."""

    def __init__(self, seconds: float, finish: Callable[[], None]) -> None:
        self._timer = threading.Timer(seconds, self.end)
        self._finish: list[Callable[[], None]] = [finish]
        self._lock = threading.Lock()
        self._timer.daemon = True
        self._timer.start()

    def end(self) -> None:
        self._timer.cancel()
        with self._lock:
            while self._finish:
                self._finish.pop()()
