import random

import numpy as np
import pytest

from game.bots import expected_points, master
from game.bots.master import rollout_policy, search
from game.bots.master.moves import move_of
from game.bots.master.playout import Playout
from game.bots.master.rollout_policy import RolloutPolicy
from game.bots.master.search import Search
from game.bots.master.stakes import Stakes
from game.rules import PRESETS, Deal, settle
from game.rules.tally import tally_of, write_ranks
from tests.deals import deal_of, random_play
from tools.training.tables import house_rules


def playout_of(deal):
    return Playout(deal.view()).copy(tuple(map(tally_of, deal.hands)))


def revised(deal, **guesses):
    """The search's points, when the network has made these guesses."""
    view = deal.view()
    points = {combo: guesses.get("_" + write_ranks(combo.tally), -50.0) for combo in view.position.legal()}
    found = Search(view, RolloutPolicy.read(master.ROLLOUT_POLICY), 0).revised(points, list(points))
    return {write_ranks(combo.tally): value for combo, value in found.items()}


def test_a_playout_offers_legal_plays_and_ends_as_the_real_deal_does():
    rng = random.Random(1)
    for _ in range(300):
        rules = house_rules(rng).but(must_play=True, heart_ten=False, open_with_lowest=False, side_bets=[1, 3])
        bets = [rng.choice([0, 1, 3]) for _ in range(rules.players)]
        start = deal = rng.choice(random_play(Deal.shuffled(rules, rng, side_bets=bets), rng)[:-1])
        playout = playout_of(deal)
        while deal.winner is None:
            view, moves = deal.view(), playout.options().moves
            legal, offered = view.position.legal(), [move.combo for move in moves]
            assert offered and set(offered) <= set(legal)
            if not view.position.guarding and view.position.hand not in (combo.tally for combo in legal):
                assert {c.body for c in legal if c.body == c.tally} <= {combo.body for combo in offered}
            assert playout.words() == playout_of(deal).words()
            playout.play(move := rng.choice(moves))
            deal = deal.play(view.cards_for(move.combo))
        assert playout.winner == deal.winner
        if settle(deal).liable is None:
            points = Stakes(start.view()).of_ending(playout.debts(), playout.winner, playout.bombs, playout.cashed)
            assert points == settle(deal).points[start.turn] - start.board.bomb_cash[start.turn]


def test_an_imagined_seat_guards_a_one_card_player():
    moves = playout_of(deal_of("3456", "579K", "A").after("3")).options().moves
    assert [write_ranks(move.tally) for move in moves] == ["K"]


def test_the_rollout_policy_beats_chance_by_far():
    rng, quick, wins = random.Random(2), RolloutPolicy.read(master.ROLLOUT_POLICY), 0
    for _ in range(100):
        playout = playout_of(Deal.shuffled(PRESETS["classic"], rng))
        while options := playout.run_to_a_choice():
            [choice] = quick.choices(playout.words(), options.words, [len(options.moves)])
            playout.play(rng.choice(options.moves) if playout.turn else options.moves[choice])
        wins += playout.winner == 0
    assert wins > 60


def test_the_search_overturns_a_wrong_favourite():
    """Leading the 4 loses to nearly any last card. Leading the pair first leaves the same 4, to go out with."""
    found = revised(deal_of("4AA", "9", "T"), _4=1.0, _AA=0.0)
    assert found["AA"] > found["4"] + 1


def test_a_play_that_is_not_played_out_keeps_its_distance_from_the_favourite():
    found = revised(deal_of("4AA", "9", "T"), _4=1.0, _AA=0.0)
    assert found["A"] - found["4"] == pytest.approx(-51)


def test_without_a_layout_the_points_stand(monkeypatch):
    monkeypatch.setattr(search, "drawn_layouts", lambda view, rng: iter(()))
    assert revised(deal_of("4AA", "9", "T"), _4=1.0, _AA=0.0) == {"4": 1, "A": -50, "AA": 0}


def test_the_seed_fixes_the_figures():
    view = deal_of("3556799JQK", "34468TTJQA", "3467889KKA").view()
    assert expected_points(view, 5) == expected_points(view, 5) != expected_points(view, 6)
    assert expected_points(view, -(10**30)).keys() == expected_points(view, 5).keys()


@pytest.mark.parametrize("rules", ["classic", "chaoshan"])
def test_a_search_that_cannot_decide_stops_when_its_work_is_spent(rules, monkeypatch):
    done, finish = [], search.finish
    monkeypatch.setattr(search, "_DOUBT", 1000)
    monkeypatch.setattr(search, "finish", lambda *args: done.append(finish(*args)) or done[-1])
    view = Deal.shuffled(PRESETS[rules].but(must_play=True), random.Random(3)).view()
    points = dict.fromkeys(view.position.legal(), 0.0)
    Search(view, RolloutPolicy.read(master.ROLLOUT_POLICY), 0).revised(points, list(points))
    assert sum(done) == pytest.approx(search._WORK, rel=0.25)


@pytest.mark.parametrize("rows", [1, 24, 25, 100])
def test_the_tiled_product_is_the_product(rows):
    rng = np.random.default_rng(rows)
    left, right = rng.random((rows, 64), np.float32), rng.random((64, 96), np.float32)
    assert np.allclose(rollout_policy._product(left, right), left @ right)


def test_plays_that_are_beaten_differently_have_different_words():
    rng, seen = random.Random(4), {}
    for _ in range(40):
        for deal in random_play(Deal.shuffled(house_rules(rng), rng), rng)[:-1]:
            for combo in deal.view().position.legal():
                shape = (combo.kind, combo.width, combo.top)
                assert seen.setdefault(move_of(combo).word, shape) == shape
    assert len(seen) > 100
