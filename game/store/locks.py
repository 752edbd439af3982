"""Files that only one running copy of the game may use."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from filelock import FileLock

from game.store.files import write_whole

T = TypeVar("T")


class Lock:
    """The system lets go of it when the process dies. Where the lock cannot be written, `failure` says why."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.failure: OSError | None = None
        self._lock = FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)

    def lock(self) -> bool:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._lock.acquire()
        except OSError as error:
            self.failure = error
        return self._lock.is_locked

    def release(self) -> None:
        self._lock.release(force=True)

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink(missing_ok=True)
        self.release()
        with suppress(OSError):
            self.path.with_suffix(".lock").unlink(missing_ok=True)


class LockedFile(Lock, Generic[T]):
    """A locked file with something in it. Where it cannot be written, play goes on."""

    def __init__(self, path: Path, encode: Callable[[T], bytes]) -> None:
        super().__init__(path)
        self._encode = encode

    def save(self, value: T) -> None:
        try:
            write_whole(self.path, self._encode(value), sync=False)
        except OSError as error:
            self.failure = error
