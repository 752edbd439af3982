"""The facts of 今日同牌, the league and the knockout: small documents, from which every table of results is derived.

Of two copies of a document the one with more `progress` stands, and of two as far on the one whose JSON sorts later.
So they unite alike in either order, and none is ever deleted. `contest_kinds.py` says what each kind holds.
"""

import sqlite3
import zlib
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta

T = TypeVar("T")

Key = Annotated[str, Meta(pattern=r"^[!-~][ -~]{0,127}\Z")]


class Entry(msgspec.Struct, frozen=True, tag="contest"):
    """It is stored whole in its row, so that one checksum covers all of it, and is a line of an exported career."""

    kind: Key
    key: Key
    progress: Annotated[int, Meta(ge=0, le=10**9)]
    holds: Any

    @property
    def standing(self) -> tuple[int, bytes]:
        return self.progress, msgspec.json.encode(self.holds, order="sorted")


def entry_from(data: bytes) -> Entry:
    return msgspec.json.decode(zlib.decompress(data), type=Entry)


def put(db: sqlite3.Connection, kind: str, key: str, progress: int, holds: object) -> bool:
    """Whether it now stands, and did not before."""
    return save(db, msgspec.json.decode(msgspec.json.encode(Entry(kind, key, progress, holds)), type=Entry))


def save(db: sqlite3.Connection, entry: Entry) -> bool:
    if (had := _entry(db, entry.kind, entry.key)) and had.standing >= entry.standing:
        return False
    data = zlib.compress(msgspec.json.encode(entry, order="sorted"))
    db.execute(
        """INSERT INTO contests VALUES (?, ?, ?, ?)
           ON CONFLICT (kind, key) DO UPDATE SET progress = excluded.progress, data = excluded.data""",
        (entry.kind, entry.key, entry.progress, data),
    )
    return True


def get(db: sqlite3.Connection, kind: str, key: str, shape: type[T]) -> T | None:
    entry = _entry(db, kind, key)
    return None if entry is None else msgspec.convert(entry.holds, shape)


def under(db: sqlite3.Connection, kind: str, prefix: str, shape: type[T]) -> dict[str, T]:
    """Those whose keys begin so, by their whole keys and in their order. It reads no others."""
    rows = db.execute(
        "SELECT key, data FROM contests WHERE kind = ? AND key >= ? AND key < ? ORDER BY key",
        (kind, prefix, f"{prefix}\x7f"),
    )
    return {key: msgspec.convert(entry_from(data).holds, shape) for key, data in rows}


def every_entry(db: sqlite3.Connection) -> list[Entry]:
    """A row that disagrees with its own document is damaged, and raises."""
    rows = db.execute("SELECT kind, key, progress, data FROM contests ORDER BY 1, 2").fetchall()
    entries = [entry_from(row[-1]) for row in rows]
    if [row[:-1] for row in rows] != [(each.kind, each.key, each.progress) for each in entries]:
        raise ValueError("contests")
    return entries


def _entry(db: sqlite3.Connection, kind: str, key: str) -> Entry | None:
    row = db.execute("SELECT data FROM contests WHERE kind = ? AND key = ?", (kind, key)).fetchone()
    return entry_from(row[0]) if row else None
