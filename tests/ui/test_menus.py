import pygame
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.client.client import Client
from game.room.wording import about
from game.rules import rule_set
from game.store.settings import Settings
from game.ui.destinations import scene_for
from game.ui.engine import audio, theme
from game.ui.engine.canvas import Canvas
from game.ui.engine.language import _, spoken
from game.ui.screens.home.scene import Home
from game.ui.shell import Shell
from tests.commands import paodekuai


def test_settings_change_by_mouse(game):
    game.click("settings", "language:en")
    x, y = game.where("speed")
    game.drag([(x + 50, y)])
    game.click("tab:play", "counter", "tab:sound")
    x, y = game.where("volume")
    game.drag([(x, y), (0, y)])
    assert game.shell.settings == Settings(language="en", speed="fast", counter=False, volume=0)
    assert spoken() == "en"


@pytest.mark.parametrize(("locale", "language"), [("zh", "zh"), ("de", "en")])
def test_the_first_screen_follows_the_system_and_reports_damaged_settings(game, home, monkeypatch, locale, language):
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": locale, "country": None}])
    (home / "settings.json").write_text("{")
    shell = Shell(game.window, Client(_), scene_for)
    shell.navigator.show(Home(shell))
    shell.frame([], 0)
    shell.close()
    assert spoken() == language
    assert "settings.damaged.json" in shell.toast.text


@pytest.mark.parametrize(("device", "expected"), [(True, ["bomb", "female/bomb", "tense"]), (False, [])])
def test_the_game_is_silent_only_without_a_sound_device(game, monkeypatch, device, expected):
    def no_device(*_args):
        raise pygame.error("no such device")

    heard = []
    for player in ("_play", "_say", "_loop"):
        monkeypatch.setattr(audio, player, lambda name, *_how: heard.append(name))
    if not device:
        monkeypatch.setattr(pygame.mixer, "init", no_device)
    sounds = audio.Audio(Settings())
    sounds.play("bomb")
    sounds.say("fox", "bomb")
    sounds.loop("tense")
    sounds.close()
    assert heard == expected


@pytest.mark.parametrize(("answer", "kept"), [("yes", True), ("no", False)])
def test_going_back_from_changed_house_rules_asks_whether_to_use_them(game, answer, kept):
    game.click("solo", "house", "winner_leads", "close", answer)
    assert (game.shell.settings.table.rule_set.winner_leads, "start" in game.names) == (kept, True)


def test_a_room_can_be_set_up_to_deal_face_down(game):
    game.click("friends", "create", "room_face_down")
    assert "首轮盖牌：第一次轮到自己才能看牌" in [line.zh for line in about(game.shell.settings.room_terms).lines]


def test_a_mix_is_saved_under_a_name_typed_with_an_input_method_and_can_be_deleted(game):
    game.click("solo", "preset:hunan15", "house", "group:turns", "must_play", "save")
    game.send(pygame.Event(pygame.TEXTEDITING, text="lao jia"))
    game.key(pygame.K_RETURN)
    game.type("老家{0}x")
    game.key(pygame.K_BACKSPACE)
    game.click("yes", "preset:classic", "mixes", "mix:老家{0}")
    assert game.shell.settings.table.rule_set == rule_set("hunan15", must_play=False)
    game.click("mixes", "delete:老家{0}", "yes")
    assert (game.shell.settings.mixes, "start" in game.names) == ((), True)


def test_the_window_says_when_the_masters_weights_are_missing():
    missing = """
import pathlib, unittest.mock, game.runtime.worker_process, game.bots.master as master, game.ui.shell as shell
game.runtime.worker_process.Pipe = unittest.mock.Mock(side_effect=OSError)
master.WEIGHTS = pathlib.Path("gone.npz")
shell.Shell.run = lambda self: (self.client.workers.wait(True), self.frame([], 0), print(self.toast.text))
"""
    assert "gone.npz is missing, so it plays as Normal" in paodekuai("play", "--level", "master", patched=missing)[1]


@given(st.text(st.characters(categories=["Mn", "Me", "Cf", "Cs", "Cc", "Zs", "So"]), max_size=4) | st.text(max_size=70))
@example("\ufe0f")
@example("宽" * 5000)
def test_any_text_is_drawn_within_its_room_and_wrapped_without_loss(window, text):
    canvas = Canvas(window.window.size, window.shell.pictures, window.shell.settings)
    for style in (theme.BODY, theme.GOLD_CALL):
        marks = len(canvas.marks)
        assert canvas.text(text, style, (800, 450), room=300) <= 300
        assert len(canvas.marks) == marks + 1 or not canvas.width_of(text, style)
        lines = canvas.wrapped(text[:70], style, 100)
        canvas.paragraph(text[:70], style, (9, 9), 100)
        assert "".join("".join(lines).split()) == "".join(text[:70].split())
