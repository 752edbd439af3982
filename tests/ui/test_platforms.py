"""What SDL reports on Windows and macOS, faked from its source."""

import os
import subprocess
import sys

import pygame
import pytest
from pygame import Event

from game.client import exports
from game.store.settings import Mix, Settings
from game.store.settings_file import SettingsFile
from game.ui import routes
from game.ui.dialogs.saving import save_and_tell
from game.ui.engine import language
from game.ui.engine.placement import Placement, opening_size
from tests.commands import paodekuai
from tests.rigs.screens.every import SCREENS


@pytest.mark.parametrize(
    ("tags", "spoken"),
    [("zh-Hans en", "zh"), ("zh-Hant", "zh"), ("yue-Hant", "zh"), ("ja zh", "zh"), ("en zh-Hans", "en"), ("", "en")],
)
def test_the_first_of_the_systems_languages_that_the_game_has_is_spoken(monkeypatch, tags, spoken):
    locales = [{"language": tag, "country": "CN"} for tag in tags.split()]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    assert language.preferred() == spoken


def swipe(game, name, notches, sideways=0.0):
    """A trackpad's steps of a tenth. pygame lets through only those that complete a notch."""
    game.send(Event(pygame.MOUSEMOTION, pos=game.where(name)))
    way = (notches > 0) - (notches < 0)
    game.send(*[Event(pygame.MOUSEWHEEL, y=way, precise_x=sideways, precise_y=way / 10)] * max(1, abs(notches)))
    game.wait(0.3)


def test_a_trackpad_scrolls_as_far_as_a_wheel(game):
    game.shell.change(mixes=tuple(Mix(name=str(number)) for number in range(20)))
    game.click("solo")
    game.wait(0.5)
    game.click("mixes")
    game.wait(0.5)
    top = game.where("mix:7")
    game.scroll("scroll", -1)
    assert game.where("mix:7") != top
    swipe(game, "scroll", 1)
    assert game.where("mix:7") == top


def test_a_swipe_turns_one_page_and_a_sideways_one_none(game, monkeypatch):
    SCREENS["past-deals"](game)
    turns = []
    monkeypatch.setattr(game.scene.deals, "turn", turns.append)
    for notches, sideways in ((-12, 0), (0, 0.8), (1, -0.8), (5, 0.02)):
        swipe(game, "list", notches, sideways)
    assert turns == [True, False]


def test_the_keys_that_compose_a_word_reach_nothing_else(game):
    game.open(routes.Profile())
    form = game.scene
    game.send(Event(pygame.TEXTEDITING, text="lao"))
    for key in (pygame.K_DOWN, pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_F1):
        game.key(key)
        assert (game.scene, game.shell.focus.name) == (form, "")
    game.send(Event(pygame.TEXTEDITING, text=""), Event(pygame.TEXTINPUT, text="老"))
    game.key(pygame.K_RETURN)
    assert game.shell.settings.name == "老"


@pytest.mark.parametrize("away", ["window", "dialog"])
def test_a_word_left_unfinished_gives_the_keys_back(game, away):
    game.open(routes.Profile())
    game.send(Event(pygame.TEXTEDITING, text="lao"))
    if away == "window":
        game.send(Event(pygame.WINDOWFOCUSLOST))
        game.key(pygame.K_ESCAPE)
    else:
        game.click("yes")
    game.key(pygame.K_TAB)
    assert (len(game.scenes), bool(game.shell.focus.name)) == (1, True)


def test_gaining_the_focus_turns_the_input_method_off_unless_a_field_wants_it(game, monkeypatch):
    stops = []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: stops.append(len(game.scenes)))
    game.send(Event(pygame.WINDOWFOCUSGAINED))
    game.open(routes.Profile())
    game.send(Event(pygame.WINDOWFOCUSGAINED))
    assert stops == [1]


@pytest.mark.parametrize(
    ("remembered", "size"),
    [(None, (1600, 900)), ((1100, 700), (1100, 700)), ((3000, 700), (1600, 900)), ((1920, 1009), (1920, 900))],
)
def test_the_window_opens_clear_of_the_taskbar(monkeypatch, remembered, size):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    assert opening_size(remembered) == size


class Window:
    size = (1100, 700)

    def maximize(self):
        self.size = (1920, 1009)

    def set_fullscreen(self, desktop):
        self.size = (1920, 1080)


def test_a_maximised_window_reopens_maximised_and_keeps_the_size_that_it_goes_back_to():
    placement = Placement(window := Window(), Settings())
    window.maximize()
    placement.follow([Event(pygame.WINDOWSIZECHANGED), Event(pygame.WINDOWMAXIMIZED), Event(pygame.WINDOWMINIMIZED)])
    left = placement.as_settings()
    assert left == {"window": (1100, 700), "maximised": True}
    placement = Placement(window := Window(), Settings(**left))
    assert (window.size, placement.as_settings()) == ((1920, 1009), left)
    window.size = (1200, 800)
    placement.follow([Event(pygame.WINDOWRESTORED)])
    placement.fill_screen(True)
    assert placement.as_settings() == {"window": (1200, 800), "maximised": False}


def test_the_size_is_saved_on_leaving_and_the_screen_saver_is_allowed_outside_a_room(home):
    quit_at_once = """
import pygame, game.ui.shell as s
s.Shell.run = lambda shell: (setattr(shell.window, "size", (1111, 600)), print(pygame.display.get_allow_screensaver()))
"""
    assert paodekuai(patched=quit_at_once, without=["SDL_VIDEO_ALLOW_SCREENSAVER"])[:2] == (0, "True\n")
    assert SettingsFile(home / "settings.json").current.window == (1111, 600)


@pytest.mark.parametrize(("platform", "program"), [("win32", []), ("darwin", ["open"]), ("linux", ["xdg-open"])])
def test_a_folder_under_a_chinese_user_name_is_opened_by_its_path(tmp_path, monkeypatch, platform, program):
    folder, opened = tmp_path.resolve() / "王 奶奶 100%", []
    with monkeypatch.context() as system:
        system.setattr(sys, "platform", platform)
        system.setattr(os, "startfile", opened.append, raising=False)
        system.setattr(subprocess, "Popen", lambda command, **_how: opened.extend(command))
        exports.open_folder_of(folder / "账本.csv")
    assert opened == [*program, folder]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows always has its file manager")
def test_without_a_file_manager_the_player_is_told_where_the_file_is(game, tmp_path, monkeypatch):
    told = []
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(game.shell.toast, "show", lambda text, _seconds: told.append(text))
    save_and_tell(game.shell, lambda: tmp_path / "账本.csv", offer_folder=True)
    game.wait(0.3)
    game.click("yes")
    assert [str(tmp_path / "账本.csv") in text for text in told] == [True]
