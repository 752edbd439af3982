"""Each room for one person, played through messages alone."""

import random
from concurrent.futures import Future
from contextlib import closing
from datetime import date
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from game.career.coins import STARTING_COINS
from game.career.lessons import LESSONS, TUTORIAL_REWARD
from game.career.puzzles import open_hands_play, puzzles_for
from game.client.replay.replay_frames import ReplayFrames
from game.client.session.match_reviews import MatchReviews
from game.client.session.session import Session
from game.coach.review import Decision, Option
from game.profile.career_match import left_unfinished
from game.profile.scorekeeper import Scorekeeper
from game.protocol import actions, solo
from game.protocol.actions import AskReview, Auto, Play
from game.protocol.notices import Chat, Event, Told, Update
from game.protocol.solo import (
    Corrected,
    DrillStatus,
    GiveUp,
    LessonStatus,
    OpenDrill,
    OpenLesson,
    OpenPuzzle,
    PlayOn,
    PlayOut,
    PuzzleStatus,
    ResumeMatch,
    RetryStatus,
    StartAgain,
    TakeBack,
)
from game.protocol.table import Phase
from game.protocol.values import Face
from game.rules import Deal, Malformed, Record, rule_set
from game.table.mover import decided
from game.table.retries import play_on_from
from tests.deals import deal_of
from tests.rigs import canned_reviews, quick_coach
from tests.rigs.solo import deal_at, enter, play, sit, table_at, wait_for_turn

DAY = date(2025, 12, 2)
WHOLE = Deal.shuffled(rule_set(), random.Random(1))
ESCAPES = [actions.Vote(True), actions.Rest(True), actions.Leave(), actions.Pause(True), actions.BigScreen(True)]


@pytest.fixture(autouse=True)
def here(client, no_search):
    client.workers.submit = lambda _priority, work, *args, **_then: decided(work(*args))


def solve(puzzle):
    while not puzzle.latest.outcome:
        wait_for_turn(puzzle)
        if puzzle.seat.choices(puzzle.latest):
            puzzle.send(Play(puzzle.latest.step, open_hands_play(deal_at(puzzle))))
    return puzzle.status(PuzzleStatus)


def test_a_puzzle_is_taken_back_and_pays_once_with_fewer_stars(client):
    with closing(enter(client, OpenPuzzle(DAY.isoformat(), 0))) as puzzle:
        start = deal_at(puzzle)
        assert puzzle.status(PuzzleStatus) == PuzzleStatus(puzzles_for(DAY)[0].dealt, (100, 50))
        for way_back in (TakeBack(), StartAgain()):
            puzzle.send(Play(step := puzzle.latest.step, start.view().legal_plays()[0]))
            puzzle.poll(10)
            assert puzzle.status(PuzzleStatus).can_take_back
            puzzle.send(way_back)
            puzzle.send(Play(step, start.view().legal_plays()[0]))  # A late double click.
            assert (deal_at(puzzle), puzzle.status(PuzzleStatus).can_take_back) == (start, False)
        assert (solve(puzzle).stars, [news.coins for news in puzzle.news]) == (2, [100])
        puzzle.send(StartAgain())
        assert deal_at(puzzle).winner == 0
    with closing(enter(client, OpenPuzzle(DAY.isoformat(), 0))) as again:
        assert (again.status(PuzzleStatus).at_stake, solve(again).stars, solve(again).reward) == (None, 3, 0)
    assert client.career.wallet().coins == STARTING_COINS + 100


def test_a_puzzles_only_hint_is_the_solvers_and_halves_its_reward(client):
    with closing(enter(client, OpenPuzzle(DAY.isoformat(), 0))) as puzzle:
        puzzle.poll(0)
        assert {puzzle.seat.next_hint(puzzle.latest) for _press in range(3)} == {open_hands_play(deal_at(puzzle))}
        assert (solve(puzzle).stars, solve(puzzle).reward) == (1, 50)


@pytest.mark.parametrize("opening", [OpenPuzzle(DAY.isoformat(), 0), OpenLesson(0)])
def test_nothing_solves_an_open_deal_for_the_player(client, opening):
    with closing(enter(client, opening)) as session:
        for action in (Auto(True), PlayOut()):
            session.send(action)
        session.poll(60)
        assert deal_at(session).board.history == ()


def test_the_tutorial_corrects_another_legal_play_and_pays_at_its_end(client):
    for number, script in enumerate(LESSONS):
        with closing(enter(client, OpenLesson(number))) as lesson:
            if number == 0:
                play(lesson, "3")
                assert lesson.poll(0)[-1] == Corrected(lesson.status(LessonStatus).next_play)
            while not lesson.latest.outcome:
                wait_for_turn(lesson)
                lesson.send(Play(lesson.latest.step, lesson.status(LessonStatus).next_play))
            assert deal_at(lesson) == script.deal.after(*script.plays)
            assert lesson.status(LessonStatus).reward == TUTORIAL_REWARD * (script is LESSONS[-1])


def test_a_lessons_characters_can_be_greeted_and_thrown_at(client):
    with closing(enter(client, OpenLesson("hunan"))) as lesson:
        for gesture in (actions.Say(phrase="hello"), actions.Throw("flower", 1)):
            lesson.send(gesture)
            assert Chat(0, gesture) in lesson.poll(10)


def test_a_stage_too_tells_of_damaged_weights_once(client, monkeypatch):
    del client.workers.think, client.workers.submit
    monkeypatch.setattr("game.runtime.worker_process.Pipe", Mock(side_effect=OSError))
    monkeypatch.setattr("game.runtime.workers.weights_problem", lambda: Malformed("damaged"))
    for _try in range(2):
        with closing(enter(client, solo.OpenStage(3))):
            client.workers.wait()
    assert list(map(str, client.problems())) == ["damaged"]


def test_only_a_drills_first_answer_counts_and_one_that_cannot_be_judged_does_not(client, failed_advice):
    canned_reviews.fill(client.career, 12)
    coaching, made = client.profile.coaching, Option((), 0, 0)
    (opening, *_others), before = coaching.drills(), coaching.book()

    judges, client.profile.reviews.judge_again = [], lambda view, cards, first: decided(judges[-1](view, cards))

    def answer(judge):
        judges.append(judge)
        drill.send(Play(drill.latest.step, deal_at(drill).view().legal_plays()[0]))
        return drill.poll(60)

    def right(_view, cards):
        return Decision(opening.number, option := made._replace(cards=cards), (option,), 0, 0)

    with closing(enter(client, opening)) as drill:
        asked = deal_at(drill)
        assert [type(each) for each in answer(lambda *_asked: None)].count(Told) == 1
        assert (deal_at(drill), coaching.book(), failed_advice.pop()) == (asked, before, "a verdict failed")
        for _try in range(2):
            answer(right)
            status = drill.status(DrillStatus)
            assert (status.first_right, status.rights, status.verdict.mistake) == (True, 1, False)
            assert len(deal_at(drill).board.history) == opening.number
            drill.send(StartAgain())
    assert [when.answers for slip, when in coaching.book().items() if when != before[slip]] == [1]


@pytest.mark.parametrize("opening", [ResumeMatch(), OpenDrill("no such deal", 1), OpenLesson(99), solo.OpenStage(99)])
def test_what_there_is_not_cannot_be_opened(client, opening):
    with pytest.raises(LookupError):
        enter(client, opening)


@pytest.mark.parametrize(("plays", "phase", "turn"), [(-2, Phase.BIDDING, 1), (1, Phase.PLAYING, 1)])
def test_a_record_is_played_on_from_a_play_or_an_answer_and_counts_for_nothing(client, plays, phase, turn):
    record = Record(deal_of("3K2", "468", "579", shutout_bid=True).after("3", "4"))
    faces = (Face("cat"), Face("fox", "玥玥"), Face("lion"))
    frames = ReplayFrames(record, faces)
    shown, hands = frames.table_state(plays, 1), frames.deal(plays).hands
    with closing(enter(client, PlayOn(shown.terms, shown.board, hands, plays < 0, 1, faces))) as session:
        latest = session.latest
        assert (latest.phase, latest.board.turn, latest.seat, latest.players[1].name) == (phase, turn, 1, "玥玥")
        session.set_auto(True)
        for _second in range(30):
            session.poll(1)
        assert (bool(session.latest.outcome), client.career.deals()) == (True, 0)


@pytest.mark.parametrize(
    ("lead", "words"), [("KK", "This time you won it"), ("3", "The same choice, and the same score")]
)
def test_a_second_try_ends_beside_the_first_and_can_be_made_again(client, lead, words):
    start = deal_of("KK3", "456", "A2")
    record = Record(start.after("3", "4", "2", "-", "-", "A"), 10)
    faces = (Face("cat"), Face("fox"), Face("lion"))
    with closing(enter(client, play_on_from(start, record, 0, faces))) as retry:
        assert retry.status(RetryStatus) == RetryStatus()
        for cards in (lead, "3"):
            wait_for_turn(retry)
            if not retry.latest.outcome:
                play(retry, cards)
        retry.poll(10)
        shown = retry.status(RetryStatus)
        assert (shown.before.points, shown.before.choice.zh, shown.before.ending.zh) == (-20, "3", "剩 2 张没出完")
        assert (shown.after.points, len(shown.after.cards)) == (retry.latest.outcome.points[0], len(lead))
        assert (shown.after.won, shown.change.en.startswith(words)) == (lead == "KK", True)
        retry.send(StartAgain())
        assert (deal_at(retry), retry.status(RetryStatus)) == (start, RetryStatus())


def test_a_deal_for_coins_has_no_way_out_but_to_be_played_out(client):
    with closing(sit(client, WHOLE, for_coins=True)) as match:
        for action in (GiveUp(), TakeBack(), StartAgain(), *ESCAPES):
            match.send(action)
    assert left_unfinished(client.career).match.deal == WHOLE
    with closing(enter(client, ResumeMatch())) as match:
        match.send(PlayOut())
        for _move in range(99):
            match.poll(0)
    points = match.latest.outcome.points[0]
    assert (client.career.wallet().coins, left_unfinished(client.career)) == (STARTING_COINS + points, None)


def test_the_review_of_a_result_is_asked_for_by_its_step(client):
    client.profile.reviews.of = lambda *asked: decided(quick_coach.reviewed(*asked))
    with closing(sit(client, deal_of("KQJT92", "34", "35").after(*"K--Q--J--T--9--"))) as match:
        match.send(AskReview(step=match.latest.step))
        assert match.reviews == {}
        play(match, "2")
        match.send(AskReview(step=match.latest.step))
        review = match.reviews[match.latest.step]
    assert ([each.number for each in review.mistakes], review.luck + review.skill) == ([1], pytest.approx(8))


def test_a_result_is_not_given_the_review_of_another_tables_with_the_same_step(client):
    """Tables count their own steps, and a player may move from one to another."""
    asked, results = [], []
    client.profile.reviews.of = lambda *deal: (asked.append((Future(), quick_coach.reviewed(*deal))), asked[-1][0])[1]
    for loser, plays in (("34", "K--Q--J--T--9--"), ("46", "9--T--J--Q--K--")):
        with closing(sit(client, deal_of("KQJT92", loser, "35").after(*plays))) as match:
            play(match, "2")
            results.append(Update(Event.PLAYED, 0, table_at(match).public(), table_at(match).private(0)))
    assert results[0].public.step == results[1].public.step
    room = Mock()
    session = Session(Scorekeeper(room, client.profile, client.translate), client.translate)
    reviews = MatchReviews(session, client.translate)
    for number, result in enumerate(results, 1):
        room.poll.side_effect = [[match.room, replace(result, public=replace(result.public, number=number))], []]
        session.poll(0)
        reviews.follow(session.latest)
        assert (reviews.review, reviews.match_sums()) == (None, None)
        asked[-1][0].set_result(asked[-1][1])
        session.poll(0)
        assert reviews.follow(session.latest)
        assert reviews.review.skill == quick_coach.reviewed(reviews.deal.record, 0).skill
    skills = [review.skill for _coming, review in asked]
    assert (skills[0] != skills[1], reviews.match_sums().skill) == (True, sum(skills))


def test_a_room_among_people_ignores_all_of_this(room):
    rig = room()
    owner = rig.start()[0]
    rig.turn()
    before = rig.table.match.deal
    for action in (TakeBack(), StartAgain(), PlayOut(), GiveUp(), solo.SetSparring(True), ResumeMatch(), OpenLesson(0)):
        owner.send(action)
    owner.send(actions.Say("still here"))
    rig.until(lambda: owner.remarks, step=0.01)
    assert (rig.table.match.deal, owner.auto) == (before, False)
