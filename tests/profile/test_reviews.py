import ctypes
import random
import threading

import pytest

from game.career.summaries import Played
from game.profile import coaching, reviews
from game.profile.career import deal_key
from game.profile.reviews import Reviews
from game.protocol.values import MASCOTS
from game.rules import Deal, Record, rule_set
from game.runtime import worker_process
from tests.deals import deal_of
from tests.rigs.canned_reviews import canned
from tests.rigs.screens.career_screens import played_out

RECORDS = [Record(played_out(Deal.shuffled(rule_set(), random.Random(seed))), 10) for seed in range(5)]


class InAThread(worker_process.WorkerProcess):
    """It passes for a process, so that a test can see what is reviewed."""

    def __init__(self, gives_way):
        self.interrupted, self.apart = ctypes.c_bool(), True

    def do(self, work, *args):
        return work(*args)

    def end(self):
        pass


class Reviewer:
    def __init__(self):
        self.seen, self.master, self.go = [], "master", threading.Event()
        self.go.set()

    def __call__(self, record, seat):
        self.go.wait(30)
        self.seen.append([each.deal for each in RECORDS].index(record.deal))
        return canned(record)._replace(master=self.master)


@pytest.fixture
def reviewer(monkeypatch):
    monkeypatch.setattr(worker_process, "WorkerProcess", InAThread)
    monkeypatch.setattr(reviews, "review", reviewer := Reviewer())
    return reviewer


def keep(client, *records):
    for record in records:
        client.career.keep_deal(
            Played(deal_key("match", record.deal), record, 0, "easy", MASCOTS, frozenset(range(99)))
        )


def test_nothing_is_reviewed_unasked_until_the_window_has_settled_in(client, reviewer):
    keep(client, *RECORDS)
    client.workers.wait()
    assert (reviewer.seen, client.profile.reviews.left) == ([], [])


def test_the_backlog_is_bounded_goes_newest_first_and_takes_in_each_new_deal(client, reviewer, monkeypatch):
    monkeypatch.setattr(coaching, "BACKLOG", 3)
    keep(client, *RECORDS[:4])
    reviewer.go.clear()
    client.profile.reviews.keep_up()
    assert (client.profile.reviews.done, client.profile.reviews.left) == (0, [4, 3, 2])
    reviewer.go.set()
    client.workers.wait()
    keep(client, RECORDS[4])
    client.workers.wait()
    assert (reviewer.seen, client.profile.reviews.left) == ([3, 2, 1, 4], [])
    assert client.profile.reviews.of(RECORDS[2], 0).done()
    client.profile.reviews.of(RECORDS[0], 0).result(30)
    assert (reviewer.seen[4:], len(client.profile.coaching.overview().recent)) == ([0], 5)


def test_a_deal_that_is_asked_for_while_it_is_under_way_is_reviewed_once(client, reviewer):
    reviewer.go.clear()
    client.profile.reviews.keep_up()
    keep(client, RECORDS[0])
    closed, wanted = (
        client.profile.reviews.of(RECORDS[0], 0),
        client.profile.reviews.of(Record(RECORDS[0].deal, 10, tuple("ABC")), 0),
    )
    closed.cancel()
    reviewer.go.set()
    assert wanted.result(30).decisions == canned(RECORDS[0]).decisions
    assert client.profile.reviews.rating_change(RECORDS[0], 0).counted == len(wanted.result().decisions)
    client.workers.wait()
    assert reviewer.seen == [0]


def test_a_review_made_before_its_deal_was_stored_is_kept_without_being_made_again(client, reviewer):
    client.profile.reviews.of(RECORDS[0], 0).result(30)
    keep(client, RECORDS[0])
    assert client.profile.reviews.rating_change(RECORDS[0], 0).counted
    assert (reviewer.seen, client.profile.coaching.unreviewed()) == ([0], [])


def test_a_room_and_its_hosts_own_window_share_one_review(client, reviewer):
    keep(client, RECORDS[0])
    Reviews.for_room(client.profile.reviews, RECORDS[0], 0).result(30)
    assert client.profile.reviews.of(RECORDS[0], 0).done()
    assert (reviewer.seen, client.profile.coaching.unreviewed()) == ([0], [])


def test_without_the_masters_weights_the_backlog_stops(client, reviewer):
    reviewer.master = "normal"
    keep(client, *RECORDS)
    client.profile.reviews.keep_up()
    client.workers.wait()
    assert (reviewer.seen, client.profile.reviews.left, len(client.profile.coaching.unreviewed())) == ([4], [], 5)


def test_the_real_master_reviews_in_its_process_and_what_is_stored_is_what_it_said(client):
    record = Record(played_out(deal_of("3 4 99 K", "5 6 8", "7 T J"), carelessly=True))
    made = client.profile.reviews.of(record, 0).result(60)
    keep(client, whole := RECORDS[0])
    client.profile.coaching.keep(whole, made)
    assert made.decisions and client.profile.coaching.stored(whole, 0) == made
