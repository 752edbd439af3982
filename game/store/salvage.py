"""Takes from a damaged database whatever can still be read and is not in the new one yet."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path
from typing import Any

from game.career.facts import Facts
from game.coach.rating import RANKS
from game.store import contests, counting, history, learning, ledger, rewards, rivals, saved_matches
from game.store.connections import connect
from game.store.saved_matches import SavedMatch

# Damaged bytes can raise nearly anything, and each time only that row is lost.
_ROW_IS_LOST = suppress(Exception)
_MOST_LOST_IN_A_ROW = 500


def salvage(damaged: Path, into: sqlite3.Connection, only_newer: bool) -> None:
    """With `only_newer`, the rows that `into` has are trusted, and their twins in the damaged file are not read."""

    def last(table: str) -> int:
        return int(only_newer * into.execute(f"SELECT coalesce(max(rowid), 0) FROM {table}").fetchone()[0])

    with _ROW_IS_LOST, closing(connect(damaged)) as source:
        source.execute("PRAGMA writable_schema = ON")  # This has SQLite read a file that was cut short.
        before = last("ledger"), last("deals"), into.total_changes
        for key, amount, at in _rows(source, "ledger", "key, amount, at", before[0]):
            with _ROW_IS_LOST:
                if key.isprintable() and datetime.fromisoformat(at):
                    _pay(into, key, int(amount), at)
        for at, *columns, origin in _rows(source, "deals", _deal_columns(source), before[1]):
            with _ROW_IS_LOST:
                played = history.played_from(*columns)
                row = history.Row.of(played, Facts.of(played.record, played.seat), datetime.fromisoformat(at))
                history.add_row(into, row._replace(origin=origin if isinstance(origin, int) else None))
        for (xp,) in _rows(source, "wallet", "xp") if into.total_changes > before[2] else ():
            with _ROW_IS_LOST:
                into.execute("UPDATE wallet SET xp = max(xp, ?)", [max(0, int(xp))])
        _progress(source, into)
        _matches(source, into)
        _nights(source, into)
        _learning(source, into, only_newer)
        _rivals(source, into)
        _counting(source, into, only_newer)
        for (data,) in _rows(source, "contests", "data"):
            with _ROW_IS_LOST:
                contests.save(into, contests.entry_from(data))


def _deal_columns(source: sqlite3.Connection) -> str:
    """Version 1 did not record aided turns, and nothing was imported before version 4."""
    columns = f"at, {history.PLAYED}, origin"
    for column in ("unaided", "origin"):
        try:
            source.execute(f"SELECT {column} FROM deals LIMIT 0")
        except (sqlite3.Error, ValueError, MemoryError):
            columns = columns.replace(column, "NULL")
    return columns


def _pay(into: sqlite3.Connection, key: str, amount: int, at: str) -> None:
    """A loss stops at zero, even if the win that covered it cannot be read."""
    into.execute("INSERT OR IGNORE INTO ledger SELECT ?, max(?, -coins), ? FROM wallet", (key, amount, at))


def _progress(source: sqlite3.Connection, into: sqlite3.Connection) -> None:
    for day, task, progress in _rows(source, "tasks", "day, task, progress"):
        with _ROW_IS_LOST:
            into.execute(
                """INSERT INTO tasks VALUES (?, ?, ?)
                   ON CONFLICT (day, task) DO UPDATE SET progress = max(progress, excluded.progress)""",
                (date.fromisoformat(day).isoformat(), task, int(progress)),
            )
    for day, grade, stars, on_the_day in _rows(source, "puzzles", "day, grade, stars, on_the_day"):
        with _ROW_IS_LOST:
            if stars in (1, 2, 3):
                rewards.award_stars(into, date.fromisoformat(day), int(grade), stars, on_the_day == 1)


def _matches(source: sqlite3.Connection, into: sqlite3.Connection) -> None:
    known = {each.id: each.progress for each in saved_matches.unfinished(into) if isinstance(each, SavedMatch)}
    for match, data in _rows(source, "sittings", "id, data"):
        with _ROW_IS_LOST:
            if not isinstance(saved := saved_matches.decode(data), SavedMatch):
                into.execute("INSERT OR IGNORE INTO sittings VALUES (?, ?)", (match, data))
            elif saved.id == match and saved.progress > known.get(match, (-1, 0)):
                saved_matches.save(into, saved)


def _nights(source: sqlite3.Connection, into: sqlite3.Connection) -> None:
    for (data,) in _rows(source, "nights", "data"):
        with _ROW_IS_LOST:
            ledger.save_night(into, ledger.decode_night(data))
    for key in ledger.LASTING_NOTES:
        with _ROW_IS_LOST:
            if (note := ledger.note(source, key)) is not None:
                ledger.save_note(into, key, note)


def _learning(source: sqlite3.Connection, into: sqlite3.Connection, only_newer: bool) -> None:
    # Every rank up to the highest has a row, so a damaged number cannot pass for a promotion.
    for rank, (celebrated,) in zip(RANKS, _rows(source, "ranks", "celebrated"), strict=False):
        if celebrated in (0, 1):
            learning.earn(into, rank.number)
            learning.celebrate(into, rank.number * celebrated)
    # A row keeps its mistake for good, so one that names another than in the backup is damaged.
    trusted = {row[0]: row[1:] for row in into.execute("SELECT rowid, deal, number FROM practice") if only_newer}
    for rowid, *row in _rows(source, "practice", f"rowid, {learning.PRACTICE}"):
        with _ROW_IS_LOST:
            slip, when = learning.entry_from(row)
            possible = 0 <= when.rights <= when.answers and history.number_of(into, slip.deal)
            if possible and trusted.get(rowid, slip[:2]) == slip[:2]:
                learning.save(into, slip, when)


def _rivals(source: sqlite3.Connection, into: sqlite3.Connection) -> None:
    for key, staged, *sums in _rows(source, "rivals", f"character, staged, {rivals.SUMS}"):
        with _ROW_IS_LOST:
            if staged == 1:
                rivals.rescue_staged(into, key, sums)


def _counting(source: sqlite3.Connection, into: sqlite3.Connection, only_newer: bool) -> None:
    # A round keeps its key for good, so a row with another than in the backup is damaged.
    trusted = {
        row[0]: row[1:] for row in into.execute("SELECT rowid, key, length(answers) FROM counting") if only_newer
    }
    for rowid, *row in _rows(source, "counting", f"rowid, {counting.COLUMNS}"):
        with _ROW_IS_LOST:
            found = counting.round_from(row)
            key, answers = trusted.get(rowid, (found.key, 0))
            if key == found.key and answers < len(found.answers):
                counting.save(into, found)


def _rows(source: sqlite3.Connection, table: str, columns: str, after: int = 0) -> Iterator[tuple[Any, ...]]:
    """Each row is looked up by itself, so that a bad page hides only its own rows."""
    lost = 0
    while lost < _MOST_LOST_IN_A_ROW:
        try:
            row = source.execute(f"SELECT rowid, {columns} FROM {table} WHERE rowid > ? LIMIT 1", [after]).fetchone()
        except (sqlite3.Error, ValueError, MemoryError, OverflowError):
            after, lost = after + 1, lost + 1
            continue
        if row is None:
            return
        after, lost = max(row[0], after + 1), lost + 1 if row[0] <= after else 0
        yield row[1:]
