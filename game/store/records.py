"""Records as files."""

from datetime import datetime
from pathlib import Path

from game.rules import Malformed, Record, read_record, write_record
from game.rules.errors import N_
from game.rules.record import LARGEST_RECORD
from game.store.files import home, unused, write_whole


def load_record(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            return read_record(file.read(LARGEST_RECORD + 1))
    except OSError as error:
        raise Malformed(N_("Cannot read {file}: {cause}"), file=path, cause=error.strerror) from None


def save_record(record: Record) -> Path:
    path = unused(home() / "records" / f"{datetime.now():%Y-%m-%d_%H-%M-%S}.json")
    write_whole(path, write_record(record))
    return path
