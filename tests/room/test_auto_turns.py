"""What 托管 or the clock played is not held against the person, wherever the deal goes."""

from contextlib import closing

import msgspec
import pytest

from game.client.lan.new_room import RoomPlan
from game.coach.moments import BID, moments
from game.protocol import actions
from game.protocol.solo import ReplayStatus, ShowStep
from game.protocol.values import Face, Terms
from game.room.solo.replay import ReplayRoom
from game.rules import Deal, Malformed, Record, read_record, rule_set, write_record
from game.rules.record import record_fields, record_from
from tests.deals import deal_of
from tests.rigs import quick_coach
from tests.rigs.night_rig import Party
from tests.rigs.solo import play, sit, wait_for_turn, watch_career
from tests.room.test_coaching import reviews_for
from tests.room.test_night import read

# Nothing beats the player's cards, so they make plays 2, 4, 6 and 8.
DEAL = deal_of("9JKA", "345", first=1)
PLAYED = DEAL.after("3", "9", "-", "J", "-", "K", "-", "A")
WHOLE = Deal.of(rule_set(), [rule_set().cards[seat::3] for seat in range(3)], None)
WHOLE = WHOLE.play(WHOLE.view().legal_plays()[0])


def always_wrong(record, seat):
    made = quick_coach.reviewed(record, seat)
    return quick_coach.done(made._replace(decisions=tuple(each._replace(skill=-1) for each in made.decisions)))


def night(rules, clock=0):
    party = Party(RoomPlan(Terms.of(rules, deals=1, clock=clock, hints=False)), 3, examine=always_wrong)
    party.start()
    return party


@pytest.mark.parametrize("by", ["托管", "the clock", "leaving"])
def test_a_night_counts_only_a_persons_own_turns_through_a_restart(by):
    party = night(rule_set(), clock=15)
    idle = party.people[1]
    seat = party.room.tables.seat_of(party.room.roster.by_token(idle.token))[1]
    while len(party.room.tables[0].match.deal.board.history) < 6:
        party.step()
    own_until = len(party.room.tables[0].match.deal.board.history)
    if by != "the clock":
        idle.send(actions.Auto(True) if by == "托管" else actions.Leave())
    restarted = False
    while not party.room.night.finished:
        for person in (party.host, party.people[2]):
            person.act()
        party.room.tick(4)
        if not restarted and by != "leaving" and party.room.tables[0].match.auto:
            party.crash()
            restarted = True
    party.crash()
    record = party.room.night_log.deals[0].read()
    choices = list(moments(Record(record.deal), seat))
    own, left = [n for n in choices if n <= own_until], tuple(n for n in choices if n > own_until)
    assert own and left
    read(party)
    assert [each.left_out for each in reviews_for(party, party.host, 1)] == [()]
    assert party.room.night.deals[0].skills[seat] == -len(own)
    assert [each.record.auto for each in party.host.deals.values()] == [record.auto]
    if by != "leaving":
        assert [(each.choices, each.left_out) for each in reviews_for(party, idle, 1)] == [(len(own), left)]


def test_an_answer_that_the_clock_gave_is_no_choice():
    party = night(rule_set(shutout_bid=True), clock=15)
    table = party.room.tables[0]
    seat = table.match.turn
    while table.match.turn == seat:
        party.room.tick(4)
    assert table.match.auto[seat] == (BID,)
    assert table.public().board.auto == ()


def test_a_career_keeps_which_turns_were_on_auto(client, no_search, monkeypatch):
    kept = watch_career(client, monkeypatch)
    with closing(sit(client, DEAL)) as match:
        play(match, "9")
        match.set_auto(True)
        wait_for_turn(match)
    record = kept[0].record
    assert (record.auto, list(moments(record, 0))) == (((4, 6, 8), ()), [2])


def test_the_same_plays_by_hand_and_on_auto_have_a_review_each(client, no_search):
    reviews = client.profile.reviews
    counts = [len(reviews.of(Record(PLAYED, auto=auto), 0).result().decisions) for auto in ((), ((4, 6), ()))]
    assert counts == [3, 1]


def test_a_replay_says_which_turns_auto_took():
    record = Record(PLAYED, auto=((4,), (1,)))
    with closing(ReplayRoom(record, 0, [Face("tiger"), Face("fox")], always_wrong(record, 0), 0)) as room:
        said = {}
        for step in (1, 2, 4):
            room.send(ShowStep(step))
            status = next(each for each in room.poll(0) if isinstance(each, ReplayStatus))
            said[step] = status.remark.zh
    assert ["托管" in each for each in said.values()] == [True, False, True]
    assert ("不算你的" in said[1], "不算你的" in said[4], status.reviewed.left_out) == (False, True, (4,))


@pytest.mark.parametrize(("unaided", "stamped"), [({2}, True), ({4}, False)])
def test_a_replay_stamps_only_what_was_found_alone(unaided, stamped):
    made = quick_coach.reviewed(record := Record(PLAYED), 0)
    review = quick_coach.done(made._replace(decisions=(made.decisions[0]._replace(reason=None, brilliant=True),)))
    with closing(ReplayRoom(record, 0, [Face("tiger"), Face("fox")], review, 2, unaided)) as room:
        status = next(each for each in room.poll(0) if isinstance(each, ReplayStatus))
    assert (status.verdict is not None, bool(status.reviewed.brilliants)) == (stamped, stamped)


def test_a_record_has_its_turns_on_auto_only_if_there_were_any():
    record = Record(WHOLE, auto=((1,), (), ()))
    assert read_record(write_record(record)).auto == record.auto
    assert "auto" not in msgspec.json.decode(write_record(Record(WHOLE)))


@pytest.mark.parametrize("auto", [[[1]], [[], [1], []], [[2], [], []], [[0], [], []]])
def test_a_record_whose_auto_is_no_turn_of_that_seat_is_refused(auto):
    with pytest.raises(Malformed, match="auto"):
        record_from({**record_fields(Record(WHOLE)), "auto": auto})
