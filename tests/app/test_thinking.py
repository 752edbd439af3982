import multiprocessing
import random

from game.app.thinking import Thinker
from game.bots import choose
from game.rules import Deal, rule_set


def test_the_second_process_chooses_as_this_one_does_and_its_death_stops_nothing():
    view = Deal.shuffled(rule_set(), random.Random(1)).view()
    before = set(multiprocessing.active_children())
    thinker = Thinker()
    assert thinker("normal", view, 5).result(30) == choose("normal", view, 5)
    (worker,) = set(multiprocessing.active_children()) - before
    worker.kill()
    assert [thinker("normal", view, 5).result(30) for _ in range(2)] == [choose("normal", view, 5)] * 2
    thinker.close()
