"""Pages of the history, filtered. Nothing here reads more as the history grows."""

import sqlite3
import zlib
from datetime import date, timedelta
from functools import cache

import msgspec

from game.career.summaries import Filter, Line, MatchLine
from game.store import history, reviews

Cursor = tuple[str, int]
"""A deal's time and number, by which the list is ordered."""

_END: Cursor = ("~", 0)
_OF_A_KIND = "FROM deals WHERE preset = ? AND opponents = ? AND won = ? AND at >= ? AND at <= ?"


class _Stake(msgspec.Struct):
    stake: int = 1


def _kinds(db: sqlite3.Connection, wanted: Filter) -> dict[tuple[str, str, bool], int]:
    """Each is one stretch of the index, and has that many deals."""
    return {
        (preset, opponents, won): sums.wins if won else sums.deals - sums.wins
        for (preset, opponents), sums in history.totals(db).items()
        for won in (False, True)
        if wanted.preset in (None, preset) and wanted.opponents in (None, opponents) and wanted.won in (None, won)
    }


def _times(wanted: Filter) -> tuple[str, str]:
    """A date alone sorts before every time on that day."""
    return (str(wanted.days[0]), str(wanted.days[1] + timedelta(1))) if wanted.days else ("", _END[0])


def count(db: sqlite3.Connection, wanted: Filter) -> int:
    kinds = _kinds(db, wanted)
    if wanted.days is None:
        return sum(kinds.values())
    return sum(db.execute(f"SELECT count(*) {_OF_A_KIND}", (*kind, *_times(wanted))).fetchone()[0] for kind in kinds)


def lines(db: sqlite3.Connection, wanted: Filter, most: int, before: Cursor | None = None) -> list[Line]:
    """Newest first."""
    (earliest, latest), before = _times(wanted), before or _END
    query = (
        f"SELECT at, id, preset, opponents, won {_OF_A_KIND} AND (at, id) < (?, ?) ORDER BY at DESC, id DESC LIMIT ?"
    )
    limits = (earliest, min(latest, before[0]), *before, most)
    found = [row for kind in _kinds(db, wanted) for row in db.execute(query, (*kind, *limits))]
    rows = history.checked(sorted(found, reverse=True)[:most], tuple[str, int, str, str, bool])
    match_line = cache(lambda match: _match_line(db, match))
    return [
        Line(n, at, preset, opponents, won, match_line(_match_of(db, n)), history.find(db, n), reviews.gist(db, n))
        for at, n, preset, opponents, won in rows
    ]


def cursor_at(db: sqlite3.Connection, number: int) -> Cursor | None:
    return next(((at, number) for (at,) in db.execute("SELECT at FROM deals WHERE id = ?", [number])), None)


def months(db: sqlite3.Connection) -> list[date]:
    """The first of each month that has a deal, oldest first."""
    found, day = [], ""
    while day := db.execute("SELECT min(day) FROM days WHERE day > ?", [day]).fetchone()[0]:
        found.append(date.fromisoformat(day).replace(day=1))
        day = f"{day[:7]}~"
    return found


def _match_of(db: sqlite3.Connection, number: int) -> str:
    """A key starts with the id of its match or its night, and a space."""
    return str(db.execute("SELECT key FROM deals WHERE id = ?", [number]).fetchone()[0].partition(" ")[0])


def _match_line(db: sqlite3.Connection, match: str) -> MatchLine:
    rows = db.execute("SELECT points, record FROM deals WHERE key >= ? AND key < ?", (match, f"{match}!")).fetchall()
    return MatchLine(match, len(rows), sum(points * _stake_of(record) for points, record in rows))


def _stake_of(record: bytes) -> int:
    try:
        return msgspec.json.decode(zlib.decompress(record), type=_Stake).stake
    except (zlib.error, TypeError):
        return 0
