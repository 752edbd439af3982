"""The folder of saved data, and writing to it safely."""

import itertools
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import platformdirs

T = TypeVar("T")

_PAUSES = [0.001 * 2**attempt for attempt in range(10)]
"""In seconds, one in all."""
_not_waited_for_until: dict[Path, float] = {}
_DRAFT = re.compile(r"\.(?P<process>[0-9]+)\.tmp(-journal)?$")


def home() -> Path:
    return Path(os.environ.get("PAODEKUAI_HOME") or platformdirs.user_data_dir("paodekuai", appauthor=False))


def shared_folder(name: str) -> Path:
    """For files that players will look for: under Documents, since the data folder is hidden on most systems."""
    return (home() if os.environ.get("PAODEKUAI_HOME") else platformdirs.user_documents_path() / "PaoDeKuai") / name


def _retrying_on_windows(path: Path, act: Callable[[], T]) -> T:
    """Windows refuses to replace, rename or remove a file while an antivirus or an indexer has it open."""
    if sys.platform == "win32" and time.monotonic() >= _not_waited_for_until.get(path, 0):
        for pause in _PAUSES:
            with suppress(PermissionError):
                return act()
            time.sleep(pause)
        _not_waited_for_until[path] = time.monotonic() + 30  # A file that stays held must not stall every save.
    return act()


def replace(draft: Path, path: Path) -> Path:
    return _retrying_on_windows(path, lambda: draft.replace(path))


def remove(path: Path) -> None:
    _retrying_on_windows(path, lambda: path.unlink(missing_ok=True))


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """A name under which to prepare the file. Whatever still has that name afterwards is removed."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        draft.unlink(missing_ok=True)
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def remove_old_drafts() -> None:
    """Those of a game that was killed. A running game's are left to it."""
    folders = [home() / "rooms", home() / "nights", *map(shared_folder, ("records", "pictures", "sheets", "careers"))]
    with suppress(OSError):
        folders += [own / name for own in (home(), *home().glob("profiles/*")) for name in ("", "seats", "identities")]
    for folder in folders:
        with suppress(OSError):
            for path in folder.glob("*.tmp*"):
                if (named := _DRAFT.search(path.name)) and not _is_running(int(named["process"])):
                    with suppress(OSError):
                        path.unlink()


def _is_running(process: int) -> bool:
    if sys.platform == "win32":
        return False  # There, a file that its writer still has open cannot be removed.
    try:
        os.kill(process, 0)
    except (ProcessLookupError, OverflowError):
        return False
    except PermissionError:
        pass
    return True


def force_to_disk(descriptor: int) -> None:
    """On macOS `fsync` stops at the drive's own cache. Not every file system there can do more."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def write_whole(path: Path, data: bytes, sync: bool = True) -> None:
    """Replace the file in one step, so that a crash or a full disk leaves the old one.

    Without `sync` it does not wait for the disk, and is safe against a killed process but not a power cut.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    with drafting(path) as draft:
        with draft.open("wb") as file:
            file.write(data)
            if sync:
                file.flush()
                force_to_disk(file.fileno())
        replace(draft, path)


def unused(path: Path) -> Path:
    """The path, numbered if that name is taken."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(name for name in itertools.chain([path], numbered) if not name.exists())


def name_for_damaged(path: Path) -> Path:
    return unused(path.with_stem(f"{path.stem}.damaged"))


def set_aside(path: Path) -> Path:
    """Rename a damaged file, so that nothing overwrites it."""
    return replace(path, name_for_damaged(path))
