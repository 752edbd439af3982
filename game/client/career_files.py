"""Careers as files on this computer. They are known by what is in them, since a chat app may have renamed them."""

import os
import re
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

import platformdirs

from game.profile.transfer import read_career
from game.protocol.limits import plain
from game.protocol.values import LONGEST_NAME, Face
from game.rules import Malformed
from game.rules.errors import N_
from game.store.career_format import LARGEST_CAREER_FILE, read_heading
from game.store.files import shared_folder, unused, write_whole
from game.store.merging import CareerFile

SUFFIX = ".paodekuai"
_START = 4096
_NEWEST_A_FOLDER = 200
# Reading such a file would have OneDrive or iCloud download it.
_WINDOWS_IN_THE_CLOUD, _MAC_IN_THE_CLOUD = 0x400000 | 0x1000, 0x40000000


class FoundFile(NamedTuple):
    path: Path
    face: Face
    deals: int
    day: date


def _start_of(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise Malformed(N_("Cannot read {file}: {cause}"), file=path, cause=error.strerror) from None


def load_career(path: Path) -> CareerFile:
    return read_career(_start_of(path, LARGEST_CAREER_FILE + 1))


def could_be_career(path: Path) -> bool:
    """As against a deal's record. A damaged one counts, so that it is refused for the right cause."""
    with suppress(Malformed):
        return path.suffix == SUFFIX or _start_of(path, 2) == b"\x1f\x8b"
    return False


def save_career(name: str, data: bytes) -> Path:
    words = re.sub(r"\W+", "-", name).strip("-") or "career"
    write_whole(path := unused(shared_folder("careers") / f"{words}_{date.today()}{SUFFIX}"), data)
    return path


def write_career(path: Path, data: bytes) -> None:
    """It replaces an earlier export, and nothing else."""
    try:
        if path.exists() and not (path.is_file() and (not path.stat().st_size or could_be_career(path))):
            raise Malformed(N_("{file} already exists and is not a career's file. Choose another name."), file=path)
        write_whole(path.resolve(), data)
    except OSError as error:
        raise Malformed(N_("Cannot write {file}: {cause}"), file=path, cause=error.strerror) from None


def find_careers() -> list[FoundFile]:
    """In the folders where a file usually lands, newest first."""
    usual = (platformdirs.user_downloads_path(), platformdirs.user_desktop_path(), platformdirs.user_documents_path())
    folders = dict.fromkeys((*usual, shared_folder(""), shared_folder("careers")))
    found = []
    for changed, path in sorted((each for folder in folders for each in _newest_in(folder)), reverse=True):
        with suppress(Malformed, OSError, OverflowError, ValueError):
            heading = read_heading(_start_of(path, _START))
            face = Face(heading.owner.mascot, plain(heading.owner.name, LONGEST_NAME))
            found.append(FoundFile(path, face, heading.deals, date.fromtimestamp(changed)))
    return found


def _newest_in(folder: Path) -> list[tuple[float, Path]]:
    files = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                status = entry.stat()
                away = getattr(status, "st_file_attributes", 0) & _WINDOWS_IN_THE_CLOUD
                away |= getattr(status, "st_flags", 0) & _MAC_IN_THE_CLOUD
                if entry.is_file() and status.st_size <= LARGEST_CAREER_FILE and not away:
                    files.append((status.st_mtime, Path(entry.path)))
    return sorted(files)[-_NEWEST_A_FOLDER:]
