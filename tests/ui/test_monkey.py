"""Seeded random clicks and keys, from several screens. MONKEY_STEPS lengthens the run."""

import os
import random

import pygame
import pytest

from game.store.audit import is_whole
from game.store.settings_file import SettingsFile
from game.ui.scenes.table.scene import TableScene
from tools.screens import SCREENS

KEY_NAMES = "RETURN SPACE TAB LEFT RIGHT UP DOWN ESCAPE BACKSPACE F1 h p s a c"
KEYS = [getattr(pygame, f"K_{name}") for name in KEY_NAMES.split()]


def check_the_screen(game, typing):
    """The hand that is drawn is the one that the host sent, there is a way on, and keys type only into a field."""
    for table in game.shell.scenes:
        if isinstance(table, TableScene) and table.director.caught_up and (mine := table.director.latest.private):
            assert sorted(table.hand.cards) == sorted(mine.hand)
            assert table.hand.selected <= set(mine.hand)
    assert any(hit.click for hit in game.shell.pointer.hits)
    assert typing[-1] == any(hasattr(scene, "field") for scene in game.shell.scenes)


@pytest.mark.parametrize(
    "start", ["home", "table", "betting", "puzzle", "rank", "tutorial", "replay", "lobby-alone", "lan-table"]
)
def test_random_input_breaks_nothing(game, start, monkeypatch):
    rng, screens, typing, problems = random.Random(start), set(), [False], []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: typing.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: typing.append(False))
    report = game.shell.client.problems
    monkeypatch.setattr(game.shell.client, "problems", lambda: problems.extend(report()))
    SCREENS[start](game)
    for _ in range(int(os.environ.get("MONKEY_STEPS", "120"))):
        # Quitting ends the test, and a typed address could lead off this machine.
        names = sorted(game.names - {"power", "full_screen", "type"})
        luck = rng.random()
        if luck < 0.15 and "hint" in names:  # By chance alone, hardly a card would ever be played.
            game.click("hint")
            game.right_click()
        elif luck < 0.6 and names:
            game.drag([game.where(rng.choice(names)) for _ in range(rng.choice([1, 1, 1, 2]))])
        elif luck < 0.8 and game.shell.focus.name not in ("power", "full_screen", "type"):
            game.key(rng.choice(KEYS))
        elif luck < 0.83:
            game.type(rng.choice(["好", "{x}", " ", "W" * 70]))
        else:
            game.shell.frame([], rng.choice([0.05, 0.25, 3]))
        screens.add(type(game.scene))
        check_the_screen(game, typing)
    assert (len(screens) > 1, problems) == (True, [])
    assert SettingsFile(game.shell.client._file.path).current == game.shell.settings
    game.career.wallet()  # Waits for the writes.
    assert is_whole(game.career.database.path)
