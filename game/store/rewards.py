"""The ledger of coins, and progress on tasks and puzzles."""

import sqlite3
from collections.abc import Callable, Sequence
from datetime import date, datetime

from game.career.coins import (
    BROKE_BELOW,
    GIFTS,
    LEVEL_REWARD,
    RELIEF_TO,
    STARTING_COINS,
    STREAK_DAYS,
    STREAK_GIFT,
    level_of,
)
from game.career.cosmetics import COSMETICS, Cosmetic, Deed
from game.career.summaries import TaskProgress, Wallet, Week
from game.career.tasks import Task, monday_of, task_of_the_week, tasks_for
from game.store import learning


def wallet(db: sqlite3.Connection) -> Wallet:
    """The starting coins enter the ledger with the first payment, so that merely looking writes nothing."""
    coins, xp = db.execute("SELECT coins, xp FROM wallet").fetchone()
    return Wallet(coins if paid(db, "start") else STARTING_COINS, xp)


def paid(db: sqlite3.Connection, key: str) -> bool:
    return db.execute("SELECT 1 FROM ledger WHERE key = ?", [key]).fetchone() is not None


def paid_on(db: sqlite3.Connection, key: str) -> date | None:
    row = db.execute("SELECT date(at) FROM ledger WHERE key = ?", [key]).fetchone()
    return date.fromisoformat(row[0]) if row and row[0] else None


def keys_under(db: sqlite3.Connection, word: str) -> list[str]:
    """What follows that word in each key that starts with it. It reads no other keys."""
    rows = db.execute("SELECT key FROM ledger WHERE key > ? AND key < ?", (f"{word} ", f"{word}!"))
    return [key.removeprefix(f"{word} ") for (key,) in rows]


def pay(db: sqlite3.Connection, key: str, amount: int, xp: int, now: datetime) -> bool:
    """Once for each key. A loss stops at zero."""
    if paid(db, key):
        return False
    entries = [("start", STARTING_COINS), (key, max(amount, -wallet(db).coins))]
    at = now.isoformat(timespec="seconds")
    db.executemany("INSERT OR IGNORE INTO ledger VALUES (?, ?, ?)", [(*entry, at) for entry in entries])
    add_xp(db, xp)
    return True


def deeds(db: sqlite3.Connection) -> dict[Deed, int]:
    """The competitions leave their marks in the ledger, so what they have brought is exported and merged with it."""
    divisions = (int(number) for number in keys_under(db, "division") if number.isdecimal() and len(number) < 3)
    return {
        "rank": learning.rank(db),
        "division": max(divisions, default=0),
        "cups": len(keys_under(db, "cup")),
        "days": len(keys_under(db, "same")),
    }


def owned(db: sqlite3.Connection) -> frozenset[str]:
    """The keys of the cosmetics that the player has."""
    entries, done = {f"{word} {key}" for word in ("look", "stage") for key in keys_under(db, word)}, deeds(db)
    return frozenset(key for key, cosmetic in COSMETICS.items() if cosmetic.is_owned(entries, done))


def buy(db: sqlite3.Connection, cosmetic: Cosmetic, now: datetime) -> bool:
    """One row is both the payment and the proof of it, so there cannot be one without the other."""
    return 0 < cosmetic.price <= wallet(db).coins and pay(db, cosmetic.entry, -cosmetic.price, 0, now)


def levels_owed(db: sqlite3.Connection) -> range:
    top = highest_paid = level_of(wallet(db).xp)[0]
    while highest_paid > 1 and not paid(db, f"level {highest_paid}"):
        highest_paid -= 1
    return range(highest_paid + 1, top + 1)


def pay_levels(db: sqlite3.Connection, now: datetime) -> list[int]:
    return [level for level in levels_owed(db) if pay(db, f"level {level}", LEVEL_REWARD, 0, now)]


def sign_in(db: sqlite3.Connection, now: datetime) -> int:
    gift = GIFTS[len(keys_under(db, "gift")) % len(GIFTS)]
    return gift * pay(db, f"gift {now.date()}", gift, 0, now)


def week(db: sqlite3.Connection, day: date) -> Week:
    gifts, signed_in = len(keys_under(db, "gift")), paid(db, f"gift {day}")
    begun = db.execute("SELECT day, progress FROM tasks WHERE task GLOB 'week-*' ORDER BY day")
    weeks = [(date.fromisoformat(text), done) for text, done in begun]
    finished = (monday for monday, done in weeks if done >= task_of_the_week(monday).goal)
    owed = (monday for monday in finished if not paid(db, task_key(monday, task_of_the_week(monday))))
    monday = next(owed, monday_of(day))
    opened = (gifts - signed_in) % len(GIFTS) + signed_in
    return Week(opened, signed_in, monday, *progress(db, monday, [task_of_the_week(monday)]))


def add_xp(db: sqlite3.Connection, xp: int) -> None:
    db.execute("UPDATE wallet SET xp = xp + ?", [xp])


def relieve(db: sqlite3.Connection, key: str, now: datetime) -> int:
    """What a broke player is granted."""
    coins = wallet(db).coins
    return RELIEF_TO - coins if coins < BROKE_BELOW and pay(db, f"relief {key}", RELIEF_TO - coins, 0, now) else 0


def task_key(day: date, task: Task) -> str:
    return f"task {day} {task.key}"


def progress(db: sqlite3.Connection, day: date, tasks: Sequence[Task]) -> list[TaskProgress]:
    """A week's is kept under its Monday."""
    done = dict(db.execute("SELECT task, progress FROM tasks WHERE day = ?", [day.isoformat()]))
    return [TaskProgress(task, done.get(task.key, 0), paid(db, task_key(day, task))) for task in tasks]


def advance(db: sqlite3.Connection, day: date, counts: Callable[[Task], int]) -> list[Task]:
    """Returns the tasks that this completes."""
    completed = []
    for start, tasks in ((day, tasks_for(day)), (monday_of(day), [task_of_the_week(day)])):
        for task, before, _claimed in progress(db, start, tasks):
            after = min(task.goal, before + counts(task))
            db.execute("INSERT OR REPLACE INTO tasks VALUES (?, ?, ?)", (start.isoformat(), task.key, after))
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
    """Days in a row with one of that day's own puzzles or deals finished. Today breaks none until it is over."""
    length, day = 0, today.toordinal() - (not has_checked_in(db, today))
    while day > length and has_checked_in(db, date.fromordinal(day - length)):
        length += 1
    return length


def has_checked_in(db: sqlite3.Connection, day: date) -> bool:
    solved = db.execute("SELECT 1 FROM puzzles WHERE day = ? AND on_the_day", [day.isoformat()]).fetchone()
    return solved is not None or paid(db, f"check-in {day}")


def check_in(db: sqlite3.Connection, now: datetime) -> int:
    """Returns the gift, on every seventh day of a streak."""
    pay(db, f"check-in {now.date()}", 0, 0, now)
    return pay_for_streak(db, now)


def pay_for_streak(db: sqlite3.Connection, now: datetime) -> int:
    """Only once today counts."""
    is_due = streak(db, now.date()) % STREAK_DAYS == 0
    return STREAK_GIFT * (is_due and pay(db, f"streak {now.date()}", STREAK_GIFT, 0, now))
