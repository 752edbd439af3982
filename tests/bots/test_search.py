import random

import numpy as np
import pytest

from game.bots import choose, expected_points, master
from game.bots.master import PLAY, Budget, Estimate, evaluate, layouts, rollout_policy, search
from game.bots.master.bitpack import word_of
from game.bots.master.playout import Playouts
from game.bots.master.search import Search, weighed
from game.bots.master.stakes import Stakes
from game.rules import PRESETS, Combo, Deal, IllegalPlay, read_cards, settle
from game.rules.tally import take, tally_of, write_ranks
from tests.deals import deal_of, random_play
from tests.repeats import repeats
from tests.rigs.house_rules import house_rules


def playouts_of(deal):
    return Playouts(deal.view(), np.array([[*map(tally_of, deal.hands)]]))


def search_of(view):
    _values, *others = master.networks_for(view.rules)
    return Search(view, *others, 0)


def revised(deal, **points):
    """The search's points, when the network has made these guesses."""
    view = deal.view()
    guesses = {c: Estimate(points.get("_" + write_ranks(c.tally), -50.0), 0.5, 0.3) for c in view.position.legal()}
    found = search_of(view).revised(guesses, list(guesses), PLAY.choosing)
    return {write_ranks(combo.tally): estimate.points for combo, estimate in found.items()}


def test_a_playout_offers_legal_plays_and_ends_as_the_real_deal_does():
    rng, ended, rounds = random.Random(1), 0, repeats(3, slow=8)
    for rules in [*PRESETS.values(), *(house_rules(rng) for _ in range(25))] * rounds:
        rules = rules.but(heart_ten=False, open_with_lowest=False, special_value=0, side_bets=[1, 3])
        bets = [rng.choice([0, 1, 3]) for _ in range(rules.players)]
        start = deal = rng.choice(random_play(Deal.shuffled(rules, rng, side_bets=bets), rng)[:-1])
        playouts = playouts_of(deal)
        while deal.winner is None:
            view, options = deal.view(), playouts.options()
            legal, offered = {combo.tally: combo for combo in view.position.legal()}, options.tally.tolist()
            assert offered and set(offered) <= set(legal)
            if view.position.hand in legal:
                assert view.position.hand in offered
            elif not view.position.guarding:
                assert {c.tally for c in legal.values() if c.body == c.tally} <= set(offered)
            assert (playouts.table_words() == playouts_of(deal).table_words()).all()
            combo = legal[rng.choice(offered)]
            playouts.play(np.array([playouts.moves.row_of(combo)]), np.array([combo.tally]))
            deal = deal.play(view.cards_for(combo))
        if settle(deal).liable is None:
            ended += 1
            [points] = Stakes(start.view()).of_endings(playouts.ended, np.array([False]))
            assert points == settle(deal).points[start.turn] - start.board.bomb_cash[start.turn]
    assert ended > 25 * rounds


def test_an_imagined_play_is_nearly_always_read_as_the_rules_read_it():
    rng, alike, bodies = random.Random(2), [], []
    for rules in PRESETS.values():
        for deal in (state for _ in range(8) for state in random_play(Deal.shuffled(rules, rng), rng)[:-1]):
            position, playouts = deal.view().position, playouts_of(deal)
            _, rows, tallies = playouts.options()
            for word, combo in zip(playouts.moves.words[rows], map(position.judge, tallies.tolist()), strict=True):
                alike.append(combo.short or word == word_of(combo))
            if not position.guarding and not isinstance(position.judge(position.hand), Combo):
                bodies += [combo.body in playouts.moves.bodies[rows] for combo in position.legal()]
    assert min(np.mean(alike), np.mean(bodies)) > 0.99


def test_a_play_that_lets_a_last_card_through_is_played_out_with_its_liability():
    deal = deal_of("34568TJQ", "579K", "A").after("3")
    view, end = deal.view(), deal.after("5", "A")
    low = view.judge(take(view.hand, tally_of(read_cards("5"))))
    outcomes, _work = search_of(view).played_out([low], np.array([[*map(tally_of, deal.hands)]]))
    assert (settle(end).liable, outcomes[0, 0, 0]) == (1, settle(end).points[1])


def test_an_imagined_seat_guards_a_one_card_player():
    options = playouts_of(deal_of("3456", "579K", "A").after("3")).options()
    assert [*map(write_ranks, options.tally.tolist())] == ["K"]


def test_playouts_side_by_side_end_as_each_does_alone():
    rng, both = random.Random(3), [master.networks_for(PRESETS["classic-free"]).policy] * 2
    deals = [Deal.shuffled(PRESETS["classic-free"], rng, first=0) for _ in range(6)]
    together = Playouts(deals[0].view(), np.array([[*map(tally_of, deal.hands)] for deal in deals])).finish(*both)
    assert together.hands.T.tolist() == [playouts_of(deal).finish(*both).hands[:, 0].tolist() for deal in deals]


@pytest.mark.parametrize("preset", ["classic", "classic-free", "guanpai"])
def test_the_rollout_policy_beats_chance_by_far(preset):
    rng, rules = random.Random(2), PRESETS[preset]
    deals = [Deal.shuffled(rules, rng, first=1) for _ in range(200)]
    playouts = Playouts(deals[0].view(0), np.array([[*map(tally_of, deal.hands)] for deal in deals]))

    class AtRandom:
        def choices(self, tables, plays, sizes):
            return np.array([rng.randrange(size) for size in sizes])

    assert (playouts.finish(master.networks_for(rules).policy, AtRandom()).counts[0] == 0).mean() > 0.6


def test_under_sichuan_the_rivals_policy_foresees_normal_better_than_the_masters_own_does():
    rng, networks, right = random.Random(2), master.networks_for(PRESETS["sichuan"]), []
    for _ in range(40):
        deal = Deal.shuffled(PRESETS["sichuan"], rng)
        while deal.winner is None:
            playouts, cards = playouts_of(deal), choose("normal", deal.view())
            options = playouts.options()
            if (sizes := np.bincount(options.hand))[0] > 1:
                plays = playouts.moves.words_of(options, playouts.live.hands[deal.turn], playouts.live.over)
                chosen = [
                    p.choices(playouts.table_words(), plays, sizes)[0] for p in (networks.rivals, networks.policy)
                ]
                right.append(options.tally[chosen] == tally_of(cards))
            deal = deal.play(cards)
    rivals, own = np.mean(right, axis=0)
    assert rivals > max(0.9, own + 0.1)


@pytest.mark.parametrize("rules", ["classic", "classic-free"])
def test_the_search_overturns_a_wrong_favourite(rules):
    """Leading the 4 loses to nearly any last card. Leading the pair first leaves the same 4, to go out with."""
    found = revised(deal_of("4AA", "9", "T", rules=rules), _4=1.0, _AA=0.0)
    assert found["AA"] > found["4"] + 1
    assert found["A"] - found["AA"] == pytest.approx(-51)


def test_without_a_layout_the_points_stand(monkeypatch):
    monkeypatch.setattr(layouts.Passes, "allow", lambda passes, hand: False)
    assert revised(deal_of("4AA", "9", "T"), _4=1.0, _AA=0.0) == {"4": 1, "A": -50, "AA": 0}


def test_more_layouts_and_a_rougher_guess_both_give_the_playouts_more_say():
    results = np.random.default_rng(0).normal(0, 5, (2, 500))
    results -= results.mean(axis=1, keepdims=True)

    def gap(error, worth, bias=0):
        found = weighed(np.array([0.0, -30.0]), np.array([0.3, error]), results, worth, 1, bias)
        return found.points[0] - found.points[1]

    assert 30 > gap(0.3, 10) > gap(0.3, 500) > gap(9, 10) > gap(9, 500) > 0
    assert gap(9, 500) < 0.5 < gap(9, 500, bias=2)


def test_the_seed_fixes_the_figures():
    view = deal_of("3556799JQK", "34468TTJQA", "3467889KKA").view()
    assert expected_points(view, 5) == expected_points(view, 5) != expected_points(view, 6)
    assert expected_points(view, -(10**30)).keys() == expected_points(view, 5).keys()


@pytest.mark.parametrize(("rules", "most"), [("classic", 120_000), ("chaoshan", 66_000)])
def test_a_search_that_cannot_decide_stops_when_its_work_is_spent(rules, most, monkeypatch):
    done, finish = [], Playouts.finish
    monkeypatch.setattr(search, "_DOUBT", 1000)
    monkeypatch.setattr(Playouts, "finish", lambda self, *both: (finish(self, *both), done.append(self.work))[0])
    view = Deal.shuffled(PRESETS[rules], random.Random(3)).view()
    guesses = dict.fromkeys(view.position.legal(), Estimate(0.0, 0.3, 0.3))
    search_of(view).revised(guesses, list(guesses), 120_000)
    assert most / 2 < sum(done) < 1.1 * most


def test_a_play_that_was_made_is_searched_however_bad_it_looks():
    view = deal_of("3344556TJJJJKKAA", "356778899TQQKKA2", "34566778899TTQQ4").view()
    made = take(view.hand, tally_of(read_cards("J")))
    guessed, checked = evaluate(view, Budget(0))[made], evaluate(view, Budget(0, 1, 1.5), made=made)[made]
    assert checked.error < guessed.error / 3


def test_an_estimate_is_exact_only_where_the_result_is_certain():
    sure, gamble = evaluate(deal_of("42", "57", "68").view(), PLAY).values()
    assert sure == Estimate(8, 1, 0)
    assert 0 <= gamble.win < 1 and gamble.error > 0


def test_hands_longer_than_the_rules_deal_are_searched_too():
    deal = deal_of("334466799JJKA2", "3455678889TTQQKA2", rules="chaoshan")
    assert evaluate(deal.view(), PLAY) != evaluate(deal.view(), Budget(0))


def test_an_illegal_play_cannot_be_evaluated():
    with pytest.raises(IllegalPlay):
        evaluate(deal_of("42", "57", "68").view(), PLAY, made=())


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
                shape = (combo.kind, combo.width, combo.power)
                assert seen.setdefault(word_of(combo), shape) == shape
    assert len(seen) > 100
