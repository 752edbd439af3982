"""The shown rating, read from the reviews, and the note that keeps any one of them from moving it far."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from game.career.standing import Gist, Held, Standing
from game.coach.rating import LARGEST_MOVE, MOST_DEALS, Rating, moved, rate
from game.store import learning, ledger, reviews

_NOTE = "rating"


def standing(db: sqlite3.Connection, up_to: int | None = None) -> Standing:
    """Now, or just after the deal with that number."""
    return Standing.of(_counted(db, up_to), learning.rank(db), _held(db))


def estimate(db: sqlite3.Connection) -> Rating | None:
    """From whatever deals there are, however few, and whether or not their hints were recorded."""
    gists = reviews.rated(db, MOST_DEALS)
    return rate(gist.sample for gist in gists) if gists else None


@contextmanager
def steadied(db: sqlite3.Connection) -> Iterator[None]:
    """Around any storing of reviews. The shown rating moves no further than that many new deals could move it."""
    earlier, held = _counted(db), _held(db)
    yield
    later = _counted(db)
    before, after = Standing.of(earlier, 0, held).rating, Standing.of(later, 0, Held()).rating
    if later == earlier or not (before and after):
        return
    new = max(1, len({gist.key for gist in later} - {gist.key for gist in earlier}))
    if held.after and new == 1 and later[-2] == earlier[-1]:
        now = Held(later[-1].key, held.after, moved(before.rating, after.rating, later[-1].sample) - after.rating)
    else:
        reach = LARGEST_MOVE * new
        shift = max(before.rating - reach, min(before.rating + reach, after.rating)) - after.rating
        now = Held("", shift, shift)
    if now != held:
        ledger.save_note(db, _NOTE, now)


def _counted(db: sqlite3.Connection, up_to: int | None = None) -> list[Gist]:
    return [gist for gist in reviews.rated(db, MOST_DEALS, up_to) if gist.recorded]


def _held(db: sqlite3.Connection) -> Held:
    try:
        return msgspec.convert(ledger.note(db, _NOTE) or (), Held)
    except (zlib.error, TypeError, msgspec.MsgspecError):
        return Held()
