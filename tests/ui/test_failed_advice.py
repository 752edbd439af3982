"""Advice that fails is logged, the player is told where they were waiting for it, and the game goes on."""

from concurrent.futures import Future
from datetime import date

import pytest

from game.rules import Record, read_cards
from game.table import verdicts
from game.table.mover import decided
from game.text import verdict_words
from game.ui import routes
from game.ui.screens.daily.scene import Daily
from game.ui.screens.mistake_book.table import PracticeTable
from tests.deals import deal_of
from tests.rigs.screens import coach_screens, rank_screens
from tests.ui.test_coach import said
from tests.ui.test_replay import texts

DEAL = deal_of("KQJT955", "A43", "A76")


def fail(*_given):
    raise ZeroDivisionError


def fails_later(*_given):
    future = Future()
    future.set_exception(ZeroDivisionError())
    return future


def is_cancelled(*_given):
    future = Future()
    future.cancel()
    return future


def cheats(*_given):
    return decided(read_cards("2s"))


def taken(failed_advice):
    found = set(failed_advice)
    failed_advice.clear()
    return {message.removesuffix(" failed") for message in found}


def play_by_hints(game):
    while not game.table.director.state.outcome:
        game.until(lambda: game.table.controls.my_move or game.table.director.state.outcome, step=0.25)
        if "hint" in game.names and game.table.controls.my_move:
            game.click("hint")
            game.until(lambda: game.table.hand.selected)
            game.click("play")
            if "yes" in game.names:
                game.click("yes")
        game.wait(0.25, 0.25)


@pytest.fixture(autouse=True)
def quick(game):
    game.restart("en")
    game.shell.change(speed="turbo")
    coach_screens.quick_coach(game)


@pytest.mark.parametrize(
    ("think", "logged"),
    [(fail, {"thinking"}), *((think, {"a hint", "a bot's move"}) for think in (fails_later, is_cancelled, cheats))],
)
def test_a_deal_is_played_out_though_no_bot_can_think(game, monkeypatch, failed_advice, think, logged):
    monkeypatch.setattr(game.shell.client.workers, "think", think)
    game.sit(deal_of("3579K", "468TA", "468TA"))
    play_by_hints(game)
    assert (game.career.deals(), taken(failed_advice)) == (1, logged)


def test_a_deal_is_played_out_without_even_the_quick_hints(game, monkeypatch, failed_advice):
    monkeypatch.setattr(game.shell.client.workers, "think", fails_later)
    for module in ("mover", "private"):
        monkeypatch.setattr(f"game.table.{module}.hints", fail)
    game.sit(deal_of("3579Q", "468TK", "468TK"))
    play_by_hints(game)
    assert (game.career.deals(), "the quick hints" in taken(failed_advice)) == (1, True)


def test_a_hint_comes_without_the_reason_that_failed(game, monkeypatch, failed_advice):
    monkeypatch.setattr("game.table.mover.hint_reason", fail)
    game.sit(DEAL)
    game.until(lambda: "hint" in game.names)
    game.click("hint")
    game.until(lambda: game.table.hand.selected)
    assert (said(game, monkeypatch), taken(failed_advice)) == ("", {"a hint's reason"})


def test_the_result_and_the_scoreboard_stand_without_their_review(game, monkeypatch, failed_advice):
    monkeypatch.setattr(game.shell.client.profile.reviews, "of", fails_later)
    game.sit(DEAL, deals=1)
    game.click("auto")
    game.skip_to_result()
    assert "The coach could not review this deal" in texts(game, monkeypatch)
    game.click("next")
    game.until(lambda: "again" in game.names)
    assert ("Reviewing…" in texts(game, monkeypatch), taken(failed_advice)) == (False, {"a review"})


@pytest.mark.parametrize("broken", ["judge", "comparison"])
def test_a_play_stands_when_the_sparring_coach_cannot_judge_it(game, monkeypatch, failed_advice, broken):
    monkeypatch.setattr(
        *(
            (game.shell.client.profile.reviews, "judge", fails_later)
            if broken == "judge"
            else (verdicts, "_choice", fail)
        )
    )
    game.shell.change(sparring=True)
    game.sit(DEAL)
    game.until(lambda: "play" in game.names)
    game.select(game.held("K"))
    game.click("play")
    game.until(lambda: len(game.host.match.deal.board.history) > 1)
    assert taken(failed_advice) == {"a verdict"}


def test_a_replay_runs_without_its_review(game, monkeypatch, failed_advice):
    monkeypatch.setattr(game.shell.client.profile.reviews, "of", fails_later)
    page = game.open(routes.Replay(Record(coach_screens.a_careless_deal())))
    game.click("next", "next")
    assert (page.replay.step, "The coach could not review this deal" in texts(game, monkeypatch)) == (2, True)
    assert taken(failed_advice) == {"a review"}


def test_a_replay_stays_at_the_mistake_without_its_words_or_its_better_line(game, monkeypatch, failed_advice):
    monkeypatch.setattr(verdict_words, "why", fail)
    coach_screens.replay(game)
    monkeypatch.setattr(game.shell.client.profile.reviews, "line", fails_later)
    game.click("line")
    replay = game.scene.replay
    assert (replay.step, replay.branched, replay.awaits_line) == (7, None, False)
    assert said(game, monkeypatch) == "I cannot put this one into words."
    assert taken(failed_advice) == {"an explanation", "a better line"}


def test_a_replay_passes_over_a_mistake_that_cannot_be_laid_out(game, monkeypatch, failed_advice):
    monkeypatch.setattr(verdicts, "_choice", fail)
    coach_screens.replay(game)
    game.click("next")
    assert (game.scene.replay.step, taken(failed_advice)) == (8, {"a verdict"})


def test_an_answer_that_cannot_be_judged_is_asked_again_and_does_not_count(game, monkeypatch, failed_advice):
    monkeypatch.setattr(game.shell.client.profile.reviews, "judge_again", lambda *asked, first: fails_later(*asked))
    rank_screens.practice(game)
    asked, book = game.host.match.deal, game.shell.client.profile.coaching.book()
    game.select(asked.view().legal_plays()[0])
    game.click("play")
    game.until(lambda: game.click("yes") if "yes" in game.names else "could not judge" in game.shell.toast.text)
    game.until(lambda: "play" in game.names)
    assert (type(game.scene), game.host.match.deal, game.shell.client.profile.coaching.book()) == (
        PracticeTable,
        asked,
        book,
    )
    assert taken(failed_advice) == {"a verdict"}


def test_another_day_can_be_chosen_when_a_days_puzzles_cannot_be_set(game, monkeypatch, failed_advice):
    with monkeypatch.context() as broken:
        broken.setattr(game.shell.client.workers, "submit", fails_later)
        game.open(Daily(game.shell, date(2025, 12, 2)))
    game.wait(0.3)
    assert "These cards could not be set. Try another day." in " ".join(texts(game, monkeypatch))
    game.click("earlier", "day:2025-12-01")
    game.until(lambda: "puzzle:0" in game.names)
    assert taken(failed_advice) == {"setting the puzzles"}
