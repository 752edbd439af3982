import os
import re
import shutil
import socket
import time
from contextlib import closing

import pytest

from game.client.lan.new_room import RoomPlan
from game.client.lan.room_session import RoomSession
from game.client.lan.server_rooms import RoomRequest, room_with_code, visited_rooms
from game.client.online.requests import check_server
from game.protocol.actions import GoOn, Play, PreviewRequest, Say, SeatBot
from game.protocol.addresses import LOOPBACK, ServerAddress, ServerLink
from game.protocol.room import DisconnectReason
from game.protocol.values import PROTOCOL, Face, Terms
from game.rules import rule_set
from game.store.identities import key_at, lock_identity
from game.store.rooms import lock_ticket
from tests.commands import SAMPLES, free_port
from tests.rigs.relay import Relay, make_certificates
from tests.rigs.screens.lan_screens import soon
from tests.rigs.threaded_server import SECRET, ThreadedServer

TERMS = Terms.of(rule_set("classic-free", players=2), deals=1)


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    if not (shutil.which("openssl") or os.environ.get("CI")):
        pytest.skip("needs openssl")
    make_certificates(folder := tmp_path_factory.mktemp("certificates"))
    return folder


@pytest.fixture
def relay():
    with closing(Relay()) as relay:
        yield relay


@pytest.fixture
def serve(relay):
    """Starts a server behind the relay. Returns it, with its link through that."""
    servers = []

    def start(base=f"http://{LOOPBACK}:{relay.port}/", told=True):
        servers.append(server := ThreadedServer(base * told))
        relay.upstream = server.port
        return server, ServerLink(ServerAddress(base), SECRET)

    yield start
    for server in servers:
        server.close()


def until(session, done):
    soon(lambda: (session.poll(0), done())[1])


def opened(client, link):
    session = RoomRequest(client, link, RoomPlan(TERMS), Face("fox", "玥玥")).enter()
    until(session, lambda: session.room)
    return session


def to_my_turn(server, session):
    server.room(session.room.code).tables.hurried = True
    session.send(SeatBot(1, "easy"))
    session.send(GoOn())
    until(session, lambda: session.latest and session.seat.choices(session.latest))
    hints = session.latest.choices.hints
    return Play(session.latest.step, hints[0] if hints else ())


@pytest.mark.parametrize("sockets", [True, False])
def test_a_room_is_reached_by_name_over_https_under_a_sub_path(
    client, relay, serve, certificates, monkeypatch, sockets
):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificates / "issuer.pem"))
    relay.show(certificates / "good.pem")
    relay.passes_sockets = sockets
    server, link = serve(f"https://localhost:{relay.port}/pai/")
    session = opened(client, link)
    session.send(Say("你好"))
    until(session, lambda: session.remarks)
    assert session.server_link == f"{link.address.base}rooms/{session.room.code}/#{session.room.secret}"
    assert any("/api/poll" in each for each in relay.requests) is not sockets
    session.leave()
    soon(lambda: not server.room(session.room.code).roster.people())


@pytest.mark.parametrize(
    ("shown", "trusted", "words"),
    [("expired", True, "has expired"), ("elsewhere", True, "for another name"), ("good", False, "an issuer that")],
)
def test_a_bad_certificate_is_named_and_is_sent_nothing(
    client, relay, certificates, monkeypatch, shown, trusted, words
):
    if trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(certificates / "issuer.pem"))
    relay.show(certificates / f"{shown}.pem")
    if shown == "expired":
        time.sleep(max(0, (certificates / "expired.pem").stat().st_mtime + 1.1 - time.time()))
    room = ServerAddress(f"https://localhost:{relay.port}/", "582634")
    with closing(RoomSession.joining(client, room, Face("fox"))) as session:
        soon(lambda: session.trouble)
        assert (words in session.explain(session.trouble), relay.requests) == (True, [])


def test_a_server_that_was_not_told_its_name_is_quoted(client, relay, serve):
    server, link = serve(told=False)
    relay.names_it = f"{LOOPBACK}:{server.port}"
    with closing(RoomSession.joining(client, link.address._replace(code="582634"), Face("fox"))) as session:
        soon(lambda: session.trouble)
        assert re.match("The server refused: .*--public-url", session.explain(session.trouble))


def test_only_a_distant_address_goes_through_the_systems_proxy(relay, serve, monkeypatch):
    """The relay stands in for the proxy, so the distant name is never looked up."""
    server, _link = serve()
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", f"http://{LOOPBACK}:{relay.port}")
    assert (check_server(server.link, None).result().may_open, relay.requests) == (True, [])
    check_server(ServerLink(ServerAddress("http://cards.example.org/")), None).exception()
    assert relay.requests == ["POST http://cards.example.org/api/front HTTP/1.1"]


def test_a_wrong_code_and_a_server_that_is_down_are_told_at_once(client, serve):
    _server, link = serve()
    for base, words in (
        (link.address.base, "no room with that code"),
        (f"http://{LOOPBACK}:{free_port()}/", "not running"),
    ):
        with closing(RoomSession.joining(client, ServerAddress(base, "000000"), Face("fox"))) as session:
            soon(lambda session=session: session.trouble)
            assert words in session.explain(session.trouble)
    assert visited_rooms(client) == []


def test_a_play_that_a_cut_has_lost_is_sent_again_and_made_once(client, relay, serve):
    server, link = serve()
    with closing(session := opened(client, link)):
        play, relay.swallows = to_my_turn(server, session), True
        before = len(session.latest.board.history)
        session.seat.answer(play)
        soon(lambda: relay.swallowed)
        assert server.room(session.room.code).tables[0].step == play.step
        relay.swallows = False
        relay.cut()
        until(session, lambda: session.latest.step > play.step)
        mine = [turn for turn in session.latest.board.history[before:] if turn.seat == session.latest.seat]
        assert [set(turn.cards) for turn in mine] == [set(play.cards)]


def test_it_dials_through_a_restart_and_never_searches_the_network(client, serve, monkeypatch, home):
    kinds, create = [], socket.socket.__init__
    monkeypatch.setattr(
        socket.socket, "__init__", lambda *args, **named: (kinds.extend(args[2:3]), create(*args, **named))[1]
    )
    server, link = serve()
    with closing(session := opened(client, link)):
        to_my_turn(server, session)
        before = session.latest
        server.close()
        until(session, lambda: session.connection.fault)
        server.start()
        until(session, lambda: session.latest is not before and session.seat.choices(session.latest))
        assert (session.latest.board, session.trouble, socket.SOCK_DGRAM in kinds) == (before.board, None, False)
        session.set_auto(True)
        server.room(session.room.code).tables.hurried = True
        until(session, lambda: session.deals)
        assert (client.career.deals(), session.could_take_over, (home / "nights").exists()) == (1, False, False)


def test_a_ping_waits_for_two_seconds_of_sending_nothing(room, monkeypatch):
    rig = room()
    guest, sent = rig.guests[0], []
    send = guest.link._wire.send
    monkeypatch.setattr(guest.link._wire, "send", lambda line: (sent.append(b"ping" in line), send(line)))
    for _second in range(6):
        guest.prepare()
        rig.wait(1)
    assert not any(sent)
    rig.wait(4)
    assert sum(sent) == 2


def test_the_opener_finds_the_room_again_under_a_new_name_and_is_its_owner(client, serve):
    server, link = serve()
    client.change(name="玥玥")
    (session := opened(client, link)).leave()
    soon(lambda: not server.room(session.room.code).roster.people())
    assert visited_rooms(client) == [(session.server, Face("fox", "玥玥"))]
    client.change(name="小玥")
    with closing(RoomSession.joining(client, room_with_code(client, session.room.code), Face("fox", "小玥"))) as back:
        until(back, lambda: back.room)
        assert (back.is_opener, back.room.mine, back.connection.hello.token) == (
            True,
            True,
            session.connection.hello.token,
        )


def test_the_ticket_of_a_room_that_is_gone_is_dropped(client, serve, home):
    _server, link = serve()
    (home / "seats").mkdir(parents=True)
    sample = (SAMPLES / "ticket-format-3.json").read_bytes()
    (home / "seats" / "sample.json").write_bytes(
        sample.replace(b"https://cards.example.org/pai/", link.address.base.encode())
    )
    session = RoomSession.joining(client, visited_rooms(client)[0].address, Face("fox", "玥玥"))
    soon(lambda: session.trouble)
    session.leave()
    assert (session.trouble, visited_rooms(client)) == (DisconnectReason.NO_SUCH_ROOM, [])


def test_the_format_3_ticket_opens_whole(home):
    (home / "seats").mkdir(parents=True)
    shutil.copy(SAMPLES / "ticket-format-3.json", home / "seats" / "sample.json")
    file, ticket = lock_ticket(lambda _ticket: True, [])
    file.release()
    assert (ticket.address.url, ticket.opener) == ("https://cards.example.org/pai/rooms/582634/", Face("panda", "外婆"))
    assert (ticket.secret, ticket.own, ticket.left) == ("9f2c4e7a1b3d5f608a7c9e1b2d4f6a80", True, True)


def test_the_key_that_another_host_has_seen_does_not_pass_for_this_computer_on_a_server(client, serve):
    server, link = serve()
    with closing(opened(client, link)) as session:
        code, shown_here = session.room.code, session.connection.hello.device
    file, key = lock_identity("玥玥", own=True)
    file.release()
    keys = [shown_here, key, key_at("https://elsewhere.example/", key)]
    knows = server.room(code).admission.knows
    assert [knows(PreviewRequest(PROTOCOL, device=each)) for each in keys] == [True, False, False]
    assert key_at(link.address.base, key) == shown_here
