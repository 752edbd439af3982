"""Two histories of one night are united."""

import pytest
from msgspec.structs import replace

from game.client.lan.handover import successor
from game.room.histories import deals_of
from tests.rigs.night_rig import Person
from tests.room.test_night import finish_deal, go_on, party_of


def play(party, deals):
    for _deal in range(deals):
        finish_deal(party)
        go_on(party)


def scores(party):
    return {each.name: (each.deals, each.points) for each in party.room.night.standings}


def taken_over_after_one_deal_of_six():
    """P1 is the host, and P2 has come to it with the five deals that it lacks."""
    party = party_of(3, deals=9, pin="8866")
    play(party, 1)
    stale = successor(party.people[1].room, party.people[1].night, {})
    play(party, 5)
    real, deals = scores(party), list(deals_of(party.room.data))
    party.people = [Person(party, "P1", stale.roster.owner.token), Person(party, "P2", device=party.people[2].token)]
    party._open(stale)
    return party, real, deals


@pytest.mark.parametrize("yes", [True, False])
def test_a_host_who_took_over_from_a_stale_copy_is_asked_once_about_the_deals_that_it_lacks(yes):
    party, real, deals = taken_over_after_one_deal_of_six()
    stale = scores(party)
    for deal in deals[1:4]:
        party.people[1].send(replace(deal, in_all=5))
    assert ([(each.kind, each.deals) for each in party.room.questions.shown()], scores(party)) == (
        [("history", 5)],
        stale,
    )
    party.answer(yes)
    for deal in deals:
        party.people[1].send(deal)
    assert (scores(party), party.room.data.pin, len(party.room.questions)) == (real if yes else stale, "8866", 0)
    assert party.room.data.played_before == (6 if yes else 1)


def test_a_deal_that_does_not_add_up_is_not_even_asked_about():
    party, _, deals = taken_over_after_one_deal_of_six()
    line = deals[1].line
    for points in ((50, 0, 0), (line.points[0] + 1, line.points[1] - 1, line.points[2]), (1, -1)):
        party.people[1].send(replace(deals[1], line=replace(line, points=points)))
    assert (len(party.room.night.deals), len(party.room.questions)) == (1, 0)


def test_a_room_reopened_from_an_old_file_takes_back_its_own_deals_unasked_and_goes_on_after_them():
    party = party_of(3, deals=9)
    play(party, 1)
    old_file = party.saved()
    play(party, 3)
    real, deals = scores(party), list(deals_of(party.room.data))
    party.crash(old_file)
    for deal in deals:
        party.people[1].send(deal)
    party.host.poll(0)
    assert (scores(party), len(party.room.questions), party.host.latest.number) == (real, 0, 5)
