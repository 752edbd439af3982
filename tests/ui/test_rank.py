from datetime import timedelta

import pygame
import pytest

from game.career.standing import Standing
from game.career.summaries import Played
from game.coach.claims import Code
from game.coach.habits import Habit, Schedule, Slip
from game.coach.rating import PLACEMENT, RANKS, Rating
from game.protocol.solo import OpenDrill
from game.rules import Record
from game.text.habit_words import HABITS
from game.ui import routes
from game.ui.dialogs.promotion import Promotion
from game.ui.screens.home.scene import Home
from game.ui.screens.past_deals.scene import PastDeals
from game.ui.screens.rank.page import RankPage
from game.ui.screens.statistics.scene import Statistics
from tests.deals import deal_of
from tests.rigs.canned_reviews import canned, fill
from tests.rigs.screens import coach_screens, rank_screens
from tests.rigs.screens.career_screens import NOW
from tests.ui.test_text_fits import misfits


def test_the_profile_is_one_click_from_home_and_leads_to_the_deals_and_the_statistics(game):
    seen = []
    for name in ("rank", "past-deals", "close", "statistics", "close", "close"):
        game.click(name)
        seen.append(type(game.scene))
    assert seen == [RankPage, PastDeals, RankPage, Statistics, RankPage, Home]


def test_a_promotion_waits_for_the_deal_to_be_left_and_is_shown_once(game):
    table = game.sit(deal_of("3579J", "KK", "468"))
    rank_screens.with_a_rank(game, celebrated=False)
    game.wait(1, 0.5)
    assert game.scene is table
    table.close()
    game.until(lambda: "yes" in game.names, step=0.3)
    assert (type(game.scene), "win" in game.sounds) == (Promotion, True)
    game.click("yes", "rank")
    game.restart()
    game.wait(1, 0.5)
    assert (type(game.scene), game.scene.rank > 0) == (Home, True)


def test_an_open_profile_and_list_take_in_a_review(game):
    fill(game.career, 2, unreviewed=2)

    def review(number):
        record = game.career.deal(number).record
        game.shell.client.profile.coaching.keep(record, canned(record))
        game.send()

    game.click("rank")
    review(2)
    assert len(game.scene.earnings.overview.recent) == 1
    game.click("past-deals")
    review(1)
    assert [line.gist is not None for line in game.scene.deals.lines] == [True, True]


def test_a_sitting_brings_back_old_mistakes_and_only_each_first_answer_counts(game):
    rank_screens.practice(game)
    coaching, drills, coins = game.shell.client.profile.coaching, game.table.drills, game.career.wallet().coins
    slips = [next(each for each in coaching.book() if OpenDrill(*each[:2]) == drill) for drill in drills]
    slip = slips[0]
    assert game.host.match.deal == coaching.deal_of(slip).record.steps()[slip.number - 1]
    assert "hint" not in game.names
    rank_screens.answer(game, right=False)
    game.wait(3, 1)
    assert len(game.host.match.deal.board.history) == slip.number
    game.click("retry")
    game.wait(0.5)
    for _puzzle in drills:
        rank_screens.answer(game, right=True)
        game.key(pygame.K_RETURN)
    game.send()
    book = game.shell.client.profile.coaching.book()
    assert [(book[each].due - NOW.date()).days for each in slips] == [1, 2, 2, 2]
    assert (game.scene.earnings.overview.due, "book" in game.names) == (0, False)
    assert (game.career.deals(), game.career.wallet().coins) == (12, coins)
    game.career.now = lambda: NOW + timedelta(1)
    game.send()
    game.click("book")
    assert game.table.drills == drills[:1]


def test_an_answer_that_goes_out_is_judged_like_any_other_and_settles_nothing(game, monkeypatch):
    coaching, slip, marked = game.shell.client.profile.coaching, Slip("a", 1, Code.MISSED_WIN, 9), []
    played = Played("a", Record(deal_of("33", "45", "67").after("3")), 0, "easy", ())
    monkeypatch.setattr(coaching, "book", lambda: {slip: Schedule()})
    monkeypatch.setattr(coaching, "deal_of", lambda _slip: played)
    monkeypatch.setattr(coaching, "reschedule", lambda _slip, when: marked.append(when.rights))
    game.open(routes.MistakeBook())
    game.wait(2, 0.25)
    assert not game.table.status.answered
    rank_screens.answer(game, right=True, play=-1)
    game.wait(2, 0.25)
    assert game.host.match.deal.winner == 0
    game.click("next")
    assert (type(game.scene), marked, game.career.deals()) == (Home, [1], 0)


def test_a_drill_that_has_left_the_book_is_passed_over(game):
    rank_screens.practice(game)
    first, second, *rest = game.table.drills
    game.table.drills = [first, OpenDrill("gone", second.number), *rest]
    rank_screens.answer(game, right=True)
    game.click("next")
    assert (game.table.drills, game.table.rights) == ([first, *rest], [True])


def test_a_habits_button_practises_that_habit_and_the_real_coach_judges(game):
    fill(game.career, 12)
    game.click("rank")
    reason = game.scene.earnings.overview.habits[-1].reason
    game.click(f"practise:{reason}")
    table, book = game.table, game.shell.client.profile.coaching.book()
    assert {slip.reason for slip in book if OpenDrill(*slip[:2]) in table.drills} == {reason}
    game.until(lambda: "play" in game.names)
    game.select(game.host.match.deal.view().legal_plays()[0])
    game.click("play")
    game.shell.client.workers.wait()
    game.until(lambda: "next" in game.names)
    assert table.status.first_right is not table.status.verdict.mistake


def test_the_list_is_filtered_paged_and_opened_by_mouse(game):
    fill(game.career, 26, apart=timedelta(1))
    game.click("replay", "next")
    deals = game.scene.deals
    assert deals.lines[0].id == 19
    game.click("opponents:easy", "span:month", "month:previous")
    assert [(line.opponents, line.at[:7]) for line in deals.lines] == [("easy", "2026-02")] * deals.found != []
    game.click("rules:classic", "clear", "deal:26")
    assert game.scene.replay.record == game.career.deal(26).record


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_habit_and_rank_fits_the_profile(game, monkeypatch, language):
    game.restart(language)
    rank_screens.rank_unrecorded(game)
    live, habits = game.scene.earnings, [Habit(reason, 12, 140) for reason in HABITS]
    for rank in range(len(RANKS) + 1):
        trend = (("2026-01-01", Rating(1500, 1470)), ("2026-01-02", Rating(1011, 1200)))
        standing = Standing(trend, PLACEMENT, 70, rank)
        live.overview = live.overview._replace(standing=standing, habits=(habits * 2)[3 * rank :][:3])
        assert misfits(game, monkeypatch) == []


def test_a_brilliant_is_stamped_at_the_result_and_kept_and_both_open_the_replay_there(game):
    coach_screens.result_brilliant(game)
    found = game.table._ending.reviews.review
    assert (found.flawless, found.best_plays, found.rated.placement.done, "chime" in game.sounds) == (True, 3, 7, True)
    game.click("brilliant")
    assert game.scene.replay.step == (number := found.brilliants[0].number)
    record = game.scene.replay.record
    game.restart()
    coach_screens.quick_coach(game)
    game.click(*["close"] * (not isinstance(game.scene, Home)), "rank", "brilliants", "brilliant:1")
    assert (game.scene.replay.record.deal, game.scene.replay.step) == (record.deal, number)


def test_the_collection_is_paged_from_the_newest_to_the_first(game):
    fill(game.career, 60, brilliants=True)
    game.click("trophy", "brilliants")
    count = len(game.scene.found.honours.brilliants)
    assert (f"brilliant:{count}" in game.names, "brilliant:1" in game.names) == (True, False)
    while "next" in game.names:
        game.click("next")
    assert {"brilliant:1", "previous"} <= set(game.names)


def test_a_hinted_play_earns_no_stamp(game):
    coach_screens.result_brilliant(game, hint=True)
    found, kept = game.table._ending.reviews.review, game.shell.client.profile.coaching.overview().honours
    assert ("brilliant" in game.names, found.flawless, found.own_choices, kept.brilliants) == (False, False, 2, ())
