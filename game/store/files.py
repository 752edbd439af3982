"""The folder of saved data, and writing to it safely."""

import itertools
import os
from pathlib import Path

import platformdirs


def home() -> Path:
    return Path(os.environ.get("PAODEKUAI_HOME") or platformdirs.user_data_dir("paodekuai", appauthor=False))


def shared_folder(name: str) -> Path:
    """For files that players will look for: under Documents, since the data folder is hidden on most systems."""
    return (home() if os.environ.get("PAODEKUAI_HOME") else platformdirs.user_documents_path() / "PaoDeKuai") / name


def write_whole(path: Path, data: bytes, sync: bool = True) -> None:
    """Replace the file in one step, so that a crash or a full disk leaves the old one.

    Without `sync` it does not wait for the disk, and is safe against a killed process but not a power cut.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def unused(path: Path) -> Path:
    """The path, numbered if that name is taken."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(name for name in itertools.chain([path], numbered) if not name.exists())


def set_aside(path: Path) -> Path:
    """Rename a damaged file, so that nothing overwrites it."""
    return path.rename(unused(path.with_stem(f"{path.stem}.damaged")))
