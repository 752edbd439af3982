import multiprocessing
import os
import random
import sys
import threading
from concurrent.futures import CancelledError
from contextlib import closing
from datetime import date

import pytest

from game.bots import choose, expected_points
from game.bots.interruption import unless
from game.career.puzzles import puzzles_for
from game.rules import Deal, rule_set
from game.runtime import worker_process
from game.runtime.workers import Priority, WorkerPool
from tests.runtime.jobs import note, until_removed
from tests.xvfb import eventually

OPENING = Deal.shuffled(rule_set(), random.Random(1)).view()
LOW, HIGH, TABLE = Priority.BACKLOG, Priority.VERDICT, Priority.TABLE


@pytest.fixture(scope="module")
def workers():
    with closing(WorkerPool()) as workers:
        yield workers


def search_while_it_exists(file):
    file.touch()
    while file.exists():
        expected_points(OPENING)


def no_processes(*_args, **_how):
    raise NotImplementedError


def test_a_tables_process_chooses_as_this_one_does_and_its_death_stops_nothing():
    before = set(multiprocessing.active_children())
    with closing(WorkerPool()) as workers:
        assert workers.think("normal", OPENING, 5).result(30) == choose("normal", OPENING, 5)
        (process,) = set(multiprocessing.active_children()) - before
        process.kill()
        assert [workers.think("normal", OPENING, 5).result(30) for _ in range(2)] == [choose("normal", OPENING, 5)] * 2


@pytest.mark.parametrize("place", ["process", "thread"])
def test_a_search_that_has_begun_stops_when_it_is_cancelled_and_the_next_job_is_done(place, tmp_path, monkeypatch):
    if place == "thread":
        monkeypatch.setattr(worker_process, "Pipe", no_processes)
    begun, queued = tmp_path / "begun", tmp_path / "queued"
    with closing(WorkerPool()) as workers:
        endless, unwanted = workers.submit(TABLE, search_while_it_exists, begun), workers.submit(TABLE, queued.touch)
        wanted = workers.think("master", OPENING, 5)
        eventually(begun.exists)
        assert unwanted.cancel()
        assert endless.cancel()
        assert wanted.result(30) == choose("master", OPENING, 5)
        assert not queued.exists()


def test_making_the_days_puzzles_can_be_given_up_part_way():
    with pytest.raises(CancelledError):
        unless(iter([False, False, True]).__next__, puzzles_for, date(2027, 1, 1))


def test_a_table_neither_waits_for_the_coach_nor_interrupts_it(workers, tmp_path):
    log, flag = tmp_path / "log", tmp_path / "flag"
    flag.touch()
    slow = workers.submit(HIGH, until_removed, log, flag)
    eventually(log.exists)
    workers.submit(TABLE, note, log, "table").result(30)
    flag.unlink()
    assert (slow.result(30), log.read_text().split()) == ("done", ["begun", "table"])


def test_urgent_work_interrupts_the_rest_which_starts_again(workers, tmp_path):
    log, flag = tmp_path / "log", tmp_path / "flag"
    flag.touch()
    slow = workers.submit(LOW, until_removed, log, flag)
    eventually(log.exists)
    workers.submit(HIGH, note, log, "urgent").result(30)
    flag.unlink()
    assert slow.result(30) == "done"
    assert log.read_text().split() == ["begun", "urgent", "begun"]


def test_equal_work_runs_once_and_one_caller_cancelling_spoils_nothing(workers, tmp_path):
    log, flag, heard = tmp_path / "log", tmp_path / "flag", []
    flag.touch()
    first = workers.submit(LOW, until_removed, log, flag)
    eventually(log.exists)
    second = workers.submit(HIGH, until_removed, log, flag, then=heard.append)
    assert first.cancel()
    flag.unlink()
    assert (second.result(30), heard, log.read_text().split()) == ("done", ["done"], ["begun"])


def test_an_error_goes_to_its_caller_alone(workers):
    failed, fine = workers.submit(LOW, int, "x"), workers.submit(LOW, int, "7")
    assert (type(failed.exception(30)), fine.result(30)) == (ValueError, 7)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes instead")
def test_only_the_coachs_process_gives_way(workers):
    assert workers.submit(TABLE, os.nice, 0).result(30) == os.nice(0)
    assert workers.submit(LOW, os.nice, 0).result(30) == min(19, os.nice(0) + 10)


def test_the_coach_is_apart_again_once_a_new_process_has_replaced_a_dead_one(monkeypatch):
    with closing(WorkerPool()) as workers:
        monkeypatch.setattr("game.runtime.workers.IDLE_SECONDS", 0.01)
        with monkeypatch.context() as patched:
            patched.setattr(worker_process, "Pipe", no_processes)
            threads = set(threading.enumerate())
            assert (workers.submit(LOW, os.getpid).result(30), workers.apart) == (os.getpid(), False)
        eventually(lambda: set(threading.enumerate()) <= threads)
        assert (workers.submit(LOW, os.getpid).result(30) != os.getpid(), workers.apart) == (True, True)


def test_the_process_starts_with_work_and_ends_when_idle_or_closed(tmp_path, monkeypatch):
    def started():
        return set(multiprocessing.active_children()) - before

    monkeypatch.setattr("game.runtime.workers.IDLE_SECONDS", 0.01)
    before, workers, log = set(multiprocessing.active_children()), WorkerPool(), tmp_path / "log"
    assert not started()
    assert workers.submit(LOW, os.getpid).result(30) != os.getpid()
    eventually(lambda: not started())
    endless = workers.submit(LOW, until_removed, log, tmp_path)
    eventually(log.exists)
    workers.close()
    eventually(lambda: not started())
    assert endless.cancelled()
