"""A seat's line to its host. The table scene knows only this, so it cannot tell offline play from a LAN."""

from typing import Protocol

from game.table.messages import Action, Notice


class Link(Protocol):
    def send(self, action: Action) -> None: ...

    def poll(self, seconds: float) -> list[Notice]:
        """What has arrived, after that much play time."""
        ...

    def close(self) -> None: ...
