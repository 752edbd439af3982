"""The coach at the table: the result, the hint's reason and 陪练."""

from concurrent.futures import Future

import pygame
import pytest

from game.coach.moments import BID
from game.store.saved_matches import SavedMatch
from game.text.review_words import figure, luck_and_skill
from game.ui.screens.replay.scene import ReplayPage
from game.ui.screens.solo.second_chance import SecondChance
from game.ui.screens.tutorial.table import Tutorial
from tests.deals import deal_of
from tests.rigs import quick_coach
from tests.rigs.screens import coach_screens
from tests.rigs.solo import watch_career
from tests.ui.test_replay import said, texts

WON = deal_of("KQJT92", "34", "35").after(*"K--Q--J--T--9--")


def test_the_result_does_not_wait_for_the_review_and_one_click_opens_the_first_mistake(game, monkeypatch):
    coming = Future()
    monkeypatch.setattr(game.shell.client.profile.reviews, "of", lambda *_: coming)
    game.sit(WON, stake=10)
    game.until(lambda: "review" in game.names, step=0.25)
    assert ("正在复盘……" in texts(game, monkeypatch), "next" in game.names) == (True, True)
    coming.set_result(review := quick_coach.reviewed(game.table.session.deals[1].record, 0))
    game.send()
    shown = {"失误 1 · 去复盘", f"{figure(review.skill, 10)} 分", f"{figure(review.luck, 10)} 分"}
    assert shown <= set(texts(game, monkeypatch))
    game.click("review")
    assert (type(game.scene), game.scene.replay.step, "again" in game.names) == (ReplayPage, 1, True)


def test_a_resumed_match_sums_the_deals_that_it_has_and_says_how_many(game, monkeypatch):
    coach_screens.quick_coach(game)
    game.sit(WON, deals=2)
    game.click("auto")
    game.skip_to_result()
    game.click("next")
    saved = SavedMatch("again", "normal", False, game.host.match)
    game.table.close()
    game.sit_at(saved)
    game.click("auto")
    game.skip_to_result()
    game.click("next")
    assert any(text.startswith("2 局中的后 1 局") for text in texts(game, monkeypatch))


def test_a_hint_gives_its_reason_while_its_cards_are_raised(game, monkeypatch):
    coach_screens.hint_reason(game)
    assert said(game, monkeypatch).endswith("。")
    game.click("felt")
    assert said(game, monkeypatch) == ""


def test_a_lessons_hint_gives_no_reason(game, monkeypatch):
    game.open(Tutorial(game.shell, 0))
    game.until(lambda: "hint" in game.names, step=0.25)
    game.click("hint")
    game.until(lambda: game.table.hand.selected)
    assert said(game, monkeypatch) == ""


def test_a_big_mistake_is_taken_back_or_left_to_stand(game):
    coach_screens.sparring(game)
    assert (type(game.scene), len(game.host.match.deal.board.history)) == (SecondChance, 1)
    game.click("take-back")
    game.until(lambda: "play" in game.names)
    game.select(game.held("K"))
    game.click("play")
    game.key(pygame.K_ESCAPE)
    game.until(lambda: len(game.host.match.deal.board.history) == 2, step=0.25)
    assert game.scene is game.table


def test_a_rash_bid_is_taken_back_and_asked_again(game, monkeypatch):
    coach_screens.sparring_bid(game)
    assert (type(game.scene), game.host.match.deal.bidder) == (SecondChance, 0)
    assert said(game, monkeypatch).startswith("抢关输赢 640 分，把握")
    game.click("take-back")
    game.until(lambda: "no-bid" in game.names)
    game.click("no-bid")
    game.until(lambda: game.host.match.bidding is None, step=0.25)
    assert game.scene is game.table


@pytest.mark.parametrize(("clicks", "unaided"), [(("bid", "really-bid", "auto"), {BID}), (("auto",), set())])
def test_an_answer_counts_for_the_rating_only_if_it_was_given_by_hand(game, monkeypatch, clicks, unaided):
    kept = watch_career(game.shell.client, monkeypatch)
    coach_screens.quick_coach(game)
    game.sit(deal_of("3K2", "468", "579", first=2, shutout_bid=True), deals=1, declined=0)
    game.until(lambda: "bid" in game.names, step=0.25)
    game.click(*clicks)
    game.skip_to_result()
    assert kept[0].unaided == unaided


@pytest.mark.parametrize("for_coins", [False, True])
def test_only_a_practice_table_has_the_switch(game, for_coins):
    game.sit(deal_of("345", "678", "9TJ"), for_coins=for_coins)
    if "sparring" in game.names:
        game.click("sparring")
    assert game.shell.settings.sparring is not for_coins


@pytest.mark.parametrize(
    ("stake", "figures"), [(1, ["−5.2", "+1.2"]), (10, ["−52", "+12"]), (1000, ["−5,250", "+1,250"])]
)
def test_luck_and_skill_add_up_as_they_are_shown(stake, figures):
    assert [figure(each, stake) for each in luck_and_skill(-4, 1.25, stake)] == figures
