"""Whose career a phone gets, on a server."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from game.protocol.actions import Decide, HintTaken, Ping, Play, PreviewRequest, Rename
from game.protocol.career import (
    AskPage,
    AskPast,
    Collect,
    DeleteProfile,
    HomePage,
    Me,
    OpenReplay,
    PastPage,
    TableClosed,
)
from game.protocol.notices import Goodbye, Told
from game.protocol.room import DisconnectReason as Why
from game.protocol.values import PROTOCOL, Face
from game.room.data import new_token
from game.room.identity import id_of
from game.rules import Record, write_record
from game.server import careers
from game.store import history
from game.store.database import Database
from game.store.guests import Guests
from tests.rigs import raw
from tests.rigs.positions import deal_of
from tests.rigs.stepped_server import SECRET


def deals_of(server, device):
    (person := server.open_career(device)).send(AskPast())
    return server.hears(person, PastPage).deals


def after_one_deal(server):
    made, people = server.family(deals=1)
    server.play(people, lambda: people[0].night.finished)
    return made, people


def test_only_the_servers_link_or_a_seat_in_a_room_begins_a_career_and_the_device_alone_opens_it_again(server):
    device = new_token()
    assert server.open_career(device, name="奶奶").goodbye is Why.NEEDS_SERVER_LINK
    assert not server.post("/me/api/door", PreviewRequest(PROTOCOL, device=device)).may_practise
    first = server.open_career(device, name="奶奶", secret=SECRET)
    first.send(Collect("gift"))
    server.hears(first, Me, lambda me: me.coins == 3100)
    server.restart()
    me = server.post("/me/api/door", PreviewRequest(PROTOCOL, device=device)).me
    assert (me.id, me.face.name, me.coins) == (id_of(device), "奶奶", 3100)
    assert server.open_career(device).of_type(Me) == [me]


def test_a_rooms_deal_counts_once_for_each_through_a_restart_and_only_choices_made_alone_are_rated(server):
    _made, people = server.family(deals=1)
    chosen = {person: [] for person in people}

    def act():
        for person in (each for each in people if each.latest.choices):
            if person is people[0]:
                person.send(HintTaken())
            chosen[person].append(len(person.latest.board.history) + 1)
            person.send(Play(person.latest.step, person.latest.choices.hints[0]))
        return people[0].night.finished

    server.until(act, 600, 0.5)
    server.wait(1)
    points = people[0].latest.outcome.points
    assert [deals_of(server, each.hello.device)[0].points for each in people] == [
        points[each.latest.seat] for each in people
    ]
    server.restart()
    server.come_back(*people)
    assert [len(deals_of(server, each.hello.device)) for each in people] == [1, 1, 1]
    server.restart()
    for person, wanted in zip(people, (set(), chosen[people[1]], chosen[people[2]]), strict=True):
        database = Database(server.rooms.careers.guests.database(id_of(person.hello.device)))
        assert database.read(lambda db: history.load(db, 1)).unaided == set(wanted)
        database.close()


def test_a_deal_that_the_disk_refused_is_left_with_the_next_and_a_forged_one_never(server, monkeypatch):
    made, people = server.family(deals=2)
    with monkeypatch.context() as disk:
        disk.setattr(Guests, "leave_deal", lambda *_args: Path("no such file").stat())
        server.play(people, lambda: people[0].night.deals)
    night = server.rooms.find(made.code).room.night_log
    forged = Record(deal_of("3", "4", "5", first=0).after("3"))
    members = [server.rooms.find(made.code).room.roster.by_id(each) for each in night.deals[0].line.members]
    night.adopt(replace(night.deals[0].line, key="forged"), members, write_record(forged))
    monkeypatch.setattr(night, "record_of", lambda logged: logged.read() or forged)
    server.play(people, lambda: people[0].night.finished)
    assert [len(list(server.rooms.careers.guests.waiting_deals(each.identity))) for each in members] == [2, 2, 2]


def test_one_profile_can_neither_read_nor_change_another_and_a_name_leads_to_none(server):
    _made, (granny, *_others) = after_one_deal(server)
    hers = server.open_career(granny.hello.device)
    before = hers.of_type(Me)[-1]
    stranger = server.open_career(new_token(), name="奶奶", secret=SECRET)
    for action in (AskPast(), OpenReplay(1), Collect("gift"), Rename(Face("cat", "别人")), DeleteProfile()):
        stranger.send(action)
    assert server.hears(stranger, Goodbye).trouble is Why.REMOVED
    assert not any(page.deals for page in stranger.of_type(PastPage))
    assert {me.id for me in stranger.of_type(Me)} == {id_of(stranger.hello.device)}
    assert (hers.of_type(Me)[-1], len(deals_of(server, granny.hello.device))) == (before, 1)
    assert (
        server.get(f"/me/api/address?{stranger.line}").status == server.get(f"/me/api/qr?{granny.line}").status == 410
    )
    assert server.open_career(stranger.hello.device).goodbye is Why.NEEDS_SERVER_LINK


def test_the_personal_link_has_the_key_and_a_second_phone_takes_the_place_of_the_first(server):
    first = server.open_career(device := new_token(), name="奶奶", secret=SECRET)
    link = server.get(f"/me/api/address?{first.line}").body.decode()
    assert link.endswith(f"/me/#key={device}")
    second = server.open_career(link[-32:])
    second.send(OpenReplay(7))
    assert server.hears(first, Goodbye).trouble is Why.REPLACED
    assert "cannot be opened" in server.hears(second, Told).text.en
    assert len(second.of_type(TableClosed)) == 2


def test_a_career_is_exported_and_merged_into_another_once_and_a_bad_file_changes_nothing(server):
    def bring(data):
        other.send(Ping())
        answer = raw.answer(server, raw.request(server, f"/me/api/import?{other.line}", data), patience=60)
        return answer.status, answer.body.decode()

    _made, (granny, *_others) = after_one_deal(server)
    hers, other = server.open_career(granny.hello.device), server.open_career(new_token(), secret=SECRET)
    data = raw.answer(server, raw.request(server, f"/me/api/export?{hers.line}"), patience=60).body
    assert (bring(data[:-9])[0], bring(b"hello" * 5000)[0]) == (400, 400)
    assert ["New deals: 1" in bring(data)[1], "New deals: 0" in bring(data)[1]] == [True, True]
    assert server.get(f"/me/api/export?{granny.line}").status == 410
    assert deals_of(server, other.hello.device)[0].points == deals_of(server, granny.hello.device)[0].points
    assert bring(data)[0] == 410


@pytest.mark.parametrize("yes", [True, False])
def test_a_new_phone_gets_a_profile_back_only_if_the_host_says_that_it_is_that_person(server, yes):
    made, (host, uncle, _third) = after_one_deal(server)
    uncle.hang_up()
    server.wait(1)
    new_phone = server.join(made.code, "二叔", secret=made.secret)
    server.until(lambda: host.room.questions)
    host.send(Decide(host.room.questions[0].id, yes))
    server.wait(1)
    (person := server.open_career(new_phone.hello.device)).send(AskPage("home"))
    wanted = (id_of(uncle.hello.device), 1) if yes else (id_of(new_phone.hello.device), 0)
    assert (person.of_type(Me)[0].id, server.hears(person, HomePage).deals) == wanted


def test_careers_are_limited_and_one_that_nobody_is_using_gives_way(server, monkeypatch):
    monkeypatch.setattr(careers, "MOST_IN_USE", 1)
    monkeypatch.setattr(careers, "MOST_PROFILES", 2)
    first, second = (server.open_career(new_token(), secret=SECRET) for _each in range(2))
    assert (first.goodbye, second.goodbye) == (None, Why.SERVER_FULL)
    first.hang_up()
    server.wait(1)
    assert server.open_career(new_token(), secret=SECRET).goodbye is Why.SERVER_FULL
    assert server.open_career(second.hello.device).goodbye is None
