"""淘汰赛 at a card night."""

import json
from functools import partial

import pytest

from game.ledger.nights import outcomes, with_deals
from game.protocol import actions
from game.protocol.night import DealLine
from game.protocol.notices import Told, Update
from game.protocol.table import Phase
from game.room import heats
from game.room.histories import deals_of
from game.room.seating import knockout_sizes, tables_for
from game.rules import Malformed
from game.store import room_format
from game.store.ledger import StoredNight
from tests.commands import SAMPLES
from tests.rigs.night_rig import check
from tests.room.test_night import party_of, read


def line(bracket, table, deal, *points, members=None):
    members = members or bracket.current.heats[table].members
    return DealLine(0, deal, deal, table, members, points, points.index(max(points)))


def drawn(tables, seats=3, deals=2):
    return heats.drawn([tuple(range(table * seats, (table + 1) * seats)) for table in range(tables)], deals, 0)


def play_until(party, done):
    for _step in range(3000):
        read(party)
        if done():
            return
        party.step()
    raise TimeoutError


def noting(poll, told, seconds):
    happened = poll(seconds)
    told += [each.text.en for each in happened if isinstance(each, Told)]
    return happened


def bracket_of(party):
    return party.room.data.bracket


def in_round(party, number):
    return lambda: len(bracket_of(party).rounds) == number


@pytest.mark.parametrize(
    ("people", "seats", "deals", "fields"),
    [
        (2, 3, 10, (6, 3)),
        (7, 3, 10, (9, 3)),
        (10, 3, 10, (12, 9, 3)),
        (16, 3, 10, (18, 9, 3)),
        (16, 3, 2, (18, 3)),
        (16, 3, 1, (18,)),
        (5, 4, 10, (8, 4)),
        (16, 4, 10, (16, 4)),
        (9, 2, 10, (10, 4, 2)),
    ],
)
def test_the_field_is_as_few_tables_as_seat_everybody(people, seats, deals, fields):
    assert heats.fields_for(seats * tables_for("knockout", people, seats), seats, deals) == fields


def test_the_host_may_have_bots_fill_a_larger_field():
    assert [knockout_sizes(*each) for each in ((4, 3), (16, 3), (4, 4))] == [[2, 3, 9], [6, 9], [2, 4]]
    assert heats.fields_for(27, 3, 10) == (27, 9, 3)
    assert heats.last_deals(3, 10) == [3, 6, 10]


def test_winners_go_on_before_a_second_with_more_points_and_the_rest_play_for_places():
    bracket = drawn(2)
    lines = [line(bracket, 0, 1, 30, 5, -35), line(bracket, 1, 1, -1, 2, -1)]
    bracket = heats.caught_up(bracket, 2, lines, set(range(6)), set())
    assert [(heat.members, heat.best, heat.worst) for heat in bracket.current.heats] == [
        ((0, 4, 1), 1, 3),
        ((3, 5, 2), 4, 6),
    ]
    lines += [line(bracket, 0, 2, -3, -4, 7), line(bracket, 1, 2, -50, -40, 90)]
    assert heats.caught_up(bracket, 2, lines, set(range(6)), set()).places == (1, 0, 4, 2, 5, 3)


def test_whoever_has_quit_or_left_every_deal_to_a_bot_does_not_go_on():
    bracket = drawn(3)
    lines = [line(bracket, table, 1, 9, -4, -5) for table in (0, 1)] + [
        line(bracket, 2, 1, 9, -4, -5, members=(99, 7, 8))
    ]
    bracket = heats.caught_up(bracket, 2, lines, set(range(9)), quitters={3})
    assert bracket.current.heats[0].members == (0, 4, 7)
    assert set(bracket.current.heats[2].members) > {3, 6}


def test_three_who_have_only_each_other_left_keep_their_points():
    bracket, lines = drawn(4, deals=3), []
    for deal, points in enumerate([(9, -4, -5), (-20, 30, -10), (9, -4, -5)], 1):
        lines += [line(bracket, table, deal, *points) for table in range(4)]
        bracket = heats.caught_up(bracket, 3, lines, set(), set())
    last = bracket.current.heats[3]
    assert (last.best, last.points, bracket.places[9]) == (10, (-11, 26, -15), last.members[1])


def test_a_night_has_a_final_places_for_all_and_another_draw():
    party = party_of(4, "knockout", deals=2)
    people = {person.room.you for person in party.people}
    assert [len(people.intersection(heat.members)) for heat in bracket_of(party).current.heats] == [2, 2]
    play_until(party, lambda: any(table.round_over for table in party.host.room.tables))
    if len(bracket_of(party).rounds) == 1:  # Nobody is asked to go on before they know where to.
        assert not any(table.awaited for table in party.host.room.tables if table.round_over)
    play_until(party, lambda: party.host.latest.number == 2)
    assert party.host.latest.totals == (0, 0, 0) and not party.host.night.finished
    party.play_to_the_end()
    check(party)
    night, places = party.host.night, bracket_of(party).places
    assert [each.rank for each in night.standings] == [1, 2, 3, 4, 5, 6]
    assert {award.member for award in night.awards} <= people
    names = {each.member: each.name for each in night.standings if not each.level}
    ledger = outcomes(with_deals(StoredNight("", "", {"en": ""}), night, names), str)
    assert list(ledger) == [night.standing(member).person for member in places if member in people]

    late = party.arrive()
    late.act()
    for person in party.people:
        person.go_on()
    assert bracket_of(party).rounds_before == 2 and late.room.you in bracket_of(party).entrants
    assert len(bracket_of(party).rounds) == 1 and not party.room.night.finished


def test_tables_of_bots_alone_finish_before_people_have_played_a_card_and_send_no_plays():
    party = party_of(2, "knockout", deals=2, tables=3)
    screen = party.arrive()
    screen.send(actions.BigScreen(True))
    screen.inbox.clear()
    for _tick in range(200):
        party.room.tick(0)
    assert [heat.played for heat in bracket_of(party).current.heats] == [0, 0, 1]
    assert {each.public.phase for each in screen.inbox if isinstance(each, Update) and each.table == 2} == {
        Phase.SETTLED
    }


def test_whoever_is_out_is_told_and_may_watch_and_sit_down_again():
    party = party_of(6, "knockout", deals=4)
    told = {person: [] for person in party.people}
    for person in party.people:
        person.poll = partial(noting, person.poll, told[person])
    play_until(party, in_round(party, 2))
    final, rest = (heat.members for heat in bracket_of(party).current.heats)
    finalist, out = (next(each for each in party.people if each.room.you in heat) for heat in (final, rest))
    assert told[finalist][-1] == "You are through to the final!"
    assert told[out][-1] == "You are out, but places 4–6 are still to play for."
    for person in (finalist, out):
        person.send(actions.SitOut(True))
    play_until(party, lambda: party.host.latest.number == 3)
    assert (finalist.room.me.table, out.room.me.table, out.latest.seated) == (0, None, False)
    out.send(actions.SitOut(False))
    party.play_to_the_end()
    check(party)
    assert [out.room.you in each.members for each in party.host.night.deals if each.table == 1][2:] == [False, True]
    assert 4 <= party.host.night.standing(out.room.you).rank <= 6


def test_a_latecomer_takes_a_bots_seat_in_the_first_round():
    party = party_of(4, "knockout", deals=6)
    late = party.arrive()
    play_until(party, lambda: late.room.me.table is not None)
    assert len(bracket_of(party).rounds) == 1 and bracket_of(party).current.heat_of(late.room.you)


def test_the_bots_wait_while_everybody_in_the_running_rests():
    party = party_of(2, "knockout", deals=4)
    for person in party.people:
        person.send(actions.Rest(True))
    for _step in range(120):
        party.step()
    assert max(heat.played for heat in bracket_of(party).current.heats) == 1
    for person in party.people:
        person.send(actions.Rest(False))
    party.play_to_the_end()
    check(party)


def test_a_new_host_goes_on_with_the_same_bracket():
    party = party_of(3, "knockout", deals=2)
    play_until(party, lambda: any(heat.played == 1 for heat in bracket_of(party).current.heats))
    before = bracket_of(party)
    party.hand_over(party.people[1])
    assert bracket_of(party) == before and party.room.tables
    party.play_to_the_end()
    check(party)


def test_deals_that_a_power_cut_undid_are_not_played_again():
    party = party_of(2, "knockout", deals=4)
    stale = party.saved()
    play_until(party, lambda: any(heat.played == 3 for heat in bracket_of(party).current.heats))
    before, deals = bracket_of(party), list(deals_of(party.room.data))
    party.crash(stale)
    for deal in deals:
        party.people[1].send(deal)
    assert bracket_of(party) == before
    party.play_to_the_end()
    assert sorted((each.deal, each.table) for each in party.room.night.deals) == [
        (d, t) for d in (1, 2, 3, 4) for t in (0, 1)
    ]


def test_ending_early_keeps_the_finalists_ahead():
    party = party_of(6, "knockout", deals=2)
    play_until(party, in_round(party, 2))
    for person in party.people[:4]:
        person.send(actions.Vote(True))
    assert party.room.night.finished
    assert bracket_of(party).places == bracket_of(party).rounds[0].order
    party.host.send(actions.ReturnToLobby())
    party.host.send(actions.Arrange("fixed"))
    party.start()
    assert bracket_of(party) is None and party.room.tables


def test_a_saved_knockout_opens_in_its_round_and_a_damaged_one_is_refused():
    stored = json.loads((SAMPLES / "room-format-3-knockout.json").read_bytes())
    bracket = room_format.decode(stored).data.bracket
    assert (bracket.fields, len(bracket.rounds), [heat.best for heat in bracket.current.heats]) == ((6, 3), 2, [1, 4])
    stored["bracket"]["rounds"][1]["heats"][0]["members"][0] = 77
    with pytest.raises(Malformed):
        room_format.decode(stored)
