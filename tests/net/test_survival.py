import re
import shutil

import pytest

from game.net import discovery
from game.net.codec import encode
from game.runtime.hosting import Hosting
from game.store.rooms import claim_room, claim_ticket
from game.table.match import Phase
from game.table.messages import Auto, Play, Update
from game.table.room_messages import GoOn, Hold, Trouble
from tests.commands import SAMPLES


def all_back(rig):
    rig.pump()
    rig.until(lambda: all(client.online and not client.state.held for client in rig.clients))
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
            assert [client.state.view for client in rig.clients] == [now.view(seat) for seat in range(3)]
            rig.turn()
        return {client.state.outcome for client in rig.clients}

    def host_dies(rig, _turn):
        rig.crash()
        rig.reopen()

    calm = settlements(lambda rig, turn: None)
    assert len(calm) == 1
    assert settlements(lambda rig, turn: rig.clients[1 + turn % 2].cut()) == calm
    assert settlements(host_dies) == calm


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
    assert {client.address for client in rig.clients} == {rig.hosting.address}
    rig.finish_deal()
    assert len({client.state.totals for client in rig.clients}) == 1


def test_a_seat_comes_back_by_its_token_and_never_by_its_name(room):
    rig = room()
    rig.join("玥玥")
    crashed = rig.start()[1]
    crashed.close()
    assert rig.join("玥玥").trouble is Trouble.FULL
    back = rig.join("someone else", token=crashed.hello.token)
    rig.pump()
    assert (back.state.view, back.state.players[1].name) == (crashed.state.view, "玥玥")
    rig.join(token=crashed.hello.token)
    assert back.trouble is Trouble.REPLACED


@pytest.mark.parametrize(("clock", "limit"), [(0, 20), (30, 30)])
def test_a_silent_guest_shows_offline_and_a_bot_stands_in_until_it_returns(room, clock, limit):
    rig = room(clock=clock)
    owner, silent, _ = rig.start()
    while rig.table.match.deal.turn != 1 or rig.table.match.deal.view().legal_plays() == [()]:
        rig.turn()
    silent.frozen = True
    noticed = rig.until(lambda: not owner.state.players[1].online)
    assert noticed <= 10
    step = rig.table.step
    assert limit - 1 <= noticed + rig.until(lambda: rig.table.step != step, 60) <= limit + 10
    assert owner.state.players[1].stand_in
    silent.frozen = False
    all_back(rig)
    assert (silent.state.players[1].stand_in, silent.state.players[1].auto) == (False, False)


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
    "break_off", [lambda rig: (rig.crash(), rig.reopen()), lambda rig: rig.hosting.server.pump(3600)]
)
def test_a_reopened_or_woken_table_waits_for_everyone_unless_the_host_goes_on(room, break_off):
    rig = room(clock=15)
    owner, _, late = rig.start()
    late.frozen = True
    break_off(rig)
    rig.wait(120, step=0.5)
    assert (owner.room.hold, history(rig)) == (Hold.REOPENED, ())
    owner.send(GoOn(owner.state.step))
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
    assert (owner.state.phase, owner.state.awaited) == (Phase.SETTLED, (2,))
    owner.send(GoOn(owner.state.step))
    rig.until(lambda: owner.state.phase is Phase.PLAYING)


def test_when_the_host_leaves_the_guests_are_told_and_keep_the_scores(room, home):
    rig = room()
    guest = rig.start()[1]
    rig.finish_deal()
    rig.hosting.close(Trouble.HOST_LEFT)
    rig.running = False
    rig.pump()
    assert (guest.trouble, len(guest.state.scores)) == (Trouble.HOST_LEFT, 1)
    assert list((home / "rooms").iterdir()) == []


def test_a_guests_connection_never_carries_a_card_that_it_may_not_see(room):
    rig = room(options={"players": 2})
    guest = rig.start()[1]
    while (deal := rig.table.match.deal).winner is None:
        guest.cut()
        all_back(rig)
        guest.send(Play(rig.table.step, guest.state.view.hand * 2))
        rig.pump()
        sent = set(re.findall(r'"([2-9TJQKA][shcd])"', b"".join(map(encode, guest.heard)).decode()))
        allowed = {*deal.dealt[1], *(card for turn in deal.board.history for card in turn.cards)}
        assert sent == set(map(repr, allowed))
        rig.turn()
    assert any(isinstance(notice, Update) and notice.state.outcome for notice in guest.heard)


def test_a_live_room_is_not_offered_to_a_second_copy_and_a_damaged_one_is_set_aside(room, home):
    rig = room()
    rig.start()
    assert claim_room(lambda _saved: True) is None
    rig.crash()
    (path,) = (home / "rooms").glob("*.json")
    path.write_bytes(path.read_bytes()[:200])
    assert claim_room(lambda _saved: True) is None
    assert [kept.suffixes for kept in (home / "rooms").glob("*.json")] == [[".damaged", ".json"]]


def test_the_format_1_room_and_ticket_open_whole(home):
    for folder, sample in (("rooms", "room-format-1.json"), ("seats", "ticket-format-1.json")):
        (home / folder).mkdir(parents=True)
        shutil.copy(SAMPLES / sample, home / folder / "sample.json")
    file, ticket = claim_ticket(lambda _ticket: True)
    file.release()
    hosting = Hosting(claim_room(lambda _saved: True), "127.0.0.1")
    match, guest = hosting.room.table.match, hosting.room.roster.seats[1]
    hosting.close(None)
    assert (len(match.scores), len(match.deal.board.history), match.terms.clock) == (1, 4, 30)
    assert (ticket.room, ticket.token, ticket.name) == (hosting.room.id, guest.token, guest.player.name)
