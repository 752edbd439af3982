"""Opening an SQLite file, and bringing it up to date."""

import sqlite3
from pathlib import Path

from game.store import schema

BUSY_WAIT = 10.0
_DISK = (
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR),
    *(sqlite3.SQLITE_PERM, sqlite3.SQLITE_BUSY),
)
_IOERR_CORRUPTFS = sqlite3.SQLITE_IOERR | 33 << 8  # Python names it only when built with SQLite 3.34 or later.
_UNREADABLE_SECTOR = (sqlite3.SQLITE_IOERR_READ, _IOERR_CORRUPTFS)


def is_disk_trouble(error: BaseException) -> bool:
    """Whether the file cannot be reached or written, as against being damaged."""
    code = getattr(error, "sqlite_errorcode", 0)
    return isinstance(error, OSError) or (code & 0xFF in _DISK and code not in _UNREADABLE_SECTOR)


def connect(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=BUSY_WAIT, isolation_level=None)
    db.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync leaves a commit in the drive's cache.
    return db


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    """All of it or none of it, and only once when two copies start together."""
    if version_of(db) < len(schema.MIGRATIONS):
        db.execute("BEGIN IMMEDIATE")
        with db:
            for script in schema.MIGRATIONS[version_of(db) :]:
                for statement in _statements(script):
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")


def _statements(script: str) -> list[str]:
    statements = [""]
    for line in script.splitlines(keepends=True):
        statements[-1] += line
        if sqlite3.complete_statement(statements[-1]):
            statements.append("")
    return statements
