"""每日 by mouse."""

import pygame

from game.career.same_deals.envelope import find_codes
from game.protocol.values import Face
from game.ui.dialogs.dialog import Message
from game.ui.widgets.clipboard import copy, pasted
from tests.rigs.same_deals import days_records, friends_code, have_played
from tests.rigs.screens.career_screens import NOW
from tests.rigs.screens.daily_screens import DAY


def test_a_result_is_sent_and_a_friends_is_pasted_and_replayed(game, home):
    game.career.now = lambda: NOW
    have_played(game.career, DAY)
    game.click("daily", "share", "picture")
    assert len(find_codes(pasted())) == 1
    assert [pygame.image.load(each).size for each in home.rglob("pictures/*.png")] == [(1056, 552)]
    game.click("close", "close")

    copy("今晚打牌吗")
    game.click("paste")
    game.until(lambda: isinstance(game.scene, Message))
    game.click("yes")
    copy(f"看我的\n{friends_code(DAY, 7, Face('cat', '奶奶'), 'badly')}")
    game.key(pygame.K_v, pygame.KMOD_CTRL)
    game.shell.client.workers.wait()
    game.until(lambda: "entrant:1:2" in game.names)
    game.click("entrant:1:2", "replay:1")
    shown = game.scene.replay
    assert shown.record.settlement == days_records(DAY, "badly")[2].settlement
    assert shown.players[0].name == "奶奶"
    game.key(pygame.K_ESCAPE)
    game.click("replay:own")
    assert game.scene.replay.record.deal == days_records(DAY)[2].deal
