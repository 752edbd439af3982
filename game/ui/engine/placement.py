"""How large the window is, and how it was left for the next start."""

from collections.abc import Iterable
from typing import Any

import pygame
from pygame import Event

from game.store.settings import Settings
from game.ui.engine.canvas import STAGE

SMALLEST_WINDOW = (1024, 576)
_SHARE = 5 / 6
"""Of the desktop. The window opens centred, and the margin clears a taskbar, whose size pygame does not tell."""


def opening_size(remembered: tuple[int, int] | None) -> tuple[int, int]:
    across, down = pygame.display.get_desktop_sizes()[0]
    narrowest, lowest = SMALLEST_WINDOW
    if remembered and narrowest <= remembered[0] <= across and lowest <= remembered[1] < down:
        return remembered[0], max(lowest, min(remembered[1], round(_SHARE * down)))
    scale = max(narrowest / STAGE[0], _SHARE * min(across / STAGE[0], down / STAGE[1]))
    return round(STAGE[0] * scale), round(STAGE[1] * scale)


class Placement:
    """A maximised window is remembered as that, with the size that it goes back to."""

    def __init__(self, window: pygame.Window, settings: Settings) -> None:
        self._window, self._size = window, window.size
        self._maximised, self._full = settings.maximised, False
        if self._maximised:
            window.maximize()
        self.fill_screen(settings.full_screen)

    def fill_screen(self, full: bool) -> None:
        if full and not self._full:
            self._window.set_fullscreen(desktop=True)
        elif self._full and not full:
            self._window.set_windowed()
        self._full = full

    def follow(self, events: Iterable[Event]) -> None:
        """Takes a whole frame's events, since the new size arrives before the news that it is a maximised one."""
        if self._full:
            return
        for event in events:
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._maximised = event.type == pygame.WINDOWMAXIMIZED
        if not self._maximised:
            self._size = self._window.size

    def as_settings(self) -> dict[str, Any]:
        self.follow([])
        return {"window": self._size, "maximised": self._maximised}
