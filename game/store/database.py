"""The SQLite file: opening it, backing it up, recovering it, and going on without it."""

import logging
import shutil
import sqlite3
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from game.rules import Malformed
from game.rules.errors import N_
from game.store import schema
from game.store.audit import is_whole
from game.store.connections import connect, is_disk_trouble, migrate, version_of
from game.store.files import drafting, remove, replace, set_aside

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

SMALL = 1024 * 1024
"""A file up to this size is checked thoroughly as it opens. A larger one is, when it is next backed up."""
RETRY_EVERY = 5.0
_WRITE_VERSION = slice(18, 19)

_log = logging.getLogger(__name__)


def _report_failure(work: Future[Any]) -> None:
    """For work that nobody waits for: its error counts as its thread's."""
    if error := work.exception():
        threading.excepthook(threading.ExceptHookArgs((type(error), error, error.__traceback__, None)))


class Database:
    """All work runs in order on one thread, each piece in one transaction.

    Trouble with the file never reaches the caller: it is left in `problems`, and the work is done again on a restored
    file or, failing that, in memory. `restores` counts the times that the file was replaced.

    While the disk is full or read-only, `failure` says so. Whatever is written meanwhile is owed to the file, and is
    done there again as soon as that works. So a piece of work must depend on nothing that may have changed by then.
    """

    def __init__(self, path: Path) -> None:
        self.path, self.backup = path, path.with_stem(f"{path.stem}.backup")
        self.problems: list[Malformed] = []
        self.saving = True
        self.restores = 0
        self._connection: sqlite3.Connection | None = None
        self._worker, self._copier = ThreadPoolExecutor(1, "database"), ThreadPoolExecutor(1, "backup")
        self._copying: Future[None] | None = None
        self._suspect = False
        self.failure = ""
        self._owed: list[Work[Any]] = []
        self._waiting: list[Callable[[bool], None]] = []
        self._retry_at = 0.0

    def read(self, work: Work[T]) -> T:
        return self._worker.submit(self._attempt, work, "BEGIN").result()

    def write(self, work: Work[T]) -> T:
        return self._worker.submit(self._attempt, work, "BEGIN IMMEDIATE").result()

    def write_later(self, work: Work[None]) -> None:
        self._worker.submit(self._attempt, work, "BEGIN IMMEDIATE").add_done_callback(_report_failure)

    def when_saved(self, then: Callable[[bool], None]) -> None:
        """Calls it with True once all that has been written is in the file, or with False on closing without that."""
        self._worker.submit(self._waiting.append, then)
        self._worker.submit(self._tell_the_waiting).result()

    def retry(self, now: bool = False) -> None:
        """In the background, if anything is owed and the last try was a while ago."""
        if self.failure and (now or time.monotonic() >= self._retry_at):
            self._retry_at = time.monotonic() + RETRY_EVERY
            self._worker.submit(self._return_to_the_file).add_done_callback(_report_failure)

    @property
    def owes(self) -> bool:
        """Whether closing now would lose anything."""
        return bool(self._owed)

    def check(self) -> None:
        """Thoroughly, however long the history is."""
        self._suspect = True
        self.read(version_of)

    def back_up(self) -> None:
        """In the background. Only a copy that is whole replaces the last one; otherwise the file is restored."""
        waiting = self._copying and not (self._copying.running() or self._copying.done())
        if self.saving and self._connection and not waiting:
            self._copying = self._copier.submit(self._copy)
            self._copying.add_done_callback(_report_failure)

    def close(self) -> None:
        self._copier.shutdown()
        self._worker.submit(self._return_to_the_file)
        self._worker.submit(self._tell_the_waiting, closing=True)
        self._worker.submit(self._disconnect)
        self._worker.shutdown()

    def _attempt(self, work: Work[T], begin: str) -> T:
        try:
            try:
                return self._transact(work, begin)
            except Exception as error:
                # Damage shows as any error at all: SQLite hands over NULLs and bad text without complaint.
                if not self.saving or is_disk_trouble(error) or is_whole(self.path, self.backup):
                    raise
            self._restore()
            return self._transact(work, begin)
        except (sqlite3.Error, OSError) as error:
            if not (self.saving and is_disk_trouble(error)):
                raise
            problem = N_(
                "Nothing is being saved ({cause}). The game keeps trying. If it closes before that works, the coins, "
                "history and ledger scores from now on are lost."
            )
            self.failure, self._retry_at = str(getattr(error, "strerror", error)), time.monotonic() + RETRY_EVERY
            self._go_on_in_memory(Malformed(problem, cause=self.failure), keep=True)
            return self._transact(work, begin)

    def _transact(self, work: Work[T], begin: str) -> T:
        db = self._connection or self._open()
        if self._suspect and self.saving:
            self._suspect = False
            if not is_whole(self.path, self.backup):
                self._restore()
                db = self._open()
        changes = db.total_changes
        db.execute(begin)
        with db:
            result = work(db)
        if self.failure and db.total_changes > changes:
            self._owed.append(work)
        return result

    def _return_to_the_file(self) -> None:
        if not (self.failure and self._takes_a_write()):
            return
        memory, failure = self._connection, self.failure
        self._connection, self.saving, self.failure = None, True, ""
        try:
            self._transact(self._redo_unsaved_work, "BEGIN IMMEDIATE")
        except (sqlite3.Error, OSError):
            self._disconnect()
            self._connection, self.saving, self.failure = memory, False, failure
            return
        if memory:
            memory.close()
        self._owed, self.restores = [], self.restores + 1
        if self.saving:
            _log.info("the database is being saved again")
            self.problems.append(Malformed(N_("Saving works again, and nothing has been lost.")))
        self._tell_the_waiting()

    def _takes_a_write(self) -> bool:
        """Quickly, since the window may be waiting to read. A file that is damaged is worth opening, to be restored."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(connect(self.path)) as db:
                db.execute("PRAGMA busy_timeout = 0")
                db.execute("BEGIN IMMEDIATE")
                with db:
                    db.execute(f"PRAGMA user_version = {version_of(db)}")
        except (sqlite3.Error, OSError) as error:
            return not is_disk_trouble(error)
        return True

    def _redo_unsaved_work(self, db: sqlite3.Connection) -> None:
        """A piece that no longer fits, as when another copy of the game has spent the same coins, costs only itself."""
        for work in self._owed:
            db.execute("SAVEPOINT piece")
            try:
                work(db)
            except sqlite3.IntegrityError:
                db.execute("ROLLBACK TO piece")
            db.execute("RELEASE piece")

    def _tell_the_waiting(self, closing: bool = False) -> None:
        while self._waiting and (self.saving or closing):
            self._waiting.pop(0)(self.saving)

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self._is_newer():
            problem = N_(
                "Your coins and history were saved by a newer version. They are left untouched, and nothing is "
                "being saved."
            )
            return self._go_on_in_memory(Malformed(problem), keep=False)
        with self.path.open("rb") as file:
            # SQLite takes any other value of this byte for a file that it may only read.
            writable = file.read(_WRITE_VERSION.stop)[_WRITE_VERSION] in (b"", b"\1", b"\2")
        if not (writable and is_whole(self.path, self.backup, thorough=self.path.stat().st_size <= SMALL)):
            self._restore()
        self._connection = connect(self.path)
        migrate(self._connection)
        return self._connection

    def _is_newer(self) -> bool:
        with closing(connect(self.path)) as db:
            return version_of(db) > len(schema.MIGRATIONS)

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _restore(self) -> None:
        """A new file, from the backup and from whatever else can still be read. The damaged one is kept."""
        from game.store.salvage import salvage

        self._disconnect()
        wait(filter(None, [self._copying]))
        good_backup = self.backup.exists() and self.backup.stat().st_size > 0 and is_whole(self.backup)
        with drafting(self.path) as draft:
            if good_backup:
                shutil.copy(self.backup, draft)
            with closing(connect(draft)) as db:
                migrate(db)
                db.execute("BEGIN")
                with db:
                    for source in [self.path] if good_backup else filter(Path.exists, [self.backup, self.path]):
                        salvage(source, db, only_newer=good_backup)
            kept = set_aside(self.path).name
            remove(self.path.with_name(f"{self.path.name}-journal"))
            replace(draft, self.path)
        if good_backup:
            problem = N_(
                "Your coins and history were damaged, and have been restored from the last backup. The damaged "
                "file is kept as {file}."
            )
        else:
            if self.backup.exists():
                set_aside(self.backup)
            problem = N_(
                "Your coins and history were damaged and have no good backup, so they start afresh from what could"
                " still be read. The damaged file is kept as {file}."
            )
        _log.warning("the database was damaged; a good backup: %s", good_backup)
        self.restores += 1
        self.problems.append(Malformed(problem, file=kept))

    def _go_on_in_memory(self, problem: Malformed, keep: bool) -> sqlite3.Connection:
        memory = connect(":memory:")
        if keep and self._connection:
            with suppress(sqlite3.Error):
                self._connection.rollback()
                version_of(self._connection)  # Fails, where a backup would wait for ever, if the file is locked.
                self._connection.backup(memory)
        self._disconnect()
        self._connection, self.saving = memory, False
        _log.warning("the database is not being saved: %s", problem)
        self.problems.append(problem)
        migrate(memory)
        return memory

    def _copy(self) -> None:
        try:
            with drafting(self.backup) as draft:
                with closing(connect(self.path)) as source, closing(connect(draft)) as copy:
                    source.backup(copy, pages=256)
                if is_whole(draft, self.backup):
                    replace(draft, self.backup)
                    return
        except (sqlite3.Error, OSError) as error:
            if is_disk_trouble(error):
                return
        # The file itself is judged afresh, since another copy of the game may merely have got ahead of this draft.
        self._suspect = True
        self.write_later(lambda _db: None)
