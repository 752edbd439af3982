"""What the room's port answers to a browser."""

import gzip
import json
import socket
from contextlib import suppress
from types import SimpleNamespace

import pytest
import segno
from tests.net.test_guards import connect

from game.protocol.actions import AllowPhones, Hello, PreviewRequest
from game.protocol.codec import encode
from game.protocol.values import PROTOCOL
from game.room.data import new_token
from game.server import http, server, web
from game.server.addresses import Address, Shown


def request(rig, target, body=None, **headers):
    host = "{}:{}".format(*rig.hosting.address)
    posted = {} if body is None else {"Origin": f"http://{host}", "Content-Length": len(body)}
    lines = (f"{name.replace('_', '-')}: {value}\r\n" for name, value in ({"Host": host} | posted | headers).items())
    return f"{'GET' if body is None else 'POST'} {target} HTTP/1.1\r\n{''.join(lines)}\r\n".encode() + (body or b"")


def received(rig, connection):
    data = b""
    connection.setblocking(False)
    for _ in range(10):
        rig.pump()
        with suppress(BlockingIOError, ConnectionResetError):
            data += connection.recv(1 << 22)
    return data


def answer(rig, data):
    with connect(rig) as connection:
        connection.sendall(data)
        head, _, body = received(rig, connection).partition(b"\r\n\r\n")
    status, *lines = head.decode().split("\r\n")
    return SimpleNamespace(status=int(status.split()[1]), headers=dict(n.split(": ", 1) for n in lines), body=body)


def test_a_file_comes_packed_under_a_strict_policy_and_only_once(room):
    rig, path = room(), "/sprites/icons/robot.svg"
    plain = answer(rig, request(rig, path))
    assert (plain.status, plain.headers["Content-Type"], b"<svg" in plain.body) == (200, "image/svg+xml", True)
    assert plain.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert gzip.decompress(answer(rig, request(rig, path, Accept_Encoding="gzip")).body) == plain.body
    assert answer(rig, request(rig, path, If_None_Match=plain.headers["ETag"])).status == 304


@pytest.mark.parametrize(
    ("target", "body", "headers", "status"),
    [
        ("/../pyproject.toml", None, {}, 404),
        ("/sprites/%2e%2e/pyproject.toml", None, {}, 404),
        ("/sprites/", None, {}, 404),
        ("/api/events?guessed", None, {}, 404),
        ("/api/send?guessed", b"{}", {}, 410),
        ("/api/qr?guessed", None, {}, 410),
        ("/api/address?guessed", None, {}, 410),
        ("/api/door", b"[" * 3000, {}, 400),
        ("/", None, {"Host": "rebound.example"}, 403),
        ("/api/hello", b"{}", {"Origin": "http://other.example"}, 403),
        ("/api/hello", b"{}", {"Content-Length": 10**9}, 413),
        ("/", None, {"Cookie": "x" * http.LONGEST_HEAD}, 431),
        ("/ /", None, {}, 400),
    ],
    ids=range(13),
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
    line = json.loads(answer(rig, request(rig, "/api/hello", hello)).body)["line"]
    assert answer(rig, request(rig, f"/api/qr?{line}")).status == 410
    with connect(rig) as events:
        events.sendall(request(rig, f"/api/events?{line}"))
        received(rig, events)
        code = answer(rig, request(rig, f"/api/qr?{line}"))
    assert (code.status, b"<svg" in code.body) == (status, status == 200)


@pytest.mark.parametrize(
    ("opened_as", "shown"),
    [("localhost:27816", "192.168.77.1:27816"), ("127.0.0.1", "192.168.77.1:27816"), ("10.0.0.7:80", "10.0.0.7:80")],
)
def test_a_big_screen_shows_an_address_that_phones_can_reach(room, monkeypatch, opened_as, shown):
    rig, encoded, make_qr = room(), [], segno.make_qr
    monkeypatch.setattr(server, "shown_addresses", lambda *_: Shown([Address("192.168.77.1")], [Address("10.8.0.2")]))
    monkeypatch.setattr(segno, "make_qr", lambda link, **how: encoded.append(link) or make_qr(link, **how))
    hello = encode(Hello(PROTOCOL, new_token(), secret=rig.hosting.room.secret, display=True))
    line = json.loads(answer(rig, request(rig, "/api/hello", hello)).body)["line"]
    with connect(rig) as events:
        events.sendall(request(rig, f"/api/events?{line}"))
        received(rig, events)
        address = answer(rig, request(rig, f"/api/address?{line}", Host=opened_as))
        answer(rig, request(rig, f"/api/qr?{line}", Host=opened_as))
    assert (address.body.decode(), encoded) == (shown, [f"http://{shown}/#{rig.hosting.room.secret}"])


def test_a_slow_request_is_hung_up_on(room):
    rig = room()
    rig.start()
    with connect(rig) as slow, pytest.raises(ConnectionError):
        for byte in request(rig, "/")[:20]:
            slow.sendall(bytes([byte]))
            rig.wait(1)
    rig.turn()


def test_a_flood_of_requests_is_refused_until_it_stops(room):
    rig = room()
    with connect(rig) as flood:
        flood.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1 << 20)
        flood.sendall(request(rig, "/nothing") * (web.REQUEST_BURST + 100))
        replies = received(rig, flood)
    assert (replies.count(b" 404 ") >= web.REQUEST_BURST, replies.count(b" 429 ")) == (True, 1)
    rig.wait(1)
    assert answer(rig, request(rig, "/nothing")).status == 404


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
    hello = encode(Hello(PROTOCOL, new_token(), "玥玥", secret=rig.hosting.room.secret))
    line = json.loads(answer(rig, request(rig, "/api/hello", hello)).body)["line"]
    with connect(rig) as events:
        events.sendall(request(rig, f"/api/events?{line}"))
        assert b'data: {"type":"room"' in received(rig, events)
        assert owner.room.company[1].phone
        owner.send(AllowPhones(False))
        assert b"phones_off" in received(rig, events)
    assert (answer(rig, request(rig, "/")).status, len(owner.room.company)) == (403, 1)
