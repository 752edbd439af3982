"""The coach at a card night."""

import json
from concurrent.futures import Future
from dataclasses import replace

import pytest

from game.client.lan.new_room import RoomPlan
from game.coach.review import review
from game.protocol import actions
from game.protocol.review import Reviewed
from game.protocol.values import Terms
from game.rules import Record, rule_set, write_cards
from game.store import room_format
from game.table.verdicts import reviewed
from game.text.coach_words import Sentence
from tests.deals import deal_of
from tests.rigs import quick_coach
from tests.rigs.night_rig import Party
from tests.rigs.quick_coach import sample_review
from tests.room.test_night import finish_deal, read


def party_of(people, format="fixed", examine=sample_review):
    party = Party(RoomPlan(Terms.of(rule_set(), stake=2, deals=2, hints=False), format=format), people, examine=examine)
    party.start()
    read(party)
    return party


def let_time_pass(party):
    for _tick in range(20):
        party.room.tick(0)


def reviews_for(party, person, deal):
    person.send(actions.AskReview(deal))
    let_time_pass(party)
    return [each for each in person.inbox if isinstance(each, Reviewed)]


def test_luck_and_skill_add_up_to_each_persons_points_and_have_their_kings():
    party = party_of(4, "rotate")
    party.play_to_the_end()
    let_time_pass(party)
    night = party.room.night
    assert [each.luck + each.skill for each in night.standings] == [each.points for each in night.standings]
    kings = {award.kind: (night.standing(award.member), award.count) for award in night.awards}
    for kind in ("luck", "skill"):
        assert getattr(kings[kind][0], kind) == kings[kind][1] == max(getattr(each, kind) for each in night.standings)


def test_a_review_goes_only_to_whoever_sat_there():
    party = party_of(4, "loser-out")
    finish_deal(party)
    line = party.room.night.deals[0]
    got = [[(each.deal, each.skill) for each in reviews_for(party, person, 1)] for person in party.people]
    skills = dict(zip(line.members, party.room.night.deals[0].skills, strict=True))
    assert got == [[(1, skills[member])] if member in skills else [] for member in range(4)]


@pytest.mark.parametrize("hinted", [False, True])
def test_only_what_was_chosen_without_a_hint_is_stamped_or_counted(hinted):
    def all_brilliant(record, seat):
        made = quick_coach.reviewed(record, seat)
        best = (each._replace(top=(each.played,), reason=None, brilliant=True) for each in made.decisions)
        return quick_coach.done(made._replace(decisions=tuple(best)))

    party = party_of(3, examine=all_brilliant)
    table = party.room.tables[0]
    while table.match.deal.winner is None:
        person = party.people[table.players[table.match.deal.turn].member]
        if hinted:
            person.send(actions.HintTaken())
        person.act()
        party.room.tick(2)
    (found,) = reviews_for(party, person, 1)
    earned = 0 if hinted else found.choices
    assert (len(found.brilliants), found.best_plays, found.own_choices) == (earned, earned, earned)
    assert (found.choices > 1, found.flawless) == (True, not hinted)


@pytest.mark.parametrize("deal", [-1, 0, 1, 2])
def test_no_review_is_given_while_another_table_plays_the_same_hands(deal):
    party = party_of(6, "duplicate")
    finish_deal(party)
    done = party.people[party.room.tables[0].players[0].member]
    assert reviews_for(party, done, deal) == []
    finish_deal(party, 1)
    assert len(reviews_for(party, done, deal)) == (deal == party.room.night.deals[0].number)


def test_one_seat_is_reviewed_at_a_time_and_an_awaited_one_first():
    jobs = []
    party = party_of(3, examine=lambda file, seat: jobs.append((seat, Future())) or jobs[-1][1])
    finish_deal(party)
    assert reviews_for(party, party.people[party.room.night.deals[0].members[2]], 1) == []
    jobs[0][1].set_exception(MemoryError())
    let_time_pass(party)
    assert [seat for seat, _job in jobs] == [0, 2]


def test_whoever_waits_for_a_review_that_fails_is_told_and_gets_no_skill(failed_advice):
    failure = Future()
    failure.set_exception(MemoryError())
    party = party_of(3, examine=lambda _file, _seat: failure)
    finish_deal(party)
    assert [each.failed for each in reviews_for(party, party.people[0], 1)] == [True]
    assert party.room.night.deals[0].skills == (None, None, None)
    assert set(failed_advice) == {"a review failed"}
    failed_advice.clear()


def test_a_record_that_cannot_be_read_gets_no_skills_and_whoever_asks_about_it_is_told():
    party = party_of(3)
    finish_deal(party)
    deals = party.room.data.night.deals
    deals[0] = replace(deals[0], record=b"{}")
    let_time_pass(party)
    assert [each.failed for each in reviews_for(party, party.people[0], 1)] == [True]
    assert party.room.night.deals[0].skills[1:] == (None, None)


def test_a_reopened_room_keeps_the_skills():
    party = party_of(3)
    finish_deal(party)
    let_time_pass(party)
    saved = party.saved()
    (logged,) = room_format.decode(json.loads(saved)).data.night.deals
    assert logged.line.skills == party.room.night.deals[0].skills != ()


def test_a_review_is_in_the_tables_points_and_in_both_languages():
    record = Record(deal_of("4A", "K", "35789").after("4", "K"), stake=10)
    made = reviewed(record, lambda: review(record, 0))
    (slip,) = made.mistakes
    assert (write_cards(slip.played.cards)[0], write_cards(slip.better.cards)[0], slip.big) == ("4", "A", True)
    assert ("下家报单" in Sentence(slip.why.zh).text, "has one card" in Sentence(slip.why.en).text) == (True, True)
    assert made.luck + made.skill == pytest.approx(record.settlement.points[0])
    assert -made.skill == pytest.approx(slip.stake * slip.cost) and slip.cost > 10


def test_on_a_server_an_awaited_review_takes_the_place_of_one_that_waits_behind_other_rooms():
    queued = []
    party = party_of(3, examine=lambda _record, _seat: queued.append(Future()) or queued[-1])
    party.room.review_first_by(sample_review)
    finish_deal(party)
    let_time_pass(party)
    assert len(reviews_for(party, party.people[2], 1)) == 1
    assert [each.cancelled() for each in queued] == [True, False]
