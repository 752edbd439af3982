"""让手机来练: a computer serves careers without a room."""

from contextlib import closing
from urllib.request import ProxyHandler, build_opener

from websockets.sync.client import connect

from game.protocol.actions import Hello
from game.protocol.addresses import LOOPBACK, Address
from game.protocol.career import Me
from game.protocol.codec import encode, read_from_room
from game.protocol.notices import Goodbye
from game.protocol.room import DisconnectReason
from game.protocol.values import PROTOCOL, Face
from game.room.data import new_token
from game.runtime.workers import WorkerPool
from game.server.careers import Keeping
from game.server.practice import Practice
from game.store.guests import Guests


def test_its_link_begins_a_career_which_is_there_again_another_day_and_its_address_alone_does_not(tmp_path):
    def first_answer(device, secret=""):
        with connect(f"ws://{LOOPBACK}:{practice.port}/me/api/socket?a", proxy=None) as socket:
            socket.recv(30)
            socket.send(encode(Hello(PROTOCOL, new_token(), "奶奶", device=device, secret=secret)).decode())
            return read_from_room(socket.recv(30).encode()), practice.visitors

    def keeping():
        return Keeping(guests := Guests(tmp_path), lambda _person: WorkerPool(), guests.secret())

    with closing(Practice(LOOPBACK, keeping())) as practice:
        link = practice.link_for(Address(LOOPBACK, practice.port))
        assert first_answer(new_token()) == (Goodbye(DisconnectReason.NEEDS_SERVER_LINK), [])
        me, visitors = first_answer(device := new_token(), link.partition("#")[2])
        assert (type(me), visitors) == (Me, [Face("tiger", "奶奶")])
        with build_opener(ProxyHandler({})).open(link.partition("me/")[0]) as page:
            assert page.url.endswith("/me/")
    with closing(Practice(LOOPBACK, keeping())) as practice:
        assert practice.link_for(Address(LOOPBACK, 0)).endswith(link[-32:])
        assert first_answer(device)[0] == me
