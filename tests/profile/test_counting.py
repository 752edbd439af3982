"""记牌训练 by messages alone."""

from concurrent.futures import Future
from itertools import count
from unittest.mock import Mock

import pytest

from game.career.counting.ladder import QUESTIONS
from game.career.counting.questions import set_question
from game.profile.counting import CountingRecord
from game.protocol.counting import AnswerQuiz, CountingStatus, NextQuestion, OpenCounting, ShowLadder, StartRound
from game.protocol.notices import Told
from game.protocol.solo import AskAgain
from tests.rigs.solo import enter, room_at


@pytest.fixture
def drill(client, monkeypatch):
    def at_once(_priority, work, *given):
        (result := Future()).set_result(work(*given))
        return result

    keys = count()
    monkeypatch.setattr(client.workers, "submit", at_once)
    monkeypatch.setattr("game.profile.counting.secrets", Mock(token_hex=lambda _bytes: f"{next(keys):016x}"))
    return lambda: enter(client, OpenCounting("sichuan", {}))


def status(session):
    return session.status(CountingStatus)


def answer(session, right):
    question = room_at(session)._question
    choice = question.choices.index(question.answer)
    session.send(AnswerQuiz(status(session).step, choice if right else (choice + 1) % len(question.choices)))


def play(session, *marks, focus=None):
    session.send(StartRound(status(session).step, focus))
    for right in marks:
        answer(session, right)
        session.send(NextQuestion(status(session).step))
    return status(session)


def test_the_level_follows_the_player_up_and_down_and_the_ladder_reports_it(drill, client):
    session = drill()
    assert (status(session).ladder.level, CountingRecord(client.career).level()) == (1, 0)
    up = play(session, 1, 1, 0, 1, 1)
    assert (up.ladder.level, up.ladder.moved, up.marks) == (2, 1, (True, True, False, True, True))
    assert play(session, 0, 0, 0, 0, 0, focus="pair").ladder.moved is None
    assert play(session, 1, 0, 0, 0, 1).ladder.moved == -1
    ladder = status(drill()).ladder
    assert (ladder.level, ladder.rounds, ladder.moved) == (1, 3, None)
    assert [(each.right, each.level) for each in ladder.trend] == [(4, 2), (2, 1)]
    assert [(each.right, each.asked) for each in ladder.rungs[:4]] == [(4, 6), (2, 4), (0, 5), (0, 0)]


def test_a_double_tap_or_a_late_message_changes_nothing(drill):
    session = drill()
    for _tap in range(2):
        session.send(StartRound(0))
    first = status(session)
    for late in (NextQuestion(first.step), AnswerQuiz(first.step - 1, 0), AnswerQuiz(first.step, -1)):
        session.send(late)
    assert status(session) == first and first.quiz and not first.solution
    answer(session, False)
    answer(session, True)
    assert status(session).marks == (False,)
    for tap in (NextQuestion(first.step), NextQuestion(first.step), AnswerQuiz(first.step, 0)):
        session.send(tap)
    second = status(session)
    assert (second.step, second.marks, second.solution) == (first.step + 1, (False,), None)
    session.poll(0)
    session.send(AskAgain())
    assert session.poll(0) == [second]


def test_leaving_midway_keeps_the_answers_and_brings_the_same_question(drill):
    third = play(session := drill(), 1, 0)
    session.send(ShowLadder())
    assert status(session).ladder.answered == 2
    session.close()
    again = play(session := drill())
    assert (again.quiz, again.marks) == (third.quiz, (True, False))
    for _question in range(QUESTIONS - 2):
        session.send(NextQuestion(status(session).step))
        answer(session, True)
    session.close()  # With the last solution still on show.
    assert status(drill()).ladder.level == 2


def test_a_question_that_cannot_be_set_leads_back_to_the_ladder(drill, client, monkeypatch, failed_advice):
    (failed := Future()).set_exception(LookupError())
    monkeypatch.setattr(client.workers, "submit", lambda _priority, work, *_given: work is set_question and failed)
    assert play(session := drill()).ladder
    assert any(isinstance(each, Told) for each in session.poll(0)) and failed_advice.pop()
