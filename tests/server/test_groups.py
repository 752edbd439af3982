"""A room on a server over the weeks: its owner, its evenings, its ledger and its end."""

import csv
import io
import json
import shutil
from typing import get_args

import pytest
from msgspec.structs import replace

from game.protocol.actions import AllowPhones, Arrange, AskLedger, CloseRoom, Leave, Remove, SetPin
from game.protocol.ledger import LedgerRead
from game.protocol.notices import KnockHeard, Told
from game.protocol.room import DisconnectReason as Why
from game.protocol.values import FILLED_BY_BOTS, Format
from game.room.data import new_token
from game.server.group_keeper import DAY, HOUR
from game.store.journal import JournaledFile
from game.table import pace
from tests.commands import SAMPLES, paodekuai


def ledger_of(server, person):
    person.heard = []
    person.send(AskLedger())
    server.until(lambda: person.of_type(LedgerRead))
    return person.of_type(LedgerRead)[0].summary


def totals(summary):
    return {page.name: (page.nights, page.deals, page.points) for page in summary.pages}


def play_out(server, people):
    server.play(people, lambda: people[0].night.finished)
    return {each.name: each.points for each in people[0].night.standings}


def owner_of(person):
    return person.room.person(person.room.owner).name


def test_the_powers_pass_while_the_opener_is_away_and_come_back_with_them(server):
    _made, (opener, second, third) = server.family()
    opener.hang_up()
    server.wait(25)
    second.send(SetPin("1111"))
    server.wait(6)
    assert (owner_of(third), third.room.pin) == ("二叔", "")
    assert "you are the host" in second.of_type(Told)[-1].text.en
    for action in (SetPin("2222"), Remove(opener.room.you), AllowPhones(False), CloseRoom()):
        second.send(action)
    server.wait(2)
    server.come_back(opener)
    assert (owner_of(third), opener.room.mine, second.room.mine, opener.room.pin) == ("奶奶", True, False, "2222")
    assert (opener.room.opener, opener.latest.seated) == (opener.room.you, True)


def test_an_opener_who_leaves_hands_over_at_once_and_the_room_stays(server):
    made, (opener, second, _third) = server.family(start=False)
    opener.send(Leave())
    server.wait(1)
    assert second.room.mine
    again = server.join(made.code, "奶奶", device=opener.hello.device)
    assert (again.room.mine, second.room.mine) == (True, False)


def test_a_knock_at_an_empty_room_is_put_to_whoever_comes_first(server):
    made, (opener,) = server.family(["奶奶"], start=False)
    opener.send(Leave())
    server.wait(1)
    assert server.join(made.code, "表姐").heard == [KnockHeard()]
    assert [each.face.name for each in server.join(made.code, secret=made.secret).room.questions] == ["表姐"]


@pytest.mark.parametrize("how", ["restart", "idle"])
def test_a_room_goes_on_at_the_same_play(server, how):
    made, people = server.family(deals=2)
    server.play(people, lambda: people[0].night.deals and len(people[0].latest.board.history) == 4)
    server.until(lambda: any(person.latest.choices for person in people))
    before = [(person.latest.board, person.latest.private) for person in people]
    server.restart() if how == "restart" else server.go_away_for(2 * DAY)
    assert server.rooms.find(made.code) is None
    server.come_back(*people)
    assert [(person.latest.board, person.latest.private) for person in people] == before
    points = play_out(server, people)
    assert totals(ledger_of(server, people[2])) == {name: (1, 2, won) for name, won in points.items()}


@pytest.mark.parametrize("format", get_args(Format))
def test_seven_people_and_a_big_screen_play_each_format_through_a_restart_and_a_rematch(server, format):
    made, people = server.family(names="甲乙丙丁戊己庚", start=False, deals=2)
    screen = server.join(made.code, secret=made.secret, display=True)
    people[0].send(Arrange(format, 2))
    server.begin(people)
    server.play(people, lambda: people[0].night.deals)
    server.restart()
    server.come_back(*people, screen)
    points = play_out(server, people)
    tables = 3 if format in FILLED_BY_BOTS else 2  # There nobody sits out.
    assert (len(people[0].night.deals), len(screen.table_states)) == (2 * tables, tables)
    assert not any(state.private for state in screen.table_states.values())
    assert {name: each[2] for name, each in totals(ledger_of(server, people[3])).items()}.items() <= points.items()
    assert sum(each[1] for each in totals(ledger_of(server, people[3])).values()) == 2 * min(7, 3 * tables)
    for person in people:
        person.go_on()
    server.until(lambda: not people[0].night.finished)


def test_a_group_keeps_its_room_and_its_ledger_from_week_to_week(server):
    made, people = server.family(deals=1)
    first, night = play_out(server, people), people[0].night.night
    server.go_away_for(7 * DAY)
    assert server.door(made.code, device=people[1].hello.device).you.name == "二叔"
    server.come_back(*people)
    room = people[0].room
    assert (room.playing, room.secret, room.mine, {each.score for each in room.people}) == (
        False,
        made.secret,
        True,
        {0},
    )
    assert (people[0].night.night != night, room.questions) == (True, ())
    server.begin(people)
    second = play_out(server, people)
    summary = ledger_of(server, people[1])
    assert totals(summary) == {name: (2, 2, first[name] + second[name]) for name in first}
    assert len({line.at[:10] for line in summary.latest}) == 2
    assert totals(ledger_of(server, server.family(["别家"], start=False)[1][0])) == {}


def test_an_abandoned_match_gives_way_to_a_new_evening_with_its_finished_deals_in_the_ledger(server):
    _made, people = server.family(deals=3)
    server.play(people, lambda: people[0].night.deals and not people[0].latest.outcome)
    points = {each.name: (1, 1, each.points) for each in people[0].night.standings}
    server.go_away_for(3 * DAY + HOUR)
    server.come_back(*people)
    assert (people[0].room.playing, totals(ledger_of(server, people[0]))) == (False, points)


def test_a_page_that_is_left_open_all_week_does_not_make_one_evening_of_it(server):
    _made, people = server.family(deals=1)
    play_out(server, people)
    server.calendar += 7 * HOUR
    server.until(lambda: people[0].ended, 70, 1)
    server.come_back(*people)
    assert people[0].night.deals == ()


def test_only_the_owner_exports_the_ledger_and_a_name_stays_text(server):
    made, people = server.family(["奶奶", "=1+1", "玥玥"], deals=1)
    points = play_out(server, people)
    owners, guests = (server.get(f"/rooms/{made.code}/api/ledger.csv?{each.line}&en") for each in people[:2])
    assert (owners.status, guests.status) == (200, 403)
    rows = list(csv.reader(io.StringIO(owners.body.decode("utf-8-sig"))))
    assert rows[0][:4] == ["Name", "Nights", "Deals", "Points"]
    assert {row[0]: int(row[3]) for row in rows[1:4]} == {name.replace("=", "'="): won for name, won in points.items()}


@pytest.mark.parametrize("end", ["abandoned", "closed"])
def test_a_room_ends_into_its_ledger_which_the_command_still_prints(server, home, end):
    made, people = server.family(deals=2)
    server.play(people, lambda: people[0].night.deals)
    points = {each.name: each.points for each in people[0].night.standings}
    if end == "closed":
        people[0].send(CloseRoom())
        server.wait(3)
        assert {person.goodbye for person in people} == {Why.HOST_LEFT}
    else:
        server.go_away_for(399 * DAY)
        assert list(server.rooms.groups) == [made.code]
        server.go_away_for(2 * DAY)
    assert (server.door(made.code, secret=made.secret).trouble, list(home.glob("server/rooms/*"))) == (
        Why.NO_SUCH_ROOM,
        [],
    )
    status, printed, _errors = paodekuai("ledger", "--room", made.code, "--json")
    assert (status, {line["name"]: line["points"] for line in map(json.loads, printed.splitlines())}) == (0, points)


def test_a_room_that_was_never_played_in_expires_in_two_weeks_whoever_looks_at_its_door(server, home):
    made = server.create()
    server.go_away_for(13 * DAY)
    assert server.door(made.code).locked
    server.go_away_for(DAY + HOUR)
    assert (server.rooms.groups, list(home.glob("server/*/*"))) == ({}, [])


def test_a_room_that_cannot_be_saved_stays_in_memory_until_it_can(server, monkeypatch):
    made, people = server.family()

    def full(*_what):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(JournaledFile, "_write", full)
        server.play(people, lambda: people[0].night.deals)
        assert (server.create().trouble, server.get("/healthz").status) == (Why.DISK_FULL, 503)
        server.go_away_for(0)
        assert list(server.rooms.keepers) == list(server.rooms.groups) == [made.code]
    server.restart()
    server.come_back(*people)
    assert [page.deals for page in ledger_of(server, people[0]).pages] == [1, 1, 1]


def test_an_evening_does_not_end_while_its_ledger_cannot_be_written(server, home):
    made, people = server.family(deals=2)
    (obstacle := home / "server/rooms" / made.code / "ledger.db").mkdir()
    points = play_out(server, people)
    server.go_away_for(500 * DAY)
    server.come_back(*people)
    assert len(people[0].night.deals) == 2
    obstacle.rmdir()
    server.go_away_for(DAY)
    server.come_back(*people)
    assert totals(ledger_of(server, people[0])) == {name: (1, 2, won) for name, won in points.items()}


def test_a_room_that_fails_reopens_from_its_file_and_a_damaged_one_says_so(server, home):
    (made, people), other = server.family(), server.create()
    board = people[0].latest.board
    server.rooms.find(made.code).room.receive = lambda *_: 1 / 0
    people[0].send(SetPin("1"))
    server.until(lambda: all(person.ended for person in people))
    server.come_back(*people)
    assert people[0].latest.board == board
    server.stop()
    for path in (files := list(home.glob(f"server/rooms/{other.code}/*"))):
        path.write_bytes(b"\0")
    server.start()
    assert server.door(other.code, secret=other.secret).trouble is Why.ROOM_DAMAGED
    server.go_away_for(500 * DAY)
    assert [path.read_bytes() for path in files] == [b"\0"] * len(files)


def test_the_sample_of_a_servers_folder_opens(serve, home):
    shutil.copytree(SAMPLES / "server-format-1", home / "server")
    server, (code,) = serve(), (path.name for path in home.glob("server/rooms/*"))
    opener = server.join(code, "奶奶", token=new_token(), device="1" * 32)
    assert (opener.room.mine, server.rooms.office.folder.secret()) == (True, "5" * 32)
    assert sorted(page.name for page in ledger_of(server, opener).pages) == ["二叔", "奶奶", "玥玥"]


def in_turn(server, people):
    server.wait(2)
    return next(person for person in people if person.latest.choices)


def test_a_turn_ends_only_after_an_allowance_for_lag(server):
    mover = in_turn(server, server.family(clock=15)[1])
    server.wait(15 + pace.DEALING - 2 + pace.LAG - 0.75)
    assert not mover.auto
    server.wait(1.5)
    assert mover.auto


@pytest.mark.parametrize("cut_for", [4, 6, 20])
@pytest.mark.parametrize("sleeps", [True, False])
def test_a_line_that_is_cut_just_before_the_end_of_a_turn_does_not_cost_it(server, cut_for, sleeps):
    _made, people = server.family(clock=15)
    mover = in_turn(server, people)
    mover.hello = replace(mover.hello, sleeps=sleeps)
    server.come_back(mover)
    step = mover.latest.step
    server.wait(12)
    mover.silent = True
    server.wait(cut_for)
    server.come_back(mover)
    assert (mover.latest.step, mover.auto) == (step, False)
    assert mover.latest.clock + pace.LAG >= 2
