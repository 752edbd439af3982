import random
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from game.bots import choose, expected_points, master
from game.bots.master.kickers import wasteful
from game.rules import PRESETS, Deal, settle
from game.rules.format_1 import stored_rules
from game.rules.tally import tally_of, write_ranks
from game.runtime.arena import Contest, play_deal
from tests.commands import ROOT
from tests.deals import deal_of, random_play, with_hidden_cards_swapped
from tests.rigs.house_rules import house_rules


def points(deal):
    return {write_ranks(tally_of(cards)): value for cards, value in expected_points(deal.view()).items()}


def choice(deal):
    return write_ranks(tally_of(choose("master", deal.view())))


def test_every_legal_play_has_its_points_and_the_best_is_the_choice(brief_search):
    rng = random.Random(1)
    for _ in range(8):
        for deal in random_play(Deal.shuffled(house_rules(rng), rng), rng)[-2::-5]:
            view = deal.view()
            valued = expected_points(view)
            assert sorted(valued) == sorted(view.legal_plays())
            assert list(valued.values()) == sorted(valued.values(), reverse=True)
            assert next(iter(valued)) == choose("master", view)
            assert valued == expected_points(with_hidden_cards_swapped(deal, view.seat).view())


def test_there_are_no_points_out_of_turn_or_after_the_end():
    deal = deal_of("3", "56", "78")
    assert expected_points(deal.view(1)) == expected_points(deal.after("3").view()) == {}


def test_going_out_is_worth_exactly_the_settlement(no_search):
    rng = random.Random(2)
    for _ in range(80):
        rules = house_rules(rng).but(heart_ten=False, side_bets=[1, 3])
        bets = [rng.choice([0, 1, 3]) for _ in range(rules.players)]
        *_, deal, end = random_play(Deal.shuffled(rules, rng, side_bets=bets), rng)
        still_to_come = settle(end).points[deal.turn] - deal.board.bomb_cash[deal.turn]
        assert expected_points(deal.view())[deal.hands[deal.turn]] == still_to_come


def test_a_spring_and_a_small_bomb_show_in_the_points():
    assert points(deal_of("345", "46", "789", "JQKA", rules="chaoshan"))["345"] == 36
    assert points(deal_of("555", "68", "79", "TQ", rules="sichuan", bomb_value=5))["555"] == 12 + 9


def test_the_regional_networks_play_exactly_where_an_option_needs_them():
    classic, regional = (master.networks_for(PRESETS[preset]) for preset in ("classic", "guanpai"))
    assert regional.values is not classic.values and regional.policy is not classic.policy
    assert master.networks_for(PRESETS["classic"].but(first_lead="spade", shutout_bid=True)) == classic
    assert master.networks_for(PRESETS["classic"].but(spring=True, must_play=False)) == regional
    assert classic.rivals is classic.policy and regional.rivals is regional.policy
    assert master.networks_for(stored_rules(1, "guanpai", {})).values is classic.values


def test_sichuans_networks_play_where_triples_are_bombs_that_can_be_forced_out():
    rules, regional = PRESETS["sichuan"], master.networks_for(PRESETS["guanpai"])
    sichuan = master.networks_for(rules)
    assert len({*sichuan, *regional}) == 7
    assert master.networks_for(rules.but(players=3, special_value=0, guard="none")) == sichuan
    for change in ({"must_play": False}, {"triple_bomb": False}, {"bombs": "double"}):
        assert master.networks_for(rules.but(**change)).values is regional.values


def test_the_heart_ten_doubles_what_its_holder_expects():
    hands = ("Th 3 5 7 7 K", "4689JQ", "4568QA")
    single, doubled = points(deal_of(*hands)), points(deal_of(*hands, heart_ten=True))
    assert doubled["3"] == pytest.approx(2 * single["3"], abs=1.5)
    assert points(deal_of("Th", "45", "678", heart_ten=True)) == {"T": 20}


def test_the_points_foretell_the_result(no_search):
    rng, foretold, scored = random.Random(3), [], []
    for _ in range(35):
        start = deal = Deal.shuffled(PRESETS["classic"], rng)
        while deal.winner is None:
            deal = deal.play(choose("master", deal.view()))
        foretold.append(max(expected_points(start.view()).values()))
        scored.append(settle(deal).points[start.turn])
    assert np.corrcoef(foretold, scored)[0, 1] > 0.4


def test_master_takes_points_from_a_table_of_easy_under_house_rules(no_search):
    rng = random.Random(4)
    assert sum(play_deal(Contest("master", "easy", house_rules(rng), 0), n).points for n in range(40)) > 40


@pytest.mark.parametrize(
    ("deal", "sure"),
    [
        (deal_of("42", "57", "68"), {"2"}),
        (deal_of("33449", "567", "68T").after("33", "-", "-"), {"44"}),
        (deal_of("345672", "89T", "9JQ"), {"34567", "2"}),
        (deal_of("3AAA45", "6", "7"), {"34AAA", "35AAA", "45AAA"}),
        (deal_of("5678", "33442", "9TJ").after("5"), {"2"}),
        (deal_of("5678", "33442", "9TJ", rules="classic-free").after("5"), {"2"}),
    ],
)
def test_a_sure_win_is_taken(deal, sure):
    assert choice(deal) in sure


def test_a_sure_win_is_worth_its_settlement_and_more_than_any_gamble():
    valued = points(deal_of("42", "57", "68"))
    assert valued["2"] == 8 > valued["4"]


def test_bomb_cash_is_collected_on_the_way_out():
    assert choice(deal_of("KKKK333", "456", "789")) == "KKKK"
    assert choice(deal_of("55553", "46789J", "6789TQ", four_with=[1])) == "5555"


@pytest.mark.parametrize("hand", ["57TTT9J2", "TTT3457Q2", "TTT34K2", "447TTT2"])
def test_the_two_is_not_thrown_away_as_a_kicker(hand):
    assert "2" not in choice(deal_of("6669856789", hand, "3489JQK").after("66689"))


def test_the_lowest_loose_cards_are_the_kickers():
    deal = deal_of("2AKKQQJJ999643", "5588T4", "77735TKA8664J", first=2).after("77735")
    valued = points(deal)
    assert valued["34999"] > max(valued["36999"], valued["46999"])


@pytest.mark.parametrize(
    ("hand", "play", "is_wasteful"),
    [
        ("346999K", "46999", True),
        ("346999K", "34999", False),
        ("3366999K", "66999", True),
        ("3366999K", "33999", False),
        ("33446688999", "66999", False),  # The lower pairs are a chain.
        ("34567999JQ", "999JQ", False),  # The lower cards are a straight.
        ("335999JK", "5999J", False),  # The 3s are a pair.
        ("35999K2", "39992", True),
        ("9992", "9992", False),
    ],
)
def test_which_kickers_are_wasteful(hand, play, is_wasteful):
    position = deal_of(hand, "T", "A").view().position
    found = {write_ranks(combo.tally) for combo in wasteful(position, position.legal())}
    assert (play in found) == is_wasteful


def test_a_play_that_risks_liability_is_never_the_choice(no_search):
    rng, risks = random.Random(5), 0
    for _ in range(150):
        for deal in random_play(Deal.shuffled(PRESETS[rng.choice(["classic", "classic-free"])], rng), rng)[:-1]:
            view = deal.view()
            if any(map(view.risks_liability, view.position.legal())):
                risks += 1
                after = deal.play(choose("master", view))
                if after.winner is None and after.hands[after.turn] in after.view().legal_plays():
                    assert settle(after.play(after.hands[after.turn])).liable is None
    assert risks > 50


def test_liability_shows_in_the_points():
    valued = points(deal_of("34568TJQ", "579K", "A").after("3"))
    assert valued["5"] < valued["K"] - 3


@pytest.fixture(params=["WEIGHTS", "POLICIES", "BELIEFS", "REGIONAL_WEIGHTS", "REGIONAL_POLICY", "SICHUAN"])
def weights_file(request, tmp_path, monkeypatch):
    shipped = getattr(master, request.param)
    if isinstance(shipped, dict):
        last = [*shipped][-1]
        monkeypatch.setitem(shipped, last, copy := Path(shutil.copy(shipped[last], tmp_path)))
    else:
        monkeypatch.setattr(master, request.param, copy := Path(shutil.copy(shipped, tmp_path)))
    master.weights_problem.cache_clear()
    yield copy
    master.weights_problem.cache_clear()


def _changed(path, **changes):
    with np.load(path) as file:
        arrays = dict(file)
    np.savez(path, **arrays | changes)


def _flipped(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("harm", "word"),
    [
        (Path.unlink, "missing"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9999]), "damaged"),
        (_flipped, "damaged"),
        (lambda path: np.savez(path, other=np.zeros(3)), "damaged"),
        (lambda path: _changed(path, bias1=np.zeros(3)), "damaged"),
        (lambda path: _changed(path, bias2=np.load(path)["bias2"] * np.nan), "damaged"),
        (lambda path: _changed(path, bias1=np.array([None] * 64)), "damaged"),
    ],
    ids=["missing", "empty", "cut short", "one bit", "other arrays", "wrong shape", "not a number", "pickled"],
)
def test_bad_weights_are_named_and_the_master_plays_as_normal(weights_file, harm, word):
    harm(weights_file)
    assert f"{weights_file.name} is {word}" in str(master.weights_problem())
    rng = random.Random(6)
    for deal in random_play(Deal.shuffled(PRESETS["classic"], rng), rng)[:-1]:
        view = deal.view()
        assert choose("master", view) == choose("normal", view) == next(iter(expected_points(view)))


def test_the_shipped_weights_are_sound_and_small():
    assert master.weights_problem() is None
    assert sum(path.stat().st_size for path in master.WEIGHTS.parent.glob("*.npz")) <= 5_000_000


def test_importing_the_bots_does_not_import_numpy():
    code = "import sys, game.bots, game.bots.master, game.bots.solver; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
