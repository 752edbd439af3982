"""Every byte that the room sends to somebody who was not admitted, by every way that there is to ask."""

import re

import pytest

from game.protocol import actions
from game.protocol.actions import Hello, PreviewRequest
from game.protocol.codec import encode
from game.protocol.table import Phase
from game.protocol.values import PROTOCOL, Face
from game.room.data import new_token
from game.room.identity import Acquaintances, Regular
from game.server import app
from tests.rigs.raw import Socket, answer, request

NAMES = ("爸爸", "奶奶", "二叔", "外婆")
ASKS = (actions.AskDeals(1, 10), actions.AskRules(), actions.AskReview(1), actions.BigScreen(True), actions.Watch(0))
# All that an outsider is told. None of these fields can hold a score or a card.
FIELDS = {"type", "protocol", "room", "night", "port", "host", "mascot", "rules", "people", "seats", "playing"}
FIELDS |= {"locked", "pin", "wrong_pin", "knock", "trouble"}


def everything_sent(rig, **hello_has):
    """To a computer and a browser that call together, and stay for as long as a deal lasts."""
    hellos = [encode(Hello(PROTOCOL, new_token(), "路人", device=new_token(), **hello_has)) for _ in range(2)]
    keys = {key: hello_has[key] for key in ("pin", "secret") if key in hello_has}
    sent = [encode(rig.hosting.room.listing(1))]
    sent.append(answer(rig, request(rig, "/api/door", encode(PreviewRequest(PROTOCOL, **keys)))).body)
    sent.append(answer(rig, request(rig, "/api/hello?mine", hellos[0])).body)
    with Socket(rig) as computer:
        computer.send(hellos[1], *map(encode, ASKS))
        sent += [answer(rig, request(rig, "/api/send?mine", encode(ask))).body for ask in ASKS]
        sent += [answer(rig, request(rig, f"/api/{path}?mine")).body for path in ("qr", "address")]
        rig.guests[1].send(actions.Say("奶奶出牌"))
        polled = rig.hosting.open_room.lines["mine"]
        while rig.table.match.phase is Phase.PLAYING:
            rig.turn(60)
            sent += polled.unsent
        computer.read()
    return b"\n".join(sent).decode() + computer.text


@pytest.fixture
def night(room, monkeypatch):
    def in_its_second_deal(pin="", owner=True):
        monkeypatch.setattr(app, "is_this_computer", lambda *_: False)
        rig = room(pin=pin, owner=owner, deals=3)
        regular = Regular("p" + "0" * 15, Face("fox", "外婆"), frozenset(), frozenset())
        rig.hosting.room.consult(Acquaintances((regular,)), at_risk=False)
        for name in NAMES[owner:3]:
            rig.join(name, secret=rig.hosting.room.secret)
        rig.guests[0].send(actions.Rename(Face("tiger", NAMES[0])))
        rig.hosting.room.tables.hurried = True
        rig.start()
        rig.finish_deal()
        rig.turn()
        return rig

    return in_its_second_deal


@pytest.mark.parametrize(
    ("pin", "owner", "hello_has"),
    [
        ("", True, {}),
        ("", True, {"display": True, "secret": "0" * 16}),
        ("", True, {"claim": 1}),
        ("", False, {"watch": True}),
        ("8866", True, {}),
        ("8866", True, {"pin": "1234"}),
        ("8866", False, {}),
    ],
)
def test_somebody_who_was_not_admitted_is_sent_no_name_score_or_card(night, pin, owner, hello_has):
    rig = night(pin, owner)
    sent = everything_sent(rig, **hello_has)
    assert [each for each in (*NAMES, rig.hosting.room.secret, "<svg") if each in sent] == []
    assert set(re.findall(r'"(\w+)":', sent)) <= FIELDS
    assert set(re.findall(r'"(?:people|rules|playing)":([^,}]+)', sent)) <= {"0", '""', "false"}


def test_the_same_calls_with_the_link_are_sent_all_of_that(night):
    rig = night()
    sent = everything_sent(rig, secret=rig.hosting.room.secret)
    assert all(each in sent for each in (*NAMES, "<svg", '"score":', '"cards":'))
