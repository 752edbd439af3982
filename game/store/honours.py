"""A career's 妙手, flawless deals and streaks.

All come from its reviews. Those of the older deals are summed in a note that can be made again, so that no screen has
to read every review.
"""

import sqlite3
import zlib

import msgspec

from game.career.standing import RECENT, Gist
from game.coach.credit import Honours, best_share
from game.store import history, ledger, reviews

UNSUMMED = 200
"""From this many of the latest deals to twice as many stay out of the note, since their reviews may yet come."""

_NOTE = "honours"
_LATER = f"({history.IN_TIME}) > (?, ?, ?)"
_Place = tuple[str, int, str]
_END: _Place = ("~", 0, "")


class _Summed(msgspec.Struct):
    """Up to the deal at that place in time."""

    last: _Place = ("", 0, "")
    honours: Honours = Honours()


def honours(db: sqlite3.Connection) -> tuple[Honours, float | None]:
    """With the share of best plays in the recent deals."""
    summed = _noted(db)
    later = _gists(db, summed.last, _END)
    return _with(summed, later), best_share([gist.credit for gist in later[-RECENT:]])


def is_behind(db: sqlite3.Connection) -> bool:
    query = f"SELECT 1 FROM deals WHERE {_LATER} LIMIT 1 OFFSET ?"
    return bool(db.execute(query, (*_noted(db).last, 2 * UNSUMMED)).fetchone())


def sum_up(db: sqlite3.Connection) -> None:
    summed, query = _noted(db), f"SELECT {history.IN_TIME} FROM deals WHERE {_LATER} ORDER BY {history.NEWEST_FIRST}"
    if last := db.execute(f"{query} LIMIT 1 OFFSET ?", (*summed.last, UNSUMMED)).fetchone():
        ledger.save_note(db, _NOTE, _Summed(last, _with(summed, _gists(db, summed.last, last))))


def note_review(db: sqlite3.Connection, number: int) -> None:
    """After that deal's review is stored. If the note has passed it, the note is begun afresh."""
    if (place := history.place_of(db, number)) and place <= _noted(db).last:
        ledger.save_note(db, _NOTE, _Summed())


def _with(summed: _Summed, later: list[Gist]) -> Honours:
    return summed.honours.after((gist.key, gist.credit) for gist in later)


def _noted(db: sqlite3.Connection) -> _Summed:
    try:
        return msgspec.convert(ledger.note(db, _NOTE), _Summed)
    except (zlib.error, TypeError, msgspec.MsgspecError):
        return _Summed()


def _gists(db: sqlite3.Connection, after: _Place, up_to: _Place) -> list[Gist]:
    """Oldest first."""
    query = f"""SELECT {reviews.GIST} FROM deals CROSS JOIN reviews ON id = deal
                WHERE {_LATER} AND ({history.IN_TIME}) <= (?, ?, ?) ORDER BY {history.IN_TIME}"""
    return [gist for row in db.execute(query, (*after, *up_to)) if (gist := reviews.gist_from(*row))]
