"""A score belongs to a person."""

import pytest

from game.protocol.actions import GoOn, Leave, Readmit, Remove, ReturnToLobby, SeatBot, Shuffle
from game.protocol.room import DisconnectReason
from game.protocol.table import Phase
from game.room import admission
from tests.room.test_room import tell


def scores(guest):
    return {person.name: person.score for person in guest.room.people}


def leave(rig, guest):
    tell(rig, guest, Leave())
    guest.close()
    rig.guests.remove(guest)


@pytest.fixture
def after_a_match(room):
    rig = room(deals=1, pin="8866")
    for name in ("奶奶", "二叔"):
        rig.join(name, "8866")
    owner = rig.start()[0]
    rig.finish_deal()
    tell(rig, owner, ReturnToLobby())
    assert tuple(scores(owner).values()) == tuple(person.score for person in owner.room.people) != (0, 0, 0)
    return rig


@pytest.mark.parametrize("way_out", ["leaves", "is removed", "is offline"])
def test_a_guest_who_is_gone_from_the_lobby_comes_back_with_their_name_and_score(after_a_match, way_out):
    rig = after_a_match
    owner, guest, _ = rig.guests
    before = scores(owner)
    guest.frozen = way_out == "is offline"
    tell(rig, *{"leaves": (guest, Leave()), "is removed": (owner, Remove(guest.room.you))}.get(way_out, [owner]))
    rig.wait(70, step=1)
    assert (owner.room.tables[0].seats.count(None), scores(owner)) == (1, before)
    guest.frozen = False
    if way_out != "is offline":
        guest.close()
        if way_out == "is removed":
            assert rig.join("奶奶", "8866", guest.link.hello.token).link.trouble is DisconnectReason.REMOVED
            tell(rig, owner, Readmit(owner.room.removed[0].device))
        guest = rig.join("奶奶", "8866", guest.link.hello.token)
    rig.until(lambda: None not in owner.room.tables[0].seats)
    assert (scores(owner), guest.room.me.name, sum(before.values())) == (before, "奶奶", 0)


def test_a_newcomer_or_a_namesake_in_a_leavers_seat_starts_from_zero(after_a_match):
    rig = after_a_match
    owner, guest, _ = rig.guests
    before = scores(owner)
    leave(rig, guest)
    rig.join("奶奶", "8866")
    tell(rig, owner, Shuffle())
    assert scores(owner) == before | {"奶奶 2": 0}


def test_the_nights_score_runs_on_through_a_rematch(room):
    rig = room(deals=1)
    guest = rig.start()[1]
    rig.finish_deal()
    first = guest.latest.totals
    rig.turn()
    assert (guest.latest.totals, tuple(person.score for person in guest.room.people)) == (first, first)
    rig.finish_deal()
    assert [person.score for person in guest.room.people] == list(
        map(sum, zip(first, guest.latest.scores[0].points, strict=True))
    )


def test_a_leaver_answers_for_the_deal_in_hand_and_a_newcomer_inherits_nothing(room):
    rig = room()
    rig.join("走了")
    owner, leaver, _ = rig.start()
    leave(rig, leaver)
    newcomer = rig.join("新人")
    newcomer.prepare()
    rig.finish_deal()
    assert (newcomer.room.me.table, newcomer.latest.private, newcomer.latest.outcome is None) == (None, None, False)
    (first,) = owner.latest.scores
    rig.turn()
    assert (newcomer.latest.seat, newcomer.latest.number, newcomer.latest.totals[1]) == (1, 2, 0)
    rig.finish_deal()
    second = owner.latest.scores[1]
    standings = {each.person.name: each for each in owner.latest.standings()}
    assert standings["走了"][1:] == (first.points[1], first.winner == 1, [first.points[1], None])
    assert standings["新人"][1:] == (second.points[1], second.winner == 1, [None, second.points[1]])
    assert sum(each.total for each in owner.latest.standings()) == 0


@pytest.mark.parametrize("deals_away", [0, 2])
def test_someone_who_rejoins_takes_over_from_the_bot_under_their_own_name(room, deals_away):
    rig = room()
    rig.join("玥玥")
    owner, leaver, _ = rig.start()
    leave(rig, leaver)
    for _ in range(deals_away):
        rig.finish_deal()
        rig.turn()
    back = rig.join("玥玥", token=leaver.link.hello.token)
    back.prepare()
    if deals_away:
        assert (owner.latest.players[1].name, owner.latest.players[1].level) == ("", "normal")
        rig.finish_deal()
        rig.turn()
    rig.pump()
    assert (back.latest.private.hand, back.latest.players[1].level) == (rig.table.match.deal.hands[1], None)
    assert [person.name for person in owner.room.people if person.name] == ["玥玥"]
    assert back.room.me.score == sum(score.points[1] for score in owner.latest.scores[:1])
    assert sum(person.score for person in owner.room.people) == 0


def test_a_bot_that_is_replaced_keeps_its_points_on_the_books(room):
    rig = room(deals=1, options={"players": 2})
    (owner,) = rig.guests
    tell(rig, owner, SeatBot(1, "easy"), GoOn())
    rig.finish_deal()
    tell(rig, owner, ReturnToLobby())
    rig.join("新人")
    mine, bots, newcomers = (person.score for person in owner.room.people)
    assert (mine == -bots != 0, newcomers) == (True, 0)


def test_those_who_never_played_are_forgotten_and_the_roster_is_bounded(room, monkeypatch):
    rig = room()
    leave(rig, rig.join("路过"))
    assert len(rig.guests[0].room.people) == 1
    monkeypatch.setattr(admission, "MOST_MEMBERS", 1)
    assert rig.join().link.trouble is DisconnectReason.FULL


def test_each_table_of_a_room_deals_and_scores_by_itself_and_outlives_a_crash(room):
    rig = room(options={"players": 2}, deals=1)
    guests = rig.start(people=4)
    rig.crash()
    rig.reopen()
    tables = rig.hosting.room.tables
    assert tables[0].match.deal.dealt != tables[1].match.deal.dealt
    rig.until(lambda: any(guest.act() for guest in guests if not guest.awaited) or tables.finished, 200, 0.1)
    rig.pump()
    assert {guest.latest.phase for guest in guests} == {Phase.SETTLED}
    assert [guest.room.me.score for guest in guests] == [
        each for table in tables for each in table.match.scores[0].points
    ]
