import json
import random

import pytest

from game.cli.engine_requests import answer
from game.coach.claims import Code
from game.rules import Deal, Record, rule_set, write_record
from game.text.language import translator
from tests.cli.test_engine import ask
from tests.rigs.screens.career_screens import played_out

pytestmark = pytest.mark.usefixtures("no_search")


def record(carelessly=False, **changes):
    deal = played_out(Deal.shuffled(rule_set("classic-free"), random.Random(3)), carelessly)
    return json.loads(write_record(Record(deal, stake=10))) | changes


def test_a_review_is_in_stakes_and_has_a_reason_for_each_mistake_alone():
    request = {"ask": "review", "record": record(carelessly=True), "seat": 0}
    found = answer(translator("zh"), json.dumps(request).encode())
    assert found["points"] * 10 == ask(ask="settle", record=request["record"])["points"][0]
    assert found["skill"] + found["luck"] == pytest.approx(found["points"])
    mistakes = [each for each in found["decisions"] if each["mistake"]]
    assert mistakes == [each for each in found["decisions"] if each["reason"]] != []
    for each in mistakes:
        assert (each["reason"] in set(Code), each["text"][-1], each["cost"] >= 1.5) == (True, "。", True)
        assert len(request["record"]["plays"][each["number"] - 1].split()) == len(each["played"])


def test_an_unfinished_deal_has_no_points_and_no_luck():
    found = ask(ask="review", record=record(plays=[]), seat=1)
    assert found == {"points": None, "skill": 0, "luck": None, "decisions": []}


def test_normal_rates_1500_and_careless_play_less():
    usual, careless = (ask(ask="rate", deals=[{"record": record(each), "seat": 0}]) for each in (False, True))
    assert (usual["rating"], set(usual)) == (1500, {"rating", "margin"})
    assert careless["rating"] < 1400


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"ask": "review", "record": record(), "seat": 3}, "seat must be a seat from 0 to 2, not 3"),
        ({"ask": "review", "record": record()}, "seat"),
        ({"ask": "rate", "deals": []}, "1 to 1000 deals"),
        ({"ask": "rate", "deals": [{"record": {}, "seat": 0}] * 1001}, "1 to 1000 deals"),
        ({"ask": "rate", "deals": [{"record": record(), "seat": 0, "hints": 1}]}, "hints"),
        (
            {"ask": "rate", "deals": [{"record": record(), "seat": 0}, {"record": record(plays=["-"]), "seat": 0}]},
            "Deal 2: Play 1 is illegal",
        ),
    ],
)
def test_a_bad_request_names_its_cause(request_, cause):
    assert cause in ask(**request_)["error"]
