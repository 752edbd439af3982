"""MERGES=200 runs the long version of the property test."""

import gzip
import json
import os
import pickle
import random
import shutil
from contextlib import ExitStack, closing
from datetime import datetime, timedelta
from functools import cache

import msgspec
import pytest

from game.career import standing
from game.career.achievements import ACHIEVEMENTS
from game.career.cosmetics import COSMETICS
from game.career.summaries import LAN, Played
from game.career.tasks import tasks_for
from game.coach import rating
from game.coach.claims import Code
from game.coach.habits import Slip
from game.ledger.book import FamilyLedger
from game.profile.career import Career
from game.profile.career_match import new_match
from game.profile.coaching import Coaching
from game.profile.counting import CountingRecord
from game.profile.earnings import Earnings
from game.profile.opponents import count_stage_deal, face_of, opponent
from game.profile.transfer import export_career, merge_career, read_career
from game.protocol.values import Face
from game.rules import PRESETS, Deal, Malformed, Record, rule_set
from game.store import career_format, learning
from game.store.audit import is_whole
from game.store.career_format import Owner
from game.store.database import Database
from game.store.reviews import StoredReview
from game.text.language import translator
from tests.commands import SAMPLES
from tests.rigs import quick_coach
from tests.rigs.canned_reviews import canned, fill
from tests.rigs.screens.career_screens import played_out

OWNER = Owner("p0123456789abcde", "奶奶", "panda")
NOON = datetime(2026, 12, 21, 12)
GUISES = ("tiger", "bean", "pebble", "auntie")
SAMPLE = (SAMPLES / "career-format-1.paodekuai").read_bytes


@cache
def reviewed_deal(number):
    rng = random.Random(number)
    rules = rng.choice(list(PRESETS.values())) if number % 4 else rule_set("guanpai", shutout_bid=True)
    record = Record(played_out(Deal.shuffled(rules, rng)), 100)
    return record, quick_coach.reviewed(record, 0)


@pytest.fixture
def career_in(tmp_path):
    with ExitStack() as stack:

        def opened(name, like=None):
            """With `like`, it begins as a copy of that file, which is also its backup."""
            (folder := tmp_path / str(name)).mkdir()
            for file in ("career.db", "career.backup.db") if like else ():
                shutil.copy(like, folder / file)
            database = stack.enter_context(closing(Database(folder / "career.db")))
            database.back_up = lambda: None  # The backup stays as it was before any import.
            database.read(lambda db: None)
            database._worker.submit(lambda: database._connection.execute("PRAGMA synchronous = OFF")).result()
            return Career(database, lambda: NOON)

        yield opened


def live(career, rng, steps, start=NOON):
    """Plays, learns, earns and spends, several times a minute and over several days."""
    earnings, coaching, now = Earnings(career), Coaching(career), start
    for _ in range(steps):
        now += timedelta(minutes=rng.choice([0, 0, 0, 1, 1440]))
        career.now = lambda now=now: now
        record, review = reviewed_deal(rng.randrange(12))
        match rng.choice(["deal", "deal", "deal", "deal", "claim", "puzzle", "buy", "stage", "drill", "drill"]):
            case "deal":
                kind, key = rng.choice(["coins", "coins", "practice", LAN]), f"{rng.getrandbits(64):x} 0"
                saved = None if kind == LAN else new_match(record.deal.rules, "easy", 1, kind == "coins")
                career.keep_deal(Played(key, record, 0, "easy" if saved else LAN, GUISES, frozenset(range(40))), saved)
                if rng.random() < 0.8:
                    coaching.keep(record, review, key)
            case "claim":
                earnings.sign_in(), earnings.claim_achievements(ACHIEVEMENTS), earnings.take_level_up()
                for task in tasks_for(now.date()):
                    career.claim(now.date(), task.key)
            case "puzzle":
                career.solve(NOON.date(), rng.randrange(3), rng.randint(1, 3))
            case "buy":
                earnings.buy(COSMETICS[rng.choice(["porcelain", "hunan", "waves"])])
            case "stage":
                career.earn({f"stage {rng.randint(1, 3)} star 1": 100})
                count_stage_deal(career, record.deal, 0, [Face("tiger"), face_of("bean")])
                count_cards(career, rng)
            case "drill" if career.deals():
                first = career.deal(1)
                number = quick_coach.reviewed(first.record, 0).decisions[-1].number
                slip = Slip(first.key, number, Code.BREAKS_RUN, 2.5)
                when = career.database.read(lambda db, slip=slip: learning.schedule(db, slip))
                coaching.reschedule(slip, when.after(rng.random() < 0.5, now.date()))
    career.now = lambda: NOON


def count_cards(career, rng):
    record = CountingRecord(career)
    for _answer in range(rng.randint(1, 7)):
        playing = record.progress().begin(f"{rng.getrandbits(64):016x}", rng.choice([None, None, None, "pair"]))
        record.keep(playing.after(playing.topics()[len(playing.answers)], rng.random() < 0.8))


def exported(career):
    return export_career(career.database, OWNER)


def take_in(career, data):
    new = merge_career(career.database, pickle.loads(pickle.dumps(read_career(data))))
    assert is_whole(career.database.path, career.database.backup)
    return new


def lines_of(data):
    return [json.loads(line) for line in gzip.decompress(data).splitlines()]


def file_of(lines):
    return gzip.compress(b"".join(json.dumps(line, separators=(",", ":")).encode() + b"\n" for line in lines))


def everything(career):
    """What the screens read, and all that would travel on. Nothing shows when a payment was made."""
    shown = career.so_far_today(), career.figures(), career.figures(True), Earnings(career).holdings()
    learnt = Coaching(career).overview(), Coaching(career).book(), [opponent(career, key) for key in GUISES[1:]]
    lines = [line | {"at": ""} if line.get("type") == "payment" else line for line in lines_of(exported(career))]
    return shown, (learnt, CountingRecord(career).progress()), list(career.every_deal()), lines


@pytest.mark.parametrize("seed", range(int(os.environ.get("MERGES", "4"))))
def test_two_diverged_copies_merge_to_the_same_career_in_either_order_and_twice(career_in, seed):
    rng, laptop, server = random.Random(seed), career_in("laptop"), career_in("server")
    laptop.earn({"tutorial": rng.choice([0, 6000, 12000])})
    live(laptop, rng, 10)
    take_in(server, exported(laptop))
    assert everything(server) == everything(laptop)
    for round in range(2):
        for career in (laptop, server):
            live(career, rng, 12, NOON + timedelta(round))
            shutil.copy(career.database.path, career.database.backup)
        files = exported(laptop), exported(server)
        keys = [{line["key"] for line in lines_of(data) if line.get("type") == "deal"} for data in files]
        assert (take_in(laptop, files[1]), take_in(server, files[0])) == (
            len(keys[1] - keys[0]),
            len(keys[0] - keys[1]),
        )
        assert (merged := everything(laptop)) == everything(server)
        for career, other in ((laptop, server), (server, laptop)):
            assert [take_in(career, data) for data in (*files, exported(other))] == [0, 0, 0]
            assert (everything(career), career.database.problems) == (merged, [])


def test_each_payment_and_purchase_counts_once_and_what_was_spent_twice_is_forgiven_once(career_in):
    laptop, server = career_in("laptop"), career_in("server")
    laptop.earn({"tutorial": 10_000})
    take_in(server, exported(laptop))
    for career, stars in ((laptop, 1), (server, 3)):
        assert Earnings(career).buy(COSMETICS["porcelain"])
        career.solve(NOON.date(), 0, stars)
    take_in(laptop, exported(server))
    assert laptop.wallet() == (3000 + 10_000 - 4000 + 100, 40)
    server.earn({"stage 1 star 1": 5000})
    assert Earnings(laptop).buy(COSMETICS["hunan"]) and Earnings(server).buy(COSMETICS["waves"])
    take_in(laptop, old := exported(server))
    assert (laptop.wallet().coins, laptop.owned() >= {"porcelain", "hunan", "waves"}) == (0, True)
    laptop.earn({"stage 2 star 1": 300})
    take_in(laptop, old), take_in(server, exported(laptop))
    assert laptop.wallet() == server.wallet() == (300, 80)


def test_the_rating_and_the_credit_follow_the_deals_own_times(career_in, monkeypatch):
    for module in (rating, standing):
        monkeypatch.setattr(module, "PLACEMENT", 3)
    whole, early, late = career_in("whole"), career_in("early"), career_in("late")
    for number in range(6):
        record, review = reviewed_deal(number)
        for career in (whole, early if number < 4 else late):
            career.now = lambda number=number: NOON + timedelta(number)
            career.keep_deal(Played(str(number), record, 0, LAN, GUISES, frozenset(range(99))))
            Coaching(career).keep(record, review, str(number))
    take_in(late, exported(early))
    merged, wanted = (Coaching(each).collection(0, 99) for each in (late, whole))
    assert (merged.honours[:3], merged.best) == (wanted.honours[:3], wanted.best)
    assert [each[2:] for each in merged.exhibits] == [each[2:] for each in wanted.exhibits] != []
    assert len(set(Coaching(whole).standing().trend)) == 4
    assert Coaching(late).standing() == Coaching(whole).standing()
    assert (late.figures(), list(late.every_deal())) == (whole.figures(), list(whole.every_deal()))
    assert late.wallet().xp == whole.wallet().xp


def test_one_merged_deal_moves_the_rating_no_more_than_a_new_one(career_in):
    here, there = career_in("here"), career_in("there")
    fill(here, rating.PLACEMENT + 5)
    there.now = lambda: datetime(2020, 1, 1)
    there.keep_deal(Played("old", record := reviewed_deal(5)[0], 0, LAN, GUISES, frozenset(range(99))))
    Coaching(there).keep(record, canned(record, -5), "old")
    before = Coaching(here).standing().rating.rating
    for _time in range(2):
        take_in(here, exported(there))
        assert Coaching(here).standing().rating.rating == before - rating.LARGEST_MOVE
    assert Coaching(here).estimate().rating < before - 2 * rating.LARGEST_MOVE


@pytest.mark.parametrize("sample", ["1", "2", "2-journey", "3", "4", "5"])
def test_a_stored_career_travels_whole_and_leaves_the_family_ledger_behind(career_in, sample):
    old, new = career_in("old", SAMPLES / f"career-version-{sample}.db"), career_in("new")
    data = exported(old)
    assert take_in(new, data) == old.deals()
    assert (new.wallet(), new.figures(), new.owned()) == (old.wallet(), old.figures(), old.owned())
    assert sorted(map(new.deal, range(1, new.deals() + 1))) == sorted(map(old.deal, range(1, old.deals() + 1)))
    assert (Coaching(new).overview(), Coaching(new).book()) == (Coaching(old).overview(), Coaching(old).book())
    assert new.database.read(lambda db: db.execute("SELECT count(*) FROM nights").fetchone()) == (0,)
    ledger = FamilyLedger(old, translator("en"))
    before = ledger.evenings(), old.unfinished()
    take_in(old, data), take_in(old, SAMPLE())
    assert ((ledger.evenings(), old.unfinished()), old.database.problems) == (before, [])


def test_the_format_1_sample_opens_whole(career_in):
    def meaning(data):
        """A review is written again in the newest format."""
        return [
            line | {"review": msgspec.convert(line["review"], StoredReview).review()} if line.get("review") else line
            for line in lines_of(data)
        ]

    take_in(career := career_in("new"), SAMPLE())
    assert read_career(SAMPLE()).owner == OWNER
    assert meaning(exported(career)) == meaning(SAMPLE())
    assert {line["type"] for line in lines_of(SAMPLE())[1:]} == {
        "deal",
        "payment",
        "task",
        "puzzle",
        "mistake",
        "rival",
    }


def changed(kind, **fields):
    lines = lines_of(SAMPLE())
    next(line for line in lines if line.get("type") == kind).update(fields)
    return file_of(lines)


def with_record(**fields):
    return changed("deal", record=lines_of(SAMPLE())[1]["record"] | fields)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: (SAMPLES / "career-version-2.db").read_bytes(), "not a career"),
        (lambda: (SAMPLES / "record-format-2.json").read_bytes(), "not a career"),
        (lambda: gzip.compress(b"a letter to grandmother"), "not a career"),
        (lambda: SAMPLE()[:-3], "cut short"),
        (lambda: SAMPLE()[:12], "cut short"),
        (lambda: SAMPLE()[:-8] + bytes(8), "has changed"),
        (lambda: changed(None, format=2, owner=None), "newer version"),
        (lambda: changed(None, deals=10**6), "the limit is 200000"),
        (lambda: changed(None, deals=1), "no game could"),
        (lambda: changed(None, deals=999), "lacks some"),
        (lambda: changed(None, owner={"id": "../x", "name": "", "mascot": "cat"}), "owner.id"),
        (lambda: bytes(career_format.LARGEST_CAREER_FILE + 1), "the limit is 64 MB"),
        (lambda: SAMPLE() + gzip.compress(bytes(10**6)) * 1000, "unpacks to more"),
        (lambda: SAMPLE() + gzip.compress(b"\n" * 10**6) * 1000, "unpacks to more"),
        (lambda: SAMPLE() + gzip.compress((b" " * 60_000 + b"\n") * 20) * 1000, "unpacks to more"),
        (lambda: SAMPLE() + gzip.compress(b'{"type":"deal","record":' + b"[" * 50_000), "damaged"),
        (lambda: file_of(lines_of(SAMPLE()) + lines_of(SAMPLE())[-1:]), "no game could"),
        (lambda: with_record(plays=[]), "line 2: no game could"),
        (lambda: with_record(plays=["-"]), "line 2"),
        (lambda: with_record(options={"jokers": 1}), "jokers"),
        (lambda: changed("deal", at="2026-13-01 00:00"), "month"),
        (lambda: changed("deal", opponents="gods"), "opponents"),
        (lambda: changed("payment", amount=2**63), "amount"),
        (lambda: changed("payment", key="searched all"), "no game could"),
        (lambda: changed("puzzle", stars=4), "stars"),
        (lambda: changed("mistake", rights=3, answers=1), "no game could"),
        (lambda: changed("rival", wins=999), "no game could"),
    ],
)
def test_a_damaged_foreign_newer_or_oversized_file_is_refused_with_the_cause(make, cause):
    with pytest.raises(Malformed) as refusal:
        read_career(make())
    assert cause in str(pickle.loads(pickle.dumps(refusal.value)))


def test_a_flipped_bit_is_refused_or_changes_nothing():
    rng, whole, refused = random.Random(0), read_career(SAMPLE()), 0
    for at in (*range(0, 40, 4), *rng.sample(range(len(SAMPLE())), 60)):
        data = bytearray(SAMPLE())
        data[at] ^= 1 << rng.randrange(8)
        try:
            assert read_career(bytes(data)) == whole
        except Malformed:
            refused += 1
    assert refused > 60


@pytest.mark.parametrize("top", [[], [[[999], 0, 0]], [[[], 1e300, 0]], "x"])
def test_a_review_that_does_not_fit_its_deal_is_left_to_be_made_again(top):
    lines = lines_of(SAMPLE())
    at = next(at for at, line in enumerate(lines) if line.get("review"))
    lines[at]["review"]["decisions"][0][2] = top
    assert (bool(read_career(SAMPLE()).played[at - 1][1]), read_career(file_of(lines)).played[at - 1][1]) == (
        True,
        None,
    )


def test_an_import_that_the_backup_missed_survives_damage(career_in):
    career = career_in("laptop", SAMPLES / "career-version-2.db")
    take_in(career, SAMPLE())
    merged, path = everything(career), career.database.path
    path.write_bytes((data := path.read_bytes())[:18] + b"\3" + data[19:])
    with closing(Database(path)) as restored:
        after = Career(restored, lambda: NOON)
        assert (after.wallet(), list(after.every_deal())) == (merged[0][0].wallet, merged[2])
        assert restored.restores == 1
