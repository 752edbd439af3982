from game.bots.arrange import arrange
from game.rules import read_cards, rule_set


def arranged(hand, preset="classic", **options):
    rules = rule_set(preset, **options)
    return ["".join(repr(card)[0] for card in group) for group in arrange(read_cards(hand, rules.deck), rules)]


def test_an_empty_hand_has_no_groups():
    assert arrange((), rule_set()) == []


def test_bombs_come_first_then_runs_pairs_and_singles_high_before_low():
    assert arranged("333345678TTQQK2") == ["3333", "87654", "QQ", "TT", "2", "K"]


def test_kickers_follow_their_body():
    assert arranged("5559J2") == ["555J9", "2"]


def test_a_bomb_is_not_broken_for_a_straight():
    assert arranged("34555567")[0] == "5555"


def test_the_groups_follow_the_rules_of_the_table():
    assert arranged("47778", "classic") == ["77784"]
    assert arranged("47778", "chaoshan") == ["777", "8", "4"]
    assert arranged("47778", triples="one-or-pair") == ["7774", "8"]
    assert arranged("477778", "guanpai") == ["77774", "8"]
    assert arranged("5555AAA9", "sichuan") == ["5555", "AAA", "9"]


def test_the_ace_of_a_low_straight_is_shown_below_its_three():
    assert arranged("345A2", "guanpai") == ["5432A"]
