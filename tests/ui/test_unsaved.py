"""What the window says while the disk takes no write."""

import pygame
from pygame import Event

from game.ui.dialogs.dialog import Question
from game.ui.dialogs.unsaved import Unsaved
from game.ui.screens.home.scene import Home
from game.ui.table.top_bar import COUNTER
from tests.rigs.screens import entry_screens
from tests.rigs.screens.lan_screens import soon
from tests.ui.test_entry import box_of

CLOSE = Event(pygame.WINDOWCLOSE), Event(pygame.QUIT)


def test_a_game_that_owes_nothing_closes_at_once(game):
    game.click("power")
    assert game.scenes == []


def test_both_ways_of_closing_ask_first_and_say_what_would_be_lost(game, drawn):
    entry_screens.fill_the_disk(game)
    game.click("power")
    assert {"金币", "回放", "家庭账本", "仍然退出"} <= {what for what, _at in drawn(game.redraw)}
    game.click("no")
    for _press in range(2):
        game.send(*CLOSE)
    assert [type(scene) for scene in game.scenes] == [Home, Unsaved]
    game.click("yes")
    assert game.scenes == []


def test_the_question_says_when_saving_works_again(game):
    entry_screens.quit_unsaved(game)
    game.career.wallet()  # Waits for the try that the question began.
    game.leftovers.close()
    game.career.database.retry(now=True)
    soon(lambda: game.scene.title() == "已保存", game)
    assert not game.career.database.owes


def test_a_host_is_warned_beside_the_counter_and_asked_about_the_scores_and_then_the_room(game):
    entry_screens.scores_at_risk(game)
    assert not box_of(game, "unsaved").colliderect(COUNTER)
    game.click("unsaved")
    assert "别关游戏" in game.scene.text
    game.click("yes", "code")
    assert "unsaved" in game.names
    game.send(*CLOSE)
    assert isinstance(game.scene, Unsaved)
    game.click("yes")
    assert isinstance(game.scene, Question) and "房主" in game.scene.text
    game.click("yes")
    assert game.scenes == []
