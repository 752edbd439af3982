"""What the player has earned from the coach, and no review could give back: the rank, and the 错题本's schedule."""

import sqlite3
from collections.abc import Iterable
from datetime import date

from game.coach.claims import Code
from game.coach.habits import Schedule, Slip
from game.store.history import checked

PRACTICE = "deal, number, reason, cost, answers, rights, due"


def rank(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(rank), 0) FROM ranks").fetchone()[0])


def earn(db: sqlite3.Connection, earned: int) -> bool:
    """Says whether it is a promotion."""
    new = range(rank(db) + 1, earned + 1)
    db.executemany("INSERT INTO ranks VALUES (?, 0)", [(each,) for each in new])
    return bool(new)


def uncelebrated(db: sqlite3.Connection) -> int:
    """The highest rank, if it has yet to have its ceremony, or else 0."""
    return int(db.execute("SELECT coalesce(max(rank), 0) FROM ranks WHERE NOT celebrated").fetchone()[0])


def celebrate(db: sqlite3.Connection, up_to: int) -> None:
    db.execute("UPDATE ranks SET celebrated = 1 WHERE rank <= ?", [up_to])


def entry_from(row: object) -> tuple[Slip, Schedule]:
    """From the columns that `PRACTICE` names."""
    (each,) = checked([row], tuple[str, int, Code, float, int, int, date | None])
    return Slip(*each[:4]), Schedule(*each[4:])


def schedule(db: sqlite3.Connection, slip: Slip) -> Schedule:
    rows = db.execute(f"SELECT {PRACTICE} FROM practice WHERE deal = ? AND number = ?", slip[:2])
    return next((entry_from(row)[1] for row in rows), Schedule())


def book(db: sqlite3.Connection, recent: Iterable[Slip]) -> dict[Slip, Schedule]:
    """The recent mistakes that have a reason, and older ones that have been practised but not yet learnt."""
    found = {slip: schedule(db, slip) for slip in recent if slip.reason is not Code.UNCLEAR}
    known = {slip[:2] for slip in found}
    begun = map(entry_from, db.execute(f"SELECT {PRACTICE} FROM practice WHERE due > ''"))
    return found | {slip: when for slip, when in begun if slip[:2] not in known}


def save(db: sqlite3.Connection, slip: Slip, when: Schedule) -> None:
    """Unless the stored one has had as many answers: two copies of the game that ask the same puzzle count once."""
    db.execute(
        """INSERT INTO practice VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (deal, number) DO UPDATE SET
           answers = excluded.answers, rights = excluded.rights, due = excluded.due WHERE answers < excluded.answers""",
        (slip.deal, slip.number, slip.reason.value, slip.cost, when.answers, when.rights, when.due and str(when.due)),
    )
