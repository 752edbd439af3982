"""Who may open a room on a server, and who gets into one."""

import json
import logging
import re
import shutil

import pytest

from game.protocol.actions import AskLedger, AskShelf, Decide, NewLink, Say
from game.protocol.codec import encode
from game.protocol.notices import ChatThrottled, Goodbye, KnockHeard, Update
from game.protocol.online import ServerRequest
from game.protocol.room import DisconnectReason as Why
from game.protocol.values import PROTOCOL, Face
from game.room.data import new_token
from game.rules import PRESETS
from game.server import directory, registry
from game.server.public import Outside, read_proxy
from tests.rigs import raw
from tests.rigs.stepped_server import SECRET

BEHIND_A_PROXY = Outside(proxies=(read_proxy("127.0.0.1"),))


def other_than(code):
    return str(int(code) ^ 1)


def test_only_the_servers_link_opens_rooms_and_a_rooms_link_does_not(server):
    made = server.create()
    assert re.fullmatch("[1-9][0-9]{5} [0-9a-f]{32}", f"{made.code} {made.secret}")
    for secret in ("", made.secret, SECRET[:-1]):
        assert server.create(secret=secret) == Goodbye(Why.NEEDS_SERVER_LINK)
        assert not server.post("/api/front", ServerRequest(PROTOCOL, secret)).may_open
    assert server.post("/api/front", ServerRequest(PROTOCOL, SECRET)).may_open
    assert list(server.rooms.groups) == [made.code]
    assert [each.preset for each in server.post("/api/front", AskShelf()).rules] == list(PRESETS)


def test_an_open_server_opens_rooms_for_anybody_but_their_doors_stay_shut(serve):
    made = (server := serve(secret="")).create(owner=Face("fox", "奶奶"))
    assert server.door(made.code).locked


def test_neither_the_servers_link_nor_another_rooms_nor_loopback_leads_in(server):
    (made, _people), other = server.family(start=False), server.create()
    for secret in (SECRET, other.secret, ""):
        assert server.join(made.code, secret=secret, sleeps=False).heard == [KnockHeard()]
    assert server.join(other.code, sleeps=False).goodbye is Why.NOT_INVITED


def test_a_request_that_is_sent_again_opens_no_second_room_even_after_a_restart(server):
    keys = {"token": new_token(), "device": new_token()}
    made = server.create(**keys)
    server.restart()
    assert (server.create(**keys), len(server.rooms.groups)) == (made, 1)


def test_a_code_only_knocks_and_tells_nothing_until_the_owner_says_yes(server):
    made, people = server.family()
    preview = server.door(made.code)
    assert (preview.locked, preview.knock, preview.host, preview.people) == (True, True, None, ())
    stranger = server.join(made.code, "表姐")
    stranger.send(AskLedger())
    stranger.send(Say("开门"))
    people[1].send(Say("谁呀"))
    server.play(people, lambda: len(people[0].latest.board.history) > 2)
    assert stranger.heard == [KnockHeard()]
    assert [server.get(f"/rooms/{made.code}/api/{each}?{stranger.line}").status for each in ("qr", "ledger.csv")] == [
        410
    ] * 2
    assert [each.what.text for each in people[0].remarks] == ["谁呀"]
    people[0].send(Decide(people[0].room.questions[0].id, True))
    server.until(lambda: stranger.latest)
    assert (stranger.room.code, stranger.latest.seated) == (made.code, False)


def test_a_new_link_ends_the_old_one(server):
    made, (owner,) = server.family(["奶奶"], start=False)
    owner.send(NewLink())
    server.until(lambda: owner.room.secret != made.secret)
    assert [server.door(made.code, secret=each).locked for each in (made.secret, owner.room.secret)] == [True, False]


def test_no_route_but_the_counted_ones_tells_whether_a_room_exists(server):
    code = server.create().code
    for path in ("", "main.js", "api/qr?a", "api/address?a", "api/ledger.csv?a"):
        real, unreal = (server.get(f"/rooms/{each}/{path}") for each in (code, other_than(code)))
        assert (real.status, real.body) == (unreal.status, unreal.body)
    assert {server.get(path).status for path in ("/rooms", "/rooms/", "/api/rooms")} == {404}


def test_wrong_codes_are_limited_by_address_and_a_link_still_works(serve):
    made = (server := serve(BEHIND_A_PROXY)).create()
    answers = [server.door(other_than(made.code), "10.0.0.1").trouble for _ in range(11)]
    assert answers == [Why.NO_SUCH_ROOM] * 10 + [Why.TOO_MANY_CODES]
    assert server.door(made.code, "10.0.0.1") == Goodbye(Why.TOO_MANY_CODES)
    assert server.door(made.code, "10.0.0.2").locked
    assert not server.door(made.code, "10.0.0.1", secret=made.secret).locked
    server.wait(20, step=5)
    assert server.door(made.code, "10.0.0.1").locked


def test_wrong_codes_are_limited_overall_and_those_who_belong_still_get_in(serve, monkeypatch):
    monkeypatch.setattr(directory, "WRONG_CODES_IN_ALL", (5, 60.0))
    made, (owner,) = (server := serve(BEHIND_A_PROXY)).family(["奶奶"], start=False)
    answers = [server.door(other_than(made.code), f"10.0.0.{n}").trouble for n in range(6)]
    assert answers == [Why.NO_SUCH_ROOM] * 5 + [Why.TOO_MANY_CODES]
    assert server.join(made.code).goodbye is Why.TOO_MANY_CODES
    server.come_back(owner)
    assert (owner.goodbye, server.door(made.code, device=owner.hello.device).locked) == (None, False)


def test_a_forwarded_address_counts_for_nothing_unless_its_proxy_is_named(server):
    answers = [server.door("123456", f"10.0.0.{n}").trouble for n in range(11)]
    assert answers[-1] is Why.TOO_MANY_CODES


def test_wrong_pins_in_one_room_keep_nobody_out_of_another_nor_from_its_link(server):
    first, second = (server.create(pin="1234") for _ in range(2))
    assert [server.door(first.code, pin="1") for _ in range(6)][-1] == Goodbye(Why.TOO_MANY_PINS)
    assert not server.door(first.code, pin="1", secret=first.secret).locked
    assert not server.door(second.code, pin="1234").locked


@pytest.mark.parametrize(
    ("limit", "value", "same_device", "why"),
    [
        ("ROOMS_A_DEVICE", 2, True, Why.TOO_MANY_ROOMS),
        ("OPENINGS_AN_ADDRESS", (2, 60.0), False, Why.TOO_MANY_ROOMS),
        ("MOST_ROOMS", 2, False, Why.SERVER_FULL),
    ],
)
def test_rooms_are_limited(serve, monkeypatch, limit, value, same_device, why):
    monkeypatch.setattr(directory, limit, value)
    server, keys = serve(), {"device": new_token()} if same_device else {}
    assert [server.create(**keys) for _ in range(3)][-1] == Goodbye(why)
    assert len(server.rooms.groups) == 2


@pytest.mark.parametrize("limit", ["MOST_PEOPLE", "PEOPLE_AN_ADDRESS"])
def test_people_are_limited_but_not_somebody_who_only_dials_again(server, monkeypatch, limit):
    monkeypatch.setattr(directory, limit, 3)
    made, people = server.family(start=False)
    assert server.join(made.code, secret=made.secret).goodbye is Why.SERVER_FULL
    assert server.join(made.code, token=people[1].hello.token).room.me.name == "二叔"


def test_chat_is_limited_for_the_server_too(serve, monkeypatch):
    monkeypatch.setattr(registry, "CHAT_BURST", 2)
    monkeypatch.setattr(registry, "CHATS_A_SECOND", 0.01)
    people = [*(server := serve()).family(start=False)[1][:2], server.family(start=False)[1][0]]
    for person in people:
        person.send(Say("你好"))
        server.wait(0.5)
    assert [bool(person.of_type(ChatThrottled)) for person in people] == [False, False, True]


def test_a_full_disk_refuses_new_rooms_and_fails_the_health_check(server, monkeypatch):
    made, people = server.family(deals=1)
    assert server.get("/healthz").status == 200
    with monkeypatch.context() as full:
        full.setattr(shutil, "disk_usage", lambda _path: (10**10, 0, 10**6))
        assert (server.create(), server.get("/healthz").status) == (Goodbye(Why.DISK_FULL), 503)
        server.play(people, lambda: people[0].night.finished)
    assert (server.get("/healthz").status, list(server.rooms.groups)) == (200, [made.code])


def test_nothing_of_one_room_reaches_another_no_hidden_card_reaches_anybody_and_the_log_has_neither(server, caplog):
    caplog.set_level(logging.DEBUG, "game")
    rooms = [server.family([f"{side}{n}" for n in "甲乙丙"], deals=1) for side in "东西"]
    everybody = [person for _made, people in rooms for person in people]
    for person in everybody:
        person.send(Say(f"{person.hello.name}说"))
    hands = {made.code: server.rooms.find(made.code).room.tables[0].match.deal.hands for made, _people in rooms}
    server.play(everybody, lambda: all(person.night.finished for person in everybody))
    for (made, people), (other, others) in zip(rooms, rooms[::-1], strict=True):
        foreign = [other.room, other.secret, f'"{other.code}"', *(each.hello.name for each in others)]
        for person in people:
            text = b"".join(map(encode, person.heard)).decode()
            assert [each for each in foreign if each in text] == []
            assert [each.hello.token for each in everybody if each.hello.token in text] == []
            assert len(person.remarks) == 3
            for update in (each for each in person.of_type(Update) if not each.public.outcome and each.public.board):
                known = {*hands[made.code][update.private.seat], update.public.board.opening}
                known |= {card for turn in update.public.board.history for card in turn.cards}
                assert set(re.findall("[2-9TJQKA][shcd]\\b", encode(update).decode())) <= set(map(repr, known))
        private = [
            made.secret,
            SECRET,
            "说",
            *(key for each in people for key in (each.hello.token, each.hello.device)),
        ]
        assert made.room in caplog.text
        assert [each for each in private if each in caplog.text] == []


@pytest.mark.parametrize("body", [b"", b"[]", b'{"type":"ping"}', b'{"type":"create_room","protocol":3}'])
def test_a_malformed_request_is_refused_with_its_cause(server, body):
    answer = raw.answer(server, raw.request(server, "/api/front", body))
    assert (answer.status, b"not a request to a server: " in answer.body) == (400, True)


def test_another_version_is_told_which_must_update(server):
    answer = raw.answer(server, raw.request(server, "/api/front", json.dumps({"protocol": 99}).encode()))
    assert json.loads(answer.body)["trouble"] == "host_older"
