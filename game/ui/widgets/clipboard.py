"""The system's clipboard, which another program may be holding, or have filled with what is not UTF-8."""

import unicodedata
from contextlib import suppress

import pygame
from pygame import Event

from game.protocol.limits import plain

_LONGEST_PASTE = 4096


def asks_to_paste(event: Event) -> bool:
    is_v = event.type == pygame.KEYDOWN and event.key == pygame.K_v
    return is_v and bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))


def without_controls(text: str) -> str:
    return "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cs"))


def pasted(line_break: str = "") -> str:
    """As one line."""
    with suppress(pygame.error, UnicodeDecodeError):
        return plain(without_controls(pygame.scrap.get_text()[:_LONGEST_PASTE].replace("\n", line_break)))
    return ""


def copy(text: str) -> bool:
    """Says whether it worked."""
    with suppress(pygame.error):
        pygame.scrap.put_text(text)
        return True
    return False
