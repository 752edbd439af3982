import random

import pytest

from game.bots import LEVELS, choose, hints
from game.bots.arrange import arrange
from game.bots.counting import Count
from game.rules import PRESETS, Combo, Deal, Malformed, settle
from game.rules.position import Position
from game.rules.tally import tally_of
from tests.deals import deal_of, random_play, with_hidden_cards_swapped
from tests.rigs.house_rules import house_rules


def played_out(deal, levels):
    states = [deal]
    while deal.winner is None:
        deal = deal.play(choose(levels[deal.turn], deal.view()))
        states.append(deal)
    return states


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(Malformed, match=r"wizard.*easy, normal"):
        choose("wizard", deal_of("34", "56", "78").view())


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_cannot_choose_out_of_turn_or_after_the_end(level):
    deal = deal_of("3", "56", "78")
    for view in (deal.view(1), deal.after("3").view()):
        with pytest.raises(Malformed, match="turn of seat 1"):
            choose(level, view)


def test_any_mix_of_house_rules_is_played_legally_to_the_end_and_nobody_becomes_liable(no_search):
    rng = random.Random(1)
    for _ in range(70):
        rules = house_rules(rng)
        states = played_out(Deal.shuffled(rules, rng), [rng.choice(LEVELS) for _ in range(rules.players)])
        assert settle(states[-1]).liable is None


def test_hints_and_arranging_hold_for_any_mix_of_house_rules():
    rng = random.Random(2)
    for _ in range(30):
        for deal in random_play(Deal.shuffled(house_rules(rng), rng), rng)[:-1]:
            view = deal.view()
            offered, choice = hints(view), choose("normal", view)
            assert bool(offered) == any(view.legal_plays())
            assert all(cards and isinstance(view.judge(cards), Combo) for cards in offered)
            assert len(set(offered)) == len(offered)
            assert not choice or offered[0] == choice
            assert sorted(card for group in arrange(view.hand, view.rules) for card in group) == list(view.hand)


def test_a_play_counted_as_unbeatable_is_one_that_no_real_hand_beats():
    rng, certainties = random.Random(3), 0
    for _ in range(100):
        for deal in random_play(Deal.shuffled(house_rules(rng), rng), rng)[:-1]:
            view = deal.view()
            count = Count(view)
            others = [tally_of(hand) for seat, hand in enumerate(deal.hands) if seat != view.seat]
            for combo in view.position.legal():
                if combo.tally and not combo.short and not count.beaten(combo):
                    certainties += 1
                    assert not any(c.tally for hand in others for c in Position(view.rules, hand, combo).legal())
    assert certainties > 100


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_does_not_change_when_the_hidden_cards_do(level, brief_search):
    rng = random.Random(4)
    for rules in PRESETS.values():
        for deal in random_play(Deal.shuffled(rules, rng), rng)[: -1 : 5 if level == "master" else 1]:
            swapped = with_hidden_cards_swapped(deal, deal.turn)
            assert choose(level, swapped.view(), seed=7) == choose(level, deal.view(), seed=7)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_normal_takes_points_from_a_table_of_easy(rules):
    rng, points = random.Random(5), 0
    for _ in range(30):
        deal = Deal.shuffled(rules, rng)
        for seat in range(rules.players):
            levels = ["normal" if other == seat else "easy" for other in range(rules.players)]
            points += settle(played_out(deal, levels)[-1]).points[seat]
    assert points > 0
