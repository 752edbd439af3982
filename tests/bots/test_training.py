import json
import random

import numpy as np
import pytest

from game.bots import choose, master
from game.bots.counting import Count
from game.bots.master.evidence import turns_of
from game.bots.master.features import COMMON_INPUTS, INPUTS, TABLE_INPUTS, Features
from game.bots.master.network import HEADS, Network
from game.bots.master.playout import Playouts
from game.bots.master.rollout_features import TABLE_WORDS
from game.bots.master.rule_inputs import REGIONAL_BIT, is_regional, is_sichuan, rule_word
from game.rules import PRESETS, Deal, Kind, settle
from game.rules.ruleset import CHOICES
from game.rules.tally import take, tally_of, write_ranks
from tests.deals import deal_of, random_play
from tests.repeats import repeats
from tests.rigs.house_rules import house_rules
from tools.training import audit, believe, compare, imitate, native, shrink, without
from tools.training.__main__ import _SPREADS, main
from tools.training.learner import at_random
from tools.training.tables import tables

pytestmark = pytest.mark.skipif(native.COMPILER is None, reason="the training engine needs a C++ compiler")


def test_house_rules_reach_every_choice_of_every_option_and_each_family_keeps_to_its_own():
    rng = random.Random(1)
    mixes = [house_rules(rng) for _ in range(152)]
    assert all({getattr(rules, option) for rules in mixes} == set(choices) for option, choices in CHOICES.items())
    assert all(any(rule_word(rules) & bit for rules in mixes) for bit in REGIONAL_BIT.values())
    regional, common = (set(tables(rng, family)) for family in ("regional", "common"))
    assert set(PRESETS.values()) <= regional | common
    assert all(map(is_regional, regional)) and not any(map(is_regional, common))
    sichuan = set(tables(rng, "sichuan"))
    assert all(map(is_sichuan, sichuan)) and {rules.players for rules in sichuan} == {2, 3, 4}


def test_the_engine_has_the_same_plays_and_settlement_as_the_game_under_all_kinds_of_rules():
    rng, kinds = random.Random(1), {kind: place for place, kind in enumerate(Kind)}
    for rules in [*PRESETS.values()] * 8 + [house_rules(rng) for _ in range(152)]:
        rules = rules.but(open_with_lowest=False, heart_ten=False, special_value=0)
        for _ in range(repeats(1, slow=15)):
            deal, expected = Deal.shuffled(rules, rng), []
            while deal.winner is None:
                view, turn = deal.view(), len(deal.board.history)
                legal, guarding = view.legal_combos(), view.position.guarding
                expected += [
                    [turn, c.tally, kinds[c.kind], c.width, c.power, guarding and view.risks_liability(c)]
                    for c in legal
                ]
                deal = deal.play(view.cards_for(rng.choice(legal)))
            rows, points = native.replay(deal, len(expected))
            assert sorted(rows.tolist()) == sorted(expected)
            # The engine never lets a seat risk 包赔, so it does not settle it.
            assert settle(deal).liable is not None or tuple(points) == settle(deal).points


def test_the_engine_has_the_same_inputs_and_answers_as_the_game():
    rng, alike = random.Random(1), []
    for rules in [*PRESETS.values(), *(house_rules(rng) for _ in range(33))]:
        weights = native.flattened(network := master.networks_for(rules).values)
        *states, _end = random_play(Deal.shuffled(rules.but(open_with_lowest=False, heart_ten=False), rng), rng)
        for deal in states:
            view, (rows, words) = deal.view(), native.inspect(weights, deal)
            legal = {combo.tally: combo for combo in view.position.legal()}
            assert sorted(rows[:, 0]) == sorted(legal)
            playouts = Playouts(view, np.array([[*map(tally_of, deal.hands)]]))
            assert words[:TABLE_WORDS].tolist() == playouts.table_words()[0].tolist()
            offered = playouts.moves.words_of(playouts.options(), playouts.live.hands[view.seat], playouts.live.over)
            # The playouts misread a few plays that have two readings, and a play that goes out needs no word.
            alike += [
                not rest or (rest, word) in zip(words[TABLE_WORDS::2], words[TABLE_WORDS + 1 :: 2], strict=True)
                for rest, word in offered
            ]
            features = Features(view, Count(view))
            table = features.of_table()
            for row in rng.sample(list(rows), min(len(rows), 5)):
                combo = legal[int(row[0])]
                assert row[1] == view.risks_liability(combo)
                if combo.tally != view.position.hand:
                    play = features.of_play(combo)
                    assert (table.end, play.end) == (TABLE_INPUTS, INPUTS)
                    inputs = np.bincount(table.indices + play.indices, table.values + play.values, INPUTS)
                    assert np.allclose(row[2 + HEADS :], inputs, atol=1e-5)
                    assert np.allclose(row[2 : 2 + HEADS], network.answers(table, [play])[0], atol=1e-4)
    assert np.mean(alike) > 0.99


def test_the_engines_normal_chooses_as_the_games_does_where_no_play_has_kickers():
    rng, alike = random.Random(1), []
    for rules in [PRESETS["sichuan"], PRESETS["sichuan"].but(players=3, must_play=False, bombs="double")] * 25:
        *states, end = random_play(Deal.shuffled(rules, rng), rng)
        for deal, chosen in zip(states, native.choose_normally(end), strict=True):
            if len(deal.view().legal_combos()) > 1:
                alike.append(chosen == tally_of(choose("normal", deal.view())))
    assert len(alike) > 500 and np.mean(alike) > 0.99


def test_a_lift_teaches_normals_choice_where_it_is_not_the_networks():
    weights = native.flattened(master.networks_for(rules := PRESETS["sichuan"]).values)
    plain, lifted = (
        native.SelfPlay([rules], 1).teach(weights, native.Exploring(0, 0, 0, normals=1), 300, 30, lift)[0]
        for lift in (0.0, 5.0)
    )
    starts = plain.sizes.cumsum() - plain.sizes
    assert lifted.points[starts] == pytest.approx(plain.points[starts] + 5, abs=1e-3)
    assert 0.1 < (lifted.plays[starts] != plain.plays[starts]).any(axis=1).mean() < 0.5


def test_shrinking_halves_a_file_and_drops_only_what_training_never_used(tmp_path):
    flags = "--family sichuan --normals 0.5 --rounds 1 --steps 9 --batch 99 --measure"
    main([str(tmp_path), *flags.split()])
    whole, small = tmp_path / "weights.npz", tmp_path / "small.npz"
    shrink.main(["network", str(whole), str(small), "--prune"])
    before, after = (Network.read(path).arrays["weights1"] for path in (whole, small))
    kept = after.any(axis=1)
    assert small.stat().st_size < whole.stat().st_size / 2
    assert kept[COMMON_INPUTS] and not kept[0]  # The inputs for the 40-card deck and the 45-card one.
    assert abs(after - before)[after != 0].max() <= 1 / 128


@pytest.mark.parametrize("preset", ["classic", "guanpai", "chaoshan", "sichuan"])
def test_the_belief_network_is_trained_on_the_turns_that_it_is_shown_in_play(preset):
    rules = PRESETS[preset]
    watched = native.SelfPlay([rules], 1).watch(native.flattened(Network.read(master.WEIGHTS)), 10)
    for number, hands in enumerate(watched.hands[:, 0, : rules.players].tolist()):
        deal = Deal.written(rules, map(write_ranks, hands))
        for tally in watched.turns.tally[number].tolist():
            if deal.winner is None:
                deal = deal.play(take(deal.hands[deal.turn], tally))
        turns = len(deal.board.history)
        assert (np.array(turns_of(deal.board))[:, 0, :turns] == np.array(watched.turns)[:, number, :turns]).all()


def test_a_little_training_makes_the_true_hands_likelier(tmp_path):
    believe.main([str(tmp_path), str(master.WEIGHTS), "--rounds", "2", "--deals", "700", "--batch", "32"])
    first, second = (json.loads(line)["nats"] for line in (tmp_path / "curve.jsonl").read_text().splitlines())
    assert second > max(first, 0) + 0.1


def test_the_audit_counts_what_a_play_gives_up():
    view = deal_of("4A", "K", "35789").view()
    low, high = view.legal_plays()
    assert audit.supported_cost(view, high, low, 50) == -audit.supported_cost(view, low, high, 50) > 1.5
    flags = [audit.Flag(3, 2, True), audit.Flag(2, 0, False)]
    assert "claimed 5 points, supported 2 ± 2\n50.0%" in audit.report([(flags, 1.0)])


def test_a_little_training_improves_play(tmp_path):
    flags = "--rounds 2 --steps 120 --fresh 64 --batch 64 --measure classic --measure-deals 150"
    main([str(tmp_path), *flags.split()])
    *_, last = (json.loads(line) for line in (tmp_path / "curve.jsonl").read_text().splitlines())
    before, after = (
        native.measure(native.flattened(network), "plain", PRESETS["classic"], 150)[:, 0].mean()
        for network in (at_random(Network, _SPREADS, 0), Network.read(tmp_path / "weights.npz"))
    )
    assert (last["round"], last["classic"]) == (2, pytest.approx(after, abs=0.5))
    assert after > before + 4


def test_training_that_is_stopped_and_resumed_ends_with_the_same_weights(tmp_path, monkeypatch):
    flags = ["--rounds", "2", "--steps", "3", "--fresh", "16", "--batch", "16", "--measure"]
    main([str(tmp_path / "whole"), *flags])

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Network, "write", interrupt)
        main([str(tmp_path / "halves"), *flags])
    main([str(tmp_path / "halves"), *flags])
    with np.load(tmp_path / "whole/checkpoint.npz") as whole, np.load(tmp_path / "halves/checkpoint.npz") as halves:
        assert not np.array_equal(whole["weights"], native.flattened(at_random(Network, _SPREADS, 0)))
        assert all(np.array_equal(whole[name], halves[name]) for name in whole)


def test_a_little_imitating_lowers_the_regret(tmp_path):
    imitate.main([str(tmp_path), str(master.WEIGHTS), "--rounds", "2", "--steps", "150", "--batch", "32"])
    first, second = (json.loads(line)["regret"] for line in (tmp_path / "curve.jsonl").read_text().splitlines())
    assert second < 0.8 * first


def test_a_network_compared_with_itself_breaks_even_and_with_an_untrained_one_wins(capsys, tmp_path):
    compare.main([str(master.WEIGHTS), str(master.WEIGHTS), "--deals", "3"])
    assert "classic: +0.00 ± 0.00" in capsys.readouterr().out
    at_random(Network, _SPREADS, 0).write(tmp_path / "untrained.npz")
    compare.main([str(master.WEIGHTS), str(tmp_path / "untrained.npz"), "--deals", "30"])
    _preset, points, _sign, margin, *_ = capsys.readouterr().out.split()
    assert float(points) > float(margin) > 0


def test_a_part_is_measured_by_the_deals_that_it_changes(capsys, brief_search):
    without.main(["search", "--deals", "4"])
    assert float(capsys.readouterr().out.split()[-2]) > 0
    without.main(["reading", "--never", "search", "--deals", "2"])
    assert "reading adds +0.000 ± 0.000" in capsys.readouterr().out
