"""What a LAN deal leaves in a guest's history, and what its ticket remembers."""

import pytest

from game.client.lan.resuming import left_behind
from game.client.lan.room_session import RoomSession
from game.protocol.actions import GoOn, Play, ReturnToLobby
from game.protocol.room import DisconnectReason
from game.protocol.values import Face
from tests.rigs.solo import watch_career
from tests.xvfb import eventually


@pytest.mark.parametrize("host_crashes", [False, True])
def test_deals_that_ended_while_a_guest_was_offline_reach_its_history_once(room, client, host_crashes):
    rig = room(clock=15)
    absent = rig.join("玥玥", profile=client.profile)
    owner, _, other = rig.start()
    absent.frozen, deals = True, []
    for _ in range(2):
        rig.finish_deal()
        deals.append(rig.table.match.deal)
        owner.send(GoOn(owner.latest.step))
        rig.until(lambda: rig.table.match.deal not in deals)
    if host_crashes:
        rig.crash()
        rig.reopen()
    absent.frozen = False
    for _ in range(2):
        absent.link.cut()
        rig.until(lambda: absent.link.online and other.link.online)
        rig.wait(1)
    kept = [client.career.deal(number + 1) for number in range(client.career.deals())]
    assert [(each.record.deal, each.seat, each.record.names[1]) for each in kept] == [(d, 1, "玥玥") for d in deals]


def soon(rig, session, done):
    eventually(lambda: (rig.pump(), session and session.poll(0), done())[-1], 20)


def visit(rig, client):
    session = RoomSession.joining(client, rig.hosting.address, Face("fox", "玥玥"))
    soon(rig, session, lambda: session.room)
    return session


def test_a_guest_who_left_is_not_offered_the_room_again_but_is_known_on_rejoining(room, client):
    rig = room(deals=1, options={"players": 2})
    (owner,), first = rig.guests, visit(rig, client)
    first.prepare()
    soon(rig, first, lambda: owner.room.can_start)
    owner.send(GoOn())
    soon(rig, first, lambda: first.latest)
    first.leave()
    rig.finish_deal()
    owner.send(ReturnToLobby())
    soon(rig, None, lambda: not owner.room.playing)
    assert left_behind(client) is None
    second = visit(rig, client)
    second.close()
    assert (second.room.you, second.room.me.name) == (first.room.you, "玥玥")
    assert second.room.me.score == -owner.room.me.score != 0


@pytest.mark.parametrize("host_is_down", [False, True])
def test_giving_up_after_a_crash_frees_the_seat(room, client, host_is_down):
    rig = room(options={"players": 2})
    (owner,), crashed = rig.guests, visit(rig, client)
    crashed.prepare()
    soon(rig, crashed, lambda: owner.room.can_start)
    owner.send(GoOn())
    soon(rig, crashed, lambda: crashed.latest)
    crashed.close()
    left = left_behind(client)
    if host_is_down:
        rig.crash()
    left.give_up()
    if host_is_down:
        rig.reopen()
    soon(rig, None, lambda: rig.pump(0.1) or len(owner.room.company) == 1)
    assert rig.join("新人").link.online


def test_a_host_who_gives_up_after_a_crash_tells_the_guests(room, client, home):
    rig = room()
    guest = rig.start()[1]
    rig.crash()
    left_behind(client).give_up()
    soon(rig, None, lambda: rig.pump(0.1) or guest.link.trouble)
    client.end_pending_leaves()
    assert (guest.link.trouble, list((home / "rooms").iterdir())) == (DisconnectReason.HOST_LEFT, [])


def test_in_a_room_a_time_out_and_the_turn_that_a_new_process_finds_open_are_not_unaided(room, client, monkeypatch):
    kept = watch_career(client, monkeypatch)
    rig = room(options={"players": 2}, clock=15)
    crashed = rig.join("玥玥")
    owner, _ = rig.start()
    while not crashed.latest.choices:
        rig.turn()
    crashed.close()
    rig.guests.remove(crashed)
    guest = rig.join("玥玥", token=crashed.link.hello.token, profile=client.profile)
    answered = []
    while not kept:
        rig.until(lambda: guest.seat.choices(guest.latest) or owner.latest.choices or kept, 60)
        if (choices := guest.seat.choices(state := guest.latest)) and len(answered) < 3:
            answered.append(len(state.board.history) + 1)
            guest.seat.answer(Play(state.step, choices.hints[0] if choices.hints else ()))
        elif choices:
            rig.until(lambda: guest.auto, 60, step=1)
        owner.act()
        rig.pump()
    assert (guest.auto, kept[0].unaided) == (True, set(answered[1:]))
