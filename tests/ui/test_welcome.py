import shutil
from argparse import Namespace
from contextlib import closing

import pytest

from game.career.coins import TIERS, level_for_a_player
from game.career.lessons import LESSONS, TUTORIAL_REWARD
from game.client.client import Client
from game.rules import read_cards, rule_set
from game.store.settings import Mix
from game.ui import launch, routes
from game.ui.engine.language import _
from game.ui.screens.home.scene import Home
from game.ui.screens.solo.table import SoloTable
from game.ui.screens.statistics.scene import Statistics
from game.ui.screens.tutorial.table import Tutorial
from game.ui.screens.welcome.scene import Welcome
from game.ui.shell import Shell
from game.ui.table.lesson import pointed_at
from tests.commands import ROOT
from tests.profile.test_career import WON, finish


@pytest.fixture
def start(window, monkeypatch):
    """Starts the game as its command does and closes it again. Returns the kind of scene that was on top."""
    tops = []
    monkeypatch.setattr(launch, "open_window", lambda **_: window.window)
    monkeypatch.setattr(launch.pygame, "quit", lambda: None)
    monkeypatch.setattr(Shell, "run", lambda shell: tops.append(type(shell.navigator.top)))
    return lambda first=None: launch.launch(Namespace(bind="127.0.0.1", lang="zh", folder=None), first) or tops[-1]


def test_a_first_start_is_welcomed_until_it_answers_but_not_when_it_asks_for_a_screen(start):
    assert [start(), start(routes.Statistics()), start()] == [Welcome, Statistics, Welcome]


def test_a_released_settings_file_is_never_asked(start, home):
    home.mkdir(exist_ok=True)
    shutil.copy(next((ROOT / "tests" / "samples").glob("settings*-1.json")), home / "settings.json")
    assert start() is Home


def test_a_career_with_deals_is_never_asked(start):
    with closing(Client(_)) as client:
        finish(client.career, WON, "a")
    assert start() is Home


def test_the_answers_are_kept_and_the_last_one_deals(game):
    game.open(Welcome(game.shell))
    game.type("外婆")
    game.click("mascot:cat", "large:True", "quick")
    settings = game.shell.settings
    assert (settings.name, settings.mascot, settings.large_print, settings.welcome_due) == ("外婆", "cat", True, False)
    assert [type(scene) for scene in game.scenes] == [Home, SoloTable]
    (saved,) = game.career.unfinished()
    assert (saved.level, saved.for_coins, settings.level) == ("normal", True, "normal")


def test_somebody_who_can_play_is_not_seated_above_their_coins():
    entry = TIERS["normal"].entry
    assert [level_for_a_player(coins) for coins in (entry - 1, entry, 10**6)] == ["easy", "normal", "normal"]


def test_one_click_deals_under_the_last_rules_or_goes_back_to_the_waiting_match(game):
    game.shell.change(table=Mix.of(rules := rule_set("hunan15", heart_ten=True)), level="normal")
    game.click("quick")
    game.until(lambda: game.table.hand.cards)
    (saved,), deal = game.career.unfinished(), game.host.match.deal
    assert (deal.rules, saved.level, saved.for_coins) == (rules, "normal", True)
    game.table.close()
    game.send()
    game.click("quick")
    assert game.host.match.deal.dealt == deal.dealt


def test_arrows_point_at_missing_cards_of_any_suit_then_at_wrong_ones_and_then_at_the_button():
    hand = read_cards("4s 9s 9h 9c")
    four, nine, other, _third = hand
    wanted = (nine, other)
    assert pointed_at(wanted, hand, frozenset()) == ["card:9s", "card:9h"]
    assert pointed_at(wanted, hand, frozenset(hand[3:])) == ["card:9s"]
    assert pointed_at(wanted, hand, frozenset((nine, four))) == ["card:4s"]
    assert pointed_at(wanted, hand, frozenset(hand[2:])) == ["play"]


def test_following_the_arrows_ends_with_a_reward_that_is_paid_once_and_a_first_table(game):
    game.shell.change(speed="turbo", table=Mix.of(rule_set("guanpai")))
    game.open(Tutorial(game.shell, len(LESSONS) - 1))
    while "first-table" not in game.names:
        game.until(lambda: game.table.arrows.names or "first-table" in game.names)
        game.click(*game.table.arrows.names[:1])
    assert (game.career.earn({"tutorial": TUTORIAL_REWARD})[1].reward, game.career.wallet().coins) == (
        0,
        3000 + TUTORIAL_REWARD,
    )
    game.click("first-table")
    assert (game.table.session.latest.players[1].level, game.host.match.terms.rules) == ("easy", rule_set())
