"""Whether the database is whole.

SQLite does not notice most damage: a zeroed sector reads as NULLs, or as other text. So the tables are checked against
each other and against the backup, of which nothing may be missing. Each query here returns a row if it finds a fault.
"""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from game.coach.rating import RANKS
from game.store import contests, counting, learning, rivals, saved_matches, schema
from game.store.connections import connect, is_disk_trouble, version_of
from game.store.saved_matches import SavedMatch

_SMALL_TABLES = ("wallet", "totals", "days", "tasks", "puzzles", "sittings")
_QUICK = (
    "SELECT 1 WHERE (SELECT count(*) FROM wallet WHERE one = 1 AND typeof(coins + xp) = 'integer' AND xp >= 0) != 1",
    "SELECT 1 WHERE (SELECT total(deals) FROM totals) != (SELECT coalesce(max(id), 0) FROM deals)",
    "SELECT 1 FROM totals WHERE typeof(wins + points + bombs + shutouts + liabilities) != 'integer' OR deals < 1",
    "SELECT 1 FROM tasks WHERE date(day) IS NOT day OR typeof(progress) != 'integer'",
    "SELECT 1 FROM puzzles WHERE date(day) IS NOT day OR stars NOT IN (1, 2, 3) OR on_the_day NOT IN (0, 1)",
)
_SLOW = (
    "SELECT 1 FROM wallet WHERE coins != (SELECT total(amount) FROM ledger)",
    "SELECT 1 FROM deals WHERE date(at) IS NULL OR typeof(seat) != 'integer' OR seat NOT BETWEEN 0 AND 3",
    """SELECT 1 FROM deals AS d LEFT JOIN deals AS before ON before.id = d.id - 1
       WHERE d.running IS NOT coalesce(before.running, 0) + d.points""",
    """SELECT preset, opponents, count(*), sum(won), sum(points) FROM deals GROUP BY 1, 2
       EXCEPT SELECT preset, opponents, deals, wins, points FROM totals""",
    "SELECT substr(at, 1, 10), sum(points) FROM deals GROUP BY 1 EXCEPT SELECT * FROM days",
)
_QUICK_LOSSES = (
    """SELECT 1 FROM main.wallet AS now, backup.wallet AS was WHERE now.xp < was.xp OR now.coins != was.coins +
       (SELECT total(amount) FROM main.ledger WHERE rowid > (SELECT coalesce(max(rowid), 0) FROM backup.ledger))""",
    """SELECT 1 FROM backup.totals AS was LEFT JOIN main.totals AS now USING (preset, opponents)
       WHERE NOT coalesce(now.deals >= was.deals AND now.bombs >= was.bombs AND now.shutouts >= was.shutouts
                          AND now.liabilities >= was.liabilities, 0)""",
    """SELECT 1 FROM backup.tasks AS was LEFT JOIN main.tasks AS now USING (day, task)
       WHERE NOT coalesce(now.progress >= was.progress, 0)""",
    """SELECT 1 FROM backup.puzzles AS was LEFT JOIN main.puzzles AS now USING (day, grade)
       WHERE NOT coalesce(now.stars >= was.stars AND now.on_the_day >= was.on_the_day, 0)""",
)
_SLOW_LOSSES = (
    """SELECT 1 FROM backup.ledger AS was LEFT JOIN main.ledger AS now ON now.rowid = was.rowid
       WHERE (now.key, now.amount, now.at) IS NOT (was.key, was.amount, was.at)""",
    """SELECT 1 FROM backup.deals AS was LEFT JOIN main.deals AS now USING (id)
       WHERE (now.key, now.at, now.seat, now.mascots, now.record)
             IS NOT (was.key, was.at, was.seat, was.mascots, was.record)""",
)
# The same for what version 2 added. Reviews are left out: one that cannot be read is made again.
_SMALL_TABLES_2 = ("ranks", "rivals")
_QUICK_2 = (
    f"SELECT 1 FROM ranks WHERE rank NOT BETWEEN 1 AND min({len(RANKS)}, (SELECT count(*) FROM ranks))",
    "SELECT 1 FROM ranks WHERE celebrated IS NOT 0 AND celebrated IS NOT 1",
    "SELECT 1 FROM rivals WHERE typeof(deals + wins + losses + points) != 'integer' OR wins + losses > deals",
)
_SLOW_2 = ("SELECT 1 FROM practice WHERE rights NOT BETWEEN 0 AND answers",)
_QUICK_LOSSES_2 = (
    """SELECT 1 FROM backup.ranks AS was LEFT JOIN main.ranks AS now USING (rank)
       WHERE NOT coalesce(now.celebrated >= was.celebrated, 0)""",
    """SELECT 1 FROM backup.rivals AS was LEFT JOIN main.rivals AS now USING (character, staged)
       WHERE NOT coalesce(now.losses - was.losses BETWEEN 0 AND now.deals - was.deals
                          AND now.wins - was.wins BETWEEN 0 AND now.deals - was.deals
                          AND (now.deals > was.deals OR now.points = was.points), 0)""",
)
_SLOW_LOSSES_2 = (
    """SELECT id FROM backup.nights UNION SELECT key FROM backup.ledger_notes WHERE key NOT IN ('summary', 'practice')
       EXCEPT SELECT id FROM main.nights EXCEPT SELECT key FROM main.ledger_notes""",
    "SELECT 1 FROM backup.deals AS was JOIN main.deals AS now USING (id) WHERE now.unaided IS NOT was.unaided",
    """SELECT 1 FROM backup.practice AS was LEFT JOIN main.practice AS now USING (deal, number)
       WHERE (now.reason, now.cost) IS NOT (was.reason, was.cost) OR now.answers < was.answers
             OR now.answers = was.answers AND (now.rights, now.due) IS NOT (was.rights, was.due)""",
)
_PACKED_2 = """SELECT data FROM nights UNION ALL SELECT data FROM ledger_notes
               UNION ALL SELECT unaided FROM deals WHERE unaided IS NOT NULL"""
# And version 4.
_SLOW_LOSSES_4 = (
    """SELECT 1 FROM backup.counting AS was LEFT JOIN main.counting AS now USING (key)
       WHERE (now.number, now.level, now.focus) IS NOT (was.number, was.level, was.focus)
             OR (length(now.answers), now.answers) < (length(was.answers), was.answers)""",
)
# And version 5.
_SLOW_LOSSES_5 = (
    """SELECT 1 FROM backup.contests AS was LEFT JOIN main.contests AS now USING (kind, key)
       WHERE NOT coalesce(now.progress >= was.progress, 0)""",
)
# A file that was copied in from another computer shares nothing with the backup, and has lost nothing.
_RELATED = """SELECT 1 WHERE EXISTS (SELECT 1 FROM main.ledger JOIN backup.ledger USING (key, amount, at))
              OR EXISTS (SELECT 1 FROM main.deals JOIN backup.deals USING (key))
              OR NOT EXISTS (SELECT 1 FROM main.ledger UNION ALL SELECT 1 FROM main.deals)"""
_ALTERED = """SELECT now.data, was.data FROM main.sittings AS now JOIN backup.sittings AS was USING (id)
              WHERE length(now.data) = length(was.data) AND now.data != was.data"""


def is_whole(path: Path, backup: Path | None = None, thorough: bool = True) -> bool:
    """Without `thorough` it reads only what does not grow with each deal. Trouble with the disk itself is raised."""
    try:
        with _reading(path, backup) as (db, compared):
            if not version_of(db):
                return not (compared or db.execute("SELECT 1 FROM sqlite_master").fetchone())
            if not _is_consistent(db, path, thorough):
                return False
            checked = _deals_as_in_backup(db, thorough) if compared else 0
            if checked is None and backup and is_whole(backup) and db.execute(_RELATED).fetchone():
                return False
            for (record,) in db.execute("SELECT record FROM deals WHERE id > ?", [checked or 0]) if thorough else ():
                zlib.decompress(record)  # It holds a checksum.
            return True
    except Exception as error:  # Damaged bytes can raise nearly anything.
        if is_disk_trouble(error):
            raise
        return False


@contextmanager
def _reading(path: Path, backup: Path | None) -> Iterator[tuple[sqlite3.Connection, bool]]:
    """One transaction, during which no other copy of the game can get ahead and renew the backup."""
    with closing(connect(path)) as db:
        db.execute("BEGIN")
        version_of(db)
        try:
            compared = bool(backup and backup.exists() and db.execute("ATTACH ? AS backup", [str(backup)]))
        except (sqlite3.Error, UnicodeError):
            compared = False
        yield db, compared


@cache
def _expected_tables(scripts: tuple[str, ...]) -> set[object]:
    with closing(connect(":memory:")) as db:
        db.executescript("".join(scripts))
        return _tables(db)


def _tables(db: sqlite3.Connection) -> set[object]:
    return set(db.execute("SELECT type, name, tbl_name, sql FROM main.sqlite_master"))


def _is_consistent(db: sqlite3.Connection, path: Path, thorough: bool) -> bool:
    (pages,), (page,) = (db.execute(f"PRAGMA {what}").fetchone() for what in ("page_count", "page_size"))
    if version_of(db) < 0 or path.stat().st_size < pages * page:
        return False
    if not _tables(db) >= _expected_tables(tuple(schema.MIGRATIONS[: version_of(db)])):
        return False
    second = version_of(db) >= 2
    for part in ["1"] if thorough else _SMALL_TABLES + _SMALL_TABLES_2 * second:
        if db.execute(f"PRAGMA main.integrity_check({part})").fetchone() != ("ok",):
            return False
    saved_matches.unfinished(db)
    if thorough and second:
        for (data,) in db.execute(_PACKED_2):
            zlib.decompress(data)
        for row in db.execute(f"SELECT {learning.PRACTICE} FROM practice"):
            learning.entry_from(row)
        if not rivals.agree_with_deals(db):
            return False
    for row in db.execute(f"SELECT {counting.COLUMNS} FROM counting") if thorough and version_of(db) >= 4 else ():
        counting.round_from(row)
    if thorough and version_of(db) >= 5:
        contests.every_entry(db)
    faults = _QUICK + _SLOW * thorough + (_QUICK_2 + _SLOW_2 * thorough) * second
    return not any(db.execute(fault).fetchone() for fault in faults)


def _deals_as_in_backup(db: sqlite3.Connection, thorough: bool) -> int | None:
    """How many deals the backup vouches for, or None if the two disagree, whichever of them is at fault."""
    try:
        (version,) = db.execute("PRAGMA backup.user_version").fetchone()
        second = version >= 2
        losses = _QUICK_LOSSES + _SLOW_LOSSES * thorough + (_QUICK_LOSSES_2 + _SLOW_LOSSES_2 * thorough) * second
        losses += _SLOW_LOSSES_4 * (thorough and version >= 4) + _SLOW_LOSSES_5 * (thorough and version >= 5)
        if any(db.execute(loss).fetchone() for loss in losses):
            return None
        if not all(_is_further_on(*pair) for pair in db.execute(_ALTERED)):
            return None
        return int(db.execute("SELECT coalesce(max(id), 0) FROM backup.deals").fetchone()[0])
    except (sqlite3.Error, ValueError, TypeError, MemoryError):
        return None


def _is_further_on(data: bytes, before: bytes) -> bool:
    now, was = saved_matches.decode(data), saved_matches.decode(before)
    return isinstance(now, SavedMatch) and isinstance(was, SavedMatch) and now.progress > was.progress
