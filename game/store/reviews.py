"""Each deal's review, and its gist. One that cannot be read counts as missing, and so is made again."""

import sqlite3
import zlib
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, TypeVar

import msgspec

from game.career.standing import Gist
from game.career.summaries import Played
from game.coach.claims import Code
from game.coach.credit import Credit
from game.coach.habits import Slip
from game.coach.moments import BID, left_to_auto
from game.coach.rating import MOST_DEALS, Sample
from game.coach.review import Decision, Option, Review
from game.rules import Card
from game.store.history import IN_TIME, NEWEST_FIRST, place_of, unaided_from

T = TypeVar("T")

GIST = "key, at, gist, data, unaided"
_GISTS = f"SELECT {GIST} FROM reviews JOIN deals ON id = deal"
_PRAISED_IN_1 = 3.0


class _Option(msgspec.Struct, array_like=True):
    cards: list[int]
    points: float
    win: float

    @classmethod
    def of(cls, option: Option) -> "_Option":
        return cls([int(card) for card in option.cards], float(option.points), float(option.win))

    def option(self) -> Option:
        return Option(tuple(map(Card, self.cards)), self.points, self.win)


class _Decision(msgspec.Struct, array_like=True):
    number: int
    played: _Option
    top: Annotated[list[_Option], msgspec.Meta(min_length=1)]
    error: float
    skill: float
    reason: Code | None
    brilliant: bool = False

    @classmethod
    def of(cls, made: Decision) -> "_Decision":
        played, top = _Option.of(made.played), [_Option.of(each) for each in made.top]
        return cls(made.number, played, top, float(made.error), float(made.skill), made.reason, bool(made.brilliant))

    def decision(self) -> Decision:
        top = tuple(each.option() for each in self.top)
        return Decision(self.number, self.played.option(), top, self.error, self.skill, self.reason, self.brilliant)


class StoredReview(msgspec.Struct):
    """Format 1 has no `brilliant`."""

    format: Literal[1, 2]
    master: str
    seat: int
    points: int | None
    decisions: list[_Decision]

    def review(self) -> Review:
        decisions = [each.decision() for each in self.decisions]
        if self.format == 1:
            decisions = [each._replace(brilliant=_was_praised(each)) for each in decisions]
        return Review(self.master, self.seat, self.points, tuple(decisions))


def _was_praised(decision: Decision) -> bool:
    return decision.number != BID and decision.cost == 0 and decision.skill >= _PRAISED_IN_1


class Row(NamedTuple):
    rated: bool
    gist: bytes
    data: bytes


class _Gist(msgspec.Struct, array_like=True):
    """`key` is its deal's. Each slip is a play's number, its reason and its cost. Format 1 has no `credit`."""

    format: Literal[1, 2]
    key: str
    recorded: bool
    choices: int
    counted_skill: float
    skill: float
    luck: float
    mistakes: int
    slips: list[tuple[int, Code, float]]
    credit: Credit | None = None


def _packed(value: object) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(value))


def _unpacked(data: bytes, shape: type[T]) -> T | None:
    try:
        return msgspec.msgpack.decode(zlib.decompress(data), type=shape)
    except (zlib.error, TypeError, msgspec.DecodeError):
        return None


@lru_cache(maxsize=2 * MOST_DEALS)
def gist_from(key: str, at: str, gist: bytes, data: bytes, unaided: bytes | None) -> Gist | None:
    """From the columns that `GIST` names. Cached, because the whole rating is read again after each review, while
    frames are being drawn."""
    if (stored := _unpacked(gist, _Gist)) is None or stored.key != key:
        return None
    if (credit := stored.credit) is None:
        whole = stored_from(data)
        credit = Credit.of(whole.review(), unaided_from(unaided) or ()) if whole else Credit()
    sample = Sample(stored.choices, stored.counted_skill, 0 < credit.best == credit.choices)
    slips = tuple(Slip(key, *slip) for slip in stored.slips)
    return Gist(key, at[:10], stored.recorded, sample, stored.skill, stored.luck, stored.mistakes, slips, credit)


def save(db: sqlite3.Connection, number: int, played: Played, review: Review) -> None:
    save_row(db, number, row_of(played, review))


def save_row(db: sqlite3.Connection, number: int, row: Row) -> None:
    db.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?)", (number, *row))


def row_of(played: Played, review: Review) -> Row:
    (choices, counted, _perfect), unaided = Sample.of(review, played.unaided), played.unaided
    # A wrong answer to 抢关 is no slip for the 错题本: with only two answers, asking it again would give it away.
    slips = [
        (each.number, each.reason, float(each.cost))
        for each in review.decisions
        if each.reason and each.number != BID and (unaided is None or each.number in unaided)
    ]
    sums = float(counted), float(review.skill), float(review.luck or 0)
    credit = Credit.of(review, unaided or (), left_to_auto(played.record, played.seat))
    brief = _Gist(2, played.key, unaided is not None, choices, *sums, len(review.mistakes), slips, credit)
    whole = StoredReview(
        2, review.master, review.seat, review.points, [_Decision.of(each) for each in review.decisions]
    )
    return Row(choices > 0, _packed(brief), _packed(whole))


def stored_from(data: bytes) -> StoredReview | None:
    return _unpacked(data, StoredReview)


def load(db: sqlite3.Connection, number: int) -> Review | None:
    row = db.execute("SELECT data FROM reviews WHERE deal = ?", [number]).fetchone()
    return stored.review() if gist(db, number) and (stored := stored_from(row[0])) else None


def gist(db: sqlite3.Connection, number: int) -> Gist | None:
    return next((gist_from(*row) for row in db.execute(f"{_GISTS} WHERE deal = ?", [number])), None)


def latest(db: sqlite3.Connection, most: int) -> list[Gist]:
    """Oldest first."""
    return _latest(db, "1", most, None)


def rated(db: sqlite3.Connection, most: int, up_to: int | None = None) -> list[Gist]:
    """The latest deals, or those up to the one with that number, that had an unaided choice. Oldest first."""
    return _latest(db, "rated = 1", most, up_to)


def _latest(db: sqlite3.Connection, wanted: str, most: int, up_to: int | None) -> list[Gist]:
    """A few reviews are sorted. Where there are many, the deals are read from the newest until enough are found."""
    many = db.execute(f"SELECT 1 FROM reviews WHERE {wanted} LIMIT 1 OFFSET ?", [2 * most]).fetchone()
    tables = "deals CROSS JOIN reviews" if many else "reviews CROSS JOIN deals"
    query = f"SELECT {GIST} FROM {tables} ON id = deal WHERE {wanted} AND ({IN_TIME}) <= (?, ?, ?)"
    last = (up_to and place_of(db, up_to)) or ("~", 0, "")
    rows = db.execute(f"{query} ORDER BY {NEWEST_FIRST} LIMIT ?", (*last, most)).fetchall()
    return [each for row in reversed(rows) if (each := gist_from(*row))]


def missing(db: sqlite3.Connection, among: int) -> list[tuple[int, bool]]:
    """Among that many of the latest deals, newest first: its number, and whether its aided turns were recorded."""
    query = f"SELECT id, unaided IS NOT NULL, {GIST} FROM deals LEFT JOIN reviews ON deal = id"
    rows = db.execute(f"{query} ORDER BY {NEWEST_FIRST} LIMIT ?", [among])
    return [(number, bool(recorded)) for number, recorded, *row in rows if not gist_from(*row)]
