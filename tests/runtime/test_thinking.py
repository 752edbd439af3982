import multiprocessing
import random
from concurrent.futures import CancelledError
from datetime import date

import pytest

from game.bots import choose, expected_points
from game.bots.interruption import unless
from game.career.puzzles import puzzles_for
from game.rules import Deal, rule_set
from game.runtime import thinking
from game.runtime.thinking import Thinker
from tests.xvfb import eventually

OPENING = Deal.shuffled(rule_set(), random.Random(1)).view()


def search_while_it_exists(file):
    file.touch()
    while file.exists():
        expected_points(OPENING)


def no_processes(*_args):
    raise NotImplementedError


def test_the_second_process_chooses_as_this_one_does_and_its_death_stops_nothing():
    before = set(multiprocessing.active_children())
    thinker = Thinker()
    assert thinker("normal", OPENING, 5).result(30) == choose("normal", OPENING, 5)
    (worker,) = set(multiprocessing.active_children()) - before
    worker.kill()
    assert [thinker("normal", OPENING, 5).result(30) for _ in range(2)] == [choose("normal", OPENING, 5)] * 2
    thinker.close()


@pytest.mark.parametrize("place", ["process", "thread"])
def test_a_search_that_has_begun_stops_when_it_is_cancelled_and_the_next_job_is_done(place, tmp_path, monkeypatch):
    if place == "thread":
        monkeypatch.setattr(thinking, "ProcessPoolExecutor", no_processes)
    thinker, begun, queued = Thinker(), tmp_path / "begun", tmp_path / "queued"
    try:
        endless, unwanted = thinker.submit(search_while_it_exists, begun), thinker.submit(queued.touch)
        wanted = thinker("master", OPENING, 5)
        eventually(begun.exists)
        assert unwanted.cancel()
        assert endless.cancel()
        assert wanted.result(30) == choose("master", OPENING, 5)
        assert not queued.exists()
    finally:
        begun.unlink(missing_ok=True)
        thinker.close()


def test_making_the_days_puzzles_can_be_given_up_part_way():
    with pytest.raises(CancelledError):
        unless(iter([False, False, True]).__next__, puzzles_for, date(2027, 1, 1))
