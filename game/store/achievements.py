"""What achievements are measured against. None of it reads more than a few deals, however long the history is."""

import sqlite3
from datetime import datetime
from itertools import takewhile

from game.career.achievements import ACHIEVEMENTS, FEATS, LONGEST_RUN, Attainment, Lifetime
from game.career.cosmetics import keys_among
from game.career.facts import Facts
from game.career.puzzles import GRADES
from game.store import history, rewards

_ALL = "all"


def lifetime(db: sqlite3.Connection) -> Lifetime:
    stars, done = rewards.keys_under(db, "stage"), rewards.deeds(db)
    days, puzzles, flawless = db.execute(
        "SELECT (SELECT count(*) FROM days), count(*), total(stars = 3 AND grade = ?) FROM puzzles", [len(GRADES) - 1]
    ).fetchone()
    return Lifetime(
        totals=history.totals(db),
        feats=frozenset(rewards.keys_under(db, "feat")),
        days=days,
        puzzles=puzzles,
        flawless=int(flawless),
        stages=sum(key.endswith(" star 1") for key in stars),
        stars=sum(" star " in key for key in stars),
        cosmetics=len(keys_among(rewards.owned(db), "back", "place")),
        rank=done["rank"],
        xp=rewards.wallet(db).xp,
        same_deals=done["days"],
        above_par=len(rewards.keys_under(db, "above-par")),
        division=done["division"],
        titles=len(rewards.keys_under(db, "title")),
        cups=done["cups"],
    )


def attainments(db: sqlite3.Connection) -> list[Attainment]:
    life, claimed = lifetime(db), rewards.keys_under(db, "achievement")
    return [Attainment(each, min(each.goal, each.measure(life)), key in claimed) for key, each in ACHIEVEMENTS.items()]


def feats_in(db: sqlite3.Connection, number: int, facts: Facts) -> set[str]:
    query = f"SELECT won FROM deals WHERE ({history.IN_TIME}) <= (?, ?, ?) ORDER BY {history.NEWEST_FIRST} LIMIT ?"
    latest = db.execute(query, (*(history.place_of(db, number) or ("", 0, "")), LONGEST_RUN))
    return feats_of(facts, run=len(list(takewhile(lambda row: row[0], latest.fetchall()))))


def feats_of(facts: Facts, run: int) -> set[str]:
    return {key for key, shown in FEATS.items() if shown(facts, run)}


def note_feats(db: sqlite3.Connection, feats: set[str], now: datetime) -> None:
    for feat in sorted(feats):
        rewards.pay(db, f"feat {feat}", 0, 0, now)


def unsearched(db: sqlite3.Connection) -> range:
    """The numbers of the deals that may have been stored before feats were noted."""
    marks = rewards.keys_under(db, "searched")
    if _ALL in marks:
        return range(0)
    return range(max((int(mark) for mark in marks if mark.isdecimal()), default=0) + 1, history.last_id(db) + 1)


def search(db: sqlite3.Connection, numbers: range) -> set[str]:
    """A damaged record shows nothing."""
    deals = ((number, history.find(db, number)) for number in numbers)
    return {feat for number, deal in deals if deal for feat in feats_in(db, number, Facts.of(deal.record, deal.seat))}


def mark_searched(db: sqlite3.Connection, up_to: int | None, now: datetime) -> None:
    """None is for all, now and to come."""
    rewards.pay(db, f"searched {_ALL if up_to is None else up_to}", 0, 0, now)
