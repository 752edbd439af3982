import os
import shutil
import subprocess
import sys

import pytest

from game.protocol.table import Phase
from game.store.files import remove_old_drafts
from game.store.identities import lock_identity
from game.store.rooms import lock_room, lock_ticket
from tests.commands import SAMPLES


def install(home, version):
    for folder, kind in (("rooms", "room"), ("seats", "ticket")):
        (home / folder).mkdir(parents=True)
        shutil.copy(SAMPLES / f"{kind}-format-{version}.json", home / folder / "sample.json")
    return home / "rooms" / "sample.json"


def anything(_found):
    return True


def test_the_format_1_room_goes_on_with_the_same_seats_and_totals(home, room):
    install(home, 1)
    file, ticket = lock_ticket(anything, [])
    file.release()
    rig = room(owner=False)
    rig.close()
    rig.host(lock_room(anything, []), port=0)
    owner, guest, _ = (rig.join(token=member.token) for member in rig.hosting.room.roster.members)
    rig.pump()
    seen = guest.latest
    assert (guest.link.hello.token, guest.room.room, guest.room.me.name) == (ticket.token, ticket.room, ticket.name)
    assert (seen.seat, seen.totals, len(seen.board.history), seen.terms.clock) == (1, (40, 80, -120), 4, 30)
    assert (owner.room.mine, [person.score for person in seen.people]) == (True, [40, 80, -120])
    rig.hosting.room.tables.hurried = True
    rig.finish_deal()
    assert (guest.latest.phase, sum(guest.latest.totals)) == (Phase.SETTLED, 0)


def test_the_format_2_room_and_ticket_open_whole(home):
    install(home, 2)
    (file, ticket), (room_file, saved) = lock_ticket(anything, []), lock_room(anything, [])
    file.release()
    room_file.release()
    data, leaver = saved.data, saved.data.roster.by_token(ticket.token)
    assert (ticket.left, ticket.room, leaver.name, leaver.present) == (True, data.id, "走了", False)
    assert (leaver.score, data.pin) == (data.tables[0].match.scores[0].points[1], "8866")
    assert [member.name for member in data.roster.seats[0]] == ["", "新人", "二叔"]
    assert (len(data.tables[0].match.deal.board.history), len(data.night.deals)) == (3, 1)


def test_the_format_3_room_opens_whole(home):
    (home / "rooms").mkdir(parents=True)
    shutil.copy(SAMPLES / "room-format-3.json", home / "rooms" / "sample.json")
    file, saved = lock_room(anything, [])
    file.release()
    data = saved.data
    assert [(each.name, each.score, each.identity) for each in data.roster.members] == [
        ("P0", -42, "p7cc25f98e2bedbb"),
        ("P1", 59, "p15bd9dcf1d543bc"),
        ("P2", -17, "p7a3628c7879f1fd"),
    ]
    assert ([each.face.name for each in data.removed], data.spent, data.secret) == (["P3"], True, "344498c9927f25fd")
    assert (data.night.deals[0].line.key, len(data.tables[0].match.deal.board.history)) == ("232447822d9f", 7)


def test_the_windows_player_keeps_one_key_and_a_second_copy_of_the_game_gets_another(home):
    (home / "identities").mkdir(parents=True)
    shutil.copy(SAMPLES / "identity-format-1.json", home / "identities" / "own.json")

    def keys(*names):
        locked = [lock_identity(name, own=False) for name in names]
        for file, _key in locked:
            file.release()
        return [key for _file, key in locked]

    own, second = keys("小玥", "二叔")
    assert (own, second != own, keys("二叔", "小玥")) == ("167b6406a797a030f82b7b2d6b67304b", True, [second, own])


@pytest.mark.parametrize(
    ("was", "now", "cause"),
    [
        ('"deck":48', '"deck":48,"jokers":2', "jokers"),
        ('"stake"', '"ante":1,"stake"', "ante"),
        (":1,", ":99,", "newer"),
    ],
)
def test_a_room_that_this_version_cannot_play_on_is_left_as_it_is_and_reported(home, was, now, cause):
    path, problems = install(home, 1), []
    path.write_text(text := path.read_text("utf-8").replace(was, now, 1), "utf-8")
    assert (lock_room(anything, problems), cause in str(problems[1]), path.read_text("utf-8")) == (None, True, text)


@pytest.mark.skipif(sys.platform == "win32", reason="there a draft is protected by being open")
def test_a_killed_games_drafts_are_removed_and_a_running_ones_are_not(home):
    dead = subprocess.run([sys.executable, "-c", "import os; print(os.getpid())"], capture_output=True, text=True)
    (home / "rooms").mkdir(parents=True)
    kept = {home / f"settings.json.{os.getpid()}.tmp", home / "notes.tmp"}
    left = [f"{name}.{int(dead.stdout)}.tmp" for name in ("career.backup", "career.db", "rooms/ab.json")]
    for path in (*kept, *(home / name for name in (*left, f"{left[0]}-journal"))):
        path.touch()
    remove_old_drafts()
    assert set(home.rglob("*.tmp*")) == kept
