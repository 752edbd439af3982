import runpy
import sqlite3
from contextlib import closing

import pytest

from game.store import connections


def test_a_commit_is_flushed_through_the_drives_cache_and_a_busy_file_is_waited_for(tmp_path):
    with closing(connections.connect(tmp_path / "career.db")) as db:
        settings = [db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("fullfsync", "busy_timeout")]
    assert settings == [1, 10_000]


@pytest.mark.parametrize(("code", "trouble"), [(8458, False), (266, False), (778, True), (13, True), (11, False)])
def test_an_sqlite_before_3_34_still_tells_a_bad_sector_from_a_full_disk(monkeypatch, code, trouble):
    """The codes are IOERR_CORRUPTFS, IOERR_READ, IOERR_WRITE, FULL and CORRUPT."""
    monkeypatch.delattr(sqlite3, "SQLITE_IOERR_CORRUPTFS", raising=False)
    error = sqlite3.OperationalError()
    error.sqlite_errorcode = code
    assert runpy.run_path(connections.__file__)["is_disk_trouble"](error) is trouble
