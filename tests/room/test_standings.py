"""Places, awards and debts are people's, and a night ends only when they say so."""

from game.client.lan.new_room import RoomPlan
from game.protocol import actions
from game.protocol.night import DealLine
from game.protocol.values import Face, Terms
from game.room.data import new_token
from game.room.standings import night_state
from game.room.voting import VOTE_LASTS
from game.rules import rule_set
from tests.room.test_night import finish_deal, go_on, party_of, read


def night_after(*deals, idle=(), skills=()):
    """Each deal gives its players' points, winner first. `AI` is a bot."""
    data = RoomPlan(Terms.of(rule_set())).room(None)
    names = dict.fromkeys([*(name for deal in deals for name in deal), *idle])
    members = {
        name: data.roster.enrol(Face("tiger", name), *(("", "easy") if name == "AI" else (new_token(),)))
        for name in names
    }
    for number, deal in enumerate(deals, 1):
        line = DealLine(number, number, number, 0, (), tuple(deal.values()), 0, bombs=(0,))
        data.night.adopt(line, [members[name] for name in deal], b"")
        data.night.credit_skills(data.night.deals[-1], skills)
    return night_state(data), {member.id: name for name, member in members.items()}


def test_tied_people_share_a_place():
    night, _ = night_after({"奶奶": 8, "二叔": -2, "玥玥": -6}, {"二叔": 10, "爸爸": -6, "妈妈": -4})
    places = {each.name: each.rank for each in night.standings}
    assert places == {"奶奶": 1, "二叔": 1, "妈妈": 3, "玥玥": 4, "爸爸": 4}


def test_a_stand_in_and_somebody_without_a_deal_take_no_place_award_or_debt():
    night, names = night_after({"AI": 32, "奶奶": -16, "二叔": -16}, {"二叔": 5, "奶奶": -2, "玥玥": -3}, idle=["看客"])
    assert [(each.name, each.rank) for each in night.standings] == [
        ("玥玥", 1),
        ("二叔", 2),
        ("奶奶", 3),
        ("AI", 0),
        ("看客", 0),
    ]
    assert {names[award.member] for award in night.awards} == {"二叔"}
    assert {(names[each.payer], names[each.payee], each.points) for each in night.transfers} == {
        ("奶奶", "二叔", 2),
        ("玥玥", "二叔", 3),
    }


def test_nobody_played_best_where_all_played_alike():
    def kinds(skills):
        night, _ = night_after({"奶奶": 0, "二叔": 0, "玥玥": 0}, skills=skills)
        return {award.kind for award in night.awards}

    assert ("skill" in kinds((0.0, 0.0, 0.0)), "skill" in kinds((-1.0, -2.0, -2.0))) == (False, True)


def test_two_locked_phones_do_not_let_the_third_player_end_the_night():
    party = party_of(3)
    for locked in party.people[:2]:
        locked.close()
    party.people[2].send(actions.Vote(True))
    party.room.tick(VOTE_LASTS + 1)
    read(party)
    assert (party.room.night.finished, party.people[2].room.ballot) == (False, None)
    party.people[2].send(actions.Vote(True))
    party.people[1].call()
    party.people[1].send(actions.Vote(True))
    assert party.room.night.finished


def test_the_table_does_not_wait_for_somebody_who_has_chosen_to_rest():
    party = party_of(4, "rotate")
    resting = next(each for each in party.people if each.latest.seated)
    resting.send(actions.Rest(True))
    finish_deal(party)
    party.people.remove(resting)
    go_on(party)
    assert party.host.latest.number == 2


def test_nobody_is_up_next_during_the_last_deal():
    party, up_next = party_of(4, "rotate", deals=2), []
    for _deal in range(2):
        up_next.append(len(party.host.room.up_next))
        finish_deal(party)
        go_on(party)
    assert up_next == [1, 0]
