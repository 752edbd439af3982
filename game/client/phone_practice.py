"""让手机来练: whether this game serves phones their careers while it hosts no room."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.protocol.values import Face
from game.rules import Malformed

if TYPE_CHECKING:  # Offline play imports no server.
    from game.server.practice import Practice


class PhonePractice:
    """A room takes over its port and its phones, and gives them back when it closes."""

    def __init__(self, problems: list[Malformed]) -> None:
        self.server: Practice | None = None
        self._open: Callable[[], Practice] | None = None
        self._problems, self._changing = problems, threading.RLock()

    @property
    def visitors(self) -> list[Face]:
        return server.visitors if (server := self.server) else []

    def start(self, open_server: "Callable[[], Practice]") -> None:
        """Raises `Malformed` if it cannot listen."""
        with self._changing:
            self.server = self.server or open_server()
            self._open = open_server

    def make_way(self) -> None:
        with self._changing:
            if server := self.server:
                self.server = None
                server.close()

    def resume(self) -> None:
        """If it was on before it made way."""
        with self._changing:
            try:
                if self._open:
                    self.start(self._open)
            except Malformed as problem:
                self._open = None
                self._problems.append(problem)

    def stop(self) -> None:
        with self._changing:
            self._open = None
            self.make_way()
