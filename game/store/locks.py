"""Files that only one running copy of the game may use."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from filelock import FileLock, Timeout

from game.store.files import remove, write_whole

T = TypeVar("T")

SYNC_EVERY = 2.0
LARGEST_FILE = 16 * 1024 * 1024


def bytes_in(path: Path) -> bytes:
    with path.open("rb") as stream:
        return stream.read(LARGEST_FILE)


class Lock:
    """The system lets go of it when the process dies."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)

    def lock(self) -> bool:
        """False if another copy holds it. A folder that cannot be written takes no lock, and must still be usable."""
        try:
            # On Windows 0o700 admits only the owner, and what a game run as administrator makes is the administrators'.
            self.path.parent.mkdir(0o777 if sys.platform == "win32" else 0o700, parents=True, exist_ok=True)
            self._lock.acquire()
        except OSError as error:
            return not isinstance(error, Timeout)
        return True

    def release(self) -> None:
        self._lock.release(force=True)

    def discard(self) -> None:
        with suppress(OSError):
            remove(self.path)
        self.release()
        with suppress(OSError):
            self.path.with_suffix(".lock").unlink(missing_ok=True)


class Syncer:
    """A thread that takes files to the disk, in rounds. It runs only while there are some."""

    def __init__(self, every: float | None = None) -> None:
        self._every = every or SYNC_EVERY
        self._due: set[LockedFile[Any]] = set()
        self._changing, self._running = threading.Lock(), False

    def add(self, file: "LockedFile[Any]") -> None:
        with self._changing:
            self._due.add(file)
            if not self._running:
                self._running = True
                threading.Thread(target=self._run, name="sync", daemon=True).start()

    def _run(self) -> None:
        while files := self._take():
            for file in files:
                file.sync()
            time.sleep(self._every)

    def _take(self) -> "set[LockedFile[Any]]":
        with self._changing:
            files, self._due = self._due, set()
            self._running = bool(files)
            return files


class LockedFile(Lock, Generic[T]):
    """A locked file with something in it. While it cannot be written, `failure` says why, and play goes on.

    Saving does not wait for the disk, so a power cut may leave the file empty. A `Syncer` therefore keeps a `synced`
    copy, which is whole and one of its rounds older at most. It also tries again whatever could not be written.
    """

    def __init__(
        self, path: Path, stored: Callable[[T], object] = lambda value: value, syncer: Syncer | None = None
    ) -> None:
        """`stored` gives what goes into the JSON, which nothing may change afterwards."""
        super().__init__(path)
        self.synced, self._stored, self._syncer = path.with_suffix(".synced"), stored, syncer or Syncer()
        self.failure: OSError | None = None
        self._unsynced: object = None
        self._writing, self._syncing = threading.Lock(), threading.Lock()
        self._wants_lock = False

    def lock(self) -> bool:
        self._wants_lock = super().lock()
        return self._wants_lock

    def read(self) -> Any:
        """Its JSON, or the synced copy's."""
        try:
            return self._read(self.path)
        except ValueError:
            if not self.synced.exists():
                raise
            return self._read(self.synced)

    def save(self, value: T) -> None:
        stored = self._stored(value)
        with self._writing:
            self._try_to_write(stored)
            self._unsynced = stored
        self._syncer.add(self)

    def sync(self, last_try: bool = False) -> None:
        with self._syncing:
            with self._writing:
                if (stored := self._unsynced) is None:
                    return
                if self.failure:
                    self._try_to_write(stored)
                if last_try or not self.failure:
                    self._unsynced = None
                else:
                    self._syncer.add(self)
            with suppress(OSError):
                self._sync(stored)

    def release(self) -> None:
        self.sync(last_try=True)
        self._wants_lock = False
        super().release()

    def discard(self) -> None:
        with self._syncing, self._writing:
            self._unsynced = self.failure = None
        with suppress(OSError):
            remove(self.synced)
        super().discard()

    def let_go(self, for_good: bool) -> None:
        (self.discard if for_good else self.release)()

    def _read(self, path: Path) -> Any:
        return msgspec.json.decode(bytes_in(path))

    def _write(self, stored: object) -> None:
        write_whole(self.path, msgspec.json.encode(stored), sync=False)

    def _sync(self, stored: object) -> None:
        write_whole(self.synced, msgspec.json.encode(stored))

    def _try_to_write(self, stored: object) -> None:
        if self._wants_lock and not self._lock.is_locked:
            super().lock()
        try:
            self._write(stored)
            self.failure = None
        except OSError as error:
            self.failure = error
