"""The warm-up of 2026-12-02, played with xdotool. SHOTS names a folder for pictures of its two endings."""

import os
from contextlib import closing
from pathlib import Path

import pygame

from game.profile.career import Career
from game.store.database import Database
from game.store.settings_file import SettingsFile
from tests.by_mouse import PLAY, press_when_shown
from tests.xvfb import eventually, is_gold, needs_xvfb, pixel, real_window

HAND, LOSING, WINNING = "AAK98744", "K4A4A78", "7K8A9A"
WARM_UP, UNDO, START_AGAIN, NEXT_PUZZLE = (1458, 304), (1085, 558), (930, 554), (963, 608)


def left_edge(cards):
    return 779 - 44 * cards


def is_asked(window, cards):
    """With just that many cards in the hand, so that the turn before is not taken for this one."""
    picture = window.picture()
    # The first card may be the only play, and so be raised and yellow.
    spots = [[pixel(left_edge(cards) + x, y) for y in (868, 830)] for x in (-24, 20)]
    white = [any(min(picture.get_at(spot)[:2]) > 200 for spot in column) for column in spots]
    return white == [False, True] and is_gold(picture, *PLAY)


def play_singles(window, ranks):
    hand = HAND
    for rank in ranks:
        eventually(lambda hand=hand: is_asked(window, len(hand)))
        window.click(left_edge(len(hand)) + 88 * hand.index(rank) + 30, 790)
        window.click(*PLAY)
        hand = hand.replace(rank, "", 1)


def see(window, button, name):
    """By both ends of a gold button. Any one pixel can be matched by a coin that flies past."""
    x, y = button
    eventually(lambda: window.is_gold(x, y) and window.is_gold(x + 180, y))
    if folder := os.environ.get("SHOTS"):
        pygame.image.save(window.picture(), Path(folder) / f"{name}.png")


@needs_xvfb
def test_a_puzzle_is_lost_and_then_won_in_a_real_window(home):
    SettingsFile(home / "settings.json").change(speed="fast", language="zh")
    with real_window(home, "puzzle", "--date", "2026-12-02") as window:
        press_when_shown(window, WARM_UP)
        play_singles(window, LOSING)
        see(window, UNDO, "lost")
        window.click(*START_AGAIN)
        play_singles(window, WINNING)
        see(window, NEXT_PUZZLE, "won")
        window.process.terminate()
        assert window.process.wait(20) == 0
    with closing(Database(home / "career.db")) as database:
        assert Career(database).puzzle_stars() == 2
    assert "ERROR" not in (home / "logs" / "paodekuai.log").read_text("utf-8")
