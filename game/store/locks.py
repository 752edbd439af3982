"""Files that only one running copy of the game may use."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from filelock import FileLock

from game.store.files import remove, write_whole

T = TypeVar("T")

SYNC_EVERY = 2.0


class Lock:
    """The system lets go of it when the process dies. Where the lock cannot be written, `failure` says why."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.failure: OSError | None = None
        self._lock = FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)

    def lock(self) -> bool:
        try:
            # On Windows 0o700 admits only the owner, and what a game run as administrator makes is the administrators'.
            self.path.parent.mkdir(0o777 if sys.platform == "win32" else 0o700, parents=True, exist_ok=True)
            self._lock.acquire()
        except OSError as error:
            self.failure = error
        return self._lock.is_locked

    def release(self) -> None:
        self._lock.release(force=True)

    def discard(self) -> None:
        with suppress(OSError):
            remove(self.path)
        self.release()
        with suppress(OSError):
            self.path.with_suffix(".lock").unlink(missing_ok=True)


class LockedFile(Lock, Generic[T]):
    """A locked file with something in it. Where it cannot be written, play goes on.

    Saving does not wait for the disk, so a power cut may leave the file empty. A thread therefore keeps a `synced`
    copy, which is whole and at most `SYNC_EVERY` seconds older.
    """

    def __init__(self, path: Path, encode: Callable[[T], bytes]) -> None:
        super().__init__(path)
        self.synced, self._encode = path.with_suffix(".synced"), encode
        self._unsynced: bytes | None = None
        self._syncer: threading.Thread | None = None
        self._handing_over, self._hurry = threading.Lock(), threading.Event()

    def save(self, value: T) -> None:
        data = self._encode(value)
        try:
            write_whole(self.path, data, sync=False)
        except OSError as error:
            self.failure = error
        with self._handing_over:
            self._unsynced = data
            if self._syncer is None:
                self._syncer = threading.Thread(target=self._keep_synced, name="sync", daemon=True)
                self._syncer.start()

    def release(self) -> None:
        self._finish_syncing()
        super().release()

    def discard(self) -> None:
        self._unsynced = None
        self._finish_syncing()
        with suppress(OSError):
            remove(self.synced)
        super().discard()

    def _finish_syncing(self) -> None:
        if syncer := self._syncer:
            self._hurry.set()
            syncer.join()
            self._hurry.clear()

    def _keep_synced(self) -> None:
        while True:
            with self._handing_over:
                data, self._unsynced = self._unsynced, None
                if data is None:
                    self._syncer = None
                    return
            with suppress(OSError):
                write_whole(self.synced, data)
            self._hurry.wait(SYNC_EVERY)
