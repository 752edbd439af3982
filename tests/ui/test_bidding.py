import pygame
import pytest

from game.profile.career_match import left_unfinished
from game.protocol.table import Phase
from game.rules import Deal, rule_set
from game.ui import routes
from tests.deals import deal_of
from tests.rigs.screens.regional_screens import REGIONAL_SCREENS

STRONG, PAIRS, WEAK = "3456789TJQKAAAK2", "33445566778899TT", "3456789TJJJQQQKK"


def asked(game, hands=(STRONG, PAIRS, WEAK), declined=0, first=0, **how):
    game.sit(deal_of(*hands, first=first, shutout_bid=True, winner_leads=True), stake=10, declined=declined, **how)
    game.wait(0.2)


@pytest.fixture
def shown(game, drawn):
    return lambda: [name for name, _at in drawn(game.redraw)]


def test_a_bid_is_asked_for_with_its_stakes_and_takes_a_click_on_each_side(game, shown):
    asked(game)
    assert any("320" in text for text in shown()) and {"bid", "no-bid", "sort"} <= game.names
    spot = game.where("bid")
    for _click in range(5):
        game.drag([spot])
    game.key(pygame.K_RETURN)
    game.right_click()
    assert game.host.match.phase is Phase.BIDDING
    game.click("really-bid")
    game.wait(2)
    assert (game.host.match.deal.bidder, game.calls) == (0, [(game.table.director.state.players[0].mascot, "bid")])
    assert shown().count("effects/flag") == 1 and "play" in game.names


@pytest.mark.parametrize(("keys", "bidder", "declined"), [("b", None, 0), ("bb", 0, None), ("bp", None, 1)])
def test_the_keyboard_bids_and_declines(game, keys, bidder, declined):
    asked(game)
    for key in keys:
        game.key(ord(key))
    assert (game.host.match.deal.bidder, game.host.match.declined) == (bidder, declined)


def test_each_no_bid_is_said_and_shown_until_play_begins(game, shown):
    asked(game, first=0)
    game.click("no-bid")
    game.force_bid(False)
    game.wait(0.5)
    assert shown().count("不抢") == 2
    game.force_bid(False)
    game.wait(2)
    assert [line for _mascot, line in game.calls] == ["no_bid"] * 3
    assert "不抢" not in shown() and "effects/flag" not in shown() and "play" in game.names


def test_a_match_that_was_closed_during_the_bidding_asks_again(game, shown):
    asked(game, first=1, declined=2, for_coins=True)
    game.table.close()
    game.shell.navigator.open(routes.QuickDeal())
    game.until(lambda: "bid" in game.names)
    assert shown().count("不抢") == 3  # Two calls and the button.


def test_leaving_during_the_bidding_plays_the_deal_out_without_a_bid(game):
    asked(game, for_coins=True)
    director = game.table.director
    game.click("menu", "leave", "yes")
    game.until(lambda: len(game.scenes) == 1)
    assert director.latest.outcome and director.latest.bidder != 0 and left_unfinished(game.career) is None


def test_auto_can_be_taken_back_during_the_bidding(game):
    asked(game)
    game.click("auto")
    assert "bid" not in game.names
    game.click("take-over")
    game.wait(0.2)
    assert "bid" in game.names


def test_a_broken_bid_leaves_the_breaking_play_in_sight_and_gladdens_all_but_the_bidder(game, shown):
    game.sit(deal_of(WEAK, PAIRS, STRONG, shutout_bid=True).bid_by(1).after("3"))
    game.force("2")
    game.wait(1.5)
    director = game.table.director
    assert [figure.feeling for figure in director.figures] == ["happy", "sad", "happy"]
    assert [len(laid.cards) for laid in director.trick.laid if laid.place == 2] == [1]
    assert {"effects/flag-broken", "抢关失败"} <= set(shown())
    game.until(lambda: "next" in game.names)
    assert "win" in game.sounds and "破了抢关" in shown() and "率先出完" not in shown()
    game.shell.change(large_print=True)
    assert {"抢关的人赔", "抢关失败", "破了抢关"} <= set(shown())


def test_a_made_bid_has_its_moment(game, shown):
    game.sit(Deal.written(rule_set("chaoshan", shutout_bid=True), ["3456789TJQKA2"] * 4).bid_by(0))
    game.until(lambda: game.table.director.state.outcome)  # The last hand goes out by itself.
    game.wait(1.5)
    assert "抢关成功" in shown()


def test_a_big_screen_marks_the_bidder_and_hears_every_answer(game, shown):
    REGIONAL_SCREENS["big-screen-bid"](game)
    assert shown().count("effects/flag") == 1
    assert [line for _mascot, line in game.calls] == ["no_bid", "no_bid", "bid"]
