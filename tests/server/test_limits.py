"""The limits of docs/protocol.md that the server keeps. The room's own are tested with the room."""

import socket
from contextlib import ExitStack

import pytest

from game.protocol.actions import Auto, Hello, Ping
from game.protocol.codec import LONGEST_FROM_CLIENT, LONGEST_FROM_ROOM, encode
from game.protocol.notices import Told
from game.protocol.room import DisconnectReason
from game.protocol.values import PROTOCOL
from game.room.data import new_token
from game.server import guard, peer
from game.server.admission import PIN_BURST, PIN_EVERY
from game.server.open_room import MOST_OUTSIDE_LINES
from game.text.language import in_both
from tests.rigs.raw import UPGRADE, Socket, answer, connect, has_ended, received, request


def hello(rig, **more):
    return encode(Hello(PROTOCOL, new_token(), secret=rig.hosting.room.secret, **more))


def tell_everyone(rig, size):
    for member in rig.hosting.room.roster.people():
        rig.hosting.room._publisher.send(member, Told(in_both(lambda _: "x" * (size // 2))))
    rig.hosting.open_room.wake_soon()


def seconds_until_ended(rig, connection, each_second=b""):
    for second in range(60):
        rig.pump()
        if has_ended(connection):
            return second
        connection.sendall(each_second)
        rig.pump()
        rig.wait(1)
    return None


@pytest.mark.parametrize(("size", "stays"), [(LONGEST_FROM_CLIENT, True), (LONGEST_FROM_CLIENT + 1, False)])
def test_a_client_that_sends_too_long_a_message_is_disconnected(room, size, stays):
    rig = room()
    with Socket(rig) as client:
        client.send(hello(rig), encode(Ping()).ljust(size))
        client.read()
        assert has_ended(client.connection) is not stays


@pytest.mark.parametrize(("size", "stays"), [(LONGEST_FROM_ROOM - 100, True), (LONGEST_FROM_ROOM, False)])
def test_a_guest_hangs_up_on_too_long_a_message(room, size, stays):
    rig = room()
    tell_everyone(rig, size)
    rig.wait(0.3, step=0.01)
    assert rig.guests[0].link.online is stays


def test_a_flood_is_cut_off(room):
    rig = room()
    with Socket(rig) as flooder:
        flooder.send(hello(rig), *[encode(Ping())] * (peer.MESSAGE_BURST - 2))
        assert "goodbye" not in str(flooder.read())
        flooder.send(*[encode(Ping())] * 10)
        assert flooder.read() == [{"type": "goodbye", "trouble": "flooding"}]


@pytest.mark.parametrize(
    ("first", "each_second", "seconds"),
    [
        (lambda rig: b"", b"", 5),
        (lambda rig: b"GET / HTTP/1.1\r\n", b"Slow: head\r\n", 5),
        (lambda rig: request(rig, "/api/door", b"", Content_Length=100), b" ", 5),
        (lambda rig: request(rig, "/"), b"G", 5),
        (lambda rig: request(rig, "/"), b"", 30),
        (lambda rig: request(rig, "/api/socket", **UPGRADE), b"", 5),
        (lambda rig: request(rig, "/api/socket", **UPGRADE), b"\x89\x80mask", 5),
    ],
    ids=["silent", "slow head", "slow body", "slow second head", "idle", "no hello", "only WebSocket pings"],
)
def test_a_connection_that_takes_too_long_is_hung_up_on(room, first, each_second, seconds):
    rig = room()
    rig.start()
    with connect(rig) as slow:
        slow.sendall(first(rig))
        assert seconds <= seconds_until_ended(rig, slow, each_second) <= seconds + 1
    rig.turn()


def test_a_crowd_of_connections_loses_its_oldest_and_locks_no_guest_out(room):
    rig = room()
    with ExitStack() as stack:
        elsewhere = stack.enter_context(connect(rig, "127.0.0.2"))
        crowd = [stack.enter_context(connect(rig)) for _ in range(rig.hosting.rooms.most_outsiders + 9)]
        rig.pump()
        assert [has_ended(each) for each in [elsewhere, *crowd[:11]]] == [False, *[True] * 10, False]
        assert rig.guests[0].link.online and rig.join().link.online


def test_a_crowd_of_polled_lines_loses_its_oldest_and_nobody_who_is_inside(room):
    rig = room()
    answer(rig, request(rig, "/api/hello?inside", hello(rig)))
    for number in range(2 * MOST_OUTSIDE_LINES):
        with connect(rig) as caller:
            caller.sendall(request(rig, f"/api/hello?{number}", hello(rig, leaving=True)))
            rig.pump(0)
    assert (len(rig.hosting.open_room.peers), len(rig.hosting.open_room.lines)) == (66, 65)
    statuses = [answer(rig, request(rig, f"/api/send?{line}", encode(Ping()))).status for line in ("inside", 0, 127)]
    assert statuses == [204, 410, 204]


def test_a_guest_that_stops_reading_is_disconnected_and_stalls_nobody(room):
    rig = room()
    owner, other, deaf = rig.start()
    deaf.frozen = True
    for _ in range(1000):
        deaf.send(Ping())
        tell_everyone(rig, 50_000)
        owner.send(Auto(not owner.auto))
        rig.pump(0.06)
        if not owner.latest.players[2].online:
            break
    assert (owner.latest.players[2].online, owner.link.online, other.link.online) == (False, True, True)


def test_a_line_that_is_never_polled_is_closed_once_too_much_waits_for_it(room):
    rig, statuses = room(), []
    answer(rig, request(rig, "/api/hello?deaf", hello(rig)))
    for _ in range(11):
        tell_everyone(rig, 100_000)
        statuses.append(answer(rig, request(rig, "/api/send?deaf", encode(Ping()))).status)
    assert statuses == [*[204] * 10, 410]


def test_a_polled_line_that_falls_silent_goes_offline_after_seven_seconds(room):
    rig = room()
    answer(rig, request(rig, "/api/hello?mute", hello(rig)))
    assert 6.5 < rig.until(lambda: not rig.guests[0].room.company[1].online) < 7.5


def test_an_address_that_guesses_too_often_gets_no_answer_for_a_while(room):
    rig = room(pin="8866")
    troubles = [rig.join(pin=pin).link.trouble for pin in [*["1234"] * (PIN_BURST + 1), "8866"]]
    assert troubles == [DisconnectReason.WRONG_PIN] * PIN_BURST + [DisconnectReason.TOO_MANY_PINS] * 2
    rig.wait(PIN_EVERY)
    assert rig.join(pin="8866").link.online


def test_a_flood_of_requests_is_refused_until_it_stops(room):
    rig = room()
    with connect(rig) as flood:
        flood.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1 << 20)
        flood.sendall(request(rig, "/nothing") * (guard.REQUEST_BURST + 100))
        replies = received(rig, flood)
    assert (replies.count(b" 404 ") >= guard.REQUEST_BURST - 1, replies.count(b" 429 ")) == (True, 1)
    rig.wait(1)
    assert answer(rig, request(rig, "/nothing")).status == 404
