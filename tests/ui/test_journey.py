"""The journey, by clicks."""

from game.career.coins import STARTING_COINS
from game.career.journey.stages import LESSON_REWARD, STAGES
from game.ui.scenes.journey import JourneyScene
from tools.journey.playing import proofs
from tools.journey_screens import force_line, open_map, see_the_finale


def test_a_place_opens_with_its_lesson_and_a_won_stage_opens_the_next(game):
    open_map(game, 1)
    game.click("stage:2")
    assert "start" not in game.names
    game.click("stage:1", "start")
    for ranks in ("A", "88834", "5"):
        game.until(lambda: "play" in game.names, step=0.25)
        game.select(game.held(ranks))
        game.click("play")
    game.until(lambda: "next" in game.names, step=0.25)
    game.click("next")
    game.wait(0.5)
    game.click("go")
    game.until(lambda: game.table.director.state.board and game.table.director.caught_up, step=0.25)
    force_line(game, proofs()[1][0].best[0])
    see_the_finale(game)
    game.click("leave")
    game.wait(0.2)
    assert isinstance(game.scene, JourneyScene)
    assert (game.scene.chosen, game.scene.journey.progress.all_stars) == (STAGES[1], 3)
    assert game.scene.journey.coins == STARTING_COINS + LESSON_REWARD + STAGES[0].reward


def test_the_first_hint_of_a_try_asks_first(game):
    open_map(game, 4)
    game.click("start")
    game.wait(0.5)
    game.click("go")
    game.until(lambda: "hint" in game.names)
    game.click("hint")
    game.wait(0.5)
    game.click("no")
    game.wait(0.5)
    assert not game.table.attempt.seat.hinted
    game.click("hint")
    game.wait(0.5)
    game.click("yes")
    game.until(lambda: game.table.hand.selected)
    assert game.table.attempt.seat.hinted
