import pygame

from game.career.coins import STARTING_COINS
from game.career.knockout.tiers import TIERS
from game.ui import routes
from game.ui.dialogs.dialog import Message
from game.ui.screens.knockout.ceremony import Ceremony
from game.ui.screens.knockout.dialogs import RoundResult, TableScores
from game.ui.table.contest import ContestTable
from tests.rigs.knockout import climb


def test_too_few_coins_are_explained_and_an_entry_leads_to_a_table_that_waits(game):
    mountain = game.open(routes.Knockout())
    game.career.earn({"spent": TIERS["master"].fee - STARTING_COINS})
    game.wait(0.1)
    game.click("tier:master", "go")
    assert isinstance(game.scene, Message) and "还差 200 金币" in game.scene.text
    game.click("yes", "tier:easy", "go", "go")
    assert isinstance(game.scene, ContestTable)
    game.until(lambda: game.table.hand.cards, step=0.25)
    game.key(pygame.K_ESCAPE)
    game.shell.navigator.show(mountain)
    game.wait(0.1)
    assert (mountain.run.begun, game.career.wallet().coins) == (True, TIERS["master"].fee - TIERS["easy"].fee)
    game.click("table:0:4")
    assert isinstance(game.scene, TableScores)


def test_the_end_of_a_round_is_shown_once_and_leads_to_another_entry(game):
    climb(game.shell.client.profile, won=3, seen=2)
    game.open(routes.Knockout())
    game.wait(2, 1)
    assert isinstance(game.scene, Ceremony)
    game.start()
    mountain = game.open(routes.Knockout())
    game.wait(2, 1)
    game.click("yes")
    game.wait(0.1)
    assert (game.scene, mountain.run.title.zh) == (mountain, "冠军")
    game.click("go")
    assert (mountain.run, "last" in game.names) == (None, True)

    climb(game.shell.client.profile, beaten=True, seen=0)
    game.wait(0.1)
    assert isinstance(game.scene, RoundResult)
    game.key(pygame.K_ESCAPE)
    game.wait(0.1)
    assert (game.scene, mountain.run.closed) == (mountain, True)
