"""Records, sheets and pictures as files that players can pass on."""

import os
import subprocess
import sys
from datetime import datetime
from pathlib import Path

from game.rules import Malformed, Record, read_record, write_record
from game.rules.errors import N_
from game.rules.record import LARGEST_RECORD
from game.store.files import shared_folder, unused, write_whole


def load_record(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            return read_record(file.read(LARGEST_RECORD + 1))
    except OSError as error:
        raise Malformed(N_("Cannot read {file}: {cause}"), file=path, cause=error.strerror) from None


def _save(folder: str, suffix: str, data: bytes) -> Path:
    path = unused(shared_folder(folder) / f"{datetime.now():%Y-%m-%d_%H-%M-%S}{suffix}")
    write_whole(path, data)
    return path


def save_record(record: Record) -> Path:
    return _save("records", ".json", write_record(record))


def save_sheet(text: str) -> Path:
    return _save("sheets", ".csv", text.encode())


def save_picture(png: bytes) -> Path:
    return _save("pictures", ".png", png)


def open_folder_of(file: Path) -> None:
    """In the system's file manager, or raises `OSError`.

    It goes by path: Windows reads a file address's escapes in its own code page, which garbles a Chinese name.
    """
    folder = file.parent.resolve()
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        subprocess.Popen(["open" if sys.platform == "darwin" else "xdg-open", folder], start_new_session=True)
