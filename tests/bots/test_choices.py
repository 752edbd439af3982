import pytest

from game.bots import LEVELS, choose
from game.bots.counting import Count
from game.bots.points import stakes
from game.rules import settle
from game.rules.combos import PASS
from game.rules.tally import tally_of, write_ranks
from tests.deals import deal_of

every_level = pytest.mark.parametrize("level", LEVELS)


def choice(level, deal):
    return write_ranks(tally_of(choose(level, deal.view())))


@every_level
def test_a_hand_that_is_one_play_goes_out(level):
    assert choice(level, deal_of("7772", "3456", "89TJ")) == "7772"


@every_level
def test_low_loose_cards_are_the_kickers(level):
    deal = deal_of("333456789", "57TTTA2", "4689JQK").after("33345")
    assert choice(level, deal) == "57TTT"


@every_level
def test_a_bomb_is_not_broken_to_follow(level):
    assert choice(level, deal_of("3346678", "45555KK", "679TJQ").after("33")) == "KK"


@every_level
def test_a_bomb_that_must_be_played_is_played_whole(level):
    assert choice(level, deal_of("3346678", "455559K", "679TJQ").after("33")) == "5555"


@every_level
def test_the_highest_single_guards_a_one_card_player(level):
    assert choice(level, deal_of("3456", "579K", "A").after("3")) == "K"


@every_level
def test_a_free_pass_is_not_taken_when_it_would_risk_liability(level):
    assert choice(level, deal_of("3456", "579K", "A", rules="classic-free").after("3")) == "K"


@every_level
def test_the_opening_card_is_played(level):
    deal = deal_of("3s 3h 3c 3d 5 9 J K", "4567", "89TJ", first=None, open_with_lowest=True)
    assert choice(level, deal) == "3333"


@every_level
def test_a_bomb_is_held_back_early_where_passing_is_free(level):
    deal = deal_of("334466789TJQK", "3455557899TJK", "34667788TTJQA", rules="chaoshan").after("3344")
    assert choice(level, deal) == "-"


def test_easy_saves_its_two_until_a_hand_is_nearly_out():
    assert choice("easy", deal_of("34568TJ", "3456792", "3456TJQ", rules="classic-free").after("T")) == "-"
    assert choice("easy", deal_of("34568TJ", "3456792", "TJQ", rules="classic-free").after("T")) == "2"


def test_normal_saves_its_two_while_it_has_many_plays_to_go():
    deal = deal_of("3566677TJJKK2", "3334455688QAA", "457889TTJQQA2", "47999TJQKKA22", rules="chaoshan")
    assert choice("normal", deal.after("3", "6", "8", "K")) == "-"


def test_easy_leads_its_lowest_card_in_the_combination_that_it_starts():
    assert choice("easy", deal_of("4468TK", "3579J", "3579J")) == "44"
    assert choice("easy", deal_of("45678KK", "3579J", "3579J")) == "45678"


def test_easy_follows_with_its_lowest_loose_card():
    assert choice("easy", deal_of("3456", "559K", "789T").after("4")) == "9"


def test_normal_cashes_a_sure_win_that_easy_misses():
    deal = deal_of("4AA2", "57", "68")
    assert choice("easy", deal) == "4"
    assert choice("normal", deal) in ("AA", "2")


def test_normal_counts_the_cards_that_have_gone():
    """With the 2 and the other As gone, the last A wins the lead back for the pair."""
    deal = deal_of("AA2356", "44A", "689T", rules="classic-free").after("AA", "-", "-", "2", "-", "-", "3")
    assert choice("normal", deal) == "A"


def test_normal_learns_from_forced_passes_that_its_pair_is_safe():
    deal = deal_of("33449", "567", "68T").after("33", "-", "-")
    assert choice("normal", deal) == "44"


def test_normal_keeps_its_straight_whole_when_it_follows():
    deal = deal_of("3468TQK", "56789JKK", "3479TQA").after("4")
    assert choice("normal", deal) == "J"
    assert choice("easy", deal) == "5"


@pytest.mark.parametrize("guard", ["liable", "forced", "none"])
def test_normal_does_not_lead_a_single_into_a_one_card_player(guard):
    assert choice("normal", deal_of("3599K", "A", "4678", guard=guard)) == "99"
    assert choice("normal", deal_of("359K", "A", "4678", guard=guard)) == "K"


def test_normal_does_not_pass_the_lead_to_a_one_card_player():
    deal = deal_of("KK3", "4567", "468TAA", rules="classic-free").after("KK", "-")
    assert choice("normal", deal) == "AA"


def test_normal_collects_bomb_cash_rather_than_go_out_with_four_and_three():
    assert choice("normal", deal_of("KKKK333", "456", "789")) == "KKKK"


def test_normal_does_not_open_with_its_two():
    assert choice("normal", deal_of("3355579TTJQKAAA2", "3344566778899TJQ", "44667889TJJQQKKK")) != "2"


thinking_levels = pytest.mark.parametrize("level", ["normal", "master"])


@thinking_levels
def test_a_triple_is_not_left_without_kickers_where_it_could_not_go_out(level):
    assert "333" in choice(level, deal_of("333AA5", "67", "89", short_lead=False))


@thinking_levels
def test_a_one_card_player_is_not_handed_the_lead_by_a_seat_that_can_beat_the_play(level):
    deal = deal_of("33AA89TJQK456784", "3455667889QQK2TT", "JJ34567799TJQKKA", rules="classic-free")
    assert choice(level, deal.after(*["33", "TT", "JJ", "AA", "-", "-", "89TJQK", "-", "-", "45678"])) == "56789"


@thinking_levels
def test_a_bomb_is_cashed_where_that_is_as_sure_as_going_out_at_once(level):
    deal = deal_of("6789TJQAA33KKKK2", "3445566778899TJQ", "34455679TTJJQQA8", rules="classic-free")
    deal = deal.after(*["6789TJQ", "-", "-", "AA", "-", "-"])
    while deal.winner is None:
        deal = deal.play(choose(level, deal.view()) if deal.turn == 0 else ())
    assert settle(deal).points[0] == 84


def test_normal_goes_out_at_once_where_waiting_for_its_bomb_could_lose_or_cost_more():
    assert choice("normal", deal_of("335KKKK", "9", "6789T")) != "5"
    assert choice("normal", deal_of("335KKKK", "44556677889TJQA2", "456789TTJJQQAA39", bomb_value=1)) == "335KKKK"


@thinking_levels
def test_a_bomb_of_four_is_not_cut_down_to_a_small_one(level):
    assert choice(level, deal_of("KK579", "66668TQ", "5789", "578T", rules="sichuan").after("KK")) == "6666"
    assert choice(level, deal_of("AAAA5", "6789", "5789", "578T", rules="sichuan")) == "AAAA"


@thinking_levels
def test_two_small_bombs_are_cashed_rather_than_played_as_a_chain(level):
    deal = deal_of("KKKAAA", "56", "78", "9T", rules="sichuan")
    while deal.winner is None:
        deal = deal.play(choose(level, deal.view()))
    assert settle(deal).bomb_cash[0] == 30


@thinking_levels
def test_a_bomb_that_must_carry_a_card_takes_the_loser(level):
    assert choice(level, deal_of("KK345", "399992", "4678", rules="guanpai").after("KK")) == "39999"


def test_normal_fears_a_shutout_by_cards_left_and_a_spring():
    def loss(deal):
        view = deal.view()
        return stakes(view, PASS, 0, Count(view)).loss

    hands = ("3456", "3579JJQ", "468TK")
    assert loss(deal_of(*hands, rules="classic-free", spring=True).after("3")) == 28
    played = deal_of(*hands, rules="classic-free", spring=True, shutout_at=6).after("3", "5", "6", "-")
    assert loss(played) == 12
