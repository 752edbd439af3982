import pytest

from game.client.session import picking
from game.protocol.values import Terms
from game.rules import read_cards
from game.rules.tally import take, tally_of, write_ranks
from game.table.private import Hands
from tests.deals import deal_of

NOTHING = frozenset()


def told(view):
    """All that the room tells the seat, and the kind of play on the table."""
    top = view.board.to_beat
    return Hands().private(view, Terms.of(view.rules, hints=False), view.my_turn), top.combo.kind if top else None


def after_click(view, selected, card):
    return picking.after_click(*told(view), selected, card)


def after_sweep(view, selected, swept):
    return picking.after_sweep(*told(view), selected, swept)


def selection_kind(view, selected):
    return picking.selection_kind(told(view)[0], selected)


def following(hand, over, **options):
    return deal_of(hand, "2", over + "K", first=2, **options).after(over).view()


def held(view, ranks):
    return take(view.hand, tally_of(read_cards(ranks)))


def ranks(cards):
    return write_ranks(tally_of(cards))


@pytest.mark.parametrize(
    ("swept", "picked"),
    [
        ("3445677", "34567"),
        ("556679", "5566"),
        ("556", "55"),
        ("358", "3"),
        ("38", "38"),
        ("999", "999"),
        ("7999J", "7999J"),
    ],
)
def test_a_sweep_on_a_lead_picks_the_best_combination_in_it(swept, picked):
    view = deal_of("3445566778999J", "K", "K").view()
    assert ranks(after_sweep(view, NOTHING, held(view, swept))) == picked


@pytest.mark.parametrize(
    ("hand", "over", "swept", "picked"),
    [
        ("9 J QQ A 3", "9", "9JQQA", "J"),
        ("789TJ QQ A", "9", "JQQA", "J"),  # The hints would keep the straight whole.
        ("55 TT QQQ AA", "88", "55TTQQQAA", "TT"),
        ("456789TJQ", "45678", "456789TJQ", "56789"),
        ("5566778899", "5566", "5566778899", "6677"),
        ("34 888 JJJ K", "66655", "34888JJJK", "34888"),
        ("34 888 JJJ K", "66655", "888", "888"),
        ("4444 5 888 K", "66655", "44445888K", "5888K"),
        ("7777 K 3", "4", "7777K", "K"),
        ("7777 K 3", "4", "37777", "7777"),
        ("345 K", "9", "345", "345"),
    ],
)
def test_when_following_a_sweep_keeps_the_cheapest_play_that_beats(hand, over, swept, picked):
    view = deal_of(hand, "2s3d", over + "K", first=2).after(over).view()
    assert ranks(after_sweep(view, NOTHING, held(view, swept))) == picked


def test_a_sweep_does_not_keep_a_single_that_risks_paying_for_all():
    view = deal_of("5JQA", "K", "49", first=2).after("9").view()
    assert ranks(after_sweep(view, NOTHING, held(view, "JQA"))) == "A"


def test_over_a_single_a_sweep_replaces_the_selection():
    view = deal_of("39JQQA", "45", "49", first=2).after("9").view()
    assert ranks(after_sweep(view, frozenset(held(view, "A")), held(view, "JQQ"))) == "J"


@pytest.mark.parametrize(
    ("hand", "over", "must_play", "raised"),
    [
        ("35A", "Q", True, "A"),
        ("35AA", "Q", False, "A"),
        ("35KA", "Q", True, "-"),
        ("345", "Q", True, "-"),
        ("34888", "66655", True, "34888"),
        ("347888", "66655", True, "-"),
        ("35555", "Q", True, "5555"),
        ("35555", "Q", False, "-"),
    ],
)
def test_an_only_play_is_found_unless_it_is_a_bomb_that_may_be_kept(hand, over, must_play, raised):
    assert ranks(picking.only_play(told(following(hand, over, must_play=must_play))[0])) == raised


def test_a_second_sweep_adds_and_a_sweep_over_raised_cards_lowers_them():
    view = deal_of("34999J", "K", "K").view()
    selected = after_sweep(view, frozenset(held(view, "999")), held(view, "34"))
    assert ranks(selected) == "34999"
    assert ranks(after_sweep(view, selected, held(view, "34"))) == "999"


@pytest.mark.parametrize(
    ("over", "clicked", "picked"),
    [("66", "9", "99"), ("66", "5", "5"), ("34567", "J", "789TJ"), ("3344", "8", "8899"), ("4", "9", "9")],
)
def test_when_following_a_click_takes_the_whole_pair_or_run_that_beats(over, clicked, picked):
    view = following("5578899TJ", over)
    card = max(card for card in view.hand if ranks([card]) == clicked)
    selected = after_click(view, NOTHING, card)
    assert (ranks(selected), card in selected) == (picked, True)


def test_once_something_is_raised_a_click_moves_one_card():
    view = following("8899", "66")
    assert ranks(after_click(view, frozenset(held(view, "99")), view.hand[-1])) == "9"


def test_the_tag_names_a_selection_on_anyones_turn():
    view = deal_of("99934", "K", "K", first=1).view(0)
    assert selection_kind(view, frozenset(view.hand)) == "triple_two"
    assert selection_kind(view, frozenset(held(view, "34"))) is None


@pytest.mark.parametrize(("hand", "goes"), [("7778", True), ("5555", True), ("55556", False), ("56", False)])
def test_a_last_hand_goes_out_unless_it_would_waste_a_bomb(hand, goes):
    assert told(deal_of(hand, "K", "K").view())[0].choices.goes_out is goes


@pytest.mark.parametrize(
    ("over", "clicks", "picked"),
    [
        ("4", "9J", "J"),
        ("66", "8J", "JJ"),
        ("66", "8K", "K"),
        ("66", "55", "55"),
        ("4", "K7777", "7777"),
        ("4", "77K", "K"),
    ],
)
def test_over_a_single_or_a_pair_another_card_replaces_the_selection_unless_it_builds_on_it(over, clicks, picked):
    view, selected = following("55 7777 88 9 JJ K", over), NOTHING
    for rank in clicks:
        card = next(card for card in view.hand if ranks([card]) == rank and card not in selected)
        selected = after_click(view, selected, card)
    assert ranks(selected) == picked
