"""The limits of docs/protocol.md that a room keeps. Those on chat, knocks and names are tested with them."""

import json

import pytest

from game.protocol import actions
from game.protocol.codec import BadMessage, read_from_client
from game.protocol.notices import ChatLog, ChatThrottled, ClaimHeard, Finished
from game.protocol.room import DisconnectReason
from game.protocol.values import PROTOCOL
from game.room import histories
from game.room.data import new_token
from tests.room.test_admission import House
from tests.room.test_histories import play, taken_over_after_one_deal_of_six
from tests.room.test_night import party_of


def sent(house, token, kind):
    return [each for each in house.sent.get(token, ()) if isinstance(each, kind)]


@pytest.mark.parametrize(
    ("message", "field", "longest"),
    [("hello", "name", "名" * 16), ("hello", "pin", "8" * 8), ("say", "text", "话" * 60)],
    ids=["name", "pin", "chat"],
)
def test_too_long_a_text_is_malformed(message, field, longest):
    def line(text):
        return json.dumps({"type": message, "protocol": PROTOCOL, "token": new_token(), field: text}).encode()

    assert getattr(read_from_client(line(longest)), field) == longest
    with pytest.raises(BadMessage):
        read_from_client(line(longest + longest[0]))


def test_a_room_holds_sixteen_people_and_four_big_screens():
    house = House()
    assert [house.call(local=True) for _ in range(16)] == ["in"] * 15 + [DisconnectReason.FULL]
    assert [house.call(local=True, display=True) for _ in range(5)] == ["in"] * 4 + [DisconnectReason.FULL]


def test_one_person_calls_two_votes_and_then_one_a_minute():
    party = party_of(3)

    def calls_a_vote():
        party.people[1].send(actions.Vote(True))
        called = party.room._voting.ballot is not None
        for other in (party.people[0], party.people[2]):
            other.send(actions.Vote(False))
        return called

    assert [calls_a_vote() for _ in range(3)] == [True, True, False]
    party.room.tick(60)
    assert [calls_a_vote() for _ in range(2)] == [True, False]


def test_twenty_knock_at_once_and_then_one_in_ten_seconds():
    house = House()

    def knocks():
        fate = house.call()
        house.room.dropped(house.hello.token)
        return fate == "knocks"

    assert [knocks() for _ in range(21)] == [True] * 20 + [False]
    house.room.tick(10)
    assert [knocks() for _ in range(2)] == [True, False]


def test_a_place_is_claimed_five_times_and_then_once_in_twenty_seconds():
    house = House()
    house.call(local=True)
    house.room.dropped(house.hello.token)
    absent = house.room.roster.by_token(house.hello.token).id

    def is_heard():
        house.room.admit(actions.Hello(PROTOCOL, token := new_token(), secret=house.room.secret, claim=absent))
        house.room.dropped(token)
        return bool(sent(house, token, ClaimHeard))

    assert [is_heard() for _ in range(6)] == [True] * 5 + [False]
    house.room.tick(20)
    assert [is_heard() for _ in range(2)] == [True, False]


def test_a_room_remembers_the_last_hundred_whom_it_removed():
    house, devices = House(), []
    for _ in range(101):
        house.call(local=True)
        house.remove(house.hello)
        devices.append(house.hello.device)
    assert [house.call(local=True, device=each) for each in devices[:2]] == ["in", DisconnectReason.REMOVED]


def test_one_person_rests_eight_times_and_then_once_in_five_seconds():
    house = House()

    def refusals_after(rests):
        for number in range(rests):
            house.order(actions.Rest(number % 2 == 0))
        return len(sent(house, house.owner, ChatThrottled))

    assert [refusals_after(8), refusals_after(1)] == [0, 1]
    house.room.tick(5)
    assert [refusals_after(1), refusals_after(1)] == [1, 2]


def test_a_newcomer_is_told_the_last_fifty_lines_of_chat():
    house = House()
    for number in range(51):
        house.order(actions.Say(str(number)))
        house.room.tick(3)
    house.call(local=True)
    (log,) = sent(house, house.hello.token, ChatLog)
    assert [remark.what.text for remark in log.remarks] == list(map(str, range(1, 51)))


def test_one_request_brings_at_most_ten_deals():
    party = party_of(3, deals=20)
    play(party, 11)
    party.host.inbox.clear()
    party.host.send(actions.AskDeals(1, 11))
    assert [each.number for each in party.host.inbox if isinstance(each, Finished)] == list(range(1, 11))


def test_a_night_takes_only_so_many_deals_from_another_history(monkeypatch):
    party, _scores, deals = taken_over_after_one_deal_of_six()
    monkeypatch.setattr(histories, "MOST_UNITED", 4)
    histories.unite(party.room.data, deals)
    assert len(party.room.data.night.deals) == 4
