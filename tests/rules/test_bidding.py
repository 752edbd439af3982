"""抢关."""

import pytest

from game.rules import Bidding, IllegalPlay, Malformed, Refusal, settle
from game.rules.bidding import biddings
from tests.deals import deal_of

HANDS = ("3459", "6666K", "AAQ")
FRESH = deal_of(*HANDS, rules="classic-free", shutout_bid=True, side_bets=[1, 2], bets=(1, 0, 2))


def test_each_seat_is_asked_from_the_one_that_would_lead_until_one_bids():
    second = Bidding(deal_of(*HANDS, first=2, shutout_bid=True)).answer(False)
    deal = second.answer(True)
    assert (second.turn, deal.turn, deal.bidder, deal.board.first) == (0, 0, 0, 2)
    assert [(bidding.turn, bid) for bidding, bid in biddings(deal.after("3"))] == [(2, False), (0, True)]


def test_if_nobody_bids_the_deal_is_an_ordinary_one():
    assert Bidding(FRESH).answer(False).answer(False).answer(False) == FRESH


def test_a_bidder_who_goes_out_collects_a_whole_hand_doubled_and_the_side_bets():
    settlement = settle(FRESH.bid_by(2).after("AA", "-", "-", "Q"))
    assert (settlement.winner, settlement.points) == (2, (-35, -34, 69))


def test_any_other_play_ends_the_deal_and_the_bidder_pays_everyone():
    deal = FRESH.bid_by(2).after("AA", "-", "6666")
    assert (deal.winner, settle(deal).points) == (1, (35 - 10, 34 + 20, -69 - 10))
    with pytest.raises(IllegalPlay) as refused:
        deal.after("Q")
    assert refused.value.reason is Refusal.DEAL_OVER


def test_a_bidder_is_free_of_the_opening_card_and_nobody_is_liable():
    deal = deal_of("3h 9s", "4s", "5s", first=None, shutout_bid=True, open_with_lowest=True).bid_by(0)
    assert deal.view().legal_plays() == [(card,) for card in deal.hands[0]]
    assert settle(deal.after("3", "4")).liable is None


@pytest.mark.parametrize("deal", [deal_of(*HANDS), FRESH.after("3"), FRESH.bid_by(1)])
def test_there_is_no_bid_without_the_option_after_a_play_or_after_a_bid(deal):
    for attempt in (Bidding, lambda deal: deal.bid_by(0)):
        with pytest.raises(Malformed, match="bid"):
            attempt(deal)
