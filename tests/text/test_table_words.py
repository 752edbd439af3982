"""Words at a table that must not mislead: refusals, a result's items and the queue."""

import math
import random
import re

import pytest

from game.client.lan.new_room import RoomPlan
from game.protocol.values import Terms
from game.rules import PRESETS, Deal, IllegalPlay, rule_set, settle
from game.text.language import translator
from game.text.night_words import next_seat_text
from game.text.statement import items
from game.text.words import broken_rule
from tests.deals import deal_of, random_play
from tests.rigs.night_rig import Party

ZH, EN = translator("zh"), translator("en")


@pytest.mark.parametrize(
    ("over", "play", "text"),
    [
        ("55", "KQJ3", "Follow with the same kind (Pair) or a bomb"),
        ("55", "7773", "Follow with the same kind (Pair) or a bomb"),
        ("5", "77QQ", "Follow with the same kind (Single) or a bomb"),
        ("5555", "KQJ3", "Only a higher bomb beats a bomb"),
        ("45678", "KQJ3", "Straight must be as long as the one on the table: 5 cards"),
        ("45678", "KQJ93", "A straight must have no gaps"),
        ("45678", "777QQ3", "Follow with the same kind (Straight) or a bomb"),
        ("4455", "77QQ", "A pair chain is pairs in a row, from 3 to A"),
        ("55546", "KQJ3", "Follow with the same kind (Triple + 2) or a bomb"),
        ("55546", "777KQJ", "A triple carries exactly two cards"),
        ("55546", "7773", "Triple + 1 can only be played as your last cards"),
    ],
)
def test_whoever_follows_is_told_what_has_to_be_beaten(over, play, text):
    with pytest.raises(IllegalPlay) as refused:
        deal_of("44555567 8A", "37779JQQK", "TT").after(over, play)
    assert broken_rule(EN, refused.value) == text


def worked_out(label):
    """A sum of products, in brackets or not, and then times the stake."""
    amount, _times, stake = label.partition("× stake")
    terms = [[int(number) for number in re.findall(r"\d+", term)] or [0] for term in amount.split("+")]
    assert not stake or len(terms) == 1 or "(" in amount
    return sum(map(math.prod, terms)) * int(stake or 1)


@pytest.mark.parametrize("preset", PRESETS)
def test_each_item_of_a_result_works_out_to_its_points_and_they_add_up(preset):
    rng = random.Random(preset)
    for _deal in range(25):
        settlement = settle(random_play(Deal.shuffled(rule_set(preset), rng), rng)[-1], 20)
        for seat, points in enumerate(settlement.points):
            found = items(EN, settlement, seat)
            sums = [item for item in found if item.kind != "spring"]
            assert [worked_out(item.label.replace("5s", "")) for item in sums] == [abs(item.points) for item in sums]
            assert sum(item.points for item in found) == points


def test_items_name_the_stake_the_side_bets_and_whoever_pays_for_all():
    deal = deal_of("3333 5A", "Th", "46", side_bets=[1, 2], bets=(0, 1, 2))
    liable, plain = (settle(deal.after("3333", "-", "-", *last), 10) for last in (("5", "T"), ("A", "-", "-", "5")))
    assert [items(ZH, liable, seat)[0][0] for seat in range(3)] == [
        "放走包赔：(2 + 7) × 底分 10",
        "收 (2 + 7) × 底分 10",
        "别人包赔",
    ]
    assert items(EN, plain, 2) == [
        ("(2 left ×2 + bets 2) × stake 10", -60, "cards"),
        ("Bombed: 10 × stake 10", -100, "bombs"),
    ]


def test_a_place_in_the_queue_does_not_read_as_a_rank():
    party = Party(RoomPlan(Terms.of(rule_set()), format="fixed"), 5)
    party.start()
    party.host.poll(0)
    room = party.host.room
    assert [next_seat_text(ZH, room, member) for member in room.bench] == ["候场，前面没人", "候场，前面 1 人"]
