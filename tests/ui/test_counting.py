"""记牌训练 in the window."""

import pygame

from game.career.counting.ladder import Round
from game.profile.counting import CountingRecord
from game.ui.screens.counting.ladder import LadderPage
from tests.rigs.screens.counting_screens import answer, begin, open_ladder, watch_all


def test_the_plays_wait_for_a_player_who_looks_away_and_leaving_keeps_the_round(game):
    open_ladder(game)
    begin(game, "start")
    drill = game.scene.drill
    game.wait(5, 5)
    assert drill.shown == 0, "the hand is read first"
    game.key(pygame.K_RETURN)
    game.wait(0.5, 0.25)
    game.wait(600, 600)  # The lid was closed.
    game.key(pygame.K_1)
    assert (drill.shown, drill.status.solution) == (1, None)
    game.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    game.wait(3, 0.25)
    assert drill.shown == 1 and "skip" not in game.names
    game.click("main:pause")
    while drill.stage == "watching":
        drill.show_next()
    game.wait(0.4, 0.4)

    game.click("again", "step", "skip")
    game.wait(0.4, 0.4)
    answer(game, right=True)
    game.double_click(game.where("main:next"))
    game.until(lambda: "main:watch" in game.names)
    second = drill.status.quiz
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, LadderPage)
    game.key(pygame.K_ESCAPE)

    open_ladder(game)
    begin(game, "start")
    assert (game.scene.drill.status.quiz, game.scene.drill.status.marks) == (second, (True,))


def test_the_last_answer_of_a_good_round_leads_up_the_ladder(game):
    record = CountingRecord(game.career)
    record.keep(Round("0" * 16, 1, 7, None, (("high", True),) * 4))
    open_ladder(game, preset="sichuan")
    begin(game, "start")
    watch_all(game)
    answer(game, right=False)
    game.click("main:next")
    game.wait(0.2)
    assert (game.scene.ladder.level, game.scene.ladder.moved) == (8, 1)
    begin(game, "start")
    watch_all(game)
    assert "choice:0" in game.names and "again" not in game.names, "the top level's plays go by once"
