"""Seeded random clicks and keys, from several screens. MONKEY_STEPS lengthens the run."""

import os
import random

import pygame
import pytest

from tools.screens import SCREENS

KEY_NAMES = "RETURN SPACE TAB LEFT RIGHT UP DOWN ESCAPE BACKSPACE F1 h p s a c"
KEYS = [getattr(pygame, f"K_{name}") for name in KEY_NAMES.split()]


@pytest.mark.parametrize(
    "start", ["home", "table", "betting", "puzzle", "rank", "tutorial", "replay", "lobby-alone", "lan-table"]
)
def test_random_input_breaks_nothing(game, start):
    rng, screens = random.Random(start), set()
    SCREENS[start](game)
    for _ in range(int(os.environ.get("MONKEY_STEPS", "120"))):
        # Quitting ends the test, and a typed address could lead off this machine.
        names = sorted(game.names - {"power", "full_screen", "type"})
        luck = rng.random()
        if luck < 0.6 and names:
            game.drag([game.where(rng.choice(names)) for _ in range(rng.choice([1, 1, 1, 2]))])
        elif luck < 0.8 and game.shell.focus.name not in ("power", "full_screen", "type"):
            game.key(rng.choice(KEYS))
        elif luck < 0.83:
            game.type(rng.choice(["好", "{x}", " ", "W" * 70]))
        else:
            game.shell.frame([], rng.choice([0.05, 0.25, 3]))
        screens.add(type(game.scene))
    assert len(screens) > 1
    assert game.career.wallet().coins >= 0
