"""家庭账本 as it is stored: each night's deals, and who its people are."""

import sqlite3
import zlib
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from game.protocol.values import Mascot

LASTING_NOTES = ("people", "admitted", "names")
PART = 32


class Result(msgspec.Struct, frozen=True, omit_defaults=True):
    """Somebody's totals. Without a `person`, the name says who it is."""

    name: str
    mascot: Mascot
    deals: int
    wins: int
    bombs: int
    shutouts: int
    liabilities: int
    points: int
    best_deal: int
    person: str = ""


class Duel(msgspec.Struct, frozen=True, array_like=True):
    """Two names' deals at one table, and how many of those each won."""

    first: str
    second: str
    deals: int
    first_won: int
    second_won: int


class StoredDeal(msgspec.Struct, frozen=True, array_like=True):
    """By seat, as in a `DealLine`. Among the `people`, a bot and somebody who has been deleted are empty."""

    key: str
    people: tuple[str, ...]
    points: tuple[int, ...]
    winner: int
    bombs: tuple[int, ...]
    shut_out: tuple[int, ...]
    liable: int | None
    edges: tuple[float, ...]


class StoredNight(msgspec.Struct, frozen=True, omit_defaults=True):
    """A night is its `lines`, and totals for whatever was played without them.

    Schema 2 kept only totals: `results`, best first, and `duels`, over the night's first `deals`. `faces` has the name
    and mascot of everybody in the lines, and `erased` those who have been deleted. A `struck` night counts for nothing.
    One whose latest match was a knockout has people's `places` in it.

    So that a deal does not rewrite a long night, that many `earlier` lines are in rows of their own, `PART` to a row.
    The `checksum` is of their keys.
    """

    id: str
    at: str
    caption: dict[str, str]
    deals: int = 0
    results: list[Result] = []
    duels: list[Duel] = []
    struck: bool = False
    lines: list[StoredDeal] = []
    faces: dict[str, tuple[str, Mascot]] = {}
    erased: list[str] = []
    earlier: int = 0
    checksum: int = 0
    places: dict[str, int] = {}


class Person(msgspec.Struct, frozen=True, omit_defaults=True):
    """One who has been merged `into` another is shown on that page, and one who was split off stays `apart`. A name
    that the host has chosen is `fixed`."""

    name: str
    mascot: Mascot
    into: str = ""
    apart: bool = False
    fixed: bool = False


def _packed(value: object) -> bytes:
    """With zlib's checksum, which is how damage shows."""
    return zlib.compress(msgspec.json.encode(value))


def decode_night(data: bytes) -> StoredNight:
    return msgspec.json.decode(zlib.decompress(data), type=StoredNight)


def _checksum(keys: Iterable[str], so_far: int = 0) -> int:
    return zlib.crc32("".join(f"{key} " for key in keys).encode(), so_far)


def _whole(last: StoredNight, parts: Iterable[StoredNight]) -> StoredNight:
    lines = {line.key: line for part in (*parts, last) for line in part.lines}
    return replace(last, lines=list(lines.values()), earlier=0, checksum=0)


def night(db: sqlite3.Connection, wanted: str, keys: Sequence[str] = ()) -> StoredNight | None:
    """Its `earlier` lines are left unread if they are the first of those `keys`."""
    parts = db.execute("SELECT data FROM nights WHERE id > ? AND id < ? ORDER BY id", [f"{wanted} ", f"{wanted}!"])
    rows = [data for (data,) in parts]
    for (data,) in db.execute("SELECT data FROM nights WHERE id = ?", [wanted]).fetchall():
        last = decode_night(data)
        known = len(rows) * PART == last.earlier and _checksum(keys[: last.earlier]) == last.checksum
        return last if known else _whole(last, map(decode_night, rows))
    return None


def nights(db: sqlite3.Connection) -> list[StoredNight]:
    """Oldest first."""
    rows = [decode_night(data) for (data,) in db.execute("SELECT data FROM nights ORDER BY rowid")]
    parts = {row.id: row for row in rows if " " in row.id}
    return [
        _whole(row, filter(None, (parts.get(f"{row.id} {first:05}") for first in range(0, row.earlier, PART))))
        if row.earlier
        else row
        for row in rows
        if row.id not in parts
    ]


def save_night(db: sqlite3.Connection, stored: StoredNight) -> None:
    rows = []
    while len(stored.lines) > PART:
        rows.append(part := StoredNight(f"{stored.id} {stored.earlier:05}", "", {}, lines=stored.lines[:PART]))
        checksum = _checksum((line.key for line in part.lines), stored.checksum)
        stored = replace(stored, lines=stored.lines[PART:], earlier=stored.earlier + PART, checksum=checksum)
    db.executemany(
        "INSERT INTO nights VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET data = excluded.data",
        [(row.id, _packed(row)) for row in (*rows, stored)],
    )
    _forget_summary(db)


def people(db: sqlite3.Connection) -> dict[str, Person] | None:
    """By id, oldest first. Schema 2 had none."""
    stored = note(db, "people")
    return None if stored is None else msgspec.convert(stored, dict[str, Person])


def save_people(db: sqlite3.Connection, stored: dict[str, Person]) -> None:
    save_note(db, "people", stored)
    _forget_summary(db)


def _forget_summary(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM ledger_notes WHERE key = 'summary'")


def note(db: sqlite3.Connection, key: str) -> Any:
    rows = db.execute("SELECT data FROM ledger_notes WHERE key = ?", [key])
    return next((msgspec.json.decode(zlib.decompress(data)) for (data,) in rows), None)


def save_note(db: sqlite3.Connection, key: str, value: object) -> None:
    db.execute("INSERT OR REPLACE INTO ledger_notes VALUES (?, ?)", (key, _packed(value)))
