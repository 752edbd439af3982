"""A card night's formats, bench and big screen."""

import pytest

from game.client.lan.new_room import RoomPlan
from game.protocol import actions
from game.protocol.notices import Chat, Finished, Told, Update
from game.protocol.table import Phase
from game.protocol.values import FORMATS, Face, Terms
from game.rules import rule_set
from tests.rigs.night_rig import Party, check, rough_night


def party_of(people, format="fixed", deals=3, **plan):
    party = Party(RoomPlan(Terms.of(rule_set(), deals=deals, hints=False), format=format, **plan), people)
    party.start()
    read(party)
    return party


def read(party):
    for person in party.people:
        person.poll(0)


def finish_deal(party, table=0):
    """Nobody at any other table moves."""
    table = party.room.tables[table]
    for _ in range(500):
        if table.match.phase is Phase.SETTLED:
            return read(party)
        party.people[table.players[table.match.deal.turn].member].act()
        party.room.tick(2)
    raise TimeoutError


def go_on(party):
    for person in party.people:
        person.poll(0)
        if person.awaited:
            person.go_on()
    read(party)


def sitting(party, table=0):
    return [player.member for player in party.room.tables[table].players]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("seed", range(2))
def test_all_screens_agree_after_a_rough_night(format, seed):
    party = rough_night(format, seed)
    assert party.room.night.finished
    assert sum(each.points for each in party.host.night.standings) == 0


def test_the_biggest_loser_goes_to_the_back_of_the_bench_and_its_front_sits_down():
    party = party_of(5, "loser-out", deals=4)
    for _ in range(3):
        before, (front, second) = sitting(party), party.host.room.bench
        finish_deal(party)
        points = party.host.night.deals[-1].points
        go_on(party)
        (loser,) = set(before) - set(sitting(party))
        assert points[before.index(loser)] == min(points)
        assert (sitting(party)[before.index(loser)], party.host.room.bench) == (front, (second, loser))


def test_in_rotation_seven_people_play_six_of_seven_deals_each():
    party = party_of(7, "rotate", deals=7)
    party.play_to_the_end()
    assert [each.deals for each in party.host.night.standings] == [6] * 7


@pytest.mark.parametrize(("format", "goes_on"), [("fixed", True), ("loser-out", True), ("rotate", False)])
def test_a_slow_table_holds_up_another_only_where_the_format_needs_it(format, goes_on):
    party = party_of(6, format)
    finish_deal(party)
    go_on(party)
    assert party.room.tables[0].public().number == 1 + goes_on


def test_duplicate_tells_nobody_a_card_of_another_table_until_all_have_played():
    party = party_of(6, "duplicate")
    screen = party.arrive()
    screen.send(actions.BigScreen(True))
    first, second = party.room.tables
    assert first.match.deal.dealt == second.match.deal.dealt
    slow = [party.people[member] for member in sitting(party, 1)]
    heard = []
    for person in (screen, *slow):
        person.poll(0)
        person.link.poll = lambda _, person=person: heard.extend(person.inbox) or person.inbox.clear() or []
    finish_deal(party)
    party.people[sitting(party)[0]].send(actions.Say("他有炸弹"))
    for person in (screen, *slow):
        person.send(actions.Watch(0))
        person.send(actions.AskDeals(1, 5))
        person.poll(0)
    updates = [each for each in heard if isinstance(each, Update) and each.table == 0]
    assert updates
    assert not any(u.private or u.public.outcome or u.public.board for u in updates)
    assert not any(isinstance(each, Finished | Chat) for each in heard)
    assert party.room.night.deals == ()


def test_duplicate_at_one_table_is_ranked_against_unseen_masters():
    party = party_of(2, "duplicate", deals=2)
    party.play_to_the_end()
    check(party)
    night = party.host.night
    assert [each.level for each in night.standings if each.unseen] == ["master"] * 3
    assert [each.score for each in night.listed] == sorted((each.score for each in night.listed), reverse=True)
    assert {member for t in night.transfers for member in (t.payer, t.payee)} <= {p.member for p in night.listed}


def test_a_watcher_sees_only_a_hand_that_is_shown_to_them_and_only_for_that_deal():
    party = party_of(5)
    player, (friend, other) = party.people[1], party.people[3:]
    assert (friend.latest.private, friend.latest.board.counts) == (None, (16, 16, 16))
    player.send(actions.ShowHand(3, True))
    player.send(actions.ShowHand(2, True))
    party.host.send(actions.Move(3, 0, 2))
    read(party)
    assert (friend.latest.private.hand, friend.latest.seated) == (player.latest.private.hand, False)
    assert (other.latest.private, party.people[2].latest.seat, sitting(party)) == (None, 2, [0, 1, 2])
    finish_deal(party)
    go_on(party)
    assert (friend.latest.number, friend.latest.private) == (2, None)


def test_between_deals_only_the_host_moves_people_and_their_scores_go_with_them():
    party = party_of(4)
    finish_deal(party)
    scores = [person.score for person in party.host.room.people]
    party.people[1].send(actions.Move(3, 0, 2))
    party.host.send(actions.Move(3, 0, 1))
    go_on(party)
    assert (sitting(party), party.host.room.bench) == ([0, 3, 2], (1,))
    assert [person.score for person in party.host.room.people] == scores


def test_everyone_is_told_who_arrives_rests_renames_and_leaves():
    party = party_of(3)
    newcomer = party.arrive()
    for action in (actions.Rest(True), actions.Rename(Face("cat", "三姑")), actions.Leave()):
        newcomer.send(action)
    told = [each.text.en for each in party.people[1].poll(0) if isinstance(each, Told)]
    assert told == ["P3 has arrived", "P3 is taking a rest", "P3 is now 三姑", "三姑 has left"]


def test_someone_who_rests_finishes_the_deal_and_then_gives_up_the_seat():
    party = party_of(4)
    party.people[1].send(actions.Rest(True))
    assert sitting(party) == [0, 1, 2]
    finish_deal(party)
    go_on(party)
    assert sitting(party) == [0, 3, 2]


def test_a_newcomer_is_told_what_has_been_said():
    party = party_of(2)
    party.host.send(actions.Say("开饭前再打一局"))
    (newcomer := party.arrive()).poll(0)
    assert [(remark.face.name, remark.what.text) for remark in newcomer.remarks] == [("P0", "开饭前再打一局")]


def test_a_big_screen_is_sent_every_table_and_no_hand():
    party = party_of(7, big_screen=True)
    assert [(table, state.private) for table, state in party.host.table_states.items()] == [(0, None), (1, None)]


def test_a_new_host_keeps_the_scores_voids_the_deal_in_hand_and_learns_no_token():
    party = party_of(4, "loser-out", deals=4)
    finish_deal(party)
    go_on(party)
    before, tokens, room = party.room.night, {person.token for person in party.people}, party.room.id
    party.hand_over(party.people[1])
    assert (party.room.night.night, party.room.night.deals) == (before.night, before.deals)
    assert {each.name: each.points for each in party.room.night.standings} == {
        each.name: each.points for each in before.standings
    }
    assert (party.room.id == room, tokens & {member.token for member in party.room.roster.members}) == (False, set())
    party.play_to_the_end()
    check(party)
    assert len(party.room.night.deals) == 4
