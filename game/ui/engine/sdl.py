"""Two things that SDL can do and pygame does not offer, asked of the SDL that pygame has loaded."""

import ctypes
import sys
from collections.abc import Sequence

import pygame
from pygame import Rect

if sys.platform == "win32":
    # A bundle holds two copies of the library, and loading it by name would take the one that has no window.
    _loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
    _loaded.restype = ctypes.c_void_p
    _sdl = ctypes.CDLL("SDL2", handle=_loaded("SDL2.dll"))
else:
    _sdl = ctypes.CDLL(pygame.window.__file__)  # A module that is linked to it finds its functions.
_sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
_sdl.SDL_UpdateWindowSurfaceRects.argtypes = (ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)


def present(window: pygame.Window, areas: Sequence[Rect]) -> None:
    """`Window.flip` takes no areas, and `display.update` serves only a window without Retina's density."""
    sides = (ctypes.c_int * (4 * len(areas)))(*(side for area in areas for side in area))
    if _sdl.SDL_UpdateWindowSurfaceRects(_sdl.SDL_GetWindowFromID(window.id), sides, len(areas)):
        raise pygame.error(pygame.get_error())


def sleep_until_input(seconds: float) -> None:
    """At most that long. The event stays in the queue. `event.wait` would wake every millisecond to look."""
    _sdl.SDL_WaitEventTimeout(None, round(1000 * seconds))
