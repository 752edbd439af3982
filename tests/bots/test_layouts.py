import random
from collections import Counter
from itertools import islice
from math import comb, prod

import numpy as np
import pytest

from game.bots.master.layouts import drawn_layouts, every_layout
from game.rules import PRESETS, Deal
from game.rules.tally import count, size, tally_of
from tests.deals import deal_of, random_play
from tools.training.tables import house_rules


def drawn(view, wanted):
    return list(islice(drawn_layouts(view, np.random.default_rng(0)), wanted))


def late_positions(seed, deals):
    rng = random.Random(seed)
    for _ in range(deals):
        rules = rng.choice([PRESETS["classic"], house_rules(rng)])
        yield from (deal for deal in random_play(Deal.shuffled(rules, rng), rng)[:-1] if size(deal.view().unseen) <= 9)


def test_the_real_hands_are_among_the_layouts_and_so_is_every_drawn_one():
    narrowed = 0
    for deal in late_positions(1, 40):
        layouts = set(every_layout(deal.view()))
        assert tuple(map(tally_of, deal.hands)) in layouts
        found = drawn(deal.view(), 20)
        assert found and set(found) <= layouts
        narrowed += len(layouts) == 1
    assert narrowed > 5


def test_layouts_are_drawn_as_often_as_a_shuffle_would_give_them():
    checked = 0
    for deal in late_positions(2, 25):
        view = deal.view()
        if view.rules != PRESETS["classic"] or len(layouts := every_layout(view)) < 3:
            continue
        after = view.board.next_seat(view.seat)
        ways = {
            hands: prod(comb(count(view.unseen, rank), count(hands[after], rank)) for rank in range(13))
            for hands in layouts
        }
        found = Counter(drawn(view, 1000))
        checked += 1
        for hands in layouts:
            assert found[hands] / found.total() == pytest.approx(ways[hands] / sum(ways.values()), abs=0.06)
    assert checked > 10


def test_a_forced_pass_rules_out_what_would_have_beaten_it_and_a_free_pass_does_not():
    def holds_a_high_pair(rules):
        view = deal_of("99345", "345678T", "34567JJ8", rules=rules).after("99", "-", "JJ").view()
        return any(count(hands[1], rank) > 1 for hands in drawn(view, 100) for rank in range(7, 13))

    assert not holds_a_high_pair("classic")
    assert holds_a_high_pair("classic-free")
