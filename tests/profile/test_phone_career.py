"""A phone's career, by messages alone, with the real bots and coach."""

import random
import time
from contextlib import closing
from datetime import datetime

import pytest

from game.profile.phone_career import PhoneCareer
from game.protocol import career as c
from game.protocol import solo
from game.protocol.actions import Play, Ready
from game.protocol.codec import encode, read_from_client, read_from_room
from game.protocol.counting import OpenCounting
from game.protocol.notices import RoomState, Told, Update
from game.protocol.shop import AskShop, ChooseLook, ShopPage
from game.protocol.values import Face, Look
from game.room.identity import id_of
from game.runtime.workers import WorkerPool
from game.store.guests import Guests


class Phone:
    def __init__(self, folder, workers):
        self._guests, self._workers = Guests(folder), workers
        self._guests.begin(id_of("a"), Face("cat", "奶奶"))
        self.career = None
        self.reopen()

    def reopen(self):
        if self.career:
            self._workers.cancel()
            self.career.close()
        self.career, self.last = PhoneCareer(self._guests, id_of("a"), self._workers), {}
        self.career.start()
        self.career.greet()
        self.wait(0)

    def send(self, action):
        self.career.send(read_from_client(encode(action)))
        self.wait(0)

    def wait(self, seconds):
        for message in self.career.poll(seconds):
            self.last[type(message)] = read_from_room(encode(message))

    def until(self, done, play=None):
        deadline = time.monotonic() + 120
        while not done():
            assert time.monotonic() < deadline
            if play and (update := self.last.get(Update)) and update.private.choices:
                self.send(Play(update.public.step, play(update.private.choices)))
            self.wait(1)
            time.sleep(0.005)

    def page(self, asked, kind):
        self.send(asked)
        return self.last[kind]

    def is_over(self):
        return Update in self.last and self.last[Update].public.outcome


@pytest.fixture(scope="module")
def workers():
    with closing(WorkerPool()) as pool:
        yield pool


@pytest.fixture
def phone(tmp_path, workers):
    yield (phone := Phone(tmp_path, workers))
    workers.cancel()
    phone.career.close()


def test_a_home_page_that_is_left_open_follows_midnight(phone):
    career = phone.career.profile.career
    career.now = lambda: datetime(2027, 3, 1, 23, 58)
    assert (phone.page(c.AskPage("home"), c.HomePage).agenda.day, phone.career.wakes_in()) == ("2027-03-01", 120)
    career.now = lambda: datetime(2027, 3, 2)
    phone.wait(120)
    assert phone.last[c.HomePage].agenda.day == "2027-03-02"


def test_the_tutorial_speaks_of_fingers_and_pays_once(phone):
    for lesson in [*range(phone.page(c.AskPage("home"), c.HomePage).lessons), 4]:
        phone.send(solo.OpenLesson(lesson))
        told = phone.last[c.TableOpened]
        assert not any(
            word in each.en + each.zh for each in (*told.advice, told.moral) for word in ("click", "鼠标", "右键")
        )
        phone.until(phone.is_over, lambda _choices: phone.last[solo.LessonStatus].next_play)
        phone.wait(1)
    assert (phone.last[c.HomePage].learnt, phone.last[c.Me].coins) == (True, 3500)


def test_a_match_waits_for_a_line_that_was_lost_and_for_another_day(phone, monkeypatch):
    monkeypatch.setattr(random, "SystemRandom", lambda: random.Random(0))  # The player leads.
    phone.send(solo.OpenMatch("classic", {}, "easy", 2))
    phone.until(lambda: Update in phone.last and phone.last[Update].private.choices)
    before = phone.last[Update].private.hand, phone.last[Update].public.board
    phone.last = {}
    phone.career.greet()
    phone.wait(0)
    assert {c.Me, c.TableOpened, RoomState, solo.MatchStatus} <= set(phone.last)
    phone.reopen()
    assert (c.TableClosed in phone.last, phone.page(c.AskPage("home"), c.HomePage).unfinished.owes_a_deal) == (
        True,
        True,
    )
    phone.send(solo.ResumeMatch())
    assert (phone.last[Update].private.hand, phone.last[Update].public.board) == before
    phone.until(phone.is_over, lambda choices: choices.hints[0])
    assert phone.last[c.Me].coins == 3000 + phone.last[Update].public.outcome.points[0]
    phone.send(Ready(phone.last[Update].public.step))
    assert phone.last[Update].public.number == 2


def test_no_replay_of_a_stage_opens_before_the_coach_is_asked(phone):
    phone.send(c.OpenReplay(c.STAGES_DEAL))
    assert c.TableOpened not in phone.last and "cannot be opened" in phone.last[Told].text.en


def test_a_bad_deal_is_replayed_with_its_reasons_tried_again_and_drilled(phone):
    phone.send(solo.OpenMatch("classic", {}, "normal", 1, seed=3))
    phone.until(phone.is_over, lambda choices: choices.hints[-1])
    played = phone.last[Update].public
    phone.send(c.OpenReplay())
    phone.until(lambda: phone.last[solo.ReplayStatus].reviewed)
    status = phone.last[solo.ReplayStatus]
    assert status.remark and status.mistakes
    for step in range(1, status.plays + 1):
        phone.send(solo.ShowStep(step))
        phone.wait(5)
        shown, said = phone.last[Update], phone.last[solo.ReplayStatus].verdict
        assert (shown.event, shown.public.board.history) == ("played", played.board.history[:step])
        assert bool(said and said.mistake and said.why.zh) == (step in status.mistakes)
    assert shown.public.outcome.points == played.outcome.points
    phone.send(solo.ShowStep(status.mistakes[0]))
    phone.send(c.TryAgain())
    assert (phone.last[c.TableOpened].kind, phone.last[c.TableOpened].number) == ("retry", 1)
    assert phone.last[Update].public.board.history == played.board.history[: status.mistakes[0] - 1]
    phone.until(phone.is_over, lambda choices: choices.hints[0])
    mine = phone.page(c.AskPage("mine"), c.MinePage)
    assert (mine.deals, mine.latest[0].mistakes, len(mine.luck)) == (1, len(status.mistakes), 1)
    phone.send(phone.page(c.AskDrills(), c.Drills).drills[0])
    assert (phone.last[c.TableOpened].kind, phone.last[solo.DrillStatus].answered) == ("drill", False)


@pytest.mark.parametrize(
    "opening",
    [
        solo.ResumeMatch(),
        solo.OpenStage(2),
        solo.OpenStage(99),
        solo.OpenLesson(9),
        solo.OpenLesson("sichuan"),
        solo.OpenPuzzle("2999-01-01", 0),
        solo.OpenPuzzle("yesterday", 0),
        solo.OpenPuzzle("2026-01-01", 3),
        solo.OpenDrill("none", 1),
        OpenCounting("no such rules", {}),
        OpenCounting("classic", {"players": 9}),
        solo.OpenMatch("poker", {}, "easy", 1),
        solo.OpenMatch("classic", {"players": 9}, "easy", 1),
        c.OpenReplay(),
        c.OpenReplay(2**63 - 1),
    ],
)
def test_a_table_that_is_not_on_offer_is_refused_in_words(phone, opening):
    phone.last = {}
    phone.send(opening)
    assert set(phone.last) == {Told, c.TableClosed}


def test_a_look_is_bought_only_when_asked_for_and_within_the_coins(phone):
    def chosen():
        return [ware.key for shelf in phone.page(AskShop(), ShopPage).shelves for ware in shelf.wares if ware.chosen]

    phone.send(ChooseLook("porcelain", buy=True))
    phone.career.profile.career.earn({"a present": 2000})
    phone.send(ChooseLook("porcelain"))
    assert (chosen(), phone.last[c.Me].coins) == (["fortune"], 5000)
    for _twice in range(2):
        phone.send(ChooseLook("porcelain", buy=True))
    phone.reopen()
    assert (chosen(), phone.last[c.Me].coins) == (["porcelain"], 1000)
    for key in ("snowball", "bamboo", "emperor", "gone"):
        phone.send(ChooseLook(key, buy=True))
    phone.reopen()
    me = phone.last[c.Me]
    assert (me.face.look, me.props, me.coins) == (Look(frame="bamboo"), ("snowball",), 300)
    for key in ("bamboo", "porcelain"):
        phone.send(ChooseLook(key, off=True))
    assert (chosen(), phone.last[c.Me].face.look) == (["fortune"], Look())


def test_the_map_and_the_calendar_say_what_is_open(phone):
    stages = [stage for place in phone.page(c.AskPage("journey"), c.JourneyPage).places for stage in place.stages]
    assert [stage.open for stage in stages] == [True] + [False] * 29
    phone.send(solo.OpenStage(1, len(stages[0].goals) + 1))
    assert phone.last[c.TableOpened].goals == stages[0].goals[1]
    daily = phone.page(c.AskDaily("2024-02-10"), c.DailyPage)
    assert (len(daily.month), phone.page(c.AskDaily("2999-01-01"), c.DailyPage).day) == (29, daily.today)
