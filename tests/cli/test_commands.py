import json
import re
import shutil
import subprocess
import sys
from argparse import Namespace
from unittest.mock import ANY

import pytest

from game import __version__
from game.cli.engine_requests import LONGEST_REQUEST
from game.cli.rules_flags import chosen_rules
from game.rules import read_record, rule_set
from tests.commands import COMMAND, ROOT, SAMPLES, nowhere, paodekuai

SAMPLE = SAMPLES / "record-format-1.json"


def test_the_version_is_printed_everywhere():
    assert paodekuai("--version") == paodekuai("engine", "--version") == (0, f"paodekuai {__version__}\n", "")


def test_replay_prints_the_settlement_without_importing_pygame():
    status, out, imports = paodekuai("replay", SAMPLE, "--json", PYTHONPROFILEIMPORTTIME="1")
    settlement = read_record(SAMPLE.read_bytes()).settlement
    assert (status, json.loads(out)) == (0, {"winner": settlement.winner, "points": list(settlement.points)})
    assert ("game.rules" in imports, "pygame" in imports) == (True, False)


def test_the_engine_answers_each_line_and_carries_on_after_bad_ones():
    good = b'{"ask": "legal", "rules": "classic", "hand": "3", "over": null}\r\n'
    oversized = b"9" * 3 * LONGEST_REQUEST + b"\n" + b" " * 2 * LONGEST_REQUEST + good
    status, out, err = paodekuai("engine", stdin=b"{oops\n\n\xff\xfe\xff\n" + oversized + good)
    answers = [json.loads(line) for line in out.splitlines()]
    assert (status, err) == (0, "")
    assert [list(each) for each in answers] == [*[["error"]] * 4, ["plays", "pass"]]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["dance"], "dance"),
        (["play", "--seed", "x"], "--seed"),
        (["play", "--rules", "poker"], "poker"),
        (["play", "--set", "players"], "OPTION=VALUE"),
        (["play", "--set", "players=4"], "players=4, deck=48"),
        (["--lang", "zh", "play", "--rules", "guanpai", "--set", "deck=45"], "AAA 才算炸弹"),
        (["replay", "没有这个.json", "--json"], "没有这个.json"),
        (["puzzle", "--date", "2026-02-30", "--json"], "YYYY-MM-DD"),
        (["daily", "--check", "PDK1-ABCDEFGH", "--json"], "incomplete"),
        (["replay", ROOT / "LICENSE"], "not valid JSON"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(args, cause):
    status, out, err = paodekuai(*args, PYTHONIOENCODING="ascii")
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be left without a display")
def test_with_no_display_the_game_says_so_in_one_line():
    status, out, err = paodekuai(without=("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert "no display" in err


def test_set_reads_words_numbers_and_lists():
    flags = ["guard=none", "heart_ten=True", "shutout=3", "four_with=3,2", "side_bets=[]"]
    wanted = rule_set("hunan16", guard="none", heart_ten=True, shutout=3, four_with=[2, 3])
    assert chosen_rules(Namespace(rules="hunan16", set=flags)) == wanted


def test_the_python_example_in_the_docs_runs():
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "python.md").read_text(encoding="utf-8"), re.S)
    names = {}
    exec(example, names)
    assert names["deal"].winner is not None


@pytest.fixture
def released_home(home):
    home.mkdir()
    shutil.copy(SAMPLES / "career-version-1.db", home / "career.db")
    shutil.copy(SAMPLES / "settings-format-1.json", home / "settings.json")


def test_career_prints_the_players_own_data_without_importing_pygame(released_home):
    status, out, imports = paodekuai("career", "--json", PYTHONPROFILEIMPORTTIME="1")
    facts = {"coins": 3080, "xp": 50, "deals": 2, "puzzle_stars": 2, "house_rules": ["长沙老家"], "unfinished": 1}
    facts |= {"placement": {"done": 0, "deals": 20}, "brilliants": 0}
    facts |= {"flawless": {"deals": 0, "streak": 0, "longest": 0}}
    facts |= dict.fromkeys(["rating", "margin", "provisional", "rank", "table"])
    facts |= {"level": 1, "card_back": "fortune", "card_backs": ["fortune"], "tables": ["teahouse"]}
    facts |= {"costumes": [], "frames": [], "victories": [], "props": ["egg", "tomato", "flower", "tea", "slipper"]}
    facts |= {"achievements": ["first-win"], "unclaimed_achievements": ["first-win"]}
    facts |= {"gifts": {"opened": 0, "today": False}, "weekly_task": ANY}
    assert (status, json.loads(out), "pygame" in imports) == (0, {"name": "玥玥", **facts}, False)
    assert re.search(r"金币 +3080\n", paodekuai("career", "--lang", "zh")[1])


def test_history_prints_each_deal_oldest_first(released_home):
    lines = [json.loads(line) for line in paodekuai("history", "--json")[1].splitlines()]
    points = [read_record(json.dumps(line["record"]).encode()).settlement.points[line["seat"]] for line in lines]
    assert ([list(line) for line in lines], points) == ([["at", "seat", "record"]] * 2, [-140, 120])
    assert re.findall(r"Hunan 16 +(\S+)", paodekuai("history")[1]) == ["−140", "+120"]


@pytest.mark.parametrize(
    "args",
    [["history", "--json"], ["career"], ["engine"], ["--help"], ["replay", SAMPLE, "--json"]],
    ids=lambda args: args[0],
)
def test_a_closed_pipe_ends_a_command_quietly_and_a_full_disk_with_one_line(released_home, args):
    for output, status, lines in (("closed pipe", 0, 0), ("full disk", 2, 1)):
        with nowhere(output) as stdout:
            done = subprocess.run([*COMMAND, *args], input=b"{}\n", stdout=stdout, stderr=subprocess.PIPE, cwd=ROOT)
        assert (done.returncode, len(done.stderr.splitlines())) == (status, lines), done.stderr
