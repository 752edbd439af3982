import pytest

from game.protocol.actions import (
    Auto,
    Configure,
    Dress,
    GoOn,
    Pause,
    Prepared,
    Remove,
    Rename,
    Say,
    SeatBot,
    SetPin,
    Shuffle,
    Throw,
    Vote,
)
from game.protocol.notices import Chat, ChatThrottled
from game.protocol.room import DisconnectReason, Hold
from game.protocol.table import Phase
from game.protocol.values import PROTOCOL, Face, Look, Terms
from game.room.chat import CHAT_BURST, CHAT_EVERY
from game.rules import rule_set


def tell(rig, client, *messages):
    for message in messages:
        client.send(message)
    rig.wait(0.05, step=0.01)


def chats(client):
    return [notice for notice in client.heard if isinstance(notice, Chat | ChatThrottled)]


def test_each_refusal_has_its_own_reason(room):
    rig = room(pin="8866", options={"players": 2})
    assert rig.join(pin="1111").link.trouble is DisconnectReason.WRONG_PIN
    assert rig.join(pin="8866", protocol=PROTOCOL + 1).link.trouble is DisconnectReason.HOST_OLDER
    assert rig.join(pin="8866", protocol=PROTOCOL - 1).link.trouble is DisconnectReason.HOST_NEWER
    guest = rig.join(pin="8866")
    assert (guest.link.trouble, guest.room.pin) == (None, "8866")
    assert [rig.join(pin="8866").link.trouble for _ in range(15)] == [None] * 14 + [DisconnectReason.FULL]


def test_guessing_the_pin_is_slowed_down(room):
    rig = room(pin="8866")
    assert [rig.join(pin=str(guess)).link.trouble for guess in range(6)][-2:] == [
        DisconnectReason.WRONG_PIN,
        DisconnectReason.TOO_MANY_PINS,
    ]
    assert rig.join(pin="8866").link.trouble is DisconnectReason.TOO_MANY_PINS
    rig.wait(15)
    assert rig.join(pin="8866").link.online


def test_two_guests_may_bring_the_same_name_and_names_stay_plain(room):
    rig = room()
    rig.join("小\u202e明\n")
    seats = rig.join("小明").room.people
    assert [player.name for player in seats[1:]] == ["小明", "小明 2"]
    assert len({player.mascot for player in seats}) == 3


def test_the_match_starts_only_when_everyone_is_ready_for_the_current_terms(room):
    rig = room(options={"players": 2})
    owner, guest = rig.guests[0], rig.join()
    old, new = guest.room.terms, Terms.of(rule_set(players=2), stake=50)
    tell(rig, guest, Prepared(old, True))
    tell(rig, owner, Configure(new), GoOn())
    tell(rig, guest, Prepared(old, True))
    tell(rig, owner, GoOn())
    assert (guest.room.terms, guest.room.playing) == (new, False)
    tell(rig, guest, Prepared(new, True))
    tell(rig, owner, GoOn())
    assert guest.latest.terms == new


def test_only_the_owner_has_the_owners_powers(room):
    rig = room()
    guest = rig.join()
    before = guest.room
    tell(
        rig, guest, SeatBot(2, "easy"), Remove(0), Configure(Terms.of(rule_set())), SetPin("1"), Shuffle(), Pause(True)
    )
    assert guest.room == before


def test_the_owner_seats_bots_shuffles_and_removes(room):
    rig = room()
    owner, guest, seats = rig.guests[0], rig.join("客"), set()
    tell(rig, owner, SeatBot(2, "easy"))
    for _ in range(8):
        tell(rig, owner, Shuffle())
        seats.add(guest.room.tables[0].seats.index(guest.room.you))
    assert len(seats) > 1
    assert {player.level for player in guest.room.people} == {None, "easy"}
    tell(rig, owner, Remove(guest.room.you))
    assert (guest.link.trouble, owner.room.tables[0].seats.count(None)) == (DisconnectReason.REMOVED, 1)


def test_a_pause_stops_play_and_the_clock(room):
    rig = room(clock=15)
    owner, guest, _ = rig.start()
    tell(rig, owner, Pause(True))
    step, clock = rig.table.step, guest.latest.clock
    for client in rig.guests:
        client.act()
    rig.wait(60)
    tell(rig, owner, Pause(False))
    assert (rig.table.step, guest.latest.clock) == (step, pytest.approx(clock, abs=0.1))


def test_an_idle_player_goes_on_auto_when_the_clock_runs_out_and_nothing_restarts_it(room):
    rig = room(clock=15)
    idle = rig.start()[rig.table.match.deal.turn]
    idle_seat = idle.latest.seat
    rig.wait(16)  # The dealing animation is not on the clock.
    tell(rig, idle, Say("等等"), Auto(False), Prepared(idle.room.terms, True))
    assert not rig.table.players[idle_seat].auto
    rig.wait(1)
    assert (idle.latest.players[idle_seat].auto, len(idle.latest.board.history)) == (True, 1)


def test_a_bet_that_is_not_placed_in_time_is_no_bet(room):
    rig = room(options={"side_bets": [1]}, clock=15)
    guest = rig.start()[1]
    rig.wait(16)
    assert guest.latest.board.side_bets == (0, 0, 0)


def test_ending_early_takes_a_majority_and_keeps_the_finished_deals(room):
    rig = room()
    owner, first, second = rig.start()
    rig.finish_deal()
    rig.turn()
    tell(rig, first, Vote(True), Vote(True))
    assert owner.room.hold is Hold.VOTING
    tell(rig, owner, Vote(False))
    tell(rig, second, Vote(False))
    assert (owner.room.ballot, owner.latest.finished) == (None, False)
    tell(rig, first, Vote(True))
    tell(rig, second, Vote(True))
    assert (owner.latest.finished, len(owner.latest.scores), owner.latest.board) == (True, 1, None)


def test_a_look_reaches_the_table_and_outlasts_a_new_name(room):
    rig = room()
    owner, guest, _ = rig.start()
    look = Look("chef", "later", "koi")
    tell(rig, guest, Dress(look), Rename(Face("cat", "阿喆")))
    assert [(each.guise, each.look) for each in owner.latest.players if each.name == "阿喆"] == [
        ("cat.chef.later", look)
    ]


def test_chat_is_plain_bounded_and_rate_limited(room):
    rig = room()
    owner, guest, _ = rig.start()
    tell(rig, guest, Say(" \n"), Throw("egg", 1), Throw("egg", 9), Say("<b>{0}\x00%s</b>"), *[Throw("tea", 0)] * 9)
    assert chats(owner) == [Chat(1, Say("<b>{0}%s</b>")), *[Chat(1, Throw("tea", 0))] * (CHAT_BURST - 1)]
    assert chats(guest)[-1] == ChatThrottled()
    rig.wait(CHAT_EVERY)
    tell(rig, guest, Say(phrase="hello"))
    assert chats(owner)[-1] == Chat(1, Say(phrase="hello"))
    tell(rig, guest, Say("长" * 61))
    assert guest.link.trouble is DisconnectReason.BAD_MESSAGE


def test_a_room_without_an_owner_deals_by_itself_and_waits_a_minute_for_the_absent(room):
    rig = room(owner=False)
    *present, absent = rig.start()
    rig.finish_deal()
    absent.frozen = True
    for client in present:
        client.act()
    assert rig.until(lambda: rig.table.match.phase is Phase.PLAYING, 70, 0.25) == pytest.approx(60, abs=1)
