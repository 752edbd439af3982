"""The journey, by clicks."""

import pygame
import pytest

from game.career.coins import STARTING_COINS
from game.career.journey.stages import LESSON_REWARD, STAGES
from game.ui import routes
from game.ui.screens.journey.scene import JourneyScene
from game.ui.screens.replay.scene import ReplayPage
from tests.rigs.journey.playing import proofs
from tests.rigs.quick_coach import stand_in_for
from tests.rigs.screens.journey_screens import fail, force_line, open_map, see_the_finale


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


@pytest.mark.parametrize(
    ("number", "turns"),
    [
        (13, [("34567", "234567"), ("AAA4", "-"), ("-", "J"), ("AAA", "AAA4"), ("9998", "9998Q")]),
        (19, [("45", "345"), ("JJJK", "KA2"), ("9999J", "JJJ"), ("999", "9999")]),
    ],
    ids=["jiangnan", "chaoshan"],
)
def test_a_regional_lesson_holds_back_each_wrong_play_and_leads_on_to_its_stage(game, number, turns):
    def play(ranks):
        game.select(game.held(ranks))
        step = game.host.step
        game.key(pygame.K_p if ranks == "-" else pygame.K_RETURN)
        game.wait(0.1)
        return game.host.step > step

    game.shell.change(speed="turbo")
    open_map(game, number)
    coins = game.career.wallet().coins
    game.click("start")
    for wrong, right in turns:
        game.until(lambda: game.table.controls.my_move, step=0.25)
        assert (play(wrong), play(right)) == (False, True)
    game.until(lambda: "next" in game.names, step=0.5)
    game.click("next")
    assert (game.table.stage.number, game.career.wallet().coins) == (number, coins + LESSON_REWARD)


def test_a_shutout_stage_says_how_many_cards_are_enough(game, drawn):
    game.shell.change(language="en")
    for number, words in ((16, "15 cards"), (10, "a single card")):
        game.shell.navigator.open(routes.Stage(number))
        assert words in " ".join(text for text, _at in drawn(lambda: game.wait(0.1)))


def test_a_failed_stage_opens_the_replay_at_its_costliest_play_and_back_returns(game):
    stand_in_for(game.shell.client.profile.reviews, game.leftovers)
    fail(game, 3)
    table = game.table
    game.click("coach")
    game.until(lambda: isinstance(game.scene, ReplayPage))
    assert game.scene.route.number == table.status.costliest.number > len(table.setup.opening)
    game.key(pygame.K_ESCAPE)
    game.wait(0.2)
    assert game.scene is table


def test_a_failed_endgame_shows_where_it_was_lost_and_leads_to_another_try(game):
    fail(game, 4)
    game.until(lambda: "coach" in game.names)
    game.click("coach")
    game.wait(0.5)
    game.click("retry")
    assert (game.table.stage.number, game.table.status.outcome) == (4, None)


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
    assert not game.table.status.hinted
    game.click("hint")
    game.wait(0.5)
    game.click("yes")
    game.until(lambda: game.table.hand.selected)
    assert game.table.status.hinted
