import multiprocessing
import os
import sys
from contextlib import closing

import pytest

from game.runtime import errands as module
from game.runtime.errands import Errands
from tests.runtime.jobs import note, until_removed
from tests.xvfb import eventually


@pytest.fixture(scope="module")
def errands():
    with closing(Errands()) as errands:
        yield errands


def test_urgent_work_interrupts_the_rest_which_starts_again(errands, tmp_path):
    log, flag = tmp_path / "log", tmp_path / "flag"
    flag.touch()
    slow = errands.submit(0, until_removed, log, flag)
    eventually(log.exists)
    errands.submit(1, note, log, "urgent").result(30)
    flag.unlink()
    assert slow.result(30) == "done"
    assert log.read_text().split() == ["begun", "urgent", "begun"]


def test_equal_work_runs_once_and_one_caller_cancelling_spoils_nothing(errands, tmp_path):
    log, flag, heard = tmp_path / "log", tmp_path / "flag", []
    flag.touch()
    first = errands.submit(0, until_removed, log, flag)
    eventually(log.exists)
    second = errands.submit(1, until_removed, log, flag, then=heard.append)
    assert first.cancel()
    flag.unlink()
    assert (second.result(30), heard, log.read_text().split()) == ("done", ["done"], ["begun"])


def test_an_error_goes_to_its_caller_alone(errands):
    failed, fine = errands.submit(0, int, "x"), errands.submit(0, int, "7")
    assert (type(failed.exception(30)), fine.result(30)) == (ValueError, 7)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes instead")
def test_the_process_has_a_low_priority(errands):
    assert errands.submit(0, os.nice, 0).result(30) == min(19, os.nice(0) + 10)


def test_the_process_starts_with_work_and_ends_when_idle_or_closed(tmp_path, monkeypatch):
    def started():
        return set(multiprocessing.active_children()) - before

    monkeypatch.setattr(module, "IDLE_SECONDS", 0.01)
    before, errands, log = set(multiprocessing.active_children()), Errands(), tmp_path / "log"
    assert not started()
    assert errands.submit(0, os.getpid).result(30) != os.getpid()
    eventually(lambda: not started())
    endless = errands.submit(0, until_removed, log, tmp_path)
    eventually(log.exists)
    errands.close()
    eventually(lambda: not started())
    assert endless.cancelled()
