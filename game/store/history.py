"""Finished deals, and the sums over them."""

import sqlite3
import zlib
from collections.abc import Iterable
from datetime import datetime
from typing import Any, TypeVar

import msgspec

from game.career.facts import Facts
from game.career.summaries import Line, Played, Totals
from game.rules import Kind, Malformed, write_record
from game.rules.errors import N_
from game.rules.record import record_from

T = TypeVar("T")

PLAYED = "key, record, seat, opponents, mascots"


def _checked(rows: Iterable[object], shape: type[T]) -> list[T]:
    """A damaged file gives NULLs and other types, and must be noticed before they reach a screen."""
    return [msgspec.convert(row, shape, strict=False) for row in rows]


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
    rows = ((row[:2], row[2:]) for row in db.execute("SELECT * FROM totals"))
    return dict(_checked(rows, tuple[tuple[str, str], Totals]))


def last_id(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM deals").fetchone()[0])


def lines(db: sqlite3.Connection, from_id: int, most: int) -> list[Line]:
    """Newest first."""
    query = "SELECT id, at, preset, opponents, won, points FROM deals WHERE id <= ? ORDER BY id DESC LIMIT ?"
    return _checked(db.execute(query, (from_id, most)), Line)


def by_deal(db: sqlite3.Connection, most: int) -> list[tuple[str, int]]:
    """The running total before and after each of the latest deals, with its date."""
    query = "SELECT substr(at, 1, 10), running, points FROM deals ORDER BY id DESC LIMIT ?"
    rows = _checked(db.execute(query, [most]), tuple[str, int, int])[::-1]
    return [(day, total - points) for day, total, points in rows[:1]] + [(day, total) for day, total, _points in rows]


def by_day(db: sqlite3.Connection, most: int) -> list[tuple[str, int]]:
    """The same for the latest days with play."""
    total, series = sum(each.points for each in totals(db).values()), []
    for day, points in db.execute("SELECT day, points FROM days ORDER BY day DESC LIMIT ?", [most]):
        series.append((day, total))
        total -= points
    return [(day, total) for day, _total in series[-1:]] + series[::-1]


def played_from(key: str, record: bytes, seat: int, opponents: str, mascots: str) -> Played:
    """From the columns that `PLAYED` names."""
    return Played(
        key, record_from(msgspec.json.decode(zlib.decompress(record))), seat, opponents, tuple(mascots.split())
    )


def load(db: sqlite3.Connection, number: int) -> Played:
    try:
        return played_from(*db.execute(f"SELECT {PLAYED} FROM deals WHERE id = ?", [number]).fetchone())
    except (zlib.error, TypeError):
        raise Malformed(N_("This deal's record is damaged")) from None


def after(db: sqlite3.Connection, number: int, most: int) -> list[tuple[int, str, int, Any]]:
    """Oldest first: each deal's number, time and seat, and its record as JSON, or None where that is damaged."""
    query = "SELECT id, at, seat, record FROM deals WHERE id > ? ORDER BY id LIMIT ?"
    return [(*row[:3], _json_of(row[3])) for row in db.execute(query, (number, most))]


def _json_of(record: bytes) -> Any:
    try:
        return msgspec.json.decode(zlib.decompress(record))
    except (zlib.error, TypeError):
        return None
