import pytest

from game.rules import Kind, Refusal, read_cards, rule_set
from game.rules.combos import readings
from game.rules.position import Position
from game.rules.tally import tally_of, write_ranks


def tally(text):
    return tally_of(read_cards(text))


def judged(play, hand=None, over=None, guarding=False, rules="classic", **options):
    """The kind or the refusal. By default the hand has one more card, so that the play is not its last."""
    chosen = rule_set(rules, **options)
    top = readings(tally(over), chosen)[0] if over else None
    held = hand or play + next(rank for rank in "2KT3" if rank not in play)
    verdict = Position(chosen, tally(held), top, guarding).judge(tally(play))
    return verdict if isinstance(verdict, Refusal) else verdict.kind


@pytest.mark.parametrize(
    ("play", "kind"),
    [
        ("5", "single"),
        ("66", "pair"),
        ("45678", "straight"),
        ("3456789TJQKA", "straight"),
        ("KKAA", "pair_chain"),
        ("555666777", "triple_chain"),
        ("77789", "triple_two"),
        ("77799", "triple_two"),
        ("77778", "triple_two"),
        ("JJJQQQ5567", "plane"),
        ("55556JK", "four_three"),
        ("8888", "bomb"),
    ],
)
def test_each_classic_combination_is_read(play, kind):
    assert judged(play) == kind


@pytest.mark.parametrize(
    "play", ["56", "4567", "45679", "JQKA2", "A2345", "3355", "AA22", "555567", "333555", "777456"]
)
def test_near_misses_are_no_combination(play):
    assert judged(play) is Refusal.NO_COMBINATION


@pytest.mark.parametrize(("play", "kind"), [("777", "triple"), ("7778", "triple_one"), ("5556667", "plane")])
def test_a_short_play_leads_only_as_the_whole_hand(play, kind):
    assert judged(play, hand=play) == kind
    assert judged(play) is Refusal.SHORT_NOT_LAST


@pytest.mark.parametrize(("play", "over", "kind"), [("7778", "44456", "triple_one"), ("777888", "4445559TJQ", "plane")])
def test_a_short_play_follows_only_under_short_follow(play, over, kind):
    assert judged(play, hand=play, over=over) is Refusal.SHORT_FOLLOW
    assert judged(play, hand=play, over=over, short_follow=True) == kind


@pytest.mark.parametrize("allowed", [True, False, "triple", "plane"])
@pytest.mark.parametrize(
    ("play", "over", "family", "kind"),
    [("7778", "44456", "triple", "triple_one"), ("7778889", "4445559TJQ", "plane", "plane")],
)
def test_short_triples_and_planes_are_allowed_apart(allowed, play, over, family, kind):
    may = allowed in (True, family)
    assert judged(play, hand=play, short_lead=allowed) == (kind if may else Refusal.SHORT_LEAD)
    followed = judged(play, hand=play, over=over, short_lead=False, short_follow=allowed)
    assert followed == (kind if may else Refusal.SHORT_FOLLOW)


def test_a_triple_chain_leads_without_short_lead():
    assert judged("777888", hand="777888", short_lead=False) is Kind.TRIPLE_CHAIN
    assert judged("777888", hand="777888", short_lead=False, triple_chain=False) is Refusal.SHORT_LEAD


def test_a_follow_needs_the_same_kind_and_width_and_a_higher_body():
    assert judged("56789", over="45678") is Kind.STRAIGHT
    assert judged("45678", over="45678") is Refusal.TOO_LOW
    assert judged("56789T", over="45678") is Refusal.WRONG_LENGTH
    assert judged("99", over="5") is Refusal.WRONG_KIND
    assert judged("444AA", over="55536") is Refusal.TOO_LOW


def test_a_bomb_beats_everything_but_a_higher_bomb():
    assert judged("3333", over="2") is Kind.BOMB
    assert judged("4444", over="3333") is Kind.BOMB
    assert judged("3333", over="4444") is Refusal.TOO_LOW
    assert judged("KKKK456", over="3333") is Refusal.WRONG_KIND


def test_the_highest_body_counts():
    assert write_ranks(readings(tally("3334445556"), rule_set())[0].body) == "444555"


def test_a_lead_prefers_a_run_and_a_follow_is_read_as_the_table():
    assert judged("444555666777888") is Kind.TRIPLE_CHAIN
    assert judged("444555666777888", over="3334445559TJQKA") is Kind.PLANE


def test_four_with_kickers_comes_before_a_short_plane():
    assert judged("5555666", hand="5555666") is Kind.FOUR_THREE


def test_under_pair_a_triple_goes_bare_or_with_a_pair_and_wings_are_a_chain():
    def pair_rules(play):
        return judged(play, triples="pair")

    assert [pair_rules(play) for play in ("777", "77799", "3334447788")] == ["triple", "triple_two", "plane"]
    assert {pair_rules(play) for play in ("7779", "77789", "3334447799")} == {Refusal.NO_COMBINATION}


def test_under_one_or_pair_there_are_no_planes():
    assert judged("7779", triples="one-or-pair") is Kind.TRIPLE_ONE
    assert judged("3334447788", triples="one-or-pair") is Refusal.NO_COMBINATION


def test_without_triple_chains_bare_triples_are_a_short_plane():
    assert judged("555666", triple_chain=False) is Refusal.SHORT_NOT_LAST


def test_four_with_sets_the_kicker_counts():
    assert judged("555567", four_with=[2]) is Kind.FOUR_TWO
    assert judged("55556", four_with=[1]) is Kind.FOUR_ONE
    assert judged("5555678", four_with=[2]) is Refusal.NO_COMBINATION


def test_a_bomb_with_its_kicker_is_never_read_otherwise():
    assert judged("55556", over="44478", bomb_kicker=True) is Kind.BOMB
    assert judged("6666", over="5555A", bomb_kicker=True) is Kind.BOMB


def test_three_aces_are_the_highest_bomb():
    assert judged("AAA", over="KKKK", ace_bomb=True) is Kind.BOMB
    assert judged("AAA", over="KKKK") is Refusal.SHORT_NOT_LAST


def test_an_unsplittable_bomb_leaves_only_as_a_body():
    assert judged("55", hand="55556789", split_bombs=False) is Refusal.SPLITS_BOMB
    assert judged("55556", hand="55556789", split_bombs=False) is Refusal.SPLITS_BOMB
    assert judged("5555678", hand="55556789", split_bombs=False) is Kind.FOUR_THREE


def test_low_straights_rank_below_34567():
    assert judged("23456", over="A2345", low_straights=True) is Kind.STRAIGHT
    assert judged("34567", over="23456", low_straights=True) is Kind.STRAIGHT
    assert judged("23456", over="34567", low_straights=True) is Refusal.TOO_LOW
    assert judged("JQKA2", low_straights=True) is Refusal.NO_COMBINATION


def test_must_play_forbids_a_pass_even_when_only_a_bomb_beats():
    assert judged("-", hand="33334", over="2") is Refusal.MUST_BEAT
    assert judged("-", hand="3334", over="2") is Kind.PASS
    assert judged("-", hand="33334", over="2", must_play=False) is Kind.PASS


def test_the_leader_never_passes():
    assert judged("-", hand="34", must_play=False) is Refusal.MUST_LEAD


def test_a_forced_guard_plays_its_highest_single_and_may_not_pass():
    def guard(play, **more):
        return judged(play, **{"hand": "559K"} | more, guarding=True, guard="forced", must_play=False)

    assert [guard("9"), guard("K"), guard("55")] == [Refusal.GUARD_HIGHEST, Kind.SINGLE, Kind.PAIR]
    assert [guard("-", over="Q"), guard("-", over="A")] == [Refusal.GUARD_BEAT, Kind.PASS]
    assert guard("9", hand="9KKKK", split_bombs=False) is Kind.SINGLE
