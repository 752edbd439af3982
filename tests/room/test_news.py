"""A room sends only what is new, and its clients put the whole together."""

import pytest
from msgspec.structs import replace

from game.protocol import codec
from game.protocol.night import NightState
from game.protocol.notices import RoomState
from game.protocol.table import Phase
from game.room.standings import night_state
from tests.room.test_night import finish_deal, go_on, party_of, read


def heard_by(party, person):
    heard, deliver = [], party._deliver

    def tapped(token, message):
        heard.extend([message] * (token == person.token))
        deliver(token, message)

    party.room.deliver_by(tapped)
    return heard


def play(party, deals):
    for _deal in range(deals):
        finish_deal(party)
        go_on(party)


def test_each_deal_and_score_is_sent_once_and_again_only_to_a_new_connection():
    party = party_of(3, deals=12)
    heard = heard_by(party, guest := party.people[1])
    play(party, 11)
    nights, rooms = ([each for each in heard if isinstance(each, kind)] for kind in (NightState, RoomState))
    scores = party.room.tables[0].match.scores
    assert tuple(line for night in nights for line in night.deals) == party.room.night.deals == guest.night.deals
    assert tuple(score for room in rooms for score in room.tables[0].scores) == scores == guest.latest.scores
    assert max(map(len, map(codec.encode, nights[-3:]))) < 1.2 * max(map(len, map(codec.encode, nights[:3])))
    guest.close()
    heard.clear()
    guest.call()
    assert party.room.night in heard
    assert next(each for each in heard if isinstance(each, RoomState)).tables[0].scores == scores


def test_an_earlier_deal_that_is_reviewed_is_sent_alone_and_counted_once():
    party = party_of(3, deals=6)
    play(party, 4)
    heard, night = heard_by(party, guest := party.people[1]), party.room.data.night
    for index in (1, 3, 0, 2):
        night.credit_skills(night.deals[index], (1.5, -0.5, float(index)))
        party.host.prepare()
    read(party)
    assert [[line.number for line in each.deals] for each in heard] == [[2], [4], [1], [3]]
    assert guest.night == replace(night_state(party.room.data), played=4)
    assert [guest.night.standing(member).skill for member in range(3)] == [6, -2, 6]


@pytest.mark.parametrize("wrong", [{"kept": 5}, {"kept": 2, "night": "ab"}, {"kept": 2, "standings": ()}])
def test_news_that_does_not_fit_the_night_changes_nothing(wrong):
    party = party_of(3)
    play(party, 2)
    before = (guest := party.people[1]).night
    guest.inbox.append(replace(before, deals=(), played=9, **wrong))
    assert (guest.poll(0), guest.night) == ([], before)


def test_the_end_of_a_deal_reaches_its_own_table_at_once_and_its_record_everybody_in_the_next_tick():
    party = party_of(6)
    table, room = party.room.tables[0], party.room
    near, far = (next(each for each in party.people if each.latest.table == index) for index in range(2))
    while table.match.phase is not Phase.SETTLED:
        room.tick(2)
        party.people[table.players[table.match.deal.turn].member].act()
    read(party)
    assert (bool(near.latest.outcome), len(near.deals), len(far.deals), room.wakes_in()) == (True, 0, 0, 0)
    room.tick(0)
    read(party)
    assert (len(near.deals), len(far.deals), far.night, far.room.tables) == (1, 1, room.night, near.room.tables)
