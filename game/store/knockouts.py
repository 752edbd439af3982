"""Each knockout that the player has entered, as one document, so that two copies of it are never mixed."""

import sqlite3
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from game.career.knockout.bracket import Result
from game.career.knockout.run import ME, PLAYER, TABLES, Run
from game.career.knockout.tiers import DEALS, ENTRANTS, KNOWN, ROUNDS, SEATS
from game.protocol.values import Level
from game.store import contests
from game.store.match_format import Stored

KIND = "knockout"

_Id = Annotated[str, Meta(pattern=r"^[0-9]{5}-(easy|normal|master)-[0-9a-f]{16}\Z")]
_Points = Annotated[tuple[Annotated[int, Meta(ge=-9999, le=9999)], ...], Meta(min_length=SEATS, max_length=SEATS)]
_Results = Annotated[tuple[tuple[Annotated[int, Meta(ge=0, lt=SEATS)], _Points], ...], Meta(max_length=DEALS)]


class _StoredRun(Stored):
    level: Level
    draw: Annotated[tuple[str, ...], Meta(min_length=ENTRANTS, max_length=ENTRANTS)]
    results: Annotated[tuple[_Results, ...], Meta(min_length=TABLES, max_length=TABLES)]
    withdrew: Annotated[int, Meta(ge=0, lt=ROUNDS)] | None
    seen: Annotated[int, Meta(ge=0, le=ROUNDS)]

    def read(self, key: str) -> Run:
        results = tuple(tuple(Result(*each) for each in table) for table in self.results)
        return Run(key, self.level, self.draw, results, self.withdrew, self.seen)


def progress_of(run: Run) -> int:
    """The copy that has climbed higher stands, as its prizes do in the ledger. It is odd once the run is closed."""
    stage = 3 * run.won + (0 if not run.out else 2 if run.withdrew is None else 1)
    return 2 * ((stage * (TABLES * DEALS + 1) + sum(map(len, run.results))) * (ROUNDS + 1) + run.seen) + run.closed


def save(db: sqlite3.Connection, run: Run) -> None:
    contests.put(
        db, KIND, run.id, progress_of(run), _StoredRun(run.level, run.draw, run.results, run.withdrew, run.seen)
    )


def load(db: sqlite3.Connection, run_id: str) -> Run | None:
    stored = contests.get(db, KIND, run_id, _StoredRun)
    return stored.read(run_id) if stored else None


def current(db: sqlite3.Connection) -> Run | None:
    """The oldest that is not closed, or else the latest. Merging two careers can leave two open."""
    row = db.execute(
        "SELECT coalesce(min(key) FILTER (WHERE progress % 2 = 0), max(key)) FROM contests WHERE kind = ?", [KIND]
    ).fetchone()
    return load(db, row[0]) if row[0] else None


def check(key: str, holds: Any) -> Run:
    """Raises `ValueError` for what no game could have written."""
    run = msgspec.convert(holds, _StoredRun).read(msgspec.convert(key, _Id))
    others = set(run.draw) - {PLAYER}
    drawn = run.draw[ME] == PLAYER and len(others) == ENTRANTS - 1 and others <= KNOWN
    played = all(table.full or not table.results for table in run.tables) and run.withdrew in (None, run.won)
    if not (drawn and played and run.seen <= run.decided):
        raise ValueError(key)
    return run
