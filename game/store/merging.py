"""Taking a career out of a database, and uniting one with a database.

Uniting only adds, so the result still holds all that its backup does. It is the same in either order, and a second
time changes nothing. The family ledger and unfinished matches stay where they are.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any, NamedTuple

import msgspec

from game.career.coins import DEAL_XP, REWARD_XP, STARTING_COINS, WIN_XP
from game.career.summaries import LAN, Rivalry
from game.coach.habits import Schedule, Slip
from game.store import contests, counting, figures, history, honours, learning, reviews, rewards, rivals, standing
from game.store.career_format import (
    FORMAT,
    CountingLine,
    DealLine,
    Heading,
    Line,
    MistakeLine,
    Owner,
    Payment,
    PuzzleLine,
    RivalLine,
    TaskLine,
)

_RAISE = "raise"
"""A row of the ledger never changes, so where two copies paid one key differently, `raise AMOUNT KEY` adds the rest."""
_SHORTFALL = "shortfall"
"""What is forgiven when two copies have spent the same coins."""
LOCAL_KEYS = (f"{_RAISE} ", "searched ")
_WORTH_XP = ("task", "puzzle", "stage", "lesson", "tutorial")


class CareerFile(NamedTuple):
    """A career that has been checked, and is ready to be stored. `deals` counts its `played`."""

    heading: Heading
    played: list[tuple[history.Row, reviews.Row | None]]
    payments: dict[str, Payment]
    tasks: list[TaskLine]
    puzzles: list[PuzzleLine]
    mistakes: list[MistakeLine]
    rivals: list[RivalLine]
    rounds: list[CountingLine]
    entries: list[contests.Entry]

    @property
    def owner(self) -> Owner:
        return self.heading.owner

    @property
    def deals(self) -> int:
        return len(self.played)


def take(db: sqlite3.Connection, owner: Owner) -> tuple[Heading, Iterator[Line]]:
    """The deals are unpacked as the lines are read, which needs the database no longer."""
    deals = db.execute(
        f"""SELECT {history.IN_TIME}, seat, opponents, mascots, unaided, record, data
            FROM deals LEFT JOIN reviews ON deal = id ORDER BY {history.IN_TIME}"""
    ).fetchall()
    puzzles = db.execute("SELECT day, grade, stars, on_the_day FROM puzzles ORDER BY 1, 2")
    staged = db.execute(f"SELECT character, {rivals.SUMS} FROM rivals WHERE staged = 1 ORDER BY 1")
    others: list[Line] = [
        *sorted(_payments(db).values(), key=lambda payment: payment.key),
        *(TaskLine(*row) for row in db.execute("SELECT day, task, progress FROM tasks ORDER BY 1, 2")),
        *(PuzzleLine(day, grade, stars, bool(on_the_day)) for day, grade, stars, on_the_day in puzzles),
        *(MistakeLine(*row) for row in db.execute(f"SELECT {learning.PRACTICE} FROM practice ORDER BY 1, 2")),
        *(RivalLine(*row) for row in staged),
        *(CountingLine(*row) for row in db.execute(f"SELECT {counting.COLUMNS} FROM counting ORDER BY 1")),
        *contests.every_entry(db),
    ]
    (celebrated,) = db.execute("SELECT coalesce(max(rank), 0) FROM ranks WHERE celebrated").fetchone()
    heading = Heading("career", FORMAT, owner, len(deals), rewards.wallet(db).xp, learning.rank(db), celebrated)
    return heading, _lines(deals, others)


def _lines(deals: list[Any], others: list[Line]) -> Iterator[Line]:
    for at, number, key, seat, opponents, mascots, packed, record, review in deals:
        unaided = None if (numbers := history.unaided_from(packed)) is None else sorted(numbers)
        yield DealLine(
            key, at, number, seat, opponents, mascots, unaided, history.json_of(record), reviews.stored_from(review)
        )
    yield from others


def _payments(db: sqlite3.Connection) -> dict[str, Payment]:
    rows = [Payment(*row) for row in db.execute("SELECT key, amount, at FROM ledger")]
    found = {each.key: each for each in rows if not each.key.startswith(LOCAL_KEYS)}
    for each in rows:
        if each.key.startswith(f"{_RAISE} ") and (first := found.get(each.key.split(" ", 2)[-1])):
            found[first.key] = Payment(first.key, first.amount + each.amount, first.at)
    return found


def unite(db: sqlite3.Connection, file: CareerFile) -> int:
    """Returns the number of new deals."""
    before = history.last_id(db)
    # Experience is one number, so it is worked out again from what earned it. What that does not explain is kept.
    theirs = _xp_for(((row.key, row.opponents, row.sums.wins) for row, _review in file.played), file.payments)
    unexplained = max(rewards.wallet(db).xp - _earned_xp(db), file.heading.xp - theirs)
    with standing.steadied(db):
        for row, review in file.played:
            number = history.add_row(db, row)
            if review and (number := number or _unreviewed_twin(db, row)):
                reviews.save_row(db, number, review)
                honours.note_review(db, number)
    _unite_payments(db, file.payments)
    if (xp := _earned_xp(db) + unexplained) > (had := rewards.wallet(db).xp):
        rewards.add_xp(db, xp - had)
    db.executemany(
        """INSERT INTO tasks VALUES (?, ?, ?)
           ON CONFLICT (day, task) DO UPDATE SET progress = max(progress, excluded.progress)""",
        map(msgspec.structs.astuple, file.tasks),
    )
    for puzzle in file.puzzles:
        rewards.award_stars(db, date.fromisoformat(puzzle.day), puzzle.grade, puzzle.stars, puzzle.on_the_day)
    learning.earn(db, file.heading.rank)
    learning.celebrate(db, file.heading.celebrated)
    for mistake in file.mistakes:
        _unite_mistake(db, mistake)
    for rival in file.rivals:
        _unite_rival(db, rival)
    for line in file.rounds:
        counting.save(db, counting.round_from(msgspec.structs.astuple(line)))
    for entry in file.entries:
        contests.save(db, entry)
    figures.keep_up(db)
    return history.last_id(db) - before


def _unreviewed_twin(db: sqlite3.Connection, row: history.Row) -> int | None:
    """In a copy of the folder a deal may have been played on differently, and then its review would not fit."""
    number = history.number_of(db, row.key) or 0
    if reviews.gist(db, number):
        return None
    theirs = history.played_from(row.key, row.record, row.seat, row.opponents, row.mascots, row.unaided)
    return number if history.find(db, number) == theirs else None


def _xp_for(deals: Iterable[tuple[str, str, int]], payments: dict[str, Payment]) -> int:
    """Each deal is its key, its opponents and whether it was won. Practice earns none."""
    counted = (won for key, opponents, won in deals if opponents == LAN or f"deal {key}" in payments)
    rewarded = sum(key.partition(" ")[0] in _WORTH_XP for key in payments)
    return sum(DEAL_XP + WIN_XP * won for won in counted) + REWARD_XP * rewarded


def _earned_xp(db: sqlite3.Connection) -> int:
    return _xp_for(db.execute("SELECT key, opponents, won FROM deals").fetchall(), _payments(db))


def _unite_payments(db: sqlite3.Connection, theirs: dict[str, Payment]) -> None:
    """Each key counts once, at the higher of its two amounts."""
    mine = _payments(db)
    united = mine | {key: each for key, each in theirs.items() if key not in mine or each.amount > mine[key].amount}
    if united == mine:
        return
    latest = max(each.at for each in united.values())
    united.setdefault("start", Payment("start", STARTING_COINS, latest))
    if (balance := sum(each.amount for each in united.values())) < 0:
        forgiven = united[_SHORTFALL].amount if _SHORTFALL in united else 0
        united[_SHORTFALL] = Payment(_SHORTFALL, forgiven - balance, latest)
    rows = [
        (f"{_RAISE} {each.amount} {key}", each.amount - mine[key].amount, each.at)
        if key in mine
        else (key, each.amount, each.at)
        for key, each in united.items()
        if each != mine.get(key)
    ]
    # Gains come first, since the coins may not be below zero after any row.
    db.executemany("INSERT INTO ledger VALUES (?, ?, ?)", sorted(rows, key=lambda row: row[1] < 0))


def _unite_mistake(db: sqlite3.Connection, line: MistakeLine) -> None:
    """The copy with more answers decides. Equally many that ended differently were not the same answers, so there was
    at least one more, and the puzzle comes back on the earlier of the two days."""
    slip, theirs = Slip(line.deal, line.number, line.reason, line.cost), Schedule(line.answers, line.rights, line.due)
    mine = learning.schedule(db, slip)
    if mine.answers == theirs.answers and mine != theirs:
        theirs = min(mine, theirs, key=lambda each: (each.due or date.max, each.rights))
        theirs = theirs._replace(answers=theirs.answers + 1)
    learning.save(db, slip, theirs)


def _unite_rival(db: sqlite3.Connection, line: RivalLine) -> None:
    """Sums do not tell which deals two copies share, so the result has the fewest deals that would explain both."""
    row = db.execute(f"SELECT {rivals.SUMS} FROM rivals WHERE character = ? AND staged = 1", [line.character])
    both = mine, theirs = Rivalry(*row.fetchone() or ()), Rivalry(line.deals, line.wins, line.losses, line.points)
    wins, losses = max(mine.wins, theirs.wins), max(mine.losses, theirs.losses)
    deals = wins + losses + max(each.deals - each.wins - each.losses for each in both)
    only_points_differ = mine[:3] == theirs[:3] and mine != theirs
    further_on = max(both, key=lambda each: (each.deals, each.points))
    rivals.rescue_staged(db, line.character, Rivalry(deals + only_points_differ, wins, losses, further_on.points))
