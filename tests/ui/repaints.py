"""Holds the window, painted a part at a time, against a frame that reuses nothing. REPAINT_STEPS lengthens the play."""

import os
import random
from unittest.mock import patch

import pygame
from pygame import Event

# Quitting ends the test, and a typed address could lead off this machine.
AVOIDED = {"power", "full_screen", "type"}


def _difference(game):
    shown = game.window.get_surface()
    whole = pygame.Surface(shown.size, 0, shown)
    for mark in game.shell.compose({}).marks:
        mark.paint(whole)
    ours, theirs = (pygame.surfarray.pixels2d(surface) for surface in (shown, whole))
    wrong = (ours ^ theirs) & 0xFFFFFF
    return tuple(int(axis[0]) for axis in wrong.nonzero()) if wrong.any() else None


def wrongly_painted(game):
    """A pixel, or None. Another thread may change a scene between two looks, but a fault outlasts the next frame."""
    if _difference(game) is None:
        return None
    earlier = game.shell.pointer.hits  # They decide what that frame shows as under the mouse.
    game.shell._draw()
    with patch.object(game.shell.pointer, "hits", earlier):
        return _difference(game)


@patch("game.ui.dialogs.saving.open_folder_of", lambda _file: None)
def wrongly_painted_in_random_play(game, seed):
    chance = random.Random(seed)
    for step in range(int(os.environ.get("REPAINT_STEPS", "3"))):
        names = sorted(game.names - AVOIDED)
        at = game.where(chance.choice(names)) if names else (0, 0)
        under = next((hit for hit in reversed(game.shell.pointer.hits) if hit.box.collidepoint(_units(at))), None)
        if step and under and under.name not in AVOIDED and chance.random() < 0.7:
            game.drag([at])
        else:
            game.send(Event(pygame.MOUSEMOTION, pos=at), Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0))
        for seconds in (0.04, chance.choice([0.1, 0.3, 1])):
            game.shell.frame([], seconds)
        if pixel := wrongly_painted(game):
            return step, type(game.scene).__name__, pixel
    return None


def _units(at):
    return at[0] * 1600 / 1024, at[1] * 900 / 576
