"""No test asks the system for a name."""

import socket
import threading
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from game.client.lan.connection import NAME_WITHIN, Connection
from game.client.lan.lookup import Lookup
from game.client.lan.room_session import RoomSession
from game.protocol.actions import Hello
from game.protocol.addresses import Address
from game.protocol.room import DisconnectReason
from game.protocol.values import PROTOCOL, Face
from game.room.data import new_token
from tests.rigs.screens.lan_screens import soon


@pytest.fixture(autouse=True)
def names(monkeypatch):
    names = SimpleNamespace(known={}, answering=threading.Event())
    names.answering.set()

    def getaddrinfo(name, _port, family, kind):
        names.answering.wait(10)
        if name not in names.known:
            raise socket.gaierror(socket.EAI_NONAME, "unknown")
        return [(family, kind, 0, "", (host, 0)) for host in names.known[name]]

    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    yield names
    names.known.clear()
    names.answering.set()
    for thread in threading.enumerate():
        if thread.name == "lookup":
            thread.join()


def found(name):
    lookup = Lookup(name)
    soon(lambda: lookup.done)
    return lookup.found


def test_a_name_is_also_tried_as_a_mac_answers_to_it_and_a_vpns_address_is_passed_over(names):
    names.known[b"imac.local"] = ["198.18.0.1", "192.168.1.20", "192.168.56.1"]
    assert (found("imac"), found("imac.lan")) == ("192.168.1.20", None)


def test_a_chinese_name_goes_to_windows_in_its_code_page(names, monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "cp936")
    names.known["爸爸的电脑".encode("gbk")] = ["192.168.1.20"]
    assert (found("爸爸的电脑"), found("컴퓨터")) == ("192.168.1.20", None)


def test_a_guest_joins_by_name_waits_for_no_lookup_and_gets_its_place_back(names, room, client):
    rig = room()
    names.known[b"dads-pc"] = ["127.0.0.1"]
    names.answering.clear()
    address, members = Address("dads-pc", rig.hosting.address.port), []
    for _visit in range(2):
        with closing(RoomSession.joining(client, address, Face("fox", "Ann"))) as session:
            if not members:
                time.sleep(0.1)
                assert (session.poll(0), session.online, session.trouble) == ([], False, None)
                names.answering.set()
            soon(lambda session=session: (rig.pump(), session.poll(0), session.room and session._ticket)[-1])
            assert session.addresses().likely == [rig.hosting.address]
            members.append(session.room.you)
    assert members[0] == members[1]


@pytest.mark.parametrize("answered", [True, False])
def test_a_name_that_nobody_knows_is_given_up_as_that(names, answered):
    if not answered:
        names.answering.clear()
    with closing(Connection(Address("nobody"), Hello(PROTOCOL, new_token()))) as connection:
        soon(lambda: connection.poll(0 if answered else NAME_WITHIN / 3) or connection.trouble, limit=5)
        assert connection.trouble is DisconnectReason.UNKNOWN_NAME
