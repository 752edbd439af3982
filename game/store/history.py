"""Finished deals, and the sums over them."""

import sqlite3
import zlib
from datetime import datetime
from typing import NamedTuple

from game.career.facts import Facts
from game.rules import Kind, Malformed, Record, read_record, write_record
from game.rules.errors import N_


class Played(NamedTuple):
    """A finished deal from one seat. `key` makes storing it twice harmless. `opponents` is a level, or `lan`."""

    key: str
    record: Record
    seat: int
    opponents: str
    mascots: tuple[str, ...]


class Line(NamedTuple):
    id: int
    at: str
    preset: str
    opponents: str
    won: bool
    points: int


class Totals(NamedTuple):
    deals: int
    wins: int
    points: int
    bombs: int
    shutouts: int
    liabilities: int


def add_deal(db: sqlite3.Connection, played: Played, facts: Facts, now: datetime) -> int | None:
    """Its number, or None if it is already there."""
    if db.execute("SELECT 1 FROM deals WHERE key = ?", [played.key]).fetchone():
        return None
    (running,) = db.execute("SELECT running FROM deals ORDER BY id DESC LIMIT 1").fetchone() or (0,)
    group, record = (played.record.deal.rules.preset, played.opponents), zlib.compress(write_record(played.record))
    row = (played.key, f"{now:%Y-%m-%d %H:%M}", *group, played.seat, " ".join(played.mascots), facts.won, facts.points)
    added = db.execute(
        "INSERT INTO deals VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*row, running + facts.points, record)
    )
    db.execute(
        """INSERT INTO totals VALUES (?, ?, 1, ?, ?, ?, ?, ?) ON CONFLICT (preset, opponents) DO UPDATE SET
           deals = deals + 1, wins = wins + excluded.wins, points = points + excluded.points,
           bombs = bombs + excluded.bombs, shutouts = shutouts + excluded.shutouts,
           liabilities = liabilities + excluded.liabilities""",
        (*group, facts.won, facts.points, facts.kinds[Kind.BOMB], facts.shutouts, facts.liable),
    )
    db.execute(
        "INSERT INTO days VALUES (?, ?) ON CONFLICT (day) DO UPDATE SET points = points + excluded.points",
        (now.date().isoformat(), facts.points),
    )
    return added.lastrowid


def totals(db: sqlite3.Connection) -> dict[tuple[str, str], Totals]:
    return {(preset, opponents): Totals(*sums) for preset, opponents, *sums in db.execute("SELECT * FROM totals")}


def last_id(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM deals").fetchone()[0])


def lines(db: sqlite3.Connection, from_id: int, most: int) -> list[Line]:
    """Newest first."""
    query = "SELECT id, at, preset, opponents, won, points FROM deals WHERE id <= ? ORDER BY id DESC LIMIT ?"
    return [Line(*row) for row in db.execute(query, (from_id, most))]


def by_deal(db: sqlite3.Connection, most: int) -> list[tuple[str, int]]:
    """The running total before and after each of the latest deals, with its date."""
    rows = db.execute("SELECT at, running, points FROM deals ORDER BY id DESC LIMIT ?", [most]).fetchall()[::-1]
    return [(at[:10], running - points) for at, running, points in rows[:1]] + [
        (at[:10], total) for at, total, _ in rows
    ]


def by_day(db: sqlite3.Connection, most: int) -> list[tuple[str, int]]:
    """The same for the latest days with play."""
    total, series = sum(each.points for each in totals(db).values()), []
    for day, points in db.execute("SELECT day, points FROM days ORDER BY day DESC LIMIT ?", [most]):
        series.append((day, total))
        total -= points
    return [(day, total) for day, _total in series[-1:]] + series[::-1]


def load(db: sqlite3.Connection, number: int) -> Played:
    query = "SELECT key, record, seat, opponents, mascots FROM deals WHERE id = ?"
    try:
        key, record, seat, opponents, mascots = db.execute(query, [number]).fetchone()
        return Played(key, read_record(zlib.decompress(record)), seat, opponents, tuple(mascots.split()))
    except (zlib.error, TypeError):
        raise Malformed(N_("This deal's record is damaged")) from None
