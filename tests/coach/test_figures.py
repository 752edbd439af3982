import random

import pytest

from game.bots import choose
from game.coach.review import judge, review
from game.rules import PRESETS, Deal, Record, read_cards
from game.rules.tally import take, tally_of
from tests.deals import deal_of

NO_BOMB_SCORE = {"last_card_free": True, "bombs": "double", "bomb_cap": 0}


@pytest.mark.parametrize(
    ("deal", "made", "least", "most"),
    [
        (
            deal_of("3344556TJJJJKKAA", "356778899TQQKKA2", "34566778899TTQQ4", four_with=[2, 3], **NO_BOMB_SCORE),
            "KKAA",
            3,
            10,
        ),
        (
            deal_of("4A335568899TJQQA", "8KKKK66773559JQA", "QTTJJ344467789T2", **NO_BOMB_SCORE).after(
                *["4", "8", "Q", "A", "KKKK", "-", "-", "6677", "TTJJ", "-", "-"]
            ),
            "7",
            0,
            4,
        ),
    ],
)
def test_a_play_that_the_network_dislikes_is_charged_what_playouts_say(deal, made, least, most):
    view = deal.view()
    assert least <= judge(view, take(view.hand, tally_of(read_cards(made)))).cost <= most


def test_the_review_never_faults_the_masters_own_play(brief_search):
    deal = Deal.shuffled(PRESETS["classic-free"], random.Random(1))
    while deal.winner is None:
        deal = deal.play(choose("normal" if deal.turn else "master", deal.view()))
    assert {(each.cost, each.error) for each in review(Record(deal), 0).decisions} == {(0, 0)}


def test_a_sound_play_is_not_blamed_for_how_the_rollout_policy_goes_on():
    """The policy misplays what 56789T leaves, and alone would charge 9 points. The network gains 4 by it."""
    deal = deal_of("33445567999TTTQA", "344567788JJQQKKA", "35667889TJJQKKA2", first=1)
    view = deal.after("JJQQKK", "-", "-", "345678").view()
    assert not judge(view, take(view.hand, tally_of(read_cards("56789T")))).mistake
