import random
from collections import defaultdict
from typing import get_args

import pytest

from game.bots import LEVELS, choose
from game.bots.characters import CHARACTERS, choose_as
from game.bots.styles import Style
from game.protocol.values import MASCOTS
from game.rules import Deal, Malformed, rule_set, settle
from tests.bots.test_levels import house_rules
from tests.deals import deal_of, random_play, with_hidden_cards_swapped
from tools.characters import FIGURES, YARDSTICK, play

STYLED = [key for key, character in CHARACTERS.items() if character.style != "reads"]


def test_the_cast_has_every_mascot_and_style_and_fills_a_table_of_four_at_every_level():
    assert {each.mascot for each in CHARACTERS.values()} == set(MASCOTS)
    assert {each.style for each in CHARACTERS.values()} == set(get_args(Style))
    for level in LEVELS:
        mascots = [each.mascot for each in CHARACTERS.values() if each.level == level]
        assert len(mascots) == len(set(mascots)) >= 3


@pytest.fixture(scope="module")
def games():
    found = defaultdict(list)
    for number in range(10):
        for key, played in play([YARDSTICK, *STYLED], rule_set(), 1, number).items():
            found[key] += played
    return found


@pytest.mark.parametrize("key", STYLED)
def test_each_style_shows_in_play(games, key):
    figure = FIGURES[CHARACTERS[key].style]
    less, more = (figure.of(games[each]) for each in ((key, YARDSTICK) if figure.lower else (YARDSTICK, key)))
    assert more > 1.1 * less


def test_a_level_keeps_its_meaning_and_the_last_host_is_the_master(brief_search):
    for deal in random_play(Deal.shuffled(rule_set(), rng := random.Random(1)), rng)[:-1:3]:
        view = deal.view()
        assert [choose_as(key, view, 5) for key in ("easy", "normal", "summit_host")] == [
            choose(level, view, 5) for level in LEVELS
        ]


def test_no_character_plays_out_of_turn_or_is_a_level():
    deal = deal_of("34", "56", "78")
    for key in CHARACTERS:
        with pytest.raises(Malformed, match="turn of seat 1"):
            choose_as(key, deal.view(1))
        with pytest.raises(Malformed, match="no level"):
            choose(key, deal.view())


def test_under_any_house_rules_they_play_legally_from_their_own_view_and_nobody_becomes_liable():
    rng = random.Random(1)
    for seed in range(15):
        deal, keys = Deal.shuffled(house_rules(rng), rng), rng.sample(STYLED, 4)
        while deal.winner is None:
            cards = choose_as(keys[deal.turn], deal.view(), seed)
            assert choose_as(keys[deal.turn], with_hidden_cards_swapped(deal, deal.turn, seed).view(), seed) == cards
            deal = deal.play(cards)
        assert settle(deal).liable is None


@pytest.mark.parametrize("key", STYLED)
def test_no_style_or_slip_keeps_a_character_from_going_out(key):
    view = deal_of("AA", "55 6", "78", rules="classic-free", first=1).after("55", "-").view()
    assert {choose_as(key, view, seed) for seed in range(8)} == {view.hand}
