import json
import random
import socket
from contextlib import closing, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.client.lan.search import Search
from game.client.session.table_state import TableState
from game.protocol.actions import (
    Arrange,
    AskDeals,
    Auto,
    Bet,
    ClaimPlace,
    Configure,
    GoOn,
    Hello,
    Move,
    Pause,
    Ping,
    Play,
    Ready,
    Remove,
    Say,
    SeatBot,
    ShowHand,
    Throw,
    Watch,
)
from game.protocol.addresses import Address
from game.protocol.codec import BadMessage, encode, read_from_client, read_from_room, read_listing
from game.protocol.coherence import is_coherent
from game.protocol.notices import Update
from game.protocol.room import DisconnectReason
from game.protocol.values import PROTOCOL, Terms
from game.room.data import new_token
from game.rules import read_cards, rule_set
from tests.commands import free_port
from tests.rigs.lan_rig import Guest
from tests.rigs.raw import Socket

ODD_VALUES = [None, -1, 0, 3, 2**63, 1e308, True, "", "\x00", "3s", "x" * 99, [], [[]], {}, ["3s", "3s"]]


def mutated(value, rng):
    if isinstance(value, dict | list) and value and rng.random() < 0.85:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = mutated(value[key], rng)
        return value
    return rng.choice(ODD_VALUES)


def overheard(rig):
    sent, publisher = [], rig.hosting.room._publisher
    deliver = publisher.deliver
    rig.hosting.room.deliver_by(lambda token, message: (sent.append(message), deliver(token, message)))
    return sent


@given(st.binary(max_size=200) | st.text(max_size=200).map(str.encode) | st.just(b'{"type":"ping","x":' + b"[" * 4000))
def test_the_readers_refuse_noise_and_raise_nothing_else(line):
    for read in (read_from_client, read_from_room, read_listing):
        with pytest.raises(BadMessage):
            read(line)


def test_mutated_messages_never_break_the_room_or_a_guests_reader(room):
    rig, rng, accepted = room(deals=100), random.Random(5), 0
    sent = overheard(rig)
    owner, guest, _ = rig.start()
    for _ in range(3000):
        step = rig.table.step
        message = rng.choice(
            [
                *(Play(step, read_cards("3s")), Bet(step, 1), Ready(step), Auto(True), Say("hi"), Throw("egg", 0)),
                *(Configure(Terms.of(rule_set())), SeatBot(1, "easy"), Remove(7), Pause(False), GoOn(step)),
                *(Move(1, 0, 2), Arrange("rotate", 2), Watch(0), ShowHand(2, True), AskDeals(1, 5), ClaimPlace(1)),
            ]
        )
        with suppress(BadMessage):
            action = read_from_client(json.dumps(mutated(json.loads(encode(message)), rng)).encode())
            rig.hosting.room.receive(rng.choice([owner, guest]).link.hello.token, action)
            accepted += 1
        with suppress(BadMessage):
            notice = read_from_room(json.dumps(mutated(json.loads(encode(rng.choice(sent))), rng)).encode())
            if isinstance(notice, Update) and is_coherent(notice, guest.room):
                TableState.of(notice, guest.room).standings()
        rig.pump(0.1)
    assert accepted > 200
    owner.send(Pause(False))
    rig.wait(0.1, step=0.01)
    rig.finish_deal()
    assert guest.latest.scores == rig.table.match.scores != ()


@pytest.mark.parametrize(
    ("data", "trouble"),
    [
        (b"\x16\x03\x01 noise\n", "bad_message"),
        (b"{" * 4000, "bad_message"),
        (encode(Ping()), "bad_message"),
        (b'{"type":"hello","protocol":1,"token":"' + b"0" * 32 + b'","watching":true}\n', "host_newer"),
        (b'{"protocol": 9, "anything": "new"}\n', "host_older"),
    ],
    ids=range(5),
)
def test_a_stranger_that_does_not_say_hello_is_told_why_and_the_table_goes_on(room, data, trouble):
    rig = room()
    rig.start()
    with Socket(rig) as stranger:
        stranger.send(data)
        rig.turn()
        assert stranger.read() == [{"type": "goodbye", "trouble": trouble}]


def give_up(address):
    with closing(Guest(address, Hello(PROTOCOL, new_token()))) as client:
        for tenths in range(100):
            client.link.wait(0.002)
            client.pump(0.1)
            if client.link.trouble:
                return client.link.trouble, tenths <= 50
    return None


def test_a_refusal_and_a_time_out_are_told_apart_within_five_seconds():
    assert give_up(Address("127.0.0.1", free_port())) == (DisconnectReason.REFUSED, True)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        assert give_up(Address(*mute.getsockname())) == (DisconnectReason.TIMED_OUT, True)


def test_a_second_room_takes_another_port_and_both_are_found(room):
    rigs = [room(), room(pin="1")]
    with closing(Search("127.0.0.1")) as search:
        rigs[0].until(
            lambda: (search.look(0.05), rigs[1].pump()) and all(r.hosting.room.id in search.rooms for r in rigs), 1
        )
        found = [search.rooms[rig.hosting.room.id] for rig in rigs]
    assert [each.address for each in found] == [rig.hosting.address for rig in rigs]
    assert found[0].address != found[1].address
    assert [each.listing.locked for each in found] == [False, True]
