"""Puts frames in the window, painting and presenting only where each differs from the last."""

from collections.abc import Sequence

import pygame
from pygame import Event

from game.ui.engine.marks import Mark, differences, paint
from game.ui.engine.sdl import present

_IN_SIGHT = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)
_PICTURE_LOST = (*_IN_SIGHT, pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED)


class Painter:
    def __init__(self, window: pygame.Window) -> None:
        self.minimised = False
        self._window = window
        self._shown: Sequence[Mark] = ()
        self._size: tuple[int, int] | None = None

    def follow(self, events: list[Event]) -> None:
        for event in events:
            if event.type in (pygame.WINDOWMINIMIZED, *_IN_SIGHT):
                self.minimised = event.type == pygame.WINDOWMINIMIZED
            if event.type in _PICTURE_LOST:
                self._size = None

    def show(self, marks: Sequence[Mark]) -> None:
        surface = self._window.get_surface()
        areas = differences(self._shown, marks) if surface.size == self._size else [surface.get_rect()]
        self._shown, self._size = marks, surface.size
        if areas:
            paint(surface, marks, areas)
            present(self._window, areas)
