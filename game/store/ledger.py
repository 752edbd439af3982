"""家庭账本 as it is stored: each night's results, and the names that have been changed."""

import sqlite3
import zlib
from typing import Any

import msgspec

from game.protocol.values import Mascot


class Result(msgspec.Struct, frozen=True):
    name: str
    mascot: Mascot
    deals: int
    wins: int
    bombs: int
    shutouts: int
    liabilities: int
    points: int
    best_deal: int


class Duel(msgspec.Struct, frozen=True, array_like=True):
    """Two people's deals at one table, and how many of those each won."""

    first: str
    second: str
    deals: int
    first_won: int
    second_won: int


class StoredNight(msgspec.Struct, frozen=True):
    """`results` is best first, without the bots. `deals` counts all tables. A `struck` night counts for nothing."""

    id: str
    at: str
    caption: dict[str, str]
    deals: int
    results: list[Result]
    duels: list[Duel]
    struck: bool = False


def _packed(value: object) -> bytes:
    """With zlib's checksum, which is how damage shows."""
    return zlib.compress(msgspec.json.encode(value))


def decode_night(data: bytes) -> StoredNight:
    return msgspec.json.decode(zlib.decompress(data), type=StoredNight)


def night(db: sqlite3.Connection, wanted: str) -> StoredNight | None:
    return next((decode_night(data) for (data,) in db.execute("SELECT data FROM nights WHERE id = ?", [wanted])), None)


def nights(db: sqlite3.Connection) -> list[StoredNight]:
    """Oldest first."""
    return [decode_night(data) for (data,) in db.execute("SELECT data FROM nights ORDER BY rowid")]


def save_night(db: sqlite3.Connection, stored: StoredNight) -> None:
    db.execute(
        "INSERT INTO nights VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET data = excluded.data",
        (stored.id, _packed(stored)),
    )
    db.execute("DELETE FROM ledger_notes WHERE key = 'summary'")


def note(db: sqlite3.Connection, key: str) -> Any:
    rows = db.execute("SELECT data FROM ledger_notes WHERE key = ?", [key])
    return next((msgspec.json.decode(zlib.decompress(data)) for (data,) in rows), None)


def save_note(db: sqlite3.Connection, key: str, value: object) -> None:
    db.execute("INSERT OR REPLACE INTO ledger_notes VALUES (?, ?)", (key, _packed(value)))
