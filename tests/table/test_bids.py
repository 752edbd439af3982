"""抢关 and 首轮盖牌 at a table."""

import random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.protocol.actions import Auto, Bid, Play
from game.protocol.table import Phase, Private
from game.protocol.values import MASCOTS, Face, Terms
from game.rules import Deal
from game.store.match_format import StoredMatch, deal_record
from game.table.public import board_of, outcome_of
from game.table.records import record_of
from game.text.language import translator
from tests.bots.test_bidding import HANDS
from tests.deals import deal_of, random_play
from tests.mixes import rule_sets
from tests.table.test_table import Seated


def asking(people=(0, 1, 2), first=0, **aids):
    seated = Seated(deal=deal_of(*HANDS, first=first, shutout_bid=True), people=people, **aids)
    seated.host.go_back_to(msgspec.structs.replace(seated.host.match, declined=0))
    return seated, seated.host


def test_only_the_seat_that_is_asked_can_answer_and_only_once():
    _, table = asking()
    step, hand = table.step, table.match.deal.hands[0]
    for seat, action in ((1, Bid(step, True)), (0, Play(step, hand[:1])), (0, Bid(step, False)), (1, Bid(step, True))):
        table.receive(seat, action)
    public = table.public()
    assert (public.phase, public.board.declined, public.board.turn) == (Phase.BIDDING, (0,), 1)
    assert [(table.private(seat).may_bid, table.private(seat).choices) for seat in range(3)] == [
        (False, None),
        (True, None),
        (False, None),
    ]
    table.receive(1, Bid(table.step, True))
    board = table.public().board
    assert (table.match.phase, board.bidder, board.turn, board.declined) == (Phase.PLAYING, 1, 1, (0,))


def test_the_clock_says_no_for_a_person_and_leaves_them_their_seat():
    seated, table = asking(clock=15)
    assert (seated.seconds_to_next_move(), table.public().board.declined) == (pytest.approx(15, abs=0.02), (0,))
    assert not table.players[0].auto


@pytest.mark.parametrize(("people", "bidder"), [((0, 1), 2), ((0, 1, 2), None)])
def test_a_bot_bids_a_hand_that_cannot_be_beaten_but_never_for_a_person(people, bidder):
    seated, table = asking(people=people)
    for seat in people:
        table.receive(seat, Auto(True))
    for _seat in range(3):
        seated.seconds_to_next_move()
    assert (table.match.phase, table.match.deal.bidder) == (Phase.PLAYING, bidder)
    if bidder:
        assert seated.finish_deal().winner == bidder


def test_a_match_is_stored_in_the_middle_of_the_asking():
    _, table = asking(face_down=True)
    table.receive(0, Bid(table.step, False))
    stored = msgspec.json.decode(msgspec.json.encode(StoredMatch.of(table.match)), type=StoredMatch)
    assert stored.match(deal_record(table.match)) == table.match


def seeing(table):
    return [table.private(seat) != Private(seat, covered=True) for seat in range(3)]


def test_a_face_down_hand_is_not_sent_before_its_first_turn():
    seated = Seated(deal=deal_of(*HANDS, first=1), people=(0, 1, 2), face_down=True)
    assert seeing(seated.host) == [False, True, False]
    seated.play("3")
    assert seeing(seated.host) == [False, True, True]
    seated.play("8")
    assert seeing(seated.host) == [True] * 3


def test_being_asked_for_a_bid_is_a_turn():
    _, table = asking(first=1, face_down=True)
    assert seeing(table) == [False, True, False]
    table.receive(1, Bid(table.step, False))
    table.receive(2, Bid(table.step, True))
    assert seeing(table) == [False, True, True]


@settings(max_examples=60)
@given(rule_sets(), st.integers(0, 2**32))
def test_what_a_table_shows_gives_back_its_record_and_items_that_add_up(rules, seed):
    rng, faces = random.Random(seed), [Face(mascot) for mascot in MASCOTS[: rules.players]]
    deal = Deal.shuffled(rules, rng)
    deal = deal.bid_by(rng.randrange(rules.players)) if rules.shutout_bid and seed % 2 else deal
    deal = random_play(deal, rng)[-1]
    outcome = outcome_of(deal, 3, faces)
    assert record_of(translator("en"), Terms.of(rules), faces, board_of(deal.board), deal.hands).deal == deal
    assert tuple(sum(item.points for item in items) for items in outcome.items) == outcome.points


def test_spring_and_special_hands_have_lines_of_their_own():
    deal = deal_of("5s 6h 7s", "Th Ts", "8s Qd Qs", rules="sichuan", spring=True).after("567")
    outcome = outcome_of(deal, 1, [Face("tiger", name) for name in "甲乙丙"])
    assert [(item.label.en, item.points) for item in outcome.items[0]] == [
        ("Collects 4 + 6", 10),
        ("Spring ×2", 10),
        ("All low · All singles", 40),
        ("Others' special hands", -20),
    ]
    assert (outcome.spring, [each.name.zh for each in outcome.specials]) == (True, ["全小", "全单", "全大", "全双"])
