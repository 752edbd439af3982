"""Bids, and the play of a bid deal."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots import LEVELS, bids, choose, expected_points, hints
from game.bots.bidding import weigh
from game.bots.shutout import Dangers
from game.rules import Bidding, Deal, Malformed, rule_set
from game.rules.position import Position
from game.rules.tally import tally_of, write_ranks
from tests.cli.test_engine import ask
from tests.deals import deal_of, with_hidden_cards_swapped
from tests.mixes import rule_sets

HANDS = ("3345567799TJJQQK", "3445667889TTJQK8", "3456789TJQKKAAA2")
STRONG = deal_of(*HANDS, shutout_bid=True)


@pytest.mark.parametrize("level", LEVELS)
def test_a_hand_that_nobody_can_beat_is_bid_and_a_poor_one_is_not(level):
    assert [bids(level, STRONG.view(seat)) for seat in range(3)] == [False, False, True]


def test_the_first_seat_does_not_bid_for_what_it_would_win_anyway_and_doubled():
    deal = deal_of("3456789TJQKA2", *["3456789TJQKA2"] * 3, rules="chaoshan", shutout_bid=True)
    first, later = weigh(deal.view(0)), weigh(Bidding(deal, 1).view())
    assert (first.chance, first.points, first.ordinary, bids("master", deal.view(0))) == (1, 78, 156, False)
    assert later.points > later.ordinary


def test_a_bid_depends_on_no_hidden_card():
    assert weigh(STRONG.view(2), 3) == weigh(with_hidden_cards_swapped(STRONG, 2).view(2), 3)


def test_the_bidder_keeps_its_one_weak_play_for_last_and_cashes_its_bombs_first():
    deal = deal_of("3345567799TJJQQA", "445667889TTJQA8A", "33456789TJQKKKK2", shutout_bid=True).bid_by(2)
    while deal.winner is None:
        deal = deal.play(choose("easy", deal.view()))
    plays = [write_ranks(turn.combo.tally) for turn in deal.board.history]
    assert (deal.winner, plays[0], plays[-1]) == (2, "KKKK", "3")


def test_against_a_bid_any_play_is_better_than_a_pass():
    view = deal_of("39", "4444K", "56", rules="classic-free", shutout_bid=True).bid_by(0).after("3").view()
    points = {write_ranks(tally_of(cards)): worth for cards, worth in expected_points(view).items()}
    assert (points, hints(view)[0]) == ({"4444": 52, "4": 32, "K": 32, "-": -32}, choose("normal", view))


@settings(max_examples=25)
@given(rule_sets(), st.integers(0, 2**32))
def test_a_bid_deal_is_played_legally_and_every_play_has_a_figure(rules, seed):
    deal = Deal.shuffled(rules.but(shutout_bid=True), random.Random(seed)).bid_by(1)
    while deal.winner is None:
        points = expected_points(deal.view(), seed)
        assert (set(points), list(points.values())) == (set(deal.view().legal_plays()), sorted(points.values())[::-1])
        deal = deal.play(cards := choose("normal", deal.view(), seed))
        assert cards == next(iter(points))


@settings(max_examples=40)
@given(rule_sets(), st.integers(0, 2**32))
def test_a_play_is_taken_for_safe_only_where_the_rules_let_nobody_beat_it(rules, seed):
    rules = rules.but(players=2)
    deal = Deal.shuffled(rules, random.Random(seed), first=0)
    dangers = Dangers(rules, [[sorted(card.rank for card in deal.hands[1])]], [])
    for combo in deal.view().legal_combos():
        assert not dangers.safe(combo) or Position(rules, tally_of(deal.hands[1]), combo).stuck


def test_a_play_that_nobody_can_beat_is_taken_for_safe():
    deal = deal_of("3A", "45K")
    dangers = Dangers(deal.rules, [[sorted(card.rank for card in deal.hands[1])]], [])
    low, high = sorted(deal.view().legal_combos(), key=lambda combo: combo.power)
    assert (dangers.safe(low), dangers.safe(high)) == (False, True)


def test_the_engine_answers_a_bid_and_plays_a_bid_deal():
    table = {"rules": "classic", "options": {"shutout_bid": True}, "level": "normal", "first": 0}
    assert ask(ask="bid", **table, seat=2, hand=HANDS[2], seed=7) == {"bid": True}
    assert ask(ask="bid", **table, seat=1, hand=HANDS[1]) == {"bid": False}
    assert ask(ask="choose", **table, seat=2, bidder=2, plays=[], hand="3456789TJQKKKKA2")["play"] == "KKKK"
    assert "whole hand" in ask(ask="bid", **table, seat=1, hand="345")["error"]
    assert "over" in ask(ask="choose", **table, seat=1, bidder=2, plays=["3", "4"], hand="3456789TJ3456789")["error"]


def test_without_the_option_there_is_nothing_to_bid():
    with pytest.raises(Malformed, match="shutout_bid"):
        bids("normal", Deal.shuffled(rule_set(), random.Random(1)).view())
