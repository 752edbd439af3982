"""What stands between a client and a room, be it a network or nothing."""

from typing import Protocol

from game.protocol.actions import Action
from game.protocol.notices import Notice


class Link(Protocol):
    def send(self, action: Action, /) -> None: ...

    def poll(self, seconds: float, /) -> list[Notice]:
        """What has arrived, after that much play time."""

    def close(self) -> None: ...
