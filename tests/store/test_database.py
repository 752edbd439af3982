"""KILLS=200 runs the long version of the kill test."""

import os
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager

import pytest

from game.career.summaries import Played
from game.profile.career import Career
from game.profile.career_match import left_unfinished, new_match
from game.protocol.values import MASCOTS
from game.rules import Deal, Record, rule_set
from game.store import history, schema
from game.store.audit import is_whole
from game.store.database import Database
from game.store.players import every_player
from tests.commands import ROOT, SAMPLES
from tests.rigs.screens.career_screens import played_out

RECORD = Record(played_out(Deal.shuffled(rule_set(), random.Random(2))), 10)
PLAYER = """
import sys, time
from pathlib import Path
from game.career.tasks import tasks_for
from game.profile.career import Career, deal_key
from game.client.client import Client
from game.profile.career_match import left_unfinished, new_match
from game.profile.profile import Profile
from game.rules import rule_set
from game.store.database import Database
from game.table.mover import think_here
from game.text.language import translator
from tests.rigs.solo import resume, table_at

client = Client(translator("en"))
client.workers.think = think_here
client.profile = Profile(career := Career(Database(Path(sys.argv[1]))), client.workers)
print("started", flush=True)
while True:
    match = resume(client, saved := left_unfinished(career) or new_match(rule_set(), "easy", 3, True))
    table = table_at(match)
    match.set_auto(True)
    while not table.match.finished:
        match.poll(5)
        if sys.argv[2:]:  # Pauses leave the other copy a turn at the file, as any real game does.
            career.wallet()
            time.sleep(0.01)
        if table.match.deal.winner is not None:
            print(deal_key(saved.id, table.match.deal), flush=True)
            for task in tasks_for(career.today()):
                career.claim(career.today(), task.key)
            if not table.match.finished:
                match.go_on()
    match.close()
    assert not career.database.problems, career.database.problems
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "career.db"


@contextmanager
def career_at(path):
    with closing(Database(path)) as database:
        yield Career(database)


def play(career, *keys):
    for key in keys:
        career.keep_deal(Played(key, RECORD, 0, "easy", MASCOTS), new_match(rule_set(), "easy", 1, True))


def deals(career):
    return career.deals()


def problems(career):
    return " ".join(map(str, career.database.problems))


def stored_keys_if_sound(path):
    with closing(sqlite3.connect(path)) as db:

        def one(query):
            return db.execute(query).fetchone()[0]

        assert one("PRAGMA integrity_check") == "ok"
        assert one("SELECT coins FROM wallet") == one("SELECT coalesce(sum(amount), 0) FROM ledger") >= 0
        assert one("SELECT count(*) FROM deals") == one("SELECT count(*) FROM ledger WHERE key GLOB 'deal *'")
        assert one("SELECT count(*) FROM deals") == one("SELECT coalesce(sum(deals), 0) FROM totals")
        return {key for (key,) in db.execute("SELECT key FROM deals")}


@contextmanager
def player(path, *flags, program=PLAYER):
    with subprocess.Popen(
        [sys.executable, "-c", program, path, *flags], cwd=ROOT, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            assert process.stdout.readline() == "started\n"
            yield process
        finally:
            process.kill()


def test_a_process_killed_at_random_moments_loses_no_finished_deal(path):
    rng, finished = random.Random(0), set()
    with career_at(path) as career:
        play(career, "first")
    for _ in range(int(os.environ.get("KILLS", "10"))):
        with player(path) as process:
            finished.add(process.stdout.readline().strip())
            time.sleep(rng.uniform(0, 0.25))
            assert process.poll() is None
            process.kill()
            finished.update(process.stdout.read().split("\n")[:-1])
        assert finished <= stored_keys_if_sound(path)


SWITCHER = """
import itertools, sys
from pathlib import Path
from game.client.career_files import load_career
from game.client.client import Client
from game.client.household import Household
from game.protocol.values import Face
from game.store.history import played_from
from game.store.players import present_players
from game.text.language import translator

def play(career, key):
    row = file.played[0][0]
    career.keep_deal(played_from(key, row.record, row.seat, "lan", row.mascots, None))

client, file = Client(translator("en")), load_career(Path(sys.argv[1]))
household = Household(client)
print("started", flush=True)
for number in itertools.count():
    for each in present_players():
        client.switch_to(each.folder)
        play(client.career, key := f"{sys.argv[2]}-{number}")
        print(each.folder, key, flush=True)
    if number < 2:
        household.delete(folder := household.add(Face("cat", f"{sys.argv[2]} {number}"), None, False))
        household.bring_back(folder)
        household.take_in(file, folder)
"""


def test_a_process_killed_while_it_adds_imports_and_switches_players_loses_nobodys_deal(home):
    rng, finished, file = random.Random(0), set(), SAMPLES / "career-format-1.paodekuai"
    for kill in range(int(os.environ.get("KILLS", "3"))):
        with player(file, str(kill), program=SWITCHER) as process:
            finished.add(process.stdout.readline().removesuffix("\n"))
            time.sleep(rng.uniform(0.02, 0.3))
            assert process.poll() is None
            process.kill()
            finished.update(process.stdout.read().split("\n")[:-1])
        stored = set()
        for each in every_player():
            with career_at(path := home / each.folder / "career.db") as career:
                keys = {career.deal(number + 1).key for number in range(career.deals())}
                assert (problems(career), is_whole(path, career.database.backup)) == ("", True)
            assert sum(" " in key for key in keys) in (0, 8)  # An import is whole, or not begun.
            stored |= {f"{each.folder} {key}" for key in keys}
        assert finished <= stored


def test_two_copies_that_start_together_share_one_sound_database(path):
    with ExitStack() as stack:
        copies = [stack.enter_context(player(path, "pause")) for _ in range(2)]
        finished = {copy.stdout.readline().strip() for _ in range(3) for copy in copies}
    assert (len(finished), "" in finished) == (6, False)
    assert finished <= stored_keys_if_sound(path)


def test_the_version_1_sample_opens_whole_and_after_a_migration(path, monkeypatch):
    shutil.copy(SAMPLES / "career-version-1.db", path)
    for later in ([], ["ALTER TABLE wallet ADD COLUMN gems INTEGER;\nCREATE TABLE later (x);"]):
        monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS + later)
        with career_at(path) as career:
            assert (career.wallet(), deals(career), problems(career)) == ((3080, 50), 2, "")
            assert career.database.read(lambda db: history.load(db, 2)).record.settlement.points == (120, -70, -50)
            assert len(left_unfinished(career).match.deal.board.history) == 5
            assert career.database.read(lambda db: db.execute("PRAGMA user_version").fetchone()) == (
                len(schema.MIGRATIONS),
            )


def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    shutil.copy(SAMPLES / "career-version-1.db", path)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "DROP TABLE deals;\nNOT SQL;"])
    with career_at(path) as career, pytest.raises(sqlite3.OperationalError):
        career.wallet()
    assert len(stored_keys_if_sound(path)) == 2


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"junk" * 999,
        lambda data: data[:5000],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
)
def test_a_damaged_database_is_set_aside_and_restored_from_its_backup(path, damage):
    with career_at(path) as career:
        play(career, "a")
        before = career.wallet()
    path.write_bytes(damaged := damage(path.read_bytes()))
    with career_at(path) as career:
        assert (career.wallet(), deals(career)) == (before, 1)
        assert "restored" in problems(career)
        play(career, "b")
    assert path.with_name("career.damaged.db").read_bytes() == damaged
    assert stored_keys_if_sound(path) == {"a", "b"}


def test_with_a_damaged_backup_too_the_game_starts_afresh_and_says_so(path):
    for file in (path, path.with_name("career.backup.db")):
        file.write_bytes(b"junk" * 999)
    with career_at(path) as career:
        play(career, "a")
        assert (deals(career), "afresh" in problems(career)) == (1, True)


def test_data_from_a_newer_version_is_left_untouched(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with career_at(path) as career:
        play(career, "a")
        assert (deals(career), "newer version" in problems(career)) == (1, True)
    assert (path.read_bytes(), list(path.parent.glob("*.db"))) == (before, [path])


@pytest.mark.parametrize("pragma", ["max_page_count = 1", "query_only = 1"], ids=["full", "read-only"])
def test_on_a_full_or_read_only_disk_play_goes_on_with_the_old_coins_and_says_so(path, pragma):
    with career_at(path) as career:
        play(career, "a")
        career.database.read(lambda db: db.execute(f"PRAGMA {pragma}").fetchall())
        play(career, *map(str, range(30)))
        assert (deals(career), problems(career).count("Nothing is being saved")) == (31, 1)
    assert len(stored_keys_if_sound(path)) == 31


def test_without_a_folder_to_save_in_play_goes_on_and_is_saved_once_there_is_one(tmp_path):
    (folder := tmp_path / "folder").write_text("a file in the folder's place")
    with career_at(folder / "career.db") as career:
        play(career, "a")
        career.database.when_saved((saved := []).append)
        career.database.retry(now=True)
        assert (deals(career), "Nothing is being saved" in problems(career)) == (1, True)
        assert (career.database.owes, saved) == (True, [])
        folder.unlink()
        career.database.retry(now=True)
        assert (deals(career), career.database.owes, saved) == (1, False, [True])
        assert (stored_keys_if_sound(folder / "career.db"), "works again" in problems(career)) == ({"a"}, True)


def test_a_database_copied_in_from_another_computer_is_not_taken_for_damage(path):
    with career_at(path) as career:
        play(career, "a", "b", "c")
    shutil.copy(SAMPLES / "career-version-1.db", path)
    with career_at(path) as career:
        assert (career.wallet(), deals(career), problems(career)) == ((3080, 50), 2, "")


def test_a_saved_match_with_an_unknown_option_is_kept_and_reported_but_not_played(path):
    shutil.copy(SAMPLES / "career-version-1.db", path)
    with closing(sqlite3.connect(path)) as db, db:
        (data,) = db.execute("SELECT data FROM sittings").fetchone()
        db.execute("UPDATE sittings SET data = ?", [newer := data.replace(b'"deck":48', b'"deck":48,"jokers":2')])
    with career_at(path) as career:
        assert (left_unfinished(career), left_unfinished(career), problems(career)) == (None, None, "")
        assert [("jokers" in str(problem)) for problem in career.problems] == [False, True]
        assert career.database.read(lambda db: db.execute("SELECT data FROM sittings").fetchall()) == [(newer,)]
