"""A career's 妙手, flawless deals and streaks.

All come from its reviews. Those of the older deals are summed in a note that can be made again, so that no screen has
to read every review.
"""

import sqlite3
import zlib
from contextlib import suppress

import msgspec

from game.career.standing import RECENT
from game.coach.credit import Credit, Honours, best_share
from game.store import history, ledger, reviews

_NOTE = "honours"
UNSUMMED = 200
"""From this many of the latest reviews to twice as many stay out of the note, since a late one would spoil it."""
_Place = tuple[str, int, str]


class _Summed(msgspec.Struct):
    """That many `reviews`, up to the deal at that place in time."""

    reviews: int = 0
    last: _Place = ("", 0, "")
    honours: Honours = Honours()


def honours(db: sqlite3.Connection) -> tuple[Honours, float | None]:
    """With the share of best plays in the recent deals."""
    summed = _noted(db)
    later = _after(db, summed)
    return summed.honours.after((key, credit) for (*_time, key), credit in later), best_share(
        [credit for _place, credit in later[-RECENT:]]
    )


def is_behind(db: sqlite3.Connection) -> bool:
    return _count(db) - _noted(db).reviews > 2 * UNSUMMED


def sum_up(db: sqlite3.Connection) -> None:
    summed = _noted(db)
    if older := _after(db, summed)[:-UNSUMMED]:
        more = summed.honours.after((key, credit) for (*_time, key), credit in older)
        ledger.save_note(db, _NOTE, _Summed(summed.reviews + len(older), older[-1][0], more))


def _count(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM reviews").fetchone()[0])


def _since(summed: _Summed) -> str:
    """Without a note there are few reviews, though there may be many deals."""
    tables = "deals CROSS JOIN reviews" if summed.reviews else "reviews CROSS JOIN deals"
    return f"FROM {tables} ON id = deal WHERE ({history.IN_TIME}) > (?, ?, ?)"


def _noted(db: sqlite3.Connection) -> _Summed:
    """Nothing, if the note is damaged or one of its deals has been given a review since."""
    with suppress(zlib.error, TypeError, msgspec.MsgspecError):
        summed = msgspec.convert(ledger.note(db, _NOTE), _Summed)
        if summed.reviews + db.execute(f"SELECT count(*) {_since(summed)}", summed.last).fetchone()[0] == _count(db):
            return summed
    return _Summed()


def _after(db: sqlite3.Connection, summed: _Summed) -> list[tuple[_Place, Credit]]:
    """A review that cannot be read earns nothing."""
    query = f"SELECT {history.IN_TIME}, {reviews.GIST} {_since(summed)} ORDER BY {history.IN_TIME}"
    gists = ((row[:3], reviews.gist_from(*row[3:])) for row in db.execute(query, summed.last))
    return [(place, gist.credit if gist else Credit()) for place, gist in gists]
