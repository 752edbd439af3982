import re
from contextlib import ExitStack

import pygame
import pytest
import zxingcpp

from game.store.settings_file import SettingsFile
from tests.by_mouse import NEXT_DEAL, PLAY, PLAY_ANYWAY, has_the_result_panel, play_a_room_deal, play_a_solo_deal
from tests.commands import free_port, listening
from tests.deals import deal_of
from tests.xvfb import eventually, is_gold, needs_xvfb, pixel, real_window


def scanned(picture):
    codes = zxingcpp.read_barcodes(pygame.surfarray.array3d(picture).swapaxes(0, 1).copy())
    return codes and codes[0].text


def test_no_frame_before_the_result_is_taken_for_it(game):
    game.click("solo")
    game.wait(0.3)
    assert not has_the_result_panel(game.window.get_surface())
    game.click("start")
    game.until(lambda: has_the_result_panel(game.window.get_surface()) or "hint" in game.names, step=1 / 30)
    assert "hint" in game.names
    game.click("auto")
    game.skip_to_result()
    assert has_the_result_panel(game.window.get_surface()) and is_gold(game.window.get_surface(), *NEXT_DEAL)


@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_question_about_paying_for_all_is_found_and_answered(game, language):
    game.restart(language)
    game.sit(deal_of("359", "K", "K4"))
    game.wait(0.3)
    game.click("hint", "hint", "play")
    game.wait(0.3)
    assert [is_gold(game.window.get_surface(), *button) for button in (PLAY, PLAY_ANYWAY)] == [False, True]
    game.drag([pixel(*PLAY_ANYWAY)])
    assert len(game.host.match.deal.board.history) == 1


@needs_xvfb
def test_a_deal_is_played_with_xdotool_in_a_real_window(home):
    SettingsFile(home / "settings.json").change(speed="fast")
    with real_window(home) as window:
        assert sum(play_a_solo_deal(window, home).settlement.points) == 0
        window.process.terminate()
        assert window.process.wait(20) == 0


@needs_xvfb
def test_three_real_windows_play_a_deal_in_a_room_whose_code_is_scanned(tmp_path):
    port, homes = free_port(), [tmp_path / name for name in ("外婆", "玥玥", "阿喆")]
    with ExitStack() as stack:
        flags = ("--port", port, "--clock", 0, "--pin", 8866, "--name", homes[0].name)
        host = stack.enter_context(real_window(homes[0], "host", *flags))
        eventually(lambda: listening(port))
        link = eventually(lambda: scanned(host.picture()))
        assert re.fullmatch(f"http://127.0.0.1:{port}/#[0-9a-z]+", link)
        guests = [stack.enter_context(real_window(h, "join", link, "--name", h.name)) for h in homes[1:]]
        records = play_a_room_deal([host, *guests], homes)
    assert [set(record.names) for record in records] == [{home.name for home in homes}]
