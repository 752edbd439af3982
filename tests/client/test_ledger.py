import csv
import json
import shutil
import sqlite3
from contextlib import ExitStack, closing
from functools import partial

import pytest
from msgspec.structs import replace

from game.client.client import Client
from game.client.lan.handover import unfinished_copy
from game.client.lan.new_room import RoomPlan
from game.client.lan.resuming import left_behind
from game.client.lan.room_session import RoomSession
from game.ledger.book import FamilyLedger
from game.protocol.actions import GoOn, Hello
from game.protocol.addresses import LOOPBACK
from game.protocol.night import DealLine, NightState, Standing
from game.protocol.room import DisconnectReason
from game.protocol.values import PROTOCOL, Face, Terms, Words
from game.room.data import new_id, new_token
from game.room.identity import id_of
from game.rules import rule_set
from game.store import ledger as stored
from game.store.database import Database
from game.store.room_format import SavedRoom
from game.store.rooms import room_file
from game.text.language import translator
from tests.client.test_session import soon, visit
from tests.commands import SAMPLES, free_port, paodekuai
from tests.rigs.lan_rig import Guest
from tests.xvfb import eventually


def night_of(points, deals=1):
    """Everyone at one table, and the first of them wins every deal. Each name has a device of its own."""
    night, members, each_deal = new_id(), tuple(range(len(points))), tuple(each // deals for each in points.values())
    standings = tuple(
        Standing("tiger", name, person=id_of(name), member=n, rank=n + 1, points=total, deals=deals)
        for n, (name, total) in enumerate(points.items())
    )
    lines = tuple(DealLine(n, n, n, 0, members, each_deal, 0, key=f"deal{n}") for n in range(1, deals + 1))
    return NightState(night, "fixed", Words("经典", "Classic"), standings, lines, finished=True)


def part_of(night, deals):
    """As a host that saw only those of its deals has it."""
    standings = tuple(
        replace(each, deals=len(deals), points=sum(line.points[each.member] for line in deals))
        for each in night.standings
    )
    return replace(night, standings=standings, deals=deals)


@pytest.fixture
def ledger(client):
    ledger = FamilyLedger(client.career, client.translate)
    ledger.write(night_of({"奶奶": 20, "二叔": -8, "玥玥": -12}, deals=2))
    ledger.write(night_of({"玥玥": 9, "外婆": -4, "二叔": -5}))
    return ledger


def totals(ledger):
    return {page.name: (page.nights, page.deals, page.points) for page in ledger.summary().pages}


def test_a_long_night_is_stored_in_parts_that_later_deals_leave_alone(ledger, client):
    def rows(db):
        return dict(db.execute("SELECT id, data FROM nights WHERE id LIKE ?", [f"{night.night}%"]))

    night, database = night_of({"Ann": 200, "Bob": -200}, deals=100), client.career.database
    for deals in range(1, 100):
        ledger.write(part_of(night, night.deals[:deals]))
    before = database.read(rows)
    ledger.write(night)
    changed = [data for row, data in database.read(rows).items() if before[row] != data]
    assert [len(stored.decode_night(data).lines) for data in changed] == [100 % stored.PART]
    assert totals(ledger)["Ann"] == (1, 100, 200)
    other_history = (replace(night.deals[0], key="another"), *night.deals[1:])
    ledger.write(replace(night, deals=other_history))
    ledger.remove(id_of("Bob"))
    ledger.write(night)
    assert (totals(ledger)["Ann"], "Bob" in totals(ledger), ledger.summary().nights) == ((1, 101, 202), False, 3)
    database.back_up()
    database.close()
    with closing(sqlite3.connect(database.path)) as db, db:
        db.execute("UPDATE nights SET data = x'00' WHERE id = ?", [f"{night.night} 00032"])
    client.career.database = Database(database.path)
    assert len(client.career.database.read(lambda db: stored.night(db, night.night)).lines) == 101


def test_nights_add_up_by_person_with_curves_rivals_records_and_champions(ledger):
    summary = ledger.summary()
    assert totals(ledger) == {"奶奶": (1, 2, 20), "玥玥": (2, 3, -3), "外婆": (1, 1, -4), "二叔": (2, 3, -13)}
    page = summary.pages[1]
    assert (page.curve, page.titles) == ([0, -12, -3], 1)
    assert {r.name: (r.deals, r.won, r.lost) for r in page.rivals} == {
        "二叔": (3, 1, 0),
        "奶奶": (2, 0, 2),
        "外婆": (1, 1, 0),
    }
    assert [night.champions[0].name for night in summary.latest] == ["玥玥", "奶奶"]
    assert [(feat.name, feat.amount) for feat in summary.feats[:2]] == [("奶奶", 20), ("奶奶", 10)]


def test_two_pages_are_merged_and_split_again(ledger):
    before = totals(ledger)
    ledger.merge(id_of("外婆"), id_of("奶奶"))
    ledger.write(night_of({"外婆": 1, "二叔": -1}))
    (page,) = [each for each in ledger.summary().pages if each.merged]
    assert ((page.nights, page.deals, page.points), len(totals(ledger))) == ((3, 4, 17), 3)
    assert [(each.id, each.deals, each.points) for each in page.merged] == [(id_of("外婆"), 2, -3)]
    ledger.split(id_of("外婆"))
    pages = {each.id: (each.nights, each.deals, each.points) for each in ledger.summary().pages}
    assert (pages[id_of("奶奶")], pages[id_of("外婆")]) == (before["奶奶"], (2, 2, -3))


def test_a_name_that_the_host_has_chosen_stays(ledger):
    ledger.rename(id_of("玥玥"), "小玥")
    ledger.write(night_of({"玥玥": 1, "二叔": -1}))
    assert (totals(ledger)["小玥"], "玥玥" in totals(ledger)) == ((3, 4, -2), False)


def test_somebody_deleted_stays_out_of_a_night_that_is_written_again(client):
    ledger, night = client.ledger, night_of({"奶奶": 6, "二叔": -6}, deals=3)
    ledger.write(part_of(night, night.deals[:2]))
    ledger.remove(id_of("二叔"))
    ledger.write(night)
    assert (totals(ledger), [each.face.name for each in ledger.acquaintances.regulars]) == (
        {"奶奶": (1, 3, 6)},
        ["奶奶"],
    )


def test_tied_people_share_the_place_and_the_title(client):
    client.ledger.write(night_of({"奶奶": 4, "二叔": 4, "玥玥": -8}))
    summary = client.ledger.summary()
    assert [(each.name, each.place) for each in client.ledger.evenings()] == [("奶奶", 1), ("二叔", 1), ("玥玥", 3)]
    assert ([page.titles for page in summary.pages], len(summary.latest[0].champions)) == ([1, 1, 0], 2)


def test_a_night_that_is_struck_out_stays_listed_and_can_be_counted_again(ledger):
    before, night = totals(ledger), ledger.summary().latest[0].id
    ledger.strike(night, True)
    assert (totals(ledger)["玥玥"], [each.struck for each in ledger.summary().latest]) == ((1, 2, -12), [True, False])
    ledger.strike(night, False)
    assert totals(ledger) == before


def test_a_night_counts_once_with_every_deal_that_any_host_saw(client):
    ledger, night = client.ledger, night_of({"奶奶": 8, "二叔": -8}, deals=4)
    for deals in (night.deals[:1], night.deals[:3], night.deals[::3], night.deals[:1]):
        ledger.write(part_of(night, deals))
    assert totals(ledger)["奶奶"] == (1, 4, 8)


def test_opening_the_ledger_reads_no_night(ledger, monkeypatch):
    before = totals(ledger)
    monkeypatch.delattr(stored, "decode_night")
    assert totals(ledger) == before


@pytest.mark.parametrize(("flags", "column"), [((), 0), (("--nights",), 1)])
def test_the_export_opens_in_excel_and_a_name_stays_text(client, flags, column):
    misread = ["=1+1", "007", "3-1", "1E5", "１２", "3月1日", "Mar 5", "50%", "TRUE", "@家", "-_-"]
    plain = ['奶奶,"好"', "May", "No.3", "小明 2", "R2D2"]
    client.ledger.write(night_of(dict.fromkeys([*misread, *plain], 0)))
    client.ledger.close_night()
    status, out, _ = paodekuai("ledger", "--csv", *flags)
    names = [row[column] for row in csv.reader(out.splitlines())][1:]
    assert (status, out[0], names) == (0, "\ufeff", [*(f"'{name}" for name in misread), *plain])


def test_each_night_has_a_line_for_each_person_under_their_lasting_id(ledger):
    ledger.close_night()
    pages, nights = (lines_of("ledger", "--json", *flags) for flags in ((), ("--nights",)))
    assert [(each["name"], each["place"], each["deals"], each["points"]) for each in nights] == [
        ("奶奶", 1, 2, 20),
        ("二叔", 2, 2, -8),
        ("玥玥", 3, 2, -12),
        ("玥玥", 1, 1, 9),
        ("外婆", 2, 1, -4),
        ("二叔", 3, 1, -5),
    ]
    assert {(each["name"], each["id"]) for each in nights} == {(each["name"], each["id"]) for each in pages}
    assert len({each["night"] for each in nights}) == 2


def lines_of(*command):
    status, out, err = paodekuai(*command)
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


def test_the_version_2_sample_opens_whole(home):
    home.mkdir()
    shutil.copy(SAMPLES / "career-version-2.db", home / "career.db")
    pages = [tuple(page.values())[:4] for page in lines_of("ledger", "--json")]
    assert pages == [("奶奶", 2, 3, 16), ("玥玥", 2, 3, -3), ("二叔", 2, 3, -13)]
    assert lines_of("career", "--json")[0]["coins"] == 3080


def test_the_version_3_sample_opens_whole(home, client):
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "career-version-3.db", home / "career.db")
    client.ledger.look_up_acquaintances()
    pages = client.ledger.summary().pages
    assert [(page.name, page.nights, page.deals, page.points, len(page.merged)) for page in pages] == [
        ("小明", 2, 4, 66, 0),
        ("玥玥", 2, 3, -3, 0),
        ("奶奶", 4, 7, -7, 1),
        ("二叔", 2, 3, -13, 0),
        ("小明 2", 2, 4, -43, 1),
    ]
    assert (pages[2].id, client.ledger.acquaintances.admitted) == ("pf891ac09b681cb0", {"p4262048d7ba5fbe"})


def test_a_guest_reopens_a_lost_hosts_night_which_then_goes_in_its_own_ledger(room, client):
    rig = room(options={"players": 2})
    (owner,), guest = rig.guests, visit(rig, client)
    guest.prepare()
    soon(rig, guest, lambda: owner.room.can_start)
    owner.send(GoOn())
    soon(rig, guest, lambda: guest.latest)
    guest.set_auto(True)
    soon(rig, guest, lambda: rig.pump(0.5) or (not owner.awaited and owner.act()) or guest.night.deals)
    ledger, points = FamilyLedger(client.career, client.translate), guest.night.standing(guest.room.you).points
    rig.crash()
    guest.close()
    assert totals(ledger) == {}
    heir = RoomSession.taking_over(client, unfinished_copy())
    soon(rig, heir, lambda: heir.night)
    heir.leave()
    assert (heir.room.mine, totals(ledger)["玥玥"], unfinished_copy()) == (True, (1, 1, points), None)


def test_an_old_host_who_joins_the_new_one_counts_the_night_once_and_drops_its_room(home, monkeypatch):
    def on(computer, act):
        monkeypatch.setenv("PAODEKUAI_HOME", str(home / computer))
        return act()

    def until(done):
        def step():
            for computer, session in sessions.items():
                on(computer, partial(session.poll, 0))
            return done()

        eventually(step, 20)

    def play_a_deal(host, guest):
        deals = len(host.night.deals) + 1
        guest.prepare()
        until(lambda: host.room.can_start)
        host.hosting.room.tables.hurried = True
        host.send(GoOn())
        until(lambda: host.latest and guest.latest)
        for each in (host, guest):
            each.set_auto(True)
        until(lambda: len(host.deals) == len(guest.deals) == len(guest.night.deals) == deals)

    with ExitStack() as stack:
        old, new = (stack.enter_context(closing(on(at, lambda: Client(translator("en"), LOOPBACK)))) for at in "ab")
        plan = RoomPlan(Terms.of(rule_set(players=2), deals=3)).room(Face("tiger", "爸爸"))
        host = on("a", lambda: RoomSession.opening(old, plan, free_port()))
        guest = on("b", lambda: RoomSession.joining(new, host.connection.address, Face("fox", "玥玥")))
        sessions = {"a": host, "b": guest}
        until(lambda: host.night and guest.night)
        play_a_deal(host, guest)
        on("a", host.close)
        on("b", guest.close)

        heir = on("b", lambda: RoomSession.taking_over(new, unfinished_copy()))
        stack.callback(heir.close)
        back = on("a", lambda: RoomSession.joining(old, heir.connection.address, Face("tiger", "爸爸")))
        stack.callback(back.close)
        sessions = {"a": back, "b": heir}
        until(lambda: back.night and heir.night)
        assert back.room.you == host.room.you
        play_a_deal(heir, back)
        on("a", back.leave)
        on("b", heir.leave)

        expected = {each.name: (1, 2, each.points) for each in heir.night.listed}
        assert [totals(FamilyLedger(each.career, each.translate)) for each in (old, new)] == [expected, expected]
        assert (set(expected), on("a", lambda: left_behind(old))) == ({"爸爸", "玥玥"}, None)


def test_an_old_host_that_never_saved_a_deal_still_gets_the_night_in_its_ledger(room, client):
    rig = room(options={"players": 2}, deals=1)
    earlier = RoomPlan(rig.hosting.room.data.terms).room(Face("tiger", "玥玥"))
    earlier.night.id = rig.hosting.room.night.night
    (file := room_file(earlier.id)).save(SavedRoom(earlier, 1))
    file.release()
    rig.join("二叔")
    rig.start()
    rig.finish_deal()
    guest = visit(rig, client)
    soon(rig, guest, lambda: guest.night)
    guest.leave()
    assert (totals(client.ledger)["二叔"], left_behind(client)) == ((1, 1, rig.guests[1].room.me.score), None)


def test_a_host_who_stops_for_today_tells_the_guests_and_is_offered_the_room_again(client):
    host = RoomSession.opening(client, RoomPlan(Terms.of(rule_set(players=2))).room(Face("tiger")), free_port())
    guest = Guest(host.connection.address, Hello(PROTOCOL, new_token(), "玥玥"))

    def until(done):
        eventually(lambda: (host.poll(0), guest.pump(0.01), done())[-1], 20)

    until(lambda: guest.room)
    guest.prepare()
    until(lambda: host.room and host.room.can_start)
    host.send(GoOn())
    until(lambda: guest.latest and host.latest)
    host.adjourn()
    until(lambda: guest.link.trouble)
    guest.close()
    again = left_behind(client).resume()
    eventually(lambda: (again.poll(0), again.latest)[-1], 20)
    again.leave()
    assert (guest.link.trouble, again.latest.private.hand) == (DisconnectReason.ADJOURNED, host.latest.private.hand)
