"""What the room's port answers to a browser."""

import gzip
import json

import pytest
import segno

from game.protocol.actions import AllowPhones, Hello, Ping, PreviewRequest, Say
from game.protocol.addresses import Address
from game.protocol.codec import encode
from game.protocol.values import PROTOCOL
from game.room.data import new_token
from game.server import server
from game.server.addresses import Shown
from game.server.guard import LONGEST_HEAD
from tests.rigs.raw import UPGRADE, Socket, answer, connect, received, request

CHUNKED = {"Content-Length": None, "Transfer-Encoding": "chunked"}


def test_a_file_comes_packed_under_a_strict_policy_and_only_once(room):
    rig, path = room(), "/sprites/icons/robot.svg"
    plain = answer(rig, request(rig, path))
    assert (plain.status, plain.headers["content-type"], b"<svg" in plain.body) == (200, "image/svg+xml", True)
    assert plain.headers["content-security-policy"] == "default-src 'none'"
    assert gzip.decompress(answer(rig, request(rig, path, Accept_Encoding="gzip")).body) == plain.body
    assert answer(rig, request(rig, path, If_None_Match=plain.headers["etag"])).status == 304


@pytest.mark.parametrize(
    ("target", "body", "headers", "status"),
    [
        ("/../pyproject.toml", None, {}, 404),
        ("/sprites/%2e%2e/pyproject.toml", None, {}, 404),
        ("/sprites/", None, {}, 404),
        ("/rooms/guessed/", None, {}, 404),
        ("/api/poll?guessed", b"", {}, 410),
        ("/api/send?guessed", b"{}", {}, 410),
        ("/api/qr?guessed", None, {}, 410),
        ("/api/address?guessed", None, {}, 410),
        ("/api/door", b"[" * 3000, {}, 400),
        ("/", None, {"Host": "rebound.example"}, 403),
        ("/api/hello", b"{}", {"Origin": "http://other.example"}, 403),
        ("/api/hello", b"{}", {"Origin": None}, 403),
        ("/api/socket", None, UPGRADE | {"Host": "rebound.example"}, 403),
        ("/api/socket", None, UPGRADE | {"Origin": "http://other.example"}, 403),
        ("/api/socket", None, UPGRADE | {"Origin": "null"}, 403),
        ("/api/socket", None, UPGRADE | {"Cookie": "x" * LONGEST_HEAD}, 431),
        ("/", None, {"method": "DELETE"}, 405),
        ("/api/hello", b"{}", {"Content-Length": 10**9}, 413),
        ("/api/hello", b"1001\r\n" + b" " * 4097 + b"\r\n", CHUNKED, 413),
        ("/", None, {"Cookie": "x" * LONGEST_HEAD}, 431),
        ("/ /", None, {}, 400),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_request_is_refused_and_the_table_goes_on(room, target, body, headers, status):
    rig = room()
    rig.start()
    assert answer(rig, request(rig, target, body, **headers)).status == status
    rig.turn()


@pytest.mark.parametrize(("pin", "status"), [("8866", 200), ("1234", 410)])
def test_the_qr_code_is_only_for_a_line_that_was_let_in(room, pin, status):
    rig = room(pin="8866")
    hello = encode(Hello(PROTOCOL, new_token(), pin=pin, display=True))
    with Socket(rig, "/api/socket?mine") as screen:
        assert answer(rig, request(rig, "/api/qr?mine")).status == 410
        screen.send(hello)
        screen.read()
        code = answer(rig, request(rig, "/api/qr?mine"))
    assert (code.status, b"<svg" in code.body) == (status, status == 200)


@pytest.mark.parametrize(
    ("opened_as", "shown"),
    [("localhost:27816", "192.168.77.1:27816"), ("127.0.0.1", "192.168.77.1:27816"), ("10.0.0.7:80", "10.0.0.7:80")],
)
def test_a_big_screen_shows_an_address_that_phones_can_reach(room, monkeypatch, opened_as, shown):
    encoded, make_qr = [], segno.make_qr
    monkeypatch.setattr(server, "shown_addresses", lambda *_: Shown([Address("192.168.77.1")], [Address("10.8.0.2")]))
    monkeypatch.setattr(segno, "make_qr", lambda link, **how: encoded.append(link) or make_qr(link, **how))
    rig = room()
    hello = encode(Hello(PROTOCOL, new_token(), secret=rig.hosting.room.secret, display=True))
    answer(rig, request(rig, "/api/hello?mine", hello))
    address = answer(rig, request(rig, "/api/address?mine", Host=opened_as))
    answer(rig, request(rig, "/api/qr?mine", Host=opened_as))
    assert (address.body.decode(), encoded) == (shown, [f"http://{shown}/#{rig.hosting.room.secret}"])


def test_a_head_that_never_ends_is_refused_once_it_is_too_large(room):
    rig = room()
    assert answer(rig, b"GET /" + b"x" * LONGEST_HEAD).status == 400


def test_a_poll_waits_until_there_is_something_to_say(room):
    rig = room()
    answer(rig, request(rig, "/api/hello?mine", encode(Hello(PROTOCOL, new_token(), secret=rig.hosting.room.secret))))
    with connect(rig) as poll:
        poll.sendall(request(rig, "/api/poll?mine", b""))
        assert received(rig, poll) == b""
        assert answer(rig, request(rig, "/api/send?mine", encode(Say("你好")))).status == 204
        assert json.loads(received(rig, poll).partition(b"\r\n\r\n")[2])["what"]["text"] == "你好"


@pytest.mark.parametrize(
    ("header", "first"), [(None, "room"), ("Origin", "knock_heard"), ("X-Forwarded-For", "knock_heard")]
)
def test_from_the_hosts_own_computer_only_the_game_itself_comes_in_without_knocking(room, header, first):
    rig = room()
    with Socket(rig, **{header: "http://{}:{}".format(*rig.hosting.address)} if header else {}) as caller:
        caller.send(encode(Hello(PROTOCOL, new_token())))
        assert caller.read()[0]["type"] == first


@pytest.mark.parametrize("sleeps", [True, False])
def test_a_client_is_a_phone_if_it_says_so_however_it_is_connected(room, sleeps):
    rig = room()
    rig.join(sleeps=sleeps)
    hello = Hello(PROTOCOL, new_token(), secret=rig.hosting.room.secret, sleeps=sleeps)
    answer(rig, request(rig, "/api/hello?mine", encode(hello)))
    assert [each.phone for each in rig.guests[0].room.company] == [False, sleeps, sleeps]


def test_finished_deals_are_sent_unasked_to_those_who_say_that_they_keep_them(room):
    rig = room()
    with Socket(rig) as keeps, Socket(rig) as forgets:
        rig.start()
        for watcher in (keeps, forgets):
            watcher.send(encode(Hello(PROTOCOL, new_token(), watch=True, sleeps=True, keeps_deals=watcher is keeps)))
        while not rig.hosting.room.night.deals:
            rig.turn()
            for watcher in (keeps, forgets):
                watcher.send(encode(Ping()))
        sent = [{message["type"] for message in watcher.read()} & {"finished", "night"} for watcher in (keeps, forgets)]
    assert sent == [{"finished", "night"}, {"night"}]


def test_the_links_secret_stands_in_for_the_pin_and_a_locked_door_names_no_guest(room):
    rig = room(pin="8866")
    secret = rig.join("玥玥", "8866").room.secret
    knocks = [
        PreviewRequest(PROTOCOL),
        PreviewRequest(PROTOCOL, secret="wrong"),
        PreviewRequest(PROTOCOL, "8866"),
        PreviewRequest(PROTOCOL, secret=secret),
    ]
    doors = [answer(rig, request(rig, "/api/door", encode(knock))).body.decode() for knock in knocks]
    assert ["玥玥" in door for door in doors] == [False, False, True, True]


def test_turning_phones_off_sends_them_away_and_closes_the_site(room):
    rig = room()
    (owner,) = rig.guests
    hello = encode(Hello(PROTOCOL, new_token(), "玥玥", secret=rig.hosting.room.secret, sleeps=True))
    assert b'{"type":"room"' in answer(rig, request(rig, "/api/hello?mine", hello)).body
    assert owner.room.company[1].phone
    owner.send(AllowPhones(False))
    rig.pump()
    assert b"phones_off" in answer(rig, request(rig, "/api/poll?mine", b"")).body
    assert (answer(rig, request(rig, "/")).status, len(owner.room.company)) == (403, 1)
    assert (rig.join(sleeps=True).link.trouble, rig.join().link.online) == ("phones_off", True)
