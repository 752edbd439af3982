import multiprocessing
import os
import random
import sys
from contextlib import closing, contextmanager

import pytest

from game.bots import bids, choose
from game.bots.characters import choose_as
from game.bots.master import PLAY, Budget, evaluate
from game.rules import Bidding, Deal, rule_set
from game.runtime import server_workers, worker_process
from game.runtime.server_workers import IN_FULL_FOR_A_PROCESS, ROOM_BURST, ServerPool
from game.runtime.work_queue import WorkQueue
from game.runtime.worker_process import NoProcess
from game.runtime.workers import Priority
from game.table.mover import HINT_SEED
from tests.runtime.jobs import note, note_effort, until_removed
from tests.xvfb import eventually

OPENING = Deal.shuffled(rule_set(), random.Random(1)).view()
TABLE, REVIEW = Priority.TABLE, Priority.ROOM_REVIEW


@pytest.fixture(scope="module")
def pool():
    with closing(ServerPool(1)) as pool, pytest.MonkeyPatch.context() as patch:
        patch.setattr(server_workers, "BUSY_FOR_A_CORE", 100)
        yield pool


@pytest.fixture
def efforts(monkeypatch):
    """`think` takes a word and a file in place of a level and a view, and answers with the effort that it was given."""
    monkeypatch.setattr(server_workers, "choose_as", note_effort)
    monkeypatch.setattr(server_workers, "LATE", 60)


@contextmanager
def occupied(pool, folder, priority=TABLE):
    """Whatever is asked for meanwhile waits."""
    log, flag = folder / "occupied", folder / "flag"
    flag.touch()
    busy = pool.share("busy").submit(priority, until_removed, log, flag)
    eventually(log.exists)
    yield busy
    flag.unlink()
    log.unlink()


def results(futures):
    return [future.result(60) for future in futures]


def test_an_idle_servers_master_chooses_as_a_desktops_does(pool, monkeypatch):
    monkeypatch.setattr(server_workers, "LATE", 60)
    assert pool.share("a").think("master", OPENING, 5).result(60) == choose("master", OPENING, 5)


def test_with_less_effort_the_master_and_its_character_search_less(monkeypatch):
    hurried = next(iter(evaluate(OPENING, Budget(PLAY.choosing // 4), 5)))
    assert choose_as("summit_host", OPENING, 5, 0.25) == hurried
    asked = []
    monkeypatch.setattr("game.bots.master.search.Search.revised", lambda *given: asked.append(given[3]) or given[1])
    for key, effort in (("master", 1), ("master", 0.5), ("summit_host", 0.25), ("master", 0)):
        choose_as(key, OPENING, 5, effort)
    assert asked == [PLAY.choosing, PLAY.choosing // 2, PLAY.choosing // 4, 0]


def test_with_less_effort_the_master_weighs_a_bid_as_normal_does(monkeypatch):
    view, asked = Bidding(Deal.shuffled(rule_set("guanpai", shutout_bid=True), random.Random(1))).view(), []
    monkeypatch.setattr("game.bots.characters.bids", lambda *given: asked.append(given[0]) or bids(*given))
    for key, effort in (("hermit", 1), ("hermit", 0.5), ("easy", 0.5)):
        choose_as(key, view, 5, effort)
    assert asked == ["master", "normal", "easy"]


def test_moves_come_before_hints_and_no_review_begins_while_a_move_waits(pool, efforts, tmp_path):
    log, room = tmp_path / "log", pool.share("a")
    room.submit(REVIEW, int).result(60)
    with occupied(pool, tmp_path):
        asked = [room.think("hint", log, HINT_SEED), room.think("move", log, 1)]
        review = room.submit(REVIEW, note, log, "review")
        with pytest.raises(TimeoutError):
            review.result(0.3)
    results([*asked, review])
    assert [word for word in log.read_text().split() if word != "review"] == ["move", "hint"]


def test_on_a_busy_server_only_a_review_that_is_asked_for_begins_and_the_others_follow_later(monkeypatch):
    monkeypatch.setattr(server_workers, "LOAD_OVER", 0.001)
    monkeypatch.setattr(server_workers, "BUSY_FOR_A_CORE", -1)
    with closing(ServerPool(1)) as pool:
        room = pool.share("a")
        room.submit(Priority.REVIEW, int).result(60)
        unasked = room.submit(REVIEW, int, "1")
        assert room.submit(Priority.REVIEW, int, "2").result(60) == 2
        with pytest.raises(TimeoutError):
            unasked.result(0.3)
        monkeypatch.setattr(server_workers, "BUSY_FOR_A_CORE", 100)
        assert unasked.result(60) == 1


@pytest.mark.parametrize("priority", [TABLE, Priority.VERDICT, Priority.REVIEW])
def test_a_review_that_has_begun_delays_nothing_that_is_waited_for(pool, tmp_path, priority):
    with occupied(pool, tmp_path, REVIEW) as review:
        assert pool.share("a").submit(priority, int, "7").result(60) == 7
    assert review.result(60) == "done"


def test_the_longer_the_queue_the_less_the_master_thinks_but_a_hint_is_not_hurried(pool, efforts, tmp_path):
    log, tables = tmp_path / "log", 10 * IN_FULL_FOR_A_PROCESS
    with occupied(pool, tmp_path):
        hints = [pool.share(str(room)).think("hint", log, HINT_SEED) for room in range(tables)]
        moves = [pool.share(str(room)).think("move", log, 1) for room in range(tables)]
    given = results(moves)
    assert given == sorted(given)
    assert (given[0], given[-2 * IN_FULL_FOR_A_PROCESS], given[-IN_FULL_FOR_A_PROCESS]) == (0, 0.5, 1)
    assert results(hints) == [1] * tables


def test_a_move_that_is_already_late_is_not_searched(pool, efforts, monkeypatch, tmp_path):
    monkeypatch.setattr(server_workers, "LATE", 0)
    assert pool.share("a").think("move", tmp_path / "log", 1).result(60) == 0


@pytest.mark.parametrize("priority", [TABLE, REVIEW])
def test_one_persons_many_rooms_take_one_turn_in_a_round(pool, tmp_path, priority):
    log = tmp_path / "log"
    with occupied(pool, tmp_path, priority):
        asked = [pool.share(who).submit(priority, note, log, who) for who in "aaaabc"]
    results(asked)
    assert "".join(log.read_text().split()) == "abcaaa"


def test_one_persons_many_rooms_hurry_only_their_own_masters(pool, efforts, tmp_path):
    with occupied(pool, tmp_path):
        asked = [pool.share(who).think("move", tmp_path / "log", 1) for who in "a" * 20 + "b"]
    first, *_, others = results(asked)
    assert (first, others) == (0, 1)


def test_a_room_that_has_had_its_share_is_answered_by_the_network_alone(pool, efforts, monkeypatch, tmp_path):
    log, greedy, other = tmp_path / "log", pool.share("a"), pool.share("a")
    greedy.charge(ROOM_BURST - 1)
    assert greedy.think("move", log, 1).result(60) == 1
    greedy.charge(ROOM_BURST)
    assert results(room.think("any", log, seed) for room in (greedy, other) for seed in (1, HINT_SEED)) == [0, 0, 1, 1]
    assert other.paid_until > 0


def test_cancelled_work_is_dropped_or_stopped(pool, tmp_path):
    room = pool.share("a")
    with occupied(pool, tmp_path) as endless:
        unwanted, wanted = room.submit(TABLE, note, tmp_path / "log", "x"), room.submit(TABLE, int, "7")
        assert (unwanted.cancel(), endless.cancel(), wanted.result(60)) == (True, True, 7)
    assert not (tmp_path / "log").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes instead")
def test_tables_give_way_to_the_server_and_reviews_to_both(pool):
    niceness = results(pool.share("a").submit(priority, os.nice, 0) for priority in (TABLE, Priority.VERDICT, REVIEW))
    assert niceness == [min(19, os.nice(0) + 5), min(19, os.nice(0) + 8), 19]


def test_a_dead_worker_is_replaced_and_a_job_that_kills_it_fails_alone(pool):
    room = pool.share("a")
    first = room.submit(TABLE, os.getpid).result(60)
    next(child for child in multiprocessing.active_children() if child.pid == first).kill()
    assert room.submit(TABLE, os.getpid).result(60) not in (first, os.getpid())
    assert isinstance(room.submit(TABLE, os._exit, 1).exception(60), NoProcess)
    assert isinstance(room.submit(TABLE, int, "x").exception(60), ValueError)


def test_where_no_process_can_start_nothing_is_worked_out_in_the_servers(monkeypatch, tmp_path):
    def no_processes(**_how):
        raise OSError

    monkeypatch.setattr(worker_process, "Pipe", no_processes)
    with closing(ServerPool(1)) as pool:
        assert isinstance(pool.share("a").submit(TABLE, note, tmp_path / "log", "x").exception(60), NoProcess)
    assert not (tmp_path / "log").exists()


def test_processes_start_with_work_up_to_their_number_and_end_when_it_is_closed(tmp_path):
    def started():
        return set(multiprocessing.active_children()) - before

    before, pool, log = set(multiprocessing.active_children()), ServerPool(2), tmp_path / "log"
    assert not started()
    endless = [pool.share("a").submit(TABLE, until_removed, log, tmp_path) for _ in range(3)]
    eventually(lambda: log.exists() and log.read_text().split() == ["begun"] * 2)
    assert len(started()) == 2
    pool.close()
    eventually(lambda: not started())
    assert all(each.cancelled() for each in (*endless, pool.share("a").submit(TABLE, int)))


def test_an_idle_process_ends_and_new_work_starts_another(monkeypatch):
    monkeypatch.setattr(server_workers, "IDLE_SECONDS", 0.01)
    with closing(ServerPool(1)) as pool:
        first = pool.share("a").submit(TABLE, os.getpid).result(60)
        eventually(lambda: first not in [child.pid for child in multiprocessing.active_children()])
        assert pool.share("a").submit(TABLE, int, "7").result(60) == 7


def test_a_step_of_the_queue_looks_at_no_more_requests_when_a_thousand_wait():
    class Counted:
        looks = 0

        def __hash__(self):
            Counted.looks += 1
            return id(self)

    def looks_with(waiting):
        queue = WorkQueue()
        for number in range(waiting):
            queue.add(number % 2, str(number % 5), Counted())
        Counted.looks = 0
        queue.add(1, "1", last := Counted())
        queue.take()
        queue.discard(1, "1", last)
        assert len(queue) == waiting - 1
        return Counted.looks

    assert looks_with(1000) == looks_with(50)
