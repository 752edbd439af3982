"""关牌, 潮汕争上游 and 四川跑得快, and the options behind them."""

import json
import random

import pytest

from game.rules import Deal, Malformed, Record, read_cards, read_record, rule_set, settle, write_record
from game.rules.specials import specials_in
from tests.deals import deal_of
from tests.rules.test_combinations import judged


@pytest.mark.parametrize(
    ("rules", "play", "verdict"),
    [
        ("chaoshan", "345", "straight"),
        ("chaoshan", "KA2", "straight"),
        ("chaoshan", "A23", "no_combination"),
        ("chaoshan", "KKAA22", "pair_chain"),
        ("chaoshan", "AAA222", "triple_chain"),
        ("chaoshan", "7778", "no_combination"),
        ("chaoshan", "77788", "triple_two"),
        ("chaoshan", "77789", "no_combination"),
        ("chaoshan", "77778", "four_one"),
        ("guanpai", "777", "triple"),
        ("guanpai", "77789", "triple_two"),
        ("guanpai", "7778883456", "no_combination"),
        ("guanpai", "A2345", "straight"),
        ("guanpai", "88889", "bomb"),
        ("guanpai", "8888", "bare_bomb"),
        ("guanpai", "AAA9", "bomb"),
        ("guanpai", "AAA", "triple"),
        ("sichuan", "567", "straight"),
        ("sichuan", "777", "bomb"),
        ("sichuan", "7778", "no_combination"),
        ("sichuan", "777888", "triple_chain"),
    ],
)
def test_a_local_is_allowed_what_locals_play(rules, play, verdict):
    assert judged(play, rules=rules) == verdict


@pytest.mark.parametrize(
    ("triples", "allowed"),
    [
        ("up-to-two", ["777", "7778", "77788", "77789", "7778883456"]),
        ("pair", ["777", "77788"]),
        ("one-or-pair", ["777", "7778", "77788"]),
        ("bare-or-pair", ["777", "77788"]),
        ("bare-or-two", ["777", "77788", "77789"]),
        ("bare", ["777"]),
    ],
)
def test_a_triple_carries_what_its_option_says(triples, allowed):
    plays = ["777", "7778", "77788", "77789", "7778883456", "777888345"]
    assert [play for play in plays if judged(play, triples=triples) != "no_combination"] == allowed


@pytest.mark.parametrize("bomb", ["8888", "AAA"])
def test_a_bomb_that_must_carry_a_card_goes_bare_as_the_last_hand(bomb):
    assert judged(bomb, hand=bomb, over="KK", rules="guanpai") == "bomb"


@pytest.mark.parametrize(
    ("play", "over", "verdict"),
    [("555", "AA", "bomb"), ("666", "555", "bomb"), ("AAA", "5555", "too_low"), ("5555", "AAA", "bomb")],
)
def test_a_bomb_of_three_is_below_every_bomb_of_four(play, over, verdict):
    assert judged(play, over=over, rules="sichuan") == verdict


def test_a_bomb_of_three_collects_half_rounded_up():
    deal = deal_of("5559", "67", "78", rules="sichuan", bomb_value=5).after("555", "-", "-")
    assert deal.board.bomb_cash == (6, -3, -3)


@pytest.mark.parametrize(("lead", "first"), [("lowest", 0), ("spade", 1), ("diamond", 2)])
def test_the_lowest_card_of_the_leading_suit_leads_and_opens(lead, first):
    hands = [read_cards(hand) for hand in ("3h 9s", "4s 4h", "4c 5s 5d")]
    deal = Deal.of(rule_set(first_lead=lead, open_with_lowest=True), hands)
    opening = read_cards(["3h", "4s", "5d"][first])
    assert (deal.turn, deal.view().legal_plays()[0]) == (first, opening)


def test_without_a_card_of_that_suit_the_lowest_leads_and_under_random_anybody():
    assert Deal.of(rule_set(first_lead="diamond", players=2), map(read_cards, ("5s", "4c"))).turn == 1
    rules = rule_set(first_lead="random", open_with_lowest=True)
    deals = [Deal.shuffled(rules, random.Random(seed)) for seed in range(40)]
    assert {(deal.turn == deal.dealt.index(min(deal.dealt)), deal.board.opening) for deal in deals} == {
        (True, None),
        (False, None),
    }


@pytest.mark.parametrize(("at", "points"), [(0, (7, -4, -3)), (4, (11, -8, -3))])
def test_a_loser_with_that_many_cards_left_is_shut_out(at, points):
    deal = deal_of("3AA", "45789", "5689", rules="classic-free", shutout_at=at).after("3", "4", "5", "A", "-", "-", "A")
    assert settle(deal).points == points


def test_spring_doubles_the_shutouts():
    settlement = settle(deal_of("345", "67", "89", "TJ", rules="chaoshan").after("345"))
    assert (settlement.points, settlement.spring) == ((24, -8, -8, -8), True)


@pytest.mark.parametrize(
    ("hand", "specials"),
    [
        ("5s 6s 7c 8s 9c Ts Js Qc Ks As", ["all_black", "all_singles"]),
        ("5h 5d 6h 6d 7h 7d 8h 8d 9h 9d", ["all_red", "all_low", "all_pairs"]),
        ("TTJJQKAAAA", ["all_high", "four_aces"]),
        ("5555AAAA99", ["all_pairs", "four_fives", "four_aces"]),
        ("555667TJQK", []),
    ],
)
def test_special_hands_show_as_dealt(hand, specials):
    assert list(specials_in(read_cards(hand, 40))) == specials


def test_special_hands_are_paid_whoever_wins_and_never_doubled():
    deal = deal_of(
        "5s 6h 6d Tc", "7s 7h 8s 8h", "9s Qh Qd Qc", rules="sichuan", heart_ten=True, must_play=False, guard="none"
    )
    settlement = settle(deal.after("66", "-", "-", "5", "-", "-", "T"), stake=2)
    assert (settlement.special_cash, settlement.points) == ((-20, 40, -20), (-8, 64, -56))


@pytest.mark.parametrize(
    ("preset", "options", "named"),
    [
        ("classic", {"special_value": 5}, "40-card deck .special_value=5, deck=48"),
        ("guanpai", {"twos_in_runs": True}, "twos_in_runs=true, low_straights=true"),
        ("guanpai", {"split_bombs": False}, "bomb_kicker=must, split_bombs=false"),
        ("classic", {"triple_bomb": True}, "triple_bomb=true, triples=any-two"),
        ("sichuan", {"split_bombs": False}, "triple_bomb=true, split_bombs=false"),
        ("sichuan", {"bomb_kicker": True}, "triple_bomb=true, bomb_kicker=true"),
        ("classic", {"triple_bomb": True, "triples": "bare", "ace_bomb": True}, "triple_bomb=true, ace_bomb=true"),
        ("chaoshan", {"deck": 48}, "players=4, deck=48"),
        ("classic", {"shortest_straight": 2}, "one of 3, 4, 5"),
    ],
)
def test_a_mix_that_cannot_work_is_refused_in_a_sentence(preset, options, named):
    with pytest.raises(Malformed, match=named):
        rule_set(preset, **options)


def by_ranks(deal):
    record = json.loads(write_record(Record(deal)))
    return json.dumps(record | {"hands": ["".join(card[0] for card in hand.split()) for hand in record["hands"]]})


@pytest.mark.parametrize("players", [2, 4])
def test_hands_given_by_ranks_let_the_first_seat_hold_the_diamond_that_leads(players):
    for seed in range(30):
        deal = Deal.shuffled(rule_set("chaoshan", players=players), random.Random(seed))
        assert read_record(by_ranks(deal).encode()).deal.turn == deal.turn


def test_a_hand_by_ranks_that_could_be_of_one_colour_is_refused_where_that_pays():
    with pytest.raises(Malformed, match="must give its suits"):
        read_record(by_ranks(deal_of(*["56789TJQKA"] * 4, rules="sichuan")).encode())
