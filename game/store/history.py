"""Finished deals, and the sums over them."""

import sqlite3
import zlib
from collections.abc import Iterable
from datetime import datetime
from hashlib import sha256
from typing import Any, NamedTuple, TypeVar

import msgspec

from game.career.facts import Facts
from game.career.summaries import Played, Totals
from game.rules import Deal, IllegalPlay, Kind, Malformed, Record, write_record
from game.rules.errors import N_
from game.rules.record import record_from
from game.store import rivals

T = TypeVar("T")

PLAYED = "key, record, seat, opponents, mascots, unaided"
IN_TIME = "at, coalesce(origin, id), key"
"""The order in which deals were played, which is the same in every copy of a career."""
NEWEST_FIRST = "at DESC, coalesce(origin, id) DESC, key DESC"
_MOST_ALIKE = 10


def checked(rows: Iterable[object], shape: type[T]) -> list[T]:
    """A damaged file gives NULLs and other types, and must be noticed before they reach a screen."""
    return [msgspec.convert(row, shape, strict=False) for row in rows]


class Row(NamedTuple):
    """A deal as it is stored, so that adding it takes no rules. `sums` is what it adds to the totals."""

    key: str
    at: str
    preset: str
    opponents: str
    seat: int
    mascots: str
    record: bytes
    unaided: bytes | None
    winner: int
    sums: Totals
    origin: int | None = None

    @classmethod
    def of(cls, played: Played, facts: Facts, now: datetime) -> "Row":
        record = played.record
        return cls(
            played.key,
            f"{now:%Y-%m-%d %H:%M}",
            record.deal.rules.preset,
            played.opponents,
            played.seat,
            " ".join(played.mascots),
            zlib.compress(write_record(record)),
            None if played.unaided is None else zlib.compress(msgspec.json.encode(sorted(played.unaided))),
            record.settlement.winner,
            Totals(1, facts.won, facts.points, facts.kinds[Kind.BOMB], facts.shutouts, facts.liable),
        )


def add_deal(db: sqlite3.Connection, played: Played, facts: Facts, now: datetime) -> int | None:
    """Its number, or None if it is already there."""
    return add_row(db, Row.of(played, facts, now))


def add_row(db: sqlite3.Connection, row: Row) -> int | None:
    """A deal keeps its number for good, so one that is imported comes after later ones. `NEWEST_FIRST` sorts them."""
    if number_of(db, row.key) is not None:
        return None
    (running,) = db.execute("SELECT running FROM deals ORDER BY id DESC LIMIT 1").fetchone() or (0,)
    won, points = row.sums.wins, row.sums.points
    added = db.execute(
        "INSERT INTO deals VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*row[:6], won, points, running + points, row.record, row.unaided, row.origin),
    )
    db.execute(
        """INSERT INTO totals VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (preset, opponents) DO UPDATE SET
           deals = deals + 1, wins = wins + excluded.wins, points = points + excluded.points,
           bombs = bombs + excluded.bombs, shutouts = shutouts + excluded.shutouts,
           liabilities = liabilities + excluded.liabilities""",
        (row.preset, row.opponents, *row.sums),
    )
    db.execute(
        "INSERT INTO days VALUES (?, ?) ON CONFLICT (day) DO UPDATE SET points = points + excluded.points",
        (row.at[:10], points),
    )
    rivals.add_result(db, row.mascots.split(), row.seat, row.winner, points)
    return added.lastrowid


def totals(db: sqlite3.Connection) -> dict[tuple[str, str], Totals]:
    rows = ((row[:2], row[2:]) for row in db.execute("SELECT * FROM totals"))
    return dict(checked(rows, tuple[tuple[str, str], Totals]))


def last_id(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM deals").fetchone()[0])


def played_from(key: str, record: bytes, seat: int, opponents: str, mascots: str, unaided: bytes | None) -> Played:
    """From the columns that `PLAYED` names."""
    whole = record_from(msgspec.json.decode(zlib.decompress(record)))
    return Played(key, whole, seat, opponents, tuple(mascots.split()), unaided_from(unaided))


def unaided_from(data: bytes | None) -> frozenset[int] | None:
    """Where the list is damaged, no turn counts."""
    try:
        return None if data is None else msgspec.json.decode(zlib.decompress(data), type=frozenset[int])
    except (zlib.error, TypeError):
        return frozenset()


def find(db: sqlite3.Connection, number: int) -> Played | None:
    """None where the record is damaged."""
    try:
        return played_from(*db.execute(f"SELECT {PLAYED} FROM deals WHERE id = ?", [number]).fetchone())
    except (zlib.error, TypeError, Malformed, IllegalPlay):
        return None


def load(db: sqlite3.Connection, number: int) -> Played:
    if (played := find(db, number)) is None:
        raise Malformed(N_("This deal's record is damaged"))
    return played


def number_of(db: sqlite3.Connection, key: str) -> int | None:
    return next((int(number) for (number,) in db.execute("SELECT id FROM deals WHERE key = ?", [key])), None)


def digest_of(deal: Deal) -> str:
    """Every key ends with it."""
    return sha256(repr(deal.dealt).encode()).hexdigest()[:16]


def matching(db: sqlite3.Connection, record: Record, seat: int) -> tuple[int, Played] | None:
    """The latest stored deal that went just so, from that seat. A seed can deal the same cards many times."""
    query = "SELECT id FROM deals WHERE substr(key, -16) = ? AND seat = ? ORDER BY id DESC LIMIT ?"
    for (number,) in db.execute(query, (digest_of(record.deal), seat, _MOST_ALIKE)).fetchall():
        if (played := find(db, number)) and (played.record.deal, played.record.auto) == (record.deal, record.auto):
            return number, played
    return None


def after(db: sqlite3.Connection, number: int, most: int) -> list[tuple[int, str, int, Any]]:
    """Oldest first: each deal's number, time and seat, and its record as JSON, or None where that is damaged."""
    query = f"SELECT id, at, seat, record FROM deals WHERE ({IN_TIME}) > (?, ?, ?) ORDER BY {IN_TIME} LIMIT ?"
    return [(*row[:3], json_of(row[3])) for row in db.execute(query, (*(place_of(db, number) or ("", 0, "")), most))]


def place_of(db: sqlite3.Connection, number: int) -> tuple[str, int, str] | None:
    """The values of `IN_TIME`."""
    return next(iter(db.execute(f"SELECT {IN_TIME} FROM deals WHERE id = ?", [number])), None)


def json_of(record: bytes) -> Any:
    try:
        return msgspec.json.decode(zlib.decompress(record))
    except (zlib.error, TypeError):
        return None
