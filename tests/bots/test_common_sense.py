"""Characters may be weak, but not absurd. `python -m tools.characters --absurd` tries many more deals."""

import pytest

from game.bots.characters import CHARACTERS, choose_as
from game.rules import Deal, rule_set
from tests.rigs.absurd import absurdity
from tools.characters import absurd_plays

BY_RULE = [key for key, character in CHARACTERS.items() if character.level != "master"]
ABSURD = [
    ("strands cards that it could carry", "3368999KK2", (), "99933"),
    ("throws in a high card", "458999K2", (), "9994K"),
    ("leads its best cards", "355799J2", (), "2"),
    ("leads its best cards", "34457799JQKK", (), "KK"),
    ("leads a bomb", "3579999J", (), "9999"),
    ("breaks a bomb", "3579999J", (), "99"),
    ("tears up its hand", "3456789QQ", (), "6"),
    ("spends a 2 on nothing", "5799JK2", ("4",), "2"),
    ("passes with a spare card", "5799JK2", ("4",), "-"),
    ("does not go out", "99", (), "9"),
]


def position(hand, plays):
    """The others hold enough of everything, and the last of them makes any play."""
    pack = list(rule_set().cards)
    mine = [pack.pop(next(at for at, card in enumerate(pack) if repr(card)[0] == rank)) for rank in hand]
    four = next(card for card in pack if repr(card)[0] == "4")
    pack.remove(four)
    return Deal.of(rule_set("classic-free"), [mine, pack[::2], [four, *pack[1::2]]], 2 if plays else 0).after(*plays)


@pytest.mark.parametrize(("fault", "hand", "plays", "made"), ABSURD)
def test_the_detector_names_a_play_that_no_character_makes(fault, hand, plays, made):
    deal = position(hand, plays)
    assert absurdity(deal, deal.after(made).board.history[-1].combo) == fault
    for cards in {choose_as(key, deal.view(), seed) for key in BY_RULE for seed in range(2)}:
        assert absurdity(deal, deal.view().judge(cards)) is None


def test_a_beginner_may_miss_a_win_that_takes_counting_but_never_a_plain_one():
    """Neither of the others has cards enough to beat a straight."""

    def firsts(key, hand):
        view = Deal.written(rule_set(), (hand, "TJQ", "JQK"), 0).view()
        return {len(choose_as(key, view, seed)) for seed in range(12)}

    assert (firsts("scholar", "356789"), firsts("dumpling", "356789")) == ({5}, {1, 5})
    assert firsts("dumpling", "3TJQKA") == {5}


def test_under_every_preset_hardly_a_choice_is_absurd():
    choices, found = absurd_plays(seed=1, deals=14)
    assert choices > 120
    assert found.total() <= choices // 100
