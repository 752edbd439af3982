import random
from collections import Counter
from math import comb, prod

import numpy as np
import pytest

from game.bots import choose, master
from game.bots.master.belief import Belief
from game.bots.master.layouts import Dealer, every_layout
from game.bots.master.reading import Reader
from game.rules import PRESETS, Deal, read_cards
from game.rules.tally import count, size, tally_of
from tests.deals import deal_of, random_play
from tests.rigs.house_rules import house_rules


def dealer(view, belief=None):
    networks = master.networks_for(view.rules)
    return Dealer(view, belief or networks.belief, networks.rivals, np.random.default_rng(0))


def drawn(view, wanted):
    return [*map(tuple, dealer(view).draw(wanted).layouts.tolist())]


def late_positions(seed, deals):
    rng = random.Random(seed)
    for _ in range(deals):
        rules = rng.choice([PRESETS["classic"], PRESETS["classic-free"], house_rules(rng)])
        yield from (deal for deal in random_play(Deal.shuffled(rules, rng), rng)[:-1] if size(deal.view().unseen) <= 9)


def test_the_real_hands_are_among_the_layouts_and_so_is_every_drawn_one():
    narrowed = 0
    for deal in late_positions(1, 30):
        layouts = set(every_layout(deal.view()))
        assert tuple(map(tally_of, deal.hands)) in layouts
        found = drawn(deal.view(), 20)
        assert found and set(found) <= layouts
        narrowed += len(layouts) == 1
    assert narrowed > 5


def test_a_belief_that_knows_nothing_proposes_as_a_shuffle_does():
    checked, blank = 0, Belief({name: np.zeros(shape) for name, shape in Belief.SHAPES})
    for deal in late_positions(2, 20):
        view = deal.view()
        if view.rules.must_play or view.rules.players > 3 or len(layouts := every_layout(view)) < 3:
            continue
        after = view.board.next_seat(view.seat)
        ways = {
            hands: prod(comb(count(view.unseen, rank), count(hands[after], rank)) for rank in range(13))
            for hands in layouts
        }
        proposed, likelier = dealer(view, blank).proposed(1000)
        found = Counter(map(tuple, proposed.tolist()))
        assert likelier == pytest.approx(0, abs=1e-4)
        checked += 1
        for hands in layouts:
            assert found[hands] / found.total() == pytest.approx(ways[hands] / sum(ways.values()), abs=0.06)
    assert checked > 10


def test_a_forced_pass_rules_out_what_would_have_beaten_it_and_a_free_pass_does_not():
    def holds_a_high_pair(rules):
        view = deal_of("99345", "345678T", "34567JJ8", rules=rules).after("99", "-", "JJ").view()
        return any(count(hands[1], rank) > 1 for hands in drawn(view, 400) for rank in range(7, 13))

    assert not holds_a_high_pair("classic")
    assert holds_a_high_pair("classic-free")


@pytest.mark.parametrize("preset", ["classic", "guanpai", "chaoshan", "sichuan"])
def test_drawn_layouts_are_nearer_the_real_hands_than_shuffles_are(preset, no_search):
    rng, misplaced = random.Random(3), []
    blank = Belief({name: np.zeros(shape) for name, shape in Belief.SHAPES})
    for _ in range(12):
        states = [Deal.shuffled(PRESETS[preset], rng)]
        while states[-1].winner is None:
            states.append(states[-1].play(choose("master", states[-1].view())))
        deal = states[2 * len(states) // 3 - 1]
        view, shifts = deal.view(), 4 * np.arange(13)
        real = np.array([*map(tally_of, deal.hands)])[:, None] >> shifts & 15
        # Forced passes on short straights can leave one proposal in a hundred.
        found = (dealer(view, blank).proposed(900)[0], dealer(view).proposed(900)[0], dealer(view).draw(300).layouts)
        misplaced.append([abs((each[..., None] >> shifts & 15) - real).mean() for each in found])
    shuffled, proposed, kept = np.mean(misplaced, axis=0)
    assert shuffled > proposed > kept


def test_a_hand_that_had_an_easy_answer_explains_a_free_pass_badly():
    view = deal_of("55689JK", "3467TQA", "3467TQA", rules="classic-free").after("55", "-", "-").view()
    hands = [["689JK", first, "3467TQA"] for first in ("3467TQA", "3477TQA")]
    layouts = np.array([[tally_of(read_cards(hand)) for hand in layout] for layout in hands])
    without_a_pair, with_one = Reader(view, master.networks_for(view.rules).policy).log_chances(layouts)
    assert without_a_pair > with_one + 1
