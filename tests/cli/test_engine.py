import json

import pytest

from game.cli.engine_requests import answer
from game.text.language import translator
from tests.commands import SAMPLES

POSITION = {"rules": "classic", "hand": "3355JJJJ", "over": "44", "next_cards": 9}
CHOICE = {"ask": "choose", "rules": "classic", "level": "normal", "seat": 2, "first": 0, "hand": "3355667789TJQKA2"}


def ask(**request):
    return json.loads(json.dumps(answer(translator("en"), json.dumps(request).encode())))


def test_legal_lists_each_set_of_ranks_once():
    assert ask(ask="legal", **POSITION) == {"plays": ["55", "JJ", "JJJJ"], "pass": False}


def test_over_kind_names_the_reading_on_the_table():
    position = {"ask": "legal", "rules": "classic", "hand": "888999TTT3456JQ", "over": "333444555666777"}
    assert ask(**position)["plays"] == []
    assert ask(**position, over_kind="plane")["plays"] == ["3456888999TTTJQ"]


def test_judge_gives_the_kind_or_the_reason():
    assert ask(ask="judge", **POSITION, play="55") == {"legal": True, "kind": "pair"}
    assert ask(ask="judge", **POSITION, play="-", options={"must_play": False}) == {"legal": True, "kind": "pass"}
    assert ask(ask="judge", **POSITION, play="KK")["code"] == "not_held"
    assert "not higher" in ask(ask="judge", **POSITION, play="33")["reason"]


def test_opening_confines_the_first_play():
    lead = {"rules": "classic", "hand": "3s 3h 9d", "over": None, "opening": "3s"}
    assert ask(ask="legal", **lead)["plays"] == ["3", "33"]
    assert [ask(ask="judge", **lead, play=play)["legal"] for play in ("3s", "3h", "3", "9")] == [
        True,
        False,
        True,
        False,
    ]


def test_choose_answers_a_legal_play():
    assert ask(**CHOICE, plays=["44", "-"], seed=7)["play"] in ("55", "66", "77")


def test_settle_takes_a_record():
    record = json.loads((SAMPLES / "record-format-1.json").read_bytes())
    settled = ask(ask="settle", record=record)
    assert (set(settled), sum(settled["points"])) == ({"winner", "points"}, 0)
    assert "Play 1 is illegal" in ask(ask="settle", record=record | {"plays": ["-"]})["error"]


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"ask": "dance"}, "dance"),
        ({"ask": "legal", "hand": "3"}, "rules"),
        ({"ask": "legal", **POSITION, "option": {}}, "option"),
        ({"ask": "legal", **POSITION, "hand": "33333"}, "more often"),
        ({"ask": "legal", **POSITION, "hand": "-"}, "1 to 16"),
        ({"ask": "legal", **POSITION, "over": "45"}, "over"),
        ({"ask": "legal", **POSITION, "options": {"deck": 45, "ace_bomb": True}}, "ace_bomb"),
        ({**CHOICE, "plays": ["44"]}, "turn of seat 1"),
        ({**CHOICE, "plays": ["44", "8"]}, "Play 2 is illegal"),
        ({**CHOICE, "plays": ["44", "-"], "hand": "55"}, "must hold 16"),
        ({**CHOICE, "plays": ["44", "-"], "level": "wizard"}, "wizard"),
    ],
)
def test_a_bad_request_names_its_cause(request_, cause):
    assert cause in ask(**request_)["error"]
