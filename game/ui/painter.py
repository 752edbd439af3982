"""Puts frames in the window, painting and presenting only where each differs from the last."""

import ctypes
import sys
from collections.abc import Sequence

import pygame
from pygame import Event, Rect

from game.ui.marks import Mark, differences, paint

# pygame presents parts only of a `set_mode` window, which cannot use a Retina screen's density. So this asks the SDL
# that pygame has loaded: Windows finds it by its name, and other systems through a module that is linked to it.
_sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.window.__file__)
_sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
_sdl.SDL_UpdateWindowSurfaceRects.argtypes = (ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)

_IN_SIGHT = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)
_PICTURE_LOST = (*_IN_SIGHT, pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED)


def present(window: pygame.Window, areas: Sequence[Rect]) -> None:
    sides = (ctypes.c_int * (4 * len(areas)))(*(side for area in areas for side in area))
    if _sdl.SDL_UpdateWindowSurfaceRects(_sdl.SDL_GetWindowFromID(window.id), sides, len(areas)):
        raise pygame.error(pygame.get_error())


class Painter:
    def __init__(self, window: pygame.Window) -> None:
        self.minimised = False
        self._window = window
        self.shown: Sequence[Mark] = ()
        self._size: tuple[int, int] | None = None

    def follow(self, events: list[Event]) -> None:
        for event in events:
            if event.type in (pygame.WINDOWMINIMIZED, *_IN_SIGHT):
                self.minimised = event.type == pygame.WINDOWMINIMIZED
            if event.type in _PICTURE_LOST:
                self._size = None

    def show(self, marks: Sequence[Mark]) -> None:
        surface = self._window.get_surface()
        areas = differences(self.shown, marks) if surface.size == self._size else [surface.get_rect()]
        self.shown, self._size = marks, surface.size
        if areas:
            paint(surface, marks, areas)
            present(self._window, areas)
