import json
import random
import shutil
import sqlite3
import zlib
from contextlib import closing
from datetime import date
from itertools import count, pairwise

import msgspec
import pytest

from game.career.summaries import Played
from game.coach.claims import Code
from game.coach.credit import Honours
from game.coach.habits import Schedule
from game.coach.moments import BID
from game.coach.rating import LARGEST_MOVE, PLACEMENT, RANKS, Sample, rank_for, rate
from game.profile.career import deal_key
from game.profile.coaching import Coaching
from game.protocol.values import MASCOTS
from game.rules import Deal, Record, rule_set
from game.store import honours, learning, ledger
from tests.commands import SAMPLES, paodekuai
from tests.rigs import quick_coach
from tests.rigs.canned_reviews import canned, with_a_brilliant
from tests.rigs.screens.career_screens import played_out
from tests.rigs.screens.coach_screens import a_failed_bid
from tests.store.test_database import career_at, problems

RECORD = Record(played_out(Deal.shuffled(rule_set("classic-free"), random.Random(3))), 10)
CHOICES = [decision.number for decision in canned(RECORD).decisions]
ALL = frozenset(CHOICES)
ENOUGH = max(PLACEMENT, -(-RANKS[0].choices // len(CHOICES)))
_matches = count()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "career.db"


@pytest.fixture
def coaching(path):
    with career_at(path) as career:
        yield Coaching(career)


def play(coaching, unaided=ALL, skill=0.0, reason=None, deals=1, reviewed=True):
    for _deal in range(deals):
        key = deal_key(f"match{next(_matches)}", RECORD.deal)
        coaching.career.keep_deal(Played(key, RECORD, 0, "easy", MASCOTS, unaided))
        if reviewed:
            coaching.keep(RECORD, canned(RECORD, skill, reason))
    return key


def test_a_review_and_the_unaided_turns_come_back_as_they_were_stored(coaching):
    for unaided in (None, frozenset(), ALL):
        play(coaching, unaided, 0.1, Code.BREAKS_RUN)
        assert coaching.career.deal(coaching.career.deals()).unaided == unaided
    assert coaching.stored(RECORD, 0) == canned(RECORD, 0.1, Code.BREAKS_RUN)
    assert (coaching.stored(RECORD, 1), coaching.stored(Record(RECORD.steps()[-2]), 0)) == (None, None)


def test_a_rash_bid_is_stored_and_rated_but_is_no_puzzle(coaching):
    record = Record(a_failed_bid())
    coaching.career.keep_deal(Played(deal_key("bid", record.deal), record, 0, "easy", MASCOTS, frozenset([BID])))
    coaching.keep(record, made := quick_coach.reviewed(record, 0))
    assert (made.decisions[0].reason, coaching.stored(record, 0)) == (Code.RASH_BID, made)
    assert (coaching.rating_change(record, 0).counted, coaching.estimate()) == (1, rate([Sample(1, -5.0)]))
    assert coaching.book() == {}


def test_a_review_without_the_master_is_neither_stored_nor_rated(coaching):
    play(coaching, reviewed=False)
    coaching.keep(RECORD, canned(RECORD, 1)._replace(master="normal"))
    assert (coaching.unreviewed(), coaching.estimate()) == ([1], None)


def test_aided_turns_count_for_nothing_and_are_no_habit(coaching):
    play(coaching, frozenset(CHOICES[1:3]), 0.5, Code.BREAKS_RUN)
    play(coaching, frozenset(), 5, Code.BREAKS_RUN)
    profile, change = coaching.overview(), coaching.rating_change(RECORD, 0)
    assert (coaching.estimate(), profile.standing.choices, profile.habits) == (rate([Sample(2, 1.0)]), 2, [])
    assert (change.placement.done, change.counted) == (1, 0)


def test_old_deals_count_for_no_placement_and_no_rank(coaching):
    play(coaching, None, 1, deals=3)
    play(coaching, deals=ENOUGH - 1)
    assert coaching.standing() == ((), ENOUGH - 1, (ENOUGH - 1) * len(CHOICES), 0)
    play(coaching)
    new, choices = coaching.standing(), ENOUGH * len(CHOICES)
    assert (new.rating.rating, new.choices) == (1500, choices)
    assert new.rank == rank_for(1500, choices) > 0


def test_a_deal_shows_the_placement_then_the_first_rating_and_then_its_own_change(coaching):
    def change():
        found = coaching.rating_change(RECORD, 0)
        return found.before, found.after, found.placement and found.placement.done

    play(coaching, skill=0.25, deals=PLACEMENT - 1)
    assert change() == (None, None, PLACEMENT - 1)
    play(coaching, skill=0.25)
    first = rate([Sample(len(CHOICES), len(CHOICES) / 4)] * PLACEMENT).rating
    assert change() == (None, first, None)
    play(coaching, skill=-5)
    assert change() == (first, first - LARGEST_MOVE, None)
    play(coaching, frozenset())
    assert change() == (first - LARGEST_MOVE, first - LARGEST_MOVE, None)
    assert coaching.rating_change(RECORD, 1) is None


def test_a_late_review_of_a_placement_deal_moves_the_rating_no_more_than_a_new_deal(coaching):
    late = play(coaching, reviewed=False)
    play(coaching, deals=PLACEMENT + 1)
    coaching.keep(RECORD, canned(RECORD, -5), late)
    shown = [1500, coaching.standing().rating.rating]
    for _deal in range(12):
        play(coaching, skill=-0.5)
        change = coaching.rating_change(RECORD, 0)
        assert change.before == shown[-1]
        shown.append(change.after)
    moves = [after - before for before, after in pairwise(shown)]
    assert min(moves) == moves[0] == -LARGEST_MOVE
    assert coaching.standing().rating == coaching.estimate()


def test_credit_is_summed_alike_whether_or_not_a_note_holds_the_older_deals(coaching, monkeypatch):
    def deal(review, unaided=ALL):
        key = play(coaching, unaided, reviewed=False)
        if review:
            coaching.keep(RECORD, review, key)
        return key

    clean, faulty, brilliant = canned(RECORD), canned(RECORD, 0, Code.BREAKS_RUN), with_a_brilliant(canned(RECORD), 0)
    monkeypatch.setattr(honours, "UNSUMMED", 2)
    (
        deal(clean),
        (first := deal(brilliant)),
        (late := deal(None)),
        deal(clean),
        deal(faulty),
        deal(brilliant, ALL - {CHOICES[0]}),
    )
    deal(clean), (last := deal(brilliant))
    assert coaching.overview().honours == Honours(5, 2, 3, ((first, CHOICES[0]), (last, CHOICES[0])))
    assert coaching.career.database.read(lambda db: ledger.note(db, "honours"))["honours"][:3] == [3, 0, 3]
    coaching.keep(RECORD, brilliant, late)
    assert coaching.overview().honours[:3] == (6, 2, 4)
    assert [(each.place, each.deal) for each in coaching.collection(0, 2).exhibits] == [(3, 8), (2, 3)]
    assert [(each.deal, each.gain) for each in coaching.collection(9, 2).exhibits] == [(2, 34)]


def test_a_review_from_before_credit_was_kept_earns_it(coaching):
    def older(blob, change):
        return zlib.compress(msgspec.msgpack.encode(change(msgspec.msgpack.decode(zlib.decompress(blob)))))

    def downgrade(db):
        gist, data = db.execute("SELECT gist, data FROM reviews").fetchone()
        gist = older(gist, lambda fields: [1, *fields[1:9]])
        data = older(data, lambda old: old | {"format": 1, "decisions": [each[:6] for each in old["decisions"]]})
        db.execute("UPDATE reviews SET gist = ?, data = ?", (gist, data))

    key = play(coaching, reviewed=False)
    coaching.keep(RECORD, with_a_brilliant(canned(RECORD)))
    coaching.career.database.write(downgrade)
    now = coaching.overview()
    assert (now.honours, now.best, now.standing.placed) == (Honours(1, 1, 1, ((key, CHOICES[-1]),)), 1, 1)


def test_a_rank_waits_for_every_review_is_celebrated_by_one_copy_and_is_never_taken_back(coaching, path):
    late = play(coaching, reviewed=False)
    play(coaching, deals=ENOUGH)
    assert coaching.rank() == 0
    coaching.keep(RECORD, canned(RECORD), late)
    with career_at(path) as other:
        assert [Coaching(other).take_promotion(), coaching.take_promotion()] == [rank := coaching.rank(), 0]
    play(coaching, skill=-9, deals=6)
    assert coaching.standing().deserved < coaching.rank() == rank


def test_two_copies_that_answer_the_same_puzzle_count_once(coaching, path):
    play(coaching, reason=Code.BREAKS_RUN)
    ((slip, new),), today = coaching.book().items(), date(2027, 1, 1)
    coaching.reschedule(slip, new.after(True, today))
    with career_at(path) as other:
        Coaching(other).reschedule(slip, new.after(False, today))
    assert coaching.book() == {slip: new.after(True, today)}


@pytest.fixture(scope="module")
def earned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("earned")
    with career_at(folder / "career.db") as career:
        play(coaching := Coaching(career), reason=Code.BREAKS_RUN, deals=ENOUGH)
        career.database.write(lambda db: learning.earn(db, 3))
        coaching.take_promotion()
        coaching.reschedule(next(iter(coaching.book())), Schedule(3, 2, date(2027, 1, 1)))
        return folder, not_recomputable(coaching)


def not_recomputable(coaching):
    begun = {slip: when for slip, when in coaching.book().items() if when.answers}
    return coaching.rank(), coaching.take_promotion(), begun, coaching.career.deal(1).unaided


def spoilt(earned, tmp_path, change):
    path = shutil.copytree(earned[0], tmp_path / "copy") / "career.db"
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(change)
    return path


@pytest.mark.parametrize(
    "change",
    [
        "DELETE FROM ranks WHERE rank > 1",
        "UPDATE ranks SET rank = 7 WHERE rank = (SELECT max(rank) FROM ranks)",
        "UPDATE ranks SET celebrated = 0",
        "UPDATE deals SET unaided = NULL WHERE id = 1",
        "UPDATE practice SET rights = 1",
        "DELETE FROM practice",
    ],
)
def test_damage_to_what_cannot_be_worked_out_again_is_noticed_and_restored(earned, tmp_path, change):
    with career_at(spoilt(earned, tmp_path, change)) as career:
        assert (not_recomputable(Coaching(career)), "restored" in problems(career)) == (earned[1], True)


def test_without_a_backup_the_rank_the_schedule_and_the_unaided_turns_are_rescued(earned, tmp_path):
    path = spoilt(earned, tmp_path, "UPDATE deals SET unaided = zeroblob(9) WHERE id = 2")
    path.with_name("career.backup.db").unlink()
    with career_at(path) as career:
        assert (not_recomputable(Coaching(career)), "no good backup" in problems(career)) == (earned[1], True)
        assert (career.deals(), career.deal(2).unaided) == (ENOUGH, frozenset())


@pytest.mark.parametrize("column", ["gist", "data"])
def test_a_damaged_review_is_just_made_again(earned, tmp_path, column):
    with career_at(spoilt(earned, tmp_path, f"UPDATE reviews SET {column} = zeroblob(9)")) as career:
        coaching = Coaching(career)
        assert coaching.stored(RECORD, 0) is None
        coaching.keep(RECORD, canned(RECORD))
        assert (coaching.stored(RECORD, 0), problems(career)) == (canned(RECORD), "")


def test_a_damaged_version_1_file_gives_up_its_deals_as_unrecorded(path):
    shutil.copy(SAMPLES / "career-version-1.db", path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM totals")
    with career_at(path) as career:
        assert ([career.deal(n).unaided for n in (1, 2)], "damaged" in problems(career)) == ([None, None], True)


def test_version_1_migrates_with_every_row_and_its_deals_can_be_reviewed(path):
    def rows():
        with closing(sqlite3.connect(path)) as db:
            tables = ("wallet", "ledger", "deals", "totals", "days", "tasks", "puzzles", "sittings")
            return [[row[:11] for row in db.execute(f"SELECT * FROM {table}")] for table in tables]

    shutil.copy(SAMPLES / "career-version-1.db", path)
    before = rows()
    with career_at(path) as career:
        coaching, record = Coaching(career), career.deal(2).record
        coaching.keep(record, canned(record))
        assert (coaching.unreviewed(), coaching.standing().placed, problems(career)) == ([1], 0, "")
    assert rows() == before


def test_the_version_2_sample_keeps_its_review_rank_and_schedule(home):
    home.mkdir()
    shutil.copy(SAMPLES / "career-version-2.db", home / "career.db")
    with career_at(home / "career.db") as career:
        coaching, played = Coaching(career), career.deal(3)
        review, rating = coaching.stored(played.record, 0), coaching.estimate()
        assert (review.master, len(review.decisions), played.unaided) == ("master-2-40bed9a8", 3, {1, 7})
        assert list(coaching.book().values()) == [Schedule(1, 1, date(2026, 12, 28))]
    facts = json.loads(paodekuai("career", "--json")[1])
    assert [facts[name] for name in ("rating", "margin", "provisional", "rank")] == [*rating, True, 2]
