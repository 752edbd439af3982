import os
import re
import threading

import pytest

from game.client.lan.wire import Wire
from game.protocol.actions import Auto, GoOn, Play
from game.protocol.room import DisconnectReason, Hold
from game.protocol.table import Phase
from game.server import discovery
from game.store import locks
from game.store.rooms import lock_room
from game.table.public import board_of


def all_back(rig):
    rig.pump()
    rig.until(lambda: all(client.link.online and not client.latest.held for client in rig.guests))
    rig.pump()


def history(rig):
    return rig.table.match.deal.board.history


def test_dropping_a_guest_or_the_host_at_every_turn_never_changes_the_settlement(room):
    def settlements(mishap):
        rig = room(clock=30)
        rig.start()
        while rig.table.match.phase is Phase.PLAYING:
            before = rig.table.match.deal
            mishap(rig, len(history(rig)))
            all_back(rig)
            now = rig.table.match.deal  # Meanwhile a seat with nothing that beats may have passed by itself.
            assert (now.hands, now.board.history[: len(before.board.history)]) == (before.hands, before.board.history)
            assert tuple(client.latest.private.hand for client in rig.guests) == now.hands
            assert {client.latest.board for client in rig.guests} == {board_of(now.board)}
            rig.turn()
        return {client.latest.outcome for client in rig.guests}

    def host_dies(rig, _turn):
        rig.crash()
        rig.reopen()

    calm = settlements(lambda rig, turn: None)
    assert len(calm) == 1
    assert settlements(lambda rig, turn: rig.guests[1 + turn % 2].link.cut()) == calm
    assert settlements(host_dies) == calm


@pytest.mark.parametrize("left", [b"", b"\0" * 4096], ids=["empty", "zeros"])
def test_after_a_power_cut_the_room_goes_on_from_what_had_reached_the_disk(room, home, monkeypatch, left):
    synced, syncers, cut = {}, set(), threading.Event()

    def fsync(file):
        syncers.add(threading.current_thread())
        if cut.is_set():
            raise OSError
        synced[os.fstat(file).st_ino] = os.fstat(file).st_size

    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.setattr(locks, "SYNC_EVERY", 0.001)
    rig = room(clock=30)
    rig.start()
    for _ in range(4):
        rig.turn()
    played_without_waiting = threading.main_thread() not in syncers
    rig.hosting.file.release()  # Waits for the disk.
    before = rig.table.match.deal
    cut.set()
    for _ in range(3):
        rig.turn()
    rig.crash()
    for path in (home / "rooms").iterdir():
        on_the_disk = synced.get(path.stat().st_ino, 0) * (path.suffix != ".json")
        path.write_bytes(path.read_bytes()[:on_the_disk] + left * (on_the_disk < path.stat().st_size))
    rig.reopen()
    assert (rig.table.match.deal, played_without_waiting) == (before, True)
    all_back(rig)
    assert tuple(client.latest.private.hand for client in rig.guests) == rig.table.match.deal.hands
    rig.finish_deal()
    assert len({client.latest.outcome for client in rig.guests}) == 1


def test_after_five_minutes_the_guests_find_the_host_at_its_new_address(room, monkeypatch):
    rig = room(clock=15)
    rig.start()
    for _ in range(5):
        rig.turn()
    before = rig.table.match.deal
    rig.crash()
    rig.wait(300, step=1)
    # Loopback has no broadcast, so the probes are sent to both of its addresses that stand for the network.
    monkeypatch.setattr(discovery, "targets", lambda _interface: ["127.0.0.1", "127.0.0.2"])
    rig.reopen("127.0.0.2", port=0)
    all_back(rig)
    assert rig.table.match.deal == before
    assert {client.link.address for client in rig.guests} == {rig.hosting.address}
    rig.finish_deal()
    assert len({client.latest.totals for client in rig.guests}) == 1


def test_a_seat_comes_back_by_its_token_and_never_by_its_name(room):
    rig = room()
    rig.join("玥玥")
    crashed = rig.start()[1]
    crashed.close()
    namesake = rig.join("玥玥")
    rig.until(lambda: namesake.latest)
    assert (namesake.room.me.name, namesake.room.seated, namesake.latest.private) == ("玥玥 2", False, None)
    back = rig.join("someone else", token=crashed.link.hello.token)
    rig.pump()
    assert (back.latest.private, back.latest.players[1].name) == (crashed.latest.private, "玥玥")
    rig.join(token=crashed.link.hello.token)
    assert back.link.trouble is DisconnectReason.REPLACED


@pytest.mark.parametrize(("clock", "limit"), [(0, 20), (30, 30)])
def test_a_silent_guest_shows_offline_and_a_bot_stands_in_until_it_returns(room, clock, limit):
    rig = room(clock=clock)
    owner, silent, _ = rig.start()
    while rig.table.match.deal.turn != 1 or rig.table.match.deal.view().stuck:
        rig.turn()
    silent.frozen = True
    noticed = rig.until(lambda: not owner.latest.players[1].online)
    assert noticed <= 10
    step = rig.table.step
    assert limit - 1 <= noticed + rig.until(lambda: rig.table.step != step, 60) <= limit + 10
    assert owner.latest.players[1].stand_in
    silent.frozen = False
    all_back(rig)
    assert (silent.latest.players[1].stand_in, silent.latest.players[1].auto) == (False, False)


def test_the_table_waits_while_every_guest_is_offline(room):
    rig = room(clock=15)
    owner, *guests = rig.start()
    for guest in guests:
        guest.frozen = True
    rig.until(lambda: owner.room.hold is Hold.NOBODY)
    step = rig.table.step
    owner.send(Auto(True))
    owner.send(GoOn(step))
    rig.wait(300, step=1)
    assert rig.table.step == step


@pytest.mark.parametrize(
    "break_off", [lambda rig: (rig.crash(), rig.reopen()), lambda rig: rig.hosting.loop.pump(3600)]
)
def test_a_reopened_or_woken_table_waits_for_everyone_unless_the_host_goes_on(room, break_off):
    rig = room(clock=15)
    owner, _, late = rig.start()
    late.frozen = True
    break_off(rig)
    rig.wait(120, step=0.5)
    assert (owner.room.hold, history(rig)) == (Hold.REOPENED, ())
    owner.send(GoOn(owner.latest.step))
    rig.until(lambda: history(rig))


def test_no_deal_starts_with_a_player_offline_unless_the_host_chooses(room):
    rig = room(clock=15)
    owner, other, absent = rig.start()
    rig.finish_deal()
    absent.act()
    absent.frozen = True
    rig.wait(10)
    owner.act()
    other.act()
    rig.wait(300, step=1)
    assert (owner.latest.phase, owner.latest.awaited) == (Phase.SETTLED, (2,))
    owner.send(GoOn(owner.latest.step))
    rig.until(lambda: owner.latest.phase is Phase.PLAYING)


def test_when_the_host_leaves_the_guests_are_told_and_keep_the_scores(room, home):
    rig = room()
    guest = rig.start()[1]
    rig.finish_deal()
    rig.crash(DisconnectReason.HOST_LEFT)
    rig.pump()
    assert (guest.link.trouble, len(guest.latest.scores)) == (DisconnectReason.HOST_LEFT, 1)
    assert list((home / "rooms").iterdir()) == []


def test_a_guests_connection_never_carries_a_card_that_it_may_not_see(room, monkeypatch):
    rig = room(options={"players": 2})
    guest, lines, read = rig.join(), [], Wire.receive

    def tapped(self):
        arrived = read(self)
        lines.extend(arrived * (self is guest.link._wire))
        return arrived

    monkeypatch.setattr(Wire, "receive", tapped)
    rig.start()
    while (deal := rig.table.match.deal).winner is None:
        guest.link.cut()
        all_back(rig)
        guest.send(Play(rig.table.step, guest.latest.private.hand * 2))
        rig.pump()
        sent = set(re.findall(r'"([2-9TJQKA][shcd])"', b"".join(lines).decode()))
        allowed = {*deal.dealt[1], *(card for turn in deal.board.history for card in turn.cards)}
        assert sent == set(map(repr, allowed))
        rig.turn()
    assert guest.latest.outcome


def test_a_live_room_is_not_offered_to_a_second_copy_and_a_damaged_one_is_set_aside(room, home):
    rig = room()
    rig.start()
    assert lock_room(lambda _saved: True, []) is None
    rig.crash()
    (path,) = (home / "rooms").glob("*.json")
    for copy in (path, path.with_suffix(".synced")):
        copy.write_bytes(copy.read_bytes()[:200])
    assert lock_room(lambda _saved: True, []) is None
    assert [kept.suffixes for kept in (home / "rooms").glob("*.json")] == [[".damaged", ".json"]]
