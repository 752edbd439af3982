import json
import random

import numpy as np
import pytest

from game.bots import master
from game.bots.counting import Count
from game.bots.master.features import INPUTS, TABLE_INPUTS, Features
from game.bots.master.network import HEADS, Network
from game.bots.master.playout import Playout
from game.bots.master.rollout_features import TABLE_WORDS
from game.rules import PRESETS, Deal, settle
from game.rules.tally import tally_of
from tests.deals import random_play
from tools.training import compare, imitate, native, without
from tools.training.__main__ import main
from tools.training.tables import house_rules

pytestmark = pytest.mark.skipif(native.COMPILER is None, reason="the training engine needs a C++ compiler")


def test_the_engine_has_the_same_plays_inputs_answers_and_settlement_as_the_game():
    rng, network = random.Random(1), Network.read(master.WEIGHTS)
    weights = native.flattened(network)
    for rules in [*PRESETS.values(), *(house_rules(rng) for _ in range(20))]:
        *states, end = random_play(Deal.shuffled(rules.but(open_with_lowest=False, heart_ten=False), rng), rng)
        # The engine never lets a seat risk 包赔, so it does not settle it.
        assert settle(end).liable is not None or tuple(native.inspect(weights, end)[0]) == settle(end).points
        for deal in states:
            view, (rows, words) = deal.view(), native.inspect(weights, deal)
            legal = {combo.tally: combo for combo in view.position.legal()}
            assert sorted(rows[:, 0]) == sorted(legal)
            playout = Playout(view).copy(tuple(map(tally_of, deal.hands)))
            assert tuple(words[:TABLE_WORDS]) == playout.words()
            offered = playout.options().words
            assert set(zip(offered[::2], offered[1::2], strict=True)) <= set(
                map(tuple, words[TABLE_WORDS:].reshape(-1, 2))
            )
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


def test_a_little_training_improves_play(tmp_path):
    flags = "--rounds 2 --steps 120 --fresh 64 --batch 64 --measure classic --measure-deals 150"
    main([str(tmp_path), *flags.split()])
    curve = [json.loads(line) for line in (tmp_path / "curve.jsonl").read_text().splitlines()]
    assert [point["round"] for point in curve] == [1, 2]
    with np.load(tmp_path / "checkpoint.npz") as saved:
        trained = native.flattened(native.shaped(Network, saved["weights"]))
    assert native.measure(trained, None, PRESETS["classic"], 150)[:, 0].mean() > curve[0]["classic"] + 1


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
        assert whole["weights"].any()
        assert all(np.array_equal(whole[name], halves[name]) for name in whole)


def test_a_little_imitating_lowers_the_regret(tmp_path):
    imitate.main([str(tmp_path), str(master.WEIGHTS), "--rounds", "2", "--steps", "150", "--batch", "32"])
    first, second = (json.loads(line)["regret"] for line in (tmp_path / "curve.jsonl").read_text().splitlines())
    assert second < 0.8 * first


def test_a_network_compared_with_itself_breaks_even(capsys):
    compare.main([str(master.WEIGHTS), str(master.WEIGHTS), "--deals", "3"])
    assert "classic: +0.00 ± 0.00" in capsys.readouterr().out


def test_a_part_is_measured_by_the_deals_that_it_changes(capsys, brief_search):
    without.main(["search", "--deals", "6"])
    assert "± 0.000" not in capsys.readouterr().out
    without.main(["search", "--deals", "2", "--rules", "guanpai"])
    assert "search adds +0.000 ± 0.000" in capsys.readouterr().out
