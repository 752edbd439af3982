from datetime import timedelta

from game.ui import routes
from game.ui.screens.home.scene import Home
from tests.rigs.same_deals import have_played
from tests.rigs.screens import home_screens


def proposed(game):
    game.wait(0.1)
    return [
        hit.name.partition(":")[2] for hit in game.shell.pointer.hits if hit.name.startswith(("up-next:", "then:"))
    ][1:]


def follow(game, name):
    game.click(name)
    route = game.scene.route
    game.scene.close()
    game.send()
    return route


def test_a_newcomer_is_led_to_the_tutorial_and_a_first_game_which_then_waits(game):
    assert proposed(game) == ["tutorial", "first_game", "same_deals"]
    assert [follow(game, name) for name in ("up-next:tutorial", "then:first_game")] == [
        routes.Tutorial(),
        routes.QuickDeal(),
    ]
    assert proposed(game)[0] == "match"


def test_what_is_done_gives_way_until_midnight(game):
    home_screens.evening(game)
    assert proposed(game) == ["mistakes", "week_prize", "journey"]
    names = ("up-next:mistakes", "then:week_prize", "league", "knockout", "shop")
    opened = [routes.MistakeBook(), routes.Gifts(), routes.League(), routes.Knockout(), routes.Shop()]
    assert [follow(game, name) for name in names] == opened
    tomorrow = game.career.now() + timedelta(hours=4)
    game.career.now = lambda: tomorrow
    assert proposed(game) == ["same_deals", "fixture", "mistakes"]
    assert game.scene.agenda.date.zh.endswith("星期五")


def test_the_next_fixture_is_one_click_away_and_leads_once_it_is_begun(game):
    home_screens.later_day(game)
    game.click("then:fixture")
    game.until(lambda: "menu" in game.names and game.table.hand.cards)
    game.start()
    assert proposed(game)[:2] == ["fixture", "same_deals"]


def test_yesterdays_unfinished_deals_are_the_ones_that_open(game):
    have_played(game.career, yesterday := game.career.today() - timedelta(1), deals=2)
    assert proposed(game)[0] == "same_deals"
    assert "3/5" in game.scene.agenda.proposals[0].line.zh
    assert follow(game, "up-next:same_deals") == routes.Daily(yesterday)


def test_the_first_frame_does_not_wait_for_the_agenda(game):
    (home := Home(game.shell)).show()
    game.send()
    assert (home.agenda, "quick" in game.names) == (None, True)
    game.send()
    assert "up-next:tutorial" in game.names
