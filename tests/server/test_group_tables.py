"""A group's tables of 今日同牌, on a server."""

from concurrent.futures import Future, ThreadPoolExecutor
from datetime import date, timedelta
from functools import cache

import pytest

from game.career.same_deals.code import code_of, replayed
from game.career.same_deals.day import DEALS, VERSION, deals_of
from game.career.same_deals.play import played
from game.client.online.group_table import ask_group
from game.profile.group_tables import ASK_EVERY, GroupTables
from game.protocol.career import DeleteProfile
from game.protocol.group_table import AskGroupTable, GroupTable, MonthLine
from game.protocol.notices import Goodbye
from game.protocol.values import PROTOCOL, Face
from game.room.data import new_token
from game.room.identity import id_of
from game.rules import Record
from game.store.identities import key_at, lock_identity
from game.store.rooms import Ticket, ticket_file
from tests.xvfb import eventually

DAY = date(2027, 1, 15)  # The server's own, and a Friday, whose deals are the shortest.


@cache
def code(name, pick=0, day=DAY):
    records = [played(day, number, lambda view: view.legal_plays()[pick]) for number in range(DEALS)]
    return code_of(day, len(name), Face("cat", name), records)


@pytest.fixture
def server(server, monkeypatch):
    with ThreadPoolExecutor(1) as worker:
        monkeypatch.setattr(server.workers, "submit", lambda _priority, *job, **_then: worker.submit(*job))
        yield server


def answered(server, answer):
    eventually(lambda: server.pump(0.001) or answer.done())
    return answer.result()


def table(server, person, *codes, day=DAY):
    asking = server.rooms.results.answer("", id_of(person.hello.device), day, codes)
    return answered(server, server.loop.create_task(asking))


def test_a_first_result_stands_and_a_play_is_shown_only_to_those_of_the_room_who_have_finished(server):
    made, (granny, uncle, _yue) = server.family(start=False)
    _other, (stranger,) = server.family(("路人",), start=False)
    hers, his = replayed(code("奶奶")), replayed(code("二叔叔", -1))
    assert DAY.isoformat() not in table(server, granny, code("奶奶")).wanted
    table(server, granny, code("奶奶", -1))
    server.restart()
    (seen,) = table(server, uncle).results
    assert (seen.face.name, seen.points, seen.code) == ("奶奶", hers.points, "")
    finished = table(server, uncle, code("二叔叔", -1))
    assert [each.code for each in finished.results] == [code("奶奶")]
    best, worst = sorted((hers, his), key=lambda each: -sum(each.points))
    assert finished.month == tuple(
        MonthLine(each.face, 1, sum(each.points), each is best, each is his) for each in (best, worst)
    )
    assert table(server, stranger, code("奶奶")).results == ()
    stranger = server.join(made.code, "路人", secret=made.secret, device=stranger.hello.device)
    assert len(table(server, stranger).results) == 2

    (career := server.open_career(granny.hello.device)).send(DeleteProfile())
    server.hears(career, Goodbye)
    assert [each.face.name for each in table(server, stranger).results] == ["二叔叔"]


def test_only_a_members_code_that_replays_and_is_of_a_recent_day_is_taken(server):
    _made, (granny,) = server.family(("奶奶",), start=False)
    dealt, forged = deals_of(DAY), []
    for deal in dealt:
        while deal.winner is None:
            deal = deal.play(deal.view().legal_plays()[0])
        forged.append(Record(deal))
    codes = [code("奶奶")[:-1], code_of(DAY, 1, Face("cat"), forged), code("奶奶", day=DAY + timedelta(7))]
    assert table(server, granny, *codes).month == ()

    def post(device, version=VERSION):
        return server.post("/api/front", AskGroupTable(PROTOCOL, version, device, DAY.isoformat()))

    assert post(granny.hello.device).member
    assert post(new_token()) == post(granny.hello.device, VERSION + 1) == GroupTable()


def test_a_busy_server_answers_without_a_result_and_keeps_it_once_it_is_replayed(server, monkeypatch):
    _made, (granny,) = server.family(("奶奶",), start=False)
    replaying = Future()
    monkeypatch.setattr(server.workers, "submit", lambda *_job: replaying)
    answer = server.loop.create_task(server.rooms.results.answer("", id_of(granny.hello.device), DAY, [code("奶奶")]))
    server.until(answer.done)
    assert (answer.result().member, answer.result().month) == (True, ())
    replaying.set_result(replayed(code("奶奶")))
    eventually(lambda: table(server, granny).month)


def test_a_desktop_and_a_phone_meet_at_the_table_and_a_desktop_that_has_been_in_no_room_calls_nobody(server):
    assert ask_group("", None, DAY, ()) is None
    made, (granny,) = server.family(("奶奶",), start=False)
    base, (identity, key) = "http://{}:{}/".format(*server.hosting.address), lock_identity("二叔", own=True)
    identity.release()
    server.join(made.code, "二叔", secret=made.secret, device=key_at(base, key), sleeps=False)
    (file := ticket_file()).lock()
    file.save(Ticket(made.room, new_token(), "", 1, "二叔", left=True, server=base, code=made.code))
    file.release()
    assert answered(server, ask_group("", None, DAY, (code("二叔叔", -1),))).month[0].own

    server.open_career(granny.hello.device)
    visitor = server.rooms.careers.in_use[id_of(granny.hello.device)].visitor

    def seen():
        looking = visitor.ask(
            lambda career: career.profile.groups.look(DAY, DAY, DAY.__eq__, lambda _day: code("奶奶"))
        )
        return [each.code for each in answered(server, looking).results]

    eventually(lambda: seen() == [code("二叔叔", -1)])


def test_days_played_offline_are_handed_in_later_and_a_silent_server_is_asked_only_now_and_then():
    now, asked, read = [0.0], [], []
    tables, finished = GroupTables(lambda: now[0]), [DAY - timedelta(late) for late in range(6)]
    tables.ask = lambda _day, codes: asked.append((codes, Future())) or asked[-1][1]

    def look():
        return tables.look(DAY, DAY, lambda day: read.append(day) or day in finished, lambda day: str(day.day))

    assert (look(), read) == (GroupTable(), [])
    asked[-1][1].set_exception(OSError())
    assert (look(), len(asked)) == (GroupTable(), 1)
    before, now[0] = tables.changes, ASK_EVERY
    assert tables.changes != before
    wanting = GroupTable(True, wanted=tuple(map(date.isoformat, finished[:5])))
    for _answer in range(3):
        look()
        asked[-1][1].set_result(wanting)
    assert look() == wanting
    assert [codes for codes, _answer in asked] == [(), (), ("15", "14", "13", "12"), ("11",)]
