from contextlib import closing

import pygame
import pytest

from game.career.achievements import ACHIEVEMENTS
from game.career.coins import GIFTS, LEVEL_REWARD, STARTING_COINS
from game.career.cosmetics import COSMETICS
from game.career.tasks import WEEKLY
from game.profile.career import Career
from game.profile.earnings import Earnings
from game.protocol.values import PLACES
from game.rules import Record
from game.runtime.assets import SPRITES
from game.store.database import Database
from game.ui import routes
from game.ui.engine.pictures import Pictures
from game.ui.screens.journey.scene import JourneyScene
from game.ui.widgets import decor
from tests.deals import deal_of
from tests.profile.test_career import WON, finish
from tests.rigs.screens import reward_screens
from tests.rigs.screens.reward_screens import grant
from tests.ui.test_text_fits import misfits

HUNAN, JADE = COSMETICS["hunan"], COSMETICS["jade"]


def dress_drawn(game, monkeypatch):
    """The rooms and the card backs in the next frame."""
    seen, get = set(), Pictures.get

    def noting(self, picture, scale):
        seen.update(getattr(picture, "layers", ())[:1], filter(None, [getattr(picture, "back", "")]))
        return get(self, picture, scale)

    with monkeypatch.context() as patch:
        patch.setattr(Pictures, "get", noting)
        game.send(pygame.Event(pygame.WINDOWEXPOSED))
    return {name for name in seen if "felt" not in name}


def test_a_purchase_asks_first_and_then_shows_at_tables_and_in_replays(game, monkeypatch):
    grant(game, HUNAN.price + JADE.price)
    game.click("rank", "shop", "shelf:place", "look:hunan", "buy")
    game.key(pygame.K_RETURN)
    game.click("no")
    assert game.career.wallet().coins == STARTING_COINS + HUNAN.price + JADE.price
    game.click("buy", "yes", "shelf:back", "look:jade", "buy", "yes", "close", "close")
    assert game.career.wallet().coins == STARTING_COINS
    game.sit(deal_of("345", "467", "289").after("3"))
    game.wait(0.3)
    assert dress_drawn(game, monkeypatch) == {"room-hunan", "jade"}
    game.table.place = "summit"
    assert dress_drawn(game, monkeypatch) == {"room-summit", "jade"}
    game.shell.navigator.show(game.scenes[0])
    game.shell.navigator.open(routes.Replay(Record(WON)))
    assert "room-hunan" in dress_drawn(game, monkeypatch)
    game.shell.navigator.show(game.scenes[0])
    game.send()
    game.click("rank", "shop", "shelf:place", "take-off")
    assert game.shell.settings.place is None


def test_what_cannot_be_had_yet_can_be_looked_at_but_not_bought(game):
    game.click("rank", "shop")
    for key in ("emperor", "sunrise", "dragon", "summit"):
        game.click(f"shelf:{COSMETICS[key].kind}", f"look:{key}")
        assert (game.scene.picked.key, game.names & {"buy", "wear"}) == (key, set())
    game.click("earn")
    assert isinstance(game.scene, JourneyScene)
    game.shell.navigator.open(routes.Rank())
    assert len(game.scenes) == 2


def test_coins_that_another_copy_spent_meanwhile_buy_nothing(game):
    grant(game, JADE.price)
    game.click("rank", "shop", "shelf:back", "look:jade", "buy")
    with closing(Database(game.career.database.path)) as database:
        Earnings(Career(database)).buy(HUNAN)
    game.click("yes")
    assert (game.shell.settings.card_back, bool(game.shell.toast.text)) == ("fortune", True)
    assert game.career.wallet().coins == STARTING_COINS + JADE.price - HUNAN.price


def test_claims_fly_to_the_purse_and_leave_nothing_to_claim(game):
    finish(game.career, WON, "a")
    before = game.career.wallet().coins
    game.click("gifts", "sign-in")
    assert (game.shell.coins.in_the_air, "sign-in" in game.names) == (GIFTS[0], False)
    game.click("close", "medals", "claim:first-win", "claim-all")
    assert game.shell.coins.in_the_air == game.career.wallet().coins - before - GIFTS[0] == 1200
    game.click("close")
    game.wait(1.6, 0.8)
    assert (game.shell.coins.in_the_air, game.scene.today.gifts_due, game.scene.today.medals_due) == (0, 0, 0)


def test_a_new_level_is_cheered_on_the_home_screen_without_stopping_a_click(game):
    reward_screens.level_up(game)
    assert (bool(game.shell.cheer.title), "rank" in game.names) == (True, True)
    game.wait(3, 1)
    assert (game.shell.cheer.title, game.career.wallet().coins) == ("", STARTING_COINS + 2 * LEVEL_REWARD)


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_medal_and_weekly_task_fits_in_large_print(game, monkeypatch, language):
    game.restart(language)
    game.shell.change(large_print=True)
    game.click("medals")
    for game.scene.picked in ACHIEVEMENTS:
        assert misfits(game, monkeypatch) == []
    game.click("close", "gifts")
    earnings = game.scene.earnings
    for task in WEEKLY:
        week = earnings.now.week
        earnings.now = earnings.now._replace(week=week._replace(task=week.task._replace(task=task)))
        assert misfits(game, monkeypatch) == []


@pytest.mark.parametrize("place", PLACES)
def test_a_places_three_felts_have_the_same_colours(place):
    def svg(name):
        return (SPRITES / f"scenes/{name}.svg").read_text(encoding="utf-8")

    phones, colours = svg(f"phone-felt-{PLACES[0]}"), decor.RIM_AND_CLOTH[place].split()
    for original, colour in zip(decor.RIM_AND_CLOTH[PLACES[0]].split(), colours, strict=True):
        assert (original in svg("shared-felt"), colour in svg(f"felt-{place}")) == (True, True)
        phones = phones.replace(original, colour)
    assert phones == svg(f"phone-felt-{place}")
