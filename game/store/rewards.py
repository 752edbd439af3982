"""The ledger of coins, and progress on tasks and puzzles."""

import sqlite3
from collections.abc import Callable
from datetime import date, datetime, timedelta

from game.career.coins import BROKE_BELOW, RELIEF_TO, STARTING_COINS
from game.career.looks import LOOKS
from game.career.summaries import Progress, Wallet
from game.career.tasks import Task, tasks_for
from game.store import learning


def wallet(db: sqlite3.Connection) -> Wallet:
    """The starting coins enter the ledger with the first payment, so that merely looking writes nothing."""
    coins, xp = db.execute("SELECT coins, xp FROM wallet").fetchone()
    return Wallet(coins if _paid(db, "start") else STARTING_COINS, xp)


def _paid(db: sqlite3.Connection, key: str) -> bool:
    return db.execute("SELECT 1 FROM ledger WHERE key = ?", [key]).fetchone() is not None


def pay(db: sqlite3.Connection, key: str, amount: int, xp: int, now: datetime) -> bool:
    """Once for each key. A loss stops at zero."""
    if _paid(db, key):
        return False
    entries = [("start", STARTING_COINS), (key, max(amount, -wallet(db).coins))]
    at = now.isoformat(timespec="seconds")
    db.executemany("INSERT OR IGNORE INTO ledger VALUES (?, ?, ?)", [(*entry, at) for entry in entries])
    add_xp(db, xp)
    return True


def owned(db: sqlite3.Connection) -> frozenset[str]:
    """The keys of the looks that the player has."""
    paid, rank = {look.entry for look in LOOKS.values() if _paid(db, look.entry)}, learning.rank(db)
    return frozenset(key for key, look in LOOKS.items() if look.is_owned(paid, rank))


def add_xp(db: sqlite3.Connection, xp: int) -> None:
    db.execute("UPDATE wallet SET xp = xp + ?", [xp])


def relieve(db: sqlite3.Connection, key: str, now: datetime) -> int:
    """What a broke player is granted."""
    coins = wallet(db).coins
    return RELIEF_TO - coins if coins < BROKE_BELOW and pay(db, f"relief {key}", RELIEF_TO - coins, 0, now) else 0


def task_key(day: date, task: Task) -> str:
    return f"task {day} {task.key}"


def progress(db: sqlite3.Connection, day: date) -> list[Progress]:
    done = dict(db.execute("SELECT task, progress FROM tasks WHERE day = ?", [day.isoformat()]))
    return [Progress(task, done.get(task.key, 0), _paid(db, task_key(day, task))) for task in tasks_for(day)]


def advance(db: sqlite3.Connection, day: date, counts: Callable[[Task], int]) -> list[Task]:
    """Returns the tasks that this completes."""
    completed = []
    for task, before, _claimed in progress(db, day):
        after = min(task.goal, before + counts(task))
        db.execute("INSERT OR REPLACE INTO tasks VALUES (?, ?, ?)", (day.isoformat(), task.key, after))
        completed += [task] * (before < after == task.goal)
    return completed


def award_stars(db: sqlite3.Connection, day: date, grade: int, stars: int, on_the_day: bool) -> None:
    db.execute(
        """INSERT INTO puzzles VALUES (?, ?, ?, ?) ON CONFLICT (day, grade) DO UPDATE SET
           stars = max(stars, excluded.stars), on_the_day = max(on_the_day, excluded.on_the_day)""",
        (day.isoformat(), grade, stars, on_the_day),
    )


def all_stars(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT total(stars) FROM puzzles").fetchone()[0])


def stars(db: sqlite3.Connection, month: date) -> dict[tuple[date, int], int]:
    rows = db.execute("SELECT day, grade, stars FROM puzzles WHERE day GLOB ?", [f"{month.isoformat()[:7]}-*"])
    return {(date.fromisoformat(day), grade): won for day, grade, won in rows}


def streak(db: sqlite3.Connection, today: date) -> int:
    """Days in a row on which that day's own challenge was solved. Today does not break it until it is over."""
    query = "SELECT DISTINCT day FROM puzzles WHERE on_the_day AND day <= ? ORDER BY day DESC"
    length, expected = 0, today
    for (text,) in db.execute(query, [today.isoformat()]):
        day = date.fromisoformat(text)
        if (expected - day).days > (length == 0):
            break
        length, expected = length + 1, day - timedelta(1)
    return length
