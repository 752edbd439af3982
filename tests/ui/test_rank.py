from datetime import timedelta

import pygame
import pytest

from game.career.standing import Standing
from game.career.summaries import Played
from game.client.training.practice import Question, Sitting
from game.coach.claims import Code
from game.coach.habits import Habit, Schedule, Slip
from game.coach.rating import RANKS, Rating
from game.rules import Record
from game.text.habit_words import HABITS
from game.ui.dialogs.promotion import Promotion
from game.ui.screens.home.scene import Home
from game.ui.screens.mistake_book.table import PracticeTable
from game.ui.screens.past_deals.scene import PastDeals
from game.ui.screens.rank.page import RankPage
from game.ui.screens.statistics.scene import Statistics
from tests.deals import deal_of
from tests.rigs.canned_reviews import canned, fill
from tests.rigs.screens import rank_screens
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
        game.shell.client.coaching.keep(record.deal, canned(record))
        game.send()

    game.click("rank")
    review(2)
    assert len(game.scene.profile.now.recent) == 1
    game.click("past-deals")
    review(1)
    assert [line.gist is not None for line in game.scene.deals.lines] == [True, True]


def test_a_sitting_brings_back_old_mistakes_and_only_each_first_answer_counts(game):
    rank_screens.practice(game)
    sitting, coins = game.table.exercise.sitting, game.career.wallet().coins
    slip, _schedule, played = sitting.questions[0]
    assert game.host.match.deal == played.record.steps()[slip.number - 1]
    assert "hint" not in game.names
    rank_screens.answer(game, right=False)
    game.wait(3, 1)
    assert len(game.host.match.deal.board.history) == slip.number
    game.click("retry")
    for _puzzle in sitting.questions:
        rank_screens.answer(game, right=True)
        game.key(pygame.K_RETURN)
    game.send()
    book = game.shell.client.coaching.book()
    assert [(book[each.slip].due - NOW.date()).days for each in sitting.questions] == [1, 2, 2, 2]
    assert (game.scene.profile.now.due, "book" in game.names) == (0, False)
    assert (game.career.deals(), game.career.wallet().coins) == (12, coins)
    game.career.now = lambda: NOW + timedelta(1)
    game.send()
    game.click("book")
    assert [each.slip for each in game.table.exercise.sitting.questions] == [slip]


def test_an_answer_that_goes_out_is_judged_like_any_other_and_settles_nothing(game):
    record, sitting = Record(deal_of("33", "45", "67").after("3")), Sitting(game.shell.client)
    sitting.questions = [Question(Slip("a", 1, Code.MISSED_WIN, 9), Schedule(), Played("a", record, 0, "easy", ()))]
    game.open(PracticeTable(game.shell, sitting.next()))
    game.wait(2, 0.25)
    assert not game.table.exercise.answered
    rank_screens.answer(game, right=True, play=-1)
    game.wait(2, 0.25)
    assert game.host.match.deal.winner == 0
    game.click("next")
    assert (type(game.scene), sitting.rights, game.career.deals()) == (Home, [True], 0)


def test_a_habits_button_practises_that_habit_and_the_real_coach_judges(game):
    fill(game.career, 12)
    game.click("rank")
    reason = game.scene.profile.now.habits[-1].reason
    game.click(f"practise:{reason}")
    exercise = game.table.exercise
    assert {each.slip.reason for each in exercise.sitting.questions} == {reason}
    game.until(lambda: "play" in game.names)
    game.select(exercise.view.legal_plays()[0])
    game.click("play")
    game.shell.client.reviews.wait()
    game.until(lambda: "next" in game.names)
    assert exercise.sitting.rights == [not exercise.verdict.mistake]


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
    rank_screens.rank_provisional(game)
    profile, habits = game.scene.profile, [Habit(reason, 12, 140) for reason in HABITS]
    for rank in range(len(RANKS) + 1):
        trend = (("2026-01-01", Rating(1500, 1470)), ("2026-01-02", Rating(1011, 1200)))
        profile.now = profile.now._replace(standing=Standing(trend, 70, rank), habits=(habits * 2)[3 * rank :][:3])
        assert misfits(game, monkeypatch) == []
