"""The sums behind 战绩, with practice kept apart.

A practice deal is one against bots that has no entry in the ledger. Their sums are kept in a note that can be made
again, so that no screen has to read every deal.
"""

import sqlite3
import zlib
from collections import Counter
from contextlib import suppress

import msgspec

from game.career.facts import Facts
from game.career.summaries import LAN, Figures, Totals
from game.rules import Kind
from game.store import history, ledger

_NOTE, _MOST_UNSUMMED = "practice", 10
_IS_PRACTICE = f"(opponents != '{LAN}' AND NOT EXISTS (SELECT 1 FROM ledger WHERE ledger.key = 'deal ' || deals.key))"


class _Practice(msgspec.Struct):
    """Up to the deal with that number and key. `totals` is by preset and then by opponents."""

    number: int = 0
    key: str = ""
    totals: dict[str, dict[str, Totals]] = {}
    days: dict[str, int] = {}


def keep_up(db: sqlite3.Connection) -> None:
    """Only while every stored deal has been paid."""
    if history.last_id(db) - _noted(db).number >= _MOST_UNSUMMED:
        ledger.save_note(db, _NOTE, _practice(db))


def figures(db: sqlite3.Connection, most: int, practice: bool) -> Figures:
    """Of the practice deals, or of all the others. Each running total has at most `most` steps."""
    sums = _practice(db)
    totals = {(preset, level): each for preset, levels in sums.totals.items() for level, each in levels.items()}
    days = sums.days
    if not practice:
        rest = {kind: _plus(each, totals.get(kind, Totals()), -1) for kind, each in history.totals(db).items()}
        totals = {kind: each for kind, each in rest.items() if each.deals > 0}
        query = "SELECT day, points FROM days ORDER BY day DESC LIMIT ?"
        played = history.checked(db.execute(query, [most + len(days)]), tuple[str, int])
        days = {day: points - days.get(day, 0) for day, points in played if points != days.get(day)}
    deals, points = (sum(each[column] for each in totals.values()) for column in (0, 2))
    query = f"SELECT substr(at, 1, 10), points FROM deals WHERE {_IS_PRACTICE} = ? ORDER BY {history.NEWEST_FIRST}"
    by_deal = history.checked(db.execute(f"{query} LIMIT ?", [practice, min(most, deals)]), tuple[str, int])
    by_day = sorted(days.items(), reverse=True)[:most] or [(day, 0) for day, _points in by_deal[:1]]
    return Figures(totals, _running(by_deal, points), _running(by_day, points))


def _running(newest_first: list[tuple[str, int]], total: int) -> list[tuple[str, int]]:
    """The total before the oldest step and after each, with its date."""
    series = []
    for day, points in newest_first:
        series.append((day, total))
        total -= points
    return [(day, total) for day, _total in series[-1:]] + series[::-1]


def _plus(sums: Totals, more: Totals, times: int = 1) -> Totals:
    return Totals(*(one + times * other for one, other in zip(sums, more, strict=True)))


def _noted(db: sqlite3.Connection) -> _Practice:
    """Nothing, if the note is damaged or the deals have been numbered afresh since."""
    with suppress(zlib.error, TypeError, msgspec.MsgspecError):
        noted = msgspec.convert(ledger.note(db, _NOTE), _Practice)
        if history.number_of(db, noted.key) == noted.number:
            return noted
    return _Practice()


def _practice(db: sqlite3.Connection) -> _Practice:
    sums = _noted(db)
    days = Counter(sums.days)
    query = f"SELECT id, substr(at, 1, 10), preset, opponents, won, points FROM deals WHERE id > ? AND {_IS_PRACTICE}"
    rows = history.checked(db.execute(query, [sums.number]), tuple[int, str, str, str, int, int])
    for number, day, preset, level, won, points in rows:
        rare = (0, 0, 0)
        if played := history.find(db, number):
            facts = Facts.of(played.record, played.seat)
            rare = (facts.kinds[Kind.BOMB], facts.shutouts, int(facts.liable))
        levels = sums.totals.setdefault(preset, {})
        levels[level] = _plus(levels.get(level, Totals()), Totals(1, won, points, *rare))
        days[day] += points
    number, key = db.execute("SELECT id, key FROM deals ORDER BY id DESC LIMIT 1").fetchone() or (0, "")
    return _Practice(number, key, sums.totals, dict(days))
