"""The SQLite file: opening, migrating, backing up and recovering it, and going on without it."""

import os
import shutil
import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from game.rules import Malformed
from game.rules.errors import N_
from game.store import schema
from game.store.files import set_aside

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

BUSY_WAIT = 10.0
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_DISK = (
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR),
    *(sqlite3.SQLITE_PERM, sqlite3.SQLITE_BUSY),
)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(path, BUSY_WAIT, isolation_level=None)


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _statements(script: str) -> list[str]:
    statements = [""]
    for line in script.splitlines(keepends=True):
        statements[-1] += line
        if sqlite3.complete_statement(statements[-1]):
            statements.append("")
    return statements


def _migrate(connection: sqlite3.Connection) -> None:
    """All of it or none of it, and only once when two copies start together."""
    if _version(connection) < len(schema.MIGRATIONS):
        connection.execute("BEGIN IMMEDIATE")
        with connection:
            for script in schema.MIGRATIONS[_version(connection) :]:
                for statement in _statements(script):
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")


class Database:
    """All work runs in order on one thread, each piece in one transaction.

    Trouble with the file never reaches the caller: it is left in `problems`, and the work is done again on the
    backup or, failing that, in memory.
    """

    def __init__(self, path: Path) -> None:
        self.path, self.backup = path, path.with_stem(f"{path.stem}.backup")
        self.problems: list[Malformed] = []
        self.saving = True
        self._connection: sqlite3.Connection | None = None
        self._found_damaged = False
        self._worker = ThreadPoolExecutor(1, "database")
        self._backing_up: threading.Thread | None = None

    def read(self, work: Work[T]) -> T:
        return self._worker.submit(self._attempt, work, "BEGIN").result()

    def write(self, work: Work[T]) -> Future[T]:
        return self._worker.submit(self._attempt, work, "BEGIN IMMEDIATE")

    def back_up(self) -> None:
        """In the background. Only a copy that passes SQLite's own check replaces the last one."""
        if self.saving and not (self._backing_up and self._backing_up.is_alive()):
            self._backing_up = threading.Thread(target=self._copy, name="backup")
            self._backing_up.start()

    def close(self) -> None:
        self._worker.submit(self._disconnect)
        self._worker.shutdown()
        if self._backing_up:
            self._backing_up.join()

    def _attempt(self, work: Work[T], begin: str) -> T:
        restores = 0
        while True:
            try:
                if self._found_damaged:
                    restores += 1
                    self._restore(from_backup=restores == 1)
                connection = self._connection or self._open()
                connection.execute(begin)
                with connection:
                    return work(connection)
            except (sqlite3.Error, OSError) as error:
                if not self.saving or not (isinstance(error, OSError) or _code(error) in _DAMAGE + _DISK):
                    raise
                self._found_damaged = _code(error) in _DAMAGE and restores < 2
                if not self._found_damaged:
                    cause = error.strerror if isinstance(error, OSError) else error
                    problem = N_(
                        "Nothing is being saved ({cause}). You can still play, but coins and history will be "
                        "lost when the game closes."
                    )
                    self._go_on_in_memory(Malformed(problem, cause=cause), keep=True)

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.backup.exists() and not (self.path.exists() and self.path.stat().st_size):
            self._restore(from_backup=True)
        self._connection = _connect(self.path)
        if _version(self._connection) > len(schema.MIGRATIONS):
            problem = N_(
                "Your coins and history were saved by a newer version. They are left untouched, and nothing is "
                "being saved."
            )
            return self._go_on_in_memory(Malformed(problem), keep=False)
        _migrate(self._connection)
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _restore(self, from_backup: bool) -> None:
        self._disconnect()
        if self._backing_up:
            self._backing_up.join()
        self._found_damaged = False
        kept = set_aside(self.path).name if self.path.exists() else "-"
        self.path.with_name(f"{self.path.name}-journal").unlink(missing_ok=True)
        if from_backup and self.backup.exists():
            shutil.copy(self.backup, draft := self.path.with_suffix(f".{os.getpid()}.tmp"))
            draft.replace(self.path)
            problem = N_(
                "Your coins and history were damaged, and have been restored from the last backup. The damaged "
                "file is kept as {file}."
            )
        else:
            if self.backup.exists():
                set_aside(self.backup)
            problem = N_(
                "Your coins and history were damaged and have no good backup, so they start afresh. The damaged"
                " file is kept as {file}."
            )
        self.problems[:] = [Malformed(problem, file=kept)]

    def _go_on_in_memory(self, problem: Malformed, keep: bool) -> sqlite3.Connection:
        memory = _connect(":memory:")
        if keep and self._connection:
            with suppress(sqlite3.Error):
                self._connection.rollback()
                _version(self._connection)  # Fails, where a backup would wait for ever, if the file is locked.
                self._connection.backup(memory)
        self._disconnect()
        self._connection, self.saving = memory, False
        self.problems.append(problem)
        _migrate(memory)
        return memory

    def _copy(self) -> None:
        draft = self.backup.with_suffix(f".{os.getpid()}.tmp")
        try:
            with closing(_connect(self.path)) as source, closing(_connect(draft)) as copy:
                source.backup(copy, pages=256)
                sound = copy.execute("PRAGMA quick_check(1)").fetchone() == ("ok",) and _version(copy) > 0
            if sound:
                draft.replace(self.backup)
            self._found_damaged |= not sound
        except (sqlite3.Error, OSError) as error:
            self._found_damaged |= _code(error) in _DAMAGE
        finally:
            with suppress(OSError):
                draft.unlink(missing_ok=True)
