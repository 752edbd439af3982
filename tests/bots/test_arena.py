import re

import pytest

from game.bots import master
from game.cli.main import main
from game.rules import PRESETS
from game.runtime.arena import Contest, Interval, play_deal, results
from tests.commands import paodekuai


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_level_against_itself_breaks_even_in_every_deal(rules):
    result = play_deal(Contest("easy", "easy", rules, 0), 0)
    assert (result.points, result.wins) == (0, pytest.approx(1 / rules.players))


def test_the_results_depend_on_the_seed_and_not_on_the_number_of_processes():
    def scores(seed, jobs):
        return [result[:2] for result in results(Contest("normal", "easy", PRESETS["classic"], seed), 8, jobs)]

    assert scores(1, jobs=1) == scores(1, jobs=2) != scores(2, jobs=1)


def test_an_interval_is_about_two_standard_errors():
    assert Interval.of([1, 3, 1, 3]) == pytest.approx((2, 1.96 / 3**0.5))
    assert Interval.of([5]).margin == float("inf")


def test_the_result_goes_to_standard_output_and_the_bar_to_standard_error():
    status, out, err = paodekuai(
        "arena", "master", "easy", "--deals", 2, "--set", "players=2", PYTHONPROFILEIMPORTTIME="1"
    )
    assert status == 0
    assert re.search(r"Points a deal: [+-]\d+\.\d\d ± \d+\.\d\d", out)
    assert "an even share is 50.0%" in out
    assert "| 2/2 [" in err
    assert "pygame" not in err


@pytest.mark.parametrize("flag", ["--deals", "--jobs"])
def test_a_count_below_one_is_refused_in_one_line(flag, capsys):
    assert main(["arena", "easy", "easy", flag, "0"]) == 2
    assert re.fullmatch(f"paodekuai: {flag} must be .*, not 0\n", capsys.readouterr().err)


def test_missing_weights_are_reported_once(tmp_path, monkeypatch, capsys, request):
    monkeypatch.setattr(master, "WEIGHTS", tmp_path / "gone.npz")
    master.weights_problem.cache_clear()
    request.addfinalizer(master.weights_problem.cache_clear)
    assert main(["arena", "master", "normal", "--deals", "2"]) == 0
    out, err = capsys.readouterr()
    assert err.count("gone.npz is missing") == 1
    assert "+0.00 ± 0.00" in out
