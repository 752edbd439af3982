"""Several rooms on one server, and what a room costs while nothing happens."""

import logging
from concurrent.futures import Future
from threading import Thread

import pytest

from game.client.lan.connection import Connection
from game.client.lan.new_room import RoomPlan
from game.protocol.actions import Auto, Hello, Say
from game.protocol.addresses import LOOPBACK
from game.protocol.values import PROTOCOL
from game.room.data import new_token
from game.room.room import Room
from game.server.keeping import RoomKeeper
from game.store.rooms import lock_room, room_file
from game.table.mover import think_here
from tests.rigs.lan_rig import Guest
from tests.rigs.raw import answer, request


@pytest.fixture
def second(room):
    """A rig at play, and a match of two in another room of its server, whose bots think until they are told."""
    rig, asked = room(), []
    rig.start()

    def think(*question):
        asked.append((future := Future(), question))
        return future

    terms = rig.hosting.room.data.terms
    other = Room(RoomPlan(terms, people=3).room(None), think, 2)
    keeper = RoomKeeper(other, room_file(other.id), rig.hosting.address.port)
    opened, guests = rig.hosting.rooms.open("second", other, keeper), []
    for name in "甲乙丙":
        guests.append(guest := Guest(rig.hosting.address, hello := Hello(PROTOCOL, new_token(), name)))
        guest.link.close()
        guest.link = Connection(rig.hosting.address, hello, LOOPBACK, "/rooms/second/")
        rig.guests.append(guest)
        rig.until(lambda guest=guest: guest.room)
        guest.prepare()
    rig.until(lambda: all(guest.latest for guest in guests))
    yield rig, opened, guests, keeper, asked
    keeper.close(for_good=False)


def test_nothing_that_is_said_in_one_room_reaches_another(second):
    rig, opened, guests, *_ = second
    rig.guests[0].send(Say("这边"))
    guests[0].send(Say("那边"))
    rig.wait(1)
    assert [[each.what.text for each in guest.remarks] for guest in rig.guests] == [["这边"]] * 3 + [["那边"]] * 3
    assert {guest.room.room for guest in guests} == {opened.room.id}
    assert answer(rig, request(rig, "/rooms/second/main.js")).status == 200


@pytest.mark.parametrize("where", ["receive", "tick", "wakes_in", "save"])
def test_an_exception_ends_only_its_own_room_which_is_logged_and_reopens_as_it_was_told(second, caplog, where):
    rig, opened, guests, keeper, _asked = second
    while len(guests[0].latest.board.history) < 3:
        for guest in guests:
            guest.act()
        rig.pump(0.2)
    setattr(keeper if where == "save" else opened.room, where, lambda *_: 1 / 0)
    guests[0].send(Say("再见"))
    rig.until(lambda: not any(guest.link.online for guest in guests))
    (entry,) = [each for each in caplog.records if each.levelno >= logging.ERROR]
    assert (opened.room.id in entry.message, entry.exc_info[0]) == (True, ZeroDivisionError)
    assert [list(guest.remarks) for guest in guests] == [list(guests[0].remarks)] * 3
    assert len(guests[0].remarks) == (where == "wakes_in")  # The timer is set once a whole change has gone out.
    rig.finish_deal()

    told = guests[0].latest.board
    keeper.close(for_good=False)
    file, saved = lock_room(lambda saved: saved.data.id == opened.room.id, [])
    reopened = Room(saved.data)
    rig.hosting.rooms.open("second", reopened, RoomKeeper(reopened, file, saved.port))
    rig.until(lambda: all(guest.link.online for guest in guests))
    assert guests[0].latest.board == told
    file.release()


def test_an_answer_from_another_thread_wakes_the_room(second):
    rig, opened, guests, _keeper, asked = second
    table = opened.room.tables[0]
    guests[table.match.deal.turn].send(Auto(True))
    rig.wait(10)
    step, (future, question) = table.step, asked[-1]
    (thread := Thread(target=future.set_result, args=[think_here(*question).result()])).start()
    thread.join()
    rig.hosting.loop.pump(0)
    assert table.step > step


def test_a_room_that_nobody_is_connected_to_is_never_woken(room, monkeypatch):
    rig, ticks = room(owner=False), []
    monkeypatch.setattr(rig.hosting.room, "tick", ticks.append)
    rig.wait(600, step=1)
    assert (ticks, [timer for timer in rig.hosting.loop._scheduled if not timer.cancelled()]) == ([], [])


def test_a_lobby_is_woken_only_by_pings_and_is_not_saved_again(room, monkeypatch):
    rig, ticks, saves = room(), [], []
    rig.wait(1)
    tick = rig.hosting.room.tick
    monkeypatch.setattr(rig.hosting.room, "tick", lambda seconds: ticks.append(tick(seconds)))
    monkeypatch.setattr(rig.hosting.keeper, "save", lambda: saves.append(1))
    rig.wait(60, step=0.02)
    assert (20 <= len(ticks) <= 30, saves) == (True, [])  # Only its own pings wake it.


def test_a_change_is_on_file_before_any_of_it_is_sent(room, monkeypatch):
    rig, unread = room(), []
    guest, save = rig.start()[1], rig.hosting.keeper.save
    rig.wait(1)

    def note():
        unread.append(guest.link.poll(0))
        save()

    monkeypatch.setattr(rig.hosting.keeper, "save", note)
    rig.guests[0].send(Auto(True))
    rig.pump()
    assert (unread[:1], guest.latest.players[0].auto) == ([[]], True)
