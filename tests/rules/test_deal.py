import random

import pytest

from game.rules import PRESETS, Deal, IllegalPlay, Malformed, Refusal, read_cards, rule_set, settle, write_cards
from game.rules.cards import DECKS
from game.rules.tally import tally_of, write_ranks
from tests.deals import deal_of


def points(deal, *plays, stake=1):
    return settle(deal.after(*plays), stake).points


def test_the_decks_hold_the_right_high_cards():
    assert write_cards(DECKS[48][-4:]) == "Ah Ac Ad 2s"
    assert write_cards(DECKS[45][-5:]) == "Ks Kh Kc As 2s"
    assert [len(DECKS[size]) for size in DECKS] == list(DECKS)


def test_two_players_keep_full_hands_and_the_spare_pile_stays_unseen():
    deal = Deal.shuffled(rule_set(players=2), random.Random(1))
    assert deal.board.counts == (16, 16)
    assert len(write_ranks(deal.view().unseen)) == 32


def test_a_seed_repeats_a_shuffle_and_no_seed_ignores_the_global_generator():
    assert Deal.shuffled(rule_set(), random.Random(7)) == Deal.shuffled(rule_set(), random.Random(7))
    shuffles = set()
    for _ in range(2):
        random.seed(0)
        shuffles.add(Deal.shuffled(rule_set()).dealt)
    assert len(shuffles) == 2


def test_the_lowest_card_dealt_leads():
    assert deal_of("4s 3d", "3c K", "5 6", first=None).turn == 1


def test_the_opening_play_must_contain_that_very_card():
    deal = deal_of("3s 3h 9", "4 K", "5 6", first=None, open_with_lowest=True)
    for play in ("9", "3h"):
        with pytest.raises(IllegalPlay) as refused:
            deal.after(play)
        assert refused.value.reason is Refusal.NEEDS_OPENING
    assert [write_cards(play) for play in deal.view().legal_plays()] == ["3s", "3s 3h"]
    assert deal.after("3s", "4", "5", "9").board.counts == (1, 1, 1)


def test_a_pass_does_not_lock_a_seat_out():
    assert deal_of("357", "9K", "46T", must_play=False).after("3", "-", "4", "5", "9").board.to_beat.seat == 1


def test_when_the_others_pass_the_last_to_play_leads_afresh():
    deal = deal_of("23", "45", "67").after("2", "-", "-")
    assert (deal.turn, deal.board.to_beat) == (0, None)


def test_nothing_is_played_out_of_turn_twice_over_or_after_the_end():
    deal = deal_of("3s 3h", "45", "67")
    assert deal.view(1).judge(deal.hands[1][:1]) is Refusal.NOT_YOUR_TURN
    assert deal.view().judge(read_cards("3s") * 2) is Refusal.NOT_HELD
    assert deal.after("33").view().judge(()) is Refusal.DEAL_OVER


def test_losers_pay_a_point_a_card_times_the_stake():
    assert points(deal_of("3A", "456", "78"), "3", "4", "8", "A", stake=10) == (30, -20, -10)


def test_a_shutout_doubles():
    assert points(deal_of("33", "456", "78"), "33") == (10, -6, -4)
    assert points(deal_of("33", "456", "78", shutout=3), "33") == (15, -9, -6)


def test_one_card_is_free_under_last_card_free():
    assert points(deal_of("3A", "456", "78", last_card_free=True), "3", "4", "8", "A") == (2, -2, 0)


def test_thirteen_cards_left_double_under_near_shutout():
    deal = deal_of("3A", "44455566677789", "8899TTJJQQKK3", near_shutout=True)
    assert points(deal, "3", "4", "K", "A") == (38, -26, -12)


def test_the_heart_ten_doubles_its_holders_debts():
    assert points(deal_of("3A", "4 5 Th", "789", heart_ten=True), "3", "4", "9", "A") == (6, -4, -2)
    assert points(deal_of("3 Th", "456", "789", heart_ten=True), "3", "4", "9", "T") == (8, -4, -4)


def test_bombs_double_up_to_the_cap():
    plays = ("3333", "4444", "5555", "6666")
    assert points(deal_of("33336666", "44447", "55558", bombs="double"), *plays) == (16, -8, -8)
    assert points(deal_of("33336666", "44447", "55558", bombs="double", bomb_cap=0), *plays) == (2, -1, -1)


def test_side_bets_are_added_after_the_multipliers():
    deal = deal_of("33", "456", "78", side_bets=[1, 2, 3], bets=(1, 0, 3))
    assert points(deal, "33", stake=10) == (150, -70, -80)


def test_a_bet_that_is_not_on_offer_is_refused():
    with pytest.raises(Malformed, match="side_bets"):
        deal_of("3", "4", "5", side_bets=[1], bets=(2, 0, 0))


def test_a_bomb_collects_when_it_wins_its_trick_and_a_beaten_one_does_not():
    deal = deal_of("55553", "88884", "679").after("5555", "8888", "-")
    assert deal.board.bomb_cash == (0, 0, 0)
    assert deal.after("-").board.bomb_cash == (-10, 20, -10)


def test_a_bomb_that_ends_the_deal_collects():
    assert points(deal_of("34", "5555", "67"), "3", "5555") == (-11, 25, -14)


def test_a_low_single_that_lets_the_last_card_through_pays_for_all():
    settlement = settle(deal_of("35A", "K", "4678").after("3", "K"))
    assert (settlement.liable, settlement.points) == (0, (-10, 10, 0))


def test_the_highest_single_is_never_liable():
    assert settle(deal_of("35Q", "K", "4678").after("Q", "K")).liable is None


def test_passing_on_a_beatable_single_is_liable():
    assert settle(deal_of("5A", "K", "4678", first=2, must_play=False).after("4", "-", "K")).liable == 0


def test_a_last_card_that_is_led_makes_nobody_liable():
    deal = deal_of("5A", "4K", "678", first=1, must_play=False).after("4", "-")
    assert not deal.view().risks_liability(deal.view().judge(()))
    assert settle(deal.after("-", "K")).liable is None


def test_liability_leaves_bomb_cash_alone():
    assert points(deal_of("3333 5A", "K", "46"), "3333", "-", "-", "5", "K") == (15, -5, -10)


def test_no_guard_means_no_liability():
    assert settle(deal_of("35A", "K", "4678", guard="none").after("3", "K")).liable is None


def test_a_single_that_nothing_unseen_beats_risks_nothing():
    view = deal_of("A2", "K", "46").view()
    assert not view.risks_liability(view.judge(view.hand[:1]))
    view = deal_of("K2", "4", "46").view()
    assert view.risks_liability(view.judge(view.hand[:1]))


def test_the_counter_follows_the_deck():
    view = deal_of("K3", "4", "5", rules="hunan15").view()
    assert view.unseen == tally_of(DECKS[45]) - tally_of(view.hand)


@pytest.mark.parametrize(
    ("preset", "options", "named"),
    [
        ("classic", {"jokers": True}, "jokers"),
        ("classic", {"preset": "hunan16"}, "preset"),
        ("classic", {"shutout": 5}, "shutout"),
        ("classic", {"shutout": True}, "shutout"),
        ("classic", {"must_play": 1}, "must_play"),
        ("classic", {"bomb_cap": -1}, "bomb_cap"),
        ("classic", {"four_with": [4]}, "four_with"),
        ("classic", {"side_bets": [[1]]}, "side_bets"),
        ("classic", {"guard": "maybe"}, "guard"),
        ("classic", {"players": 4}, "players=4, deck=48"),
        ("guanpai", {"deck": 45}, "ace_bomb=true, deck=45"),
        ("chaoshan", {"deck": 48}, "players=4"),
        ("texas", {}, "texas"),
    ],
)
def test_a_bad_option_or_mix_is_named(preset, options, named):
    with pytest.raises(Malformed, match=named):
        rule_set(preset, **options)


def test_the_presets_are_the_seven():
    assert list(PRESETS) == ["classic", "classic-free", "hunan16", "hunan15", "guanpai", "chaoshan", "sichuan"]


@pytest.mark.parametrize(
    ("plays", "reverse", "points"),
    [
        (("3", "A", "-", "-", "KK"), False, (-3, 9, -6)),
        (("3", "A", "-", "-", "KK"), True, (-6, 12, -6)),
        (("3", "-", "4", "5", "A", "-", "-", "KK"), True, (-2, 4, -2)),
    ],
)
def test_a_leader_who_never_plays_again_is_shut_out_under_reverse_shutout(plays, reverse, points):
    deal = deal_of("3579", "KKA", "468", rules="classic-free", reverse_shutout=reverse)
    assert settle(deal.after(*plays)).points == points


def test_a_bomb_collects_the_bomb_value():
    assert deal_of("55553", "46", "79", bomb_value=4).after("5555", "-", "-").board.bomb_cash == (8, -4, -4)
