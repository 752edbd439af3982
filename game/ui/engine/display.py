"""Opening the window."""

import os
import sys

import pygame

from game.rules import Malformed
from game.rules.errors import N_
from game.runtime.awake import keep_awake
from game.ui.engine.pictures import Sprite
from game.ui.engine.placement import SMALLEST_WINDOW, opening_size

_UNSEEN_DRIVERS = ("offscreen", "dummy")


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    chosen = os.environ.get("SDL_VIDEODRIVER")
    if sys.platform == "linux" and not chosen and not os.environ.get("WAYLAND_DISPLAY"):
        os.environ["SDL_VIDEODRIVER"] = "x11"  # Probing for Wayland prints an error of its own.
    pygame.display.init()
    if pygame.display.get_driver() == "x11":
        # Frames are drawn in software; sending them through OpenGL only slows machines without a GPU.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    if not chosen and pygame.display.get_driver() in _UNSEEN_DRIVERS:
        raise pygame.error("no video driver")


def open_window(size: tuple[int, int] | None = None, remembered: tuple[int, int] | None = None) -> pygame.Window:
    """By default, the window has its remembered size if that fits, or else fills most of the desktop."""
    try:
        _start_video()
        size = size or opening_size(remembered)
        window = pygame.Window("跑得快 Pao De Kuai", size, resizable=True, allow_high_dpi=True)
        window.get_surface()
    except pygame.error as error:
        raise Malformed(N_("There is no display to open the window on ({cause})"), cause=error) from None
    window.minimum_size = SMALLEST_WINDOW
    window.set_icon(Sprite("icons/app", 128).render(1))
    pygame.font.init()
    return window


def stay_awake(on: bool) -> None:
    """Nobody touches the computer of a room whose people all play from phones."""
    pygame.display.set_allow_screensaver(not on)
    keep_awake(on)
