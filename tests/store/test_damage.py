"""DAMAGES=400 runs the long version."""

import os
import random
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

import pytest
from msgspec.structs import replace

from game.career.counting.ladder import Round
from game.career.summaries import Filter, Played
from game.client.client import Client
from game.coach.claims import Code
from game.coach.habits import Schedule, Slip
from game.profile.career_match import new_match
from game.profile.coaching import Coaching
from game.profile.counting import CountingRecord
from game.profile.daily_page import marks_of
from game.profile.opponents import count_stage_deal, face_of, opponent
from game.protocol.values import Face
from game.rules import PRESETS, Deal, Record
from game.store import database, deal_list, learning
from game.text.language import translator
from tests.rigs.screens.career_screens import played_out
from tests.store.test_database import career_at, play, problems

NOON = datetime(2026, 12, 25, 12)
SECTOR = 512
GUISES = ("tiger", "bean", "pebble", "auntie")


def everything(career):
    """What the screens and the commands read."""
    career.now = lambda: NOON
    deals, figures, today = career.deals(), career.figures(), career.so_far_today()
    lines = career.database.read(lambda db: deal_list.lines(db, Filter(), 99))
    learnt = Coaching(career).rank(), Coaching(career).book(), CountingRecord(career).progress()
    shown = learnt, today, figures, lines, marks_of(career, NOON.date()), career.unfinished()
    return (
        *shown,
        list(career.every_deal()),
        [career.deal(number + 1) for number in range(deals)],
        career.puzzle_stars(),
        [opponent(career, key) for key in GUISES[1:]],
    )


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    """A folder whose backup holds all that its database does, and what that is."""
    folder, rng = tmp_path_factory.mktemp("filled"), random.Random(0)
    with career_at(folder / "career.db") as career:
        for number in range(14):
            career.now = lambda number=number: NOON - timedelta(hours=5 * (13 - number))
            rules = rng.choice(list(PRESETS.values()))
            saved, deal = new_match(rules, "easy", 3, True), Deal.shuffled(rules, rng)
            unaided = frozenset(range(number)) if number % 3 else None
            career.keep_deal(Played(str(number), Record(played_out(deal), 10), 0, "easy", GUISES, unaided), saved)
            career.forget(saved.id)
        career.keep(replace(saved, match=replace(saved.match, deal=deal.play(deal.view().legal_plays()[0]))))
        career.database.write(lambda db: learning.earn(db, 3))
        Coaching(career).reschedule(Slip("4", 1, Code.BREAKS_RUN, 2.5), Schedule(2, 1, NOON.date()))
        count_stage_deal(career, played_out(deal), 0, [Face("tiger"), face_of("bean")])
        CountingRecord(career).keep(Round("0123456789abcdef", 1, 2, None, (("single", True), ("high", False))))
        career.solve(NOON.date(), 1, 2)
        return folder, everything(career)


@pytest.fixture
def path(filled, tmp_path):
    return shutil.copytree(filled[0], tmp_path / "copy") / "career.db"


def zero_sector_of(data, text):
    start = data.index(text) // SECTOR * SECTOR
    return data[:start] + bytes(SECTOR) + data[start + SECTOR :]


def damaged(data, rng):
    used = [start for start in range(0, len(data), SECTOR) if any(data[start : start + SECTOR])]
    start, way = rng.choice(used), rng.choice(["zero", "zero", "noise", "cut", "flip", "page"])
    if way == "cut":
        return data[: rng.randrange(len(data))]
    if way == "flip":
        at = rng.choice([at for at in range(start, start + SECTOR) if data[at]])
        return data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :]
    start, size = (start // 4096 * 4096, 4096) if way == "page" else (start, SECTOR)
    return data[:start] + (rng.randbytes(size) if way == "noise" else bytes(size)) + data[start + size :]


@pytest.mark.parametrize("small", [database.SMALL, 0], ids=["short history", "long history"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-1500],
        lambda data: zero_sector_of(data, b'"plays"'),
        lambda data: data.replace(b'"stake":10', b'"stake":11'),
        lambda data: data[:18] + b"\3" + data[19:],
        lambda data: data[:60] + bytes(4) + data[64:],
    ],
    ids=["emptied", "cut", "match zeroed", "match altered", "write version", "schema version"],
)
def test_damage_is_restored_kept_and_told(filled, path, damage, small, monkeypatch):
    monkeypatch.setattr(database, "SMALL", small)
    path.write_bytes(bad := damage(path.read_bytes()))
    with career_at(path) as career:
        assert everything(career) == filled[1]
        assert problems(career).count("restored") == 1
    assert path.with_name("career.damaged.db").read_bytes() == bad


def test_random_damage_never_crashes_and_loses_nothing_that_the_backup_held(filled, tmp_path):
    rng, restored, tries = random.Random(0), 0, int(os.environ.get("DAMAGES", "40"))
    for number in range(tries):
        path = shutil.copytree(filled[0], tmp_path / str(number)) / "career.db"
        path.write_bytes(bad := damaged(path.read_bytes(), rng))
        with career_at(path) as career:
            assert everything(career) == filled[1], number
            if problems(career):
                restored += 1
                assert path.with_name("career.damaged.db").read_bytes() == bad
            play(career, "next")
    print(f"\n{restored} of {tries} were restored; the damage to the others fell where nothing was stored")
    assert restored > tries / 2


def test_random_damage_to_one_of_several_profiles_costs_nobody_anything(filled, tmp_path, monkeypatch):
    rng, folders, restored = random.Random(1), ["", "profiles/player-a", "profiles/player-b"], 0
    for number in range(tries := int(os.environ.get("DAMAGES", "6"))):
        monkeypatch.setenv("PAODEKUAI_HOME", str(home := tmp_path / str(number)))
        for folder in folders:
            shutil.copytree(filled[0], home / folder)
        path = home / (hit := folders[number % 3]) / "career.db"
        path.write_bytes(damaged(path.read_bytes(), rng))
        with closing(Client(translator("en"))) as client:
            for folder in folders:
                client.switch_to(folder)
                assert everything(client.career) == filled[1], number
                restored += len(told := client.problems())
                assert folder == hit or told == []
    assert restored > tries / 3


def test_a_practised_mistake_whose_deal_is_misread_as_another_does_not_become_a_second_one(filled, path):
    path.write_bytes(path.read_bytes().replace(b"4breaks_run", b"6breaks_run"))
    with career_at(path) as career:
        assert (everything(career), "restored" in problems(career)) == (filled[1], True)


def spoil_a_record(path, number):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE deals SET record = zeroblob(length(record)) WHERE id = ?", [number])


def test_a_long_history_opens_at_once_and_is_restored_in_the_background_before_its_backup_is_touched(
    filled, path, monkeypatch
):
    monkeypatch.setattr(database, "SMALL", 0)
    spoil_a_record(path, 3)
    with career_at(path) as career:
        assert (career.deals(), problems(career)) == (14, "")
        career.database.back_up()
    assert "restored" in problems(career)
    with career_at(path) as career:
        assert (everything(career), problems(career)) == (filled[1], "")


def test_what_came_after_the_backup_is_rescued_if_it_can_be_read(filled, path):
    with career_at(path) as career:
        play(career, "later")
        expected = everything(career)
    shutil.copy(filled[0] / "career.backup.db", path.parent)
    spoil_a_record(path, 3)
    with career_at(path) as career:
        assert (everything(career), "restored" in problems(career)) == (expected, True)


def test_without_a_backup_only_the_damaged_deal_is_lost(filled, path):
    path.with_name("career.backup.db").unlink()
    spoil_a_record(path, 3)
    with career_at(path) as career:
        assert (career.deals(), career.wallet(), len(career.unfinished())) == (13, filled[1][1].wallet, 1)
        assert "no good backup" in problems(career)


def test_a_damaged_backup_is_replaced_and_never_restored_from(filled, path):
    spoil_a_record(backup := path.with_name("career.backup.db"), 3)
    with career_at(path) as career:
        assert (everything(career), problems(career)) == (filled[1], "")
        career.database.back_up()
    with career_at(shutil.copy(backup, path.with_name("other.db"))) as career:
        assert (everything(career), problems(career)) == (filled[1], "")
