"""今日同牌 in a career: par, the friends' results, and what a day pays. The player's own deals are `contest_deals`."""

import sqlite3
from collections.abc import Sequence
from datetime import date, datetime
from typing import Annotated, Any

import msgspec

from game.career.coins import PAR_REWARD, SAME_DEALS_REWARD
from game.career.same_deals.day import DEALS, ME, VERSION, deals_of
from game.protocol.limits import plain
from game.protocol.values import Face, Mascot, Name
from game.rules import Record
from game.rules.record import record_fields, record_from
from game.store import contest_deals, contests, rewards
from game.store.match_format import Stored

PAR, FRIEND, SIGNATURE = "same-par", "same-friend", "same-signature"
_TABLES = f"same-{VERSION}"
_Signature = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{16}\Z")]


class DayPlayed(Stored):
    """All of a day's deals, as somebody else played them."""

    points: tuple[int, ...]
    records: tuple[Any, ...]

    @classmethod
    def of(cls, records: Sequence[Record]) -> "DayPlayed":
        return cls(tuple(each.settlement.points[ME] for each in records), tuple(map(record_fields, records)))

    def record(self, number: int) -> Record:
        return record_from(self.records[number])


class Friend(Stored):
    """`player` is the number in their code. So many were in the day's table `before` them."""

    player: int
    name: Name
    mascot: Mascot
    before: int
    played: DayPlayed

    @property
    def face(self) -> Face:
        return Face(self.mascot, plain(self.name))


def table_of(day: date) -> str:
    """Another version has other deals, and so other tables."""
    return f"{_TABLES} {day}"


def points(db: sqlite3.Connection, day: date) -> tuple[int, ...]:
    """The player's, in each deal that they have finished."""
    return tuple(each[ME] for each in contest_deals.points(db, table_of(day))[:DEALS])


def records(db: sqlite3.Connection, day: date) -> list[Record]:
    return contest_deals.records(db, table_of(day))[:DEALS]


def is_begun(db: sqlite3.Connection, day: date) -> bool:
    return bool(contest_deals.begun(db, table_of(day)))


def left_over(db: sqlite3.Connection, today: date) -> date | None:
    """Yesterday if it is unfinished, or a later day than today, which the clock has been set back from."""
    query = "SELECT DISTINCT substr(key, ?, 10) FROM contests WHERE kind = ? AND key > ? AND key < ? ORDER BY 1"
    since = table_of(date.fromordinal(max(1, today.toordinal() - 1)))
    for (text,) in db.execute(query, (len(_TABLES) + 2, contest_deals.KIND, since, f"{_TABLES}!")).fetchall():
        try:
            day = date.fromisoformat(text)
        except ValueError:
            continue
        if day != today and is_begun(db, day) and len(points(db, day)) < DEALS:
            return day
    return None


def par(db: sqlite3.Connection, day: date) -> DayPlayed | None:
    return contests.get(db, PAR, table_of(day), DayPlayed)


def keep_par(db: sqlite3.Connection, day: date, played: Sequence[Record], now: datetime) -> None:
    contests.put(db, PAR, table_of(day), 1, DayPlayed.of(played))
    _pay_for_finishing(db, day, now)


def friends(db: sqlite3.Connection, day: date) -> list[Friend]:
    """In the order of their coming."""
    found = contests.under(db, FRIEND, f"{table_of(day)} ", Friend).values()
    return sorted(found, key=lambda each: each.before)


def keep_friend(db: sqlite3.Connection, day: date, friend: Friend) -> None:
    contests.put(db, FRIEND, f"{table_of(day)} {friend.player}", 1, friend)


def signature(db: sqlite3.Connection) -> str:
    """What tells this career's codes from a namesake's. It is made up with the first deal, and travels in an export."""
    return contests.get(db, SIGNATURE, "own", str) or ""


def settle(db: sqlite3.Connection, day: date, now: datetime, new_signature: str) -> int:
    """After each deal. Returns the coins that it has paid. A career that has a signature keeps it."""
    if not signature(db):
        contests.put(db, SIGNATURE, "own", 1, new_signature)
    gift = rewards.check_in(db, now) if day == now.date() else 0
    return gift + _pay_for_finishing(db, day, now)


def is_paid(db: sqlite3.Connection, day: date) -> bool:
    return rewards.paid(db, f"same {day}")


def _pay_for_finishing(db: sqlite3.Connection, day: date, now: datetime) -> int:
    if len(mine := points(db, day)) < DEALS:
        return 0
    worth = {f"same {day}": SAME_DEALS_REWARD}
    if (masters := par(db, day)) and sum(mine) > sum(masters.points):
        worth[f"above-par {day}"] = PAR_REWARD
    return sum(coins for key, coins in worth.items() if rewards.pay(db, key, coins, 0, now))


def check_par(key: str, holds: Any) -> None:
    _check(key, msgspec.convert(holds, DayPlayed))


def check_friend(key: str, holds: Any) -> None:
    friend = msgspec.convert(holds, Friend)
    table, _space, player = key.rpartition(" ")
    if player != str(friend.player):
        raise ValueError(key)
    _check(table, friend.played)


def check_signature(_key: str, holds: Any) -> None:
    msgspec.convert(holds, _Signature)


def _check(table: str, played: DayPlayed) -> None:
    """What another version has dealt is kept, and never read."""
    version, _space, text = table.partition(" ")
    day, whole = date.fromisoformat(text), [record_from(each) for each in played.records]
    if any(each.deal.winner is None for each in whole) or DayPlayed.of(whole).points != played.points:
        raise ValueError(table)
    dealt = [(each.deal.rules, each.deal.dealt) for each in whole]
    if version == _TABLES and dealt != [(each.rules, each.dealt) for each in deals_of(day)]:
        raise ValueError(table)
