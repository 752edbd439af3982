"""A large file that changes a little at a time: it is written whole once, and each change is appended to a journal."""

import logging
import os
import shutil
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import compress
from operator import is_not
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import astuple

from game.store.files import force_to_disk, remove, write_whole
from game.store.locks import LockedFile, Syncer, bytes_in

T = TypeVar("T")
Change = tuple[tuple[str | int, ...], Any]
"""The keys that lead to a place in the JSON, and its new value. The index just past a list's end appends."""

LONGEST_JOURNAL = 4 * 1024 * 1024
"""About two nights of the greatest length. Beyond it, the file is written whole again."""

_APPENDING = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)

_log = logging.getLogger(__name__)


def _changes(old: Any, new: Any, place: tuple[str | int, ...]) -> Iterator[Change]:
    """Between two values that differ."""
    keys: Sequence[str | int]
    if isinstance(new, msgspec.Struct) and type(old) is type(new):
        keys, old, new = new.__struct_fields__, astuple(old), astuple(new)
    elif type(old) is type(new) is dict and (keys := list(new)) == list(old):
        old, new = list(old.values()), list(new.values())
    elif type(old) is type(new) is list and len(old) <= len(new):
        keys = range(len(old))
        yield from (((*place, index), new[index]) for index in range(len(old), len(new)))
    else:
        yield place, new
        return
    for at in compress(range(len(keys)), map(is_not, old, new)):
        if old[at] != new[at]:
            yield from _changes(old[at], new[at], (*place, keys[at]))


def _apply(value: Any, change: Change) -> None:
    try:
        (*way, last), new = change
        for key in way:
            value = value[key]
        if isinstance(value, list) and last == len(value):
            value.append(new)
        else:
            value[last] = new
    except (LookupError, TypeError) as error:
        raise ValueError("the journal does not fit its file") from error


class JournaledFile(LockedFile[T]):
    """A save is one line, so a kill or a full disk leaves all of it or none.

    A journal is named after the checksum of the file that it continues. So it is never applied to another, and an
    earlier one still serves the `synced` copy until that has been renewed.
    """

    def __init__(self, path: Path, stored: Callable[[T], object], syncer: Syncer | None = None) -> None:
        super().__init__(path, stored, syncer)
        self._journal, self._length = path, 0
        self._written: object = None
        self._whole_unsynced: bytes | None = None

    def release(self) -> None:
        super().release()
        self._written = None  # Another copy of the game may write it now.

    def discard(self) -> None:
        super().discard()
        self._remove_journals()

    def _journal_of(self, whole: bytes) -> Path:
        return self.path.with_suffix(f".{zlib.crc32(whole):08x}.journal")

    def _remove_journals(self, but: Path | None = None) -> None:
        with suppress(OSError):
            for path in set(self.path.parent.glob(f"{self.path.stem}.????????.journal")) - {but}:
                remove(path)

    def _read(self, path: Path) -> Any:
        value, journal = msgspec.json.decode(whole := bytes_in(path)), self._journal_of(whole)
        if not journal.exists():  # An earlier format has none, and nor has a file in which a byte has changed.
            is_damaged = (
                path != self.synced and self.synced.exists() and self._journal_of(bytes_in(self.synced)).exists()
            )
            return self._read(self.synced) if is_damaged else value
        for number, line in enumerate(lines := bytes_in(journal).splitlines(), 1):
            try:
                changes = msgspec.json.decode(line, type=list[Change])
            except ValueError:
                if number < len(lines):  # This is more than a last write that was cut short.
                    _log.warning("%s is damaged in line %d of %d", journal.name, number, len(lines))
                    with suppress(OSError):
                        shutil.copyfile(journal, journal.with_stem(f"{journal.stem}.damaged"))
                break
            for change in changes:
                _apply(value, change)
        return value

    def _write(self, stored: object) -> None:
        """After a write that failed, which may have left part of a line, the next is whole."""
        before, self._written = self._written, None
        if before is None or self._length > LONGEST_JOURNAL or not self._append(list(_changes(before, stored, ()))):
            self._write_whole(msgspec.json.encode(stored))
        self._written = stored

    def _append(self, changes: list[Change]) -> bool:
        if not changes:
            return True
        line = msgspec.json.encode(changes) + b"\n"
        self._length += len(line)
        # It is opened each time, so that one which has been removed or made read-only is noticed.
        with suppress(OSError):
            journal = os.open(self._journal, _APPENDING)
            try:
                return os.write(journal, line) == len(line)
            finally:
                os.close(journal)
        return False

    def _write_whole(self, whole: bytes) -> None:
        journal = self._journal_of(whole)
        is_new = not journal.exists()
        write_whole(journal, b"", sync=False)
        try:
            write_whole(self.path, whole, sync=False)
        except OSError:
            if is_new:
                remove(journal)
            raise
        self._journal, self._length, self._whole_unsynced = journal, 0, whole

    def _sync(self, _stored: object) -> None:
        if whole := self._whole_unsynced:
            write_whole(self.synced, whole)
            with self._writing:
                if whole is self._whole_unsynced:
                    self._whole_unsynced = None
                    self._remove_journals(but=self._journal)
        with self._journal.open("r+b") as journal:
            force_to_disk(journal.fileno())
