"""The player's knockouts. Each change is one transaction, which reads the run afresh and pays what it has won."""

import secrets
import sqlite3
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.career.knockout.bots_table import play_table, result_of
from game.career.knockout.bracket import Result
from game.career.knockout.run import Run, my_table
from game.career.knockout.tiers import DEALS, TIERS
from game.profile.bot_tables import BotTable, BotTables
from game.profile.career import Career
from game.protocol.values import Level
from game.runtime.workers import Workers
from game.store import contest_deals, knockouts, rewards

_ENTRY = "knockout"
_PRIZES = ("last-nine", "finalist", "cup")
"""With a run's id, these are the ledger's keys."""


class UnderWay(NamedTuple):
    """The player has finished so many `deals` of that `round`, from 0. `table` is its key, once it is full."""

    level: Level
    round: int
    deals: int
    table: str | None


class Outlook(NamedTuple):
    """For the home screen. With `news`, the end of a round waits to be shown."""

    under_way: UnderWay | None
    news: bool
    cups: int


def table_key(run: Run, round_number: int) -> str:
    return f"{run.id} {round_number}"


def table_name(run: Run, round_number: int) -> str:
    """What the player's deals there are stored under."""
    return f"knockout {table_key(run, round_number)}"


def trophies(db: sqlite3.Connection) -> list[Counter[str]]:
    """For each prize, how often it has been won at each level."""
    return [Counter(key.split("-")[1] for key in rewards.keys_under(db, word) if "-" in key) for word in _PRIZES]


class Knockouts:
    def __init__(self, career: Career, workers: Workers) -> None:
        self._career = career
        self.tables = BotTables(career, workers, self._wanted, brief=True)

    def outlook(self) -> Outlook:
        def work(db: sqlite3.Connection) -> Outlook:
            run, cups = knockouts.current(db), len(rewards.keys_under(db, _PRIZES[-1]))
            if run is None or run.ended:
                return Outlook(None, bool(run and not run.closed), cups)
            key = table_key(run, run.round) if run.table.full else None
            return Outlook(UnderWay(run.level, run.round, len(run.table.results), key), run.seen < run.won, cups)

        return self._career.database.read(work)

    def current(self) -> Run | None:
        """It also sets the other tables going."""
        run = self._career.database.read(knockouts.current)
        if run and not run.ended and self._career.database.read(partial(_is_behind, run=run)):
            self._career.write_dated(partial(settle, run.id))
            run = self._career.database.read(knockouts.current)
        self.tables.catch_up()
        return run

    def enter(self, level: Level) -> bool:
        """False if the coins do not reach, or another is open."""
        tier, seed = TIERS[level], secrets.token_hex(8)

        def work(db: sqlite3.Connection, now: datetime) -> bool:
            last = knockouts.current(db)
            if (last and not last.closed) or rewards.wallet(db).coins < tier.needs:
                return False
            run = Run.drawn(f"{len(rewards.keys_under(db, _ENTRY)) + 1:05}-{level}-{seed}", level)
            knockouts.save(db, run)
            return rewards.pay(db, f"{_ENTRY} {run.id}", -tier.fee, 0, now)

        return self._career.write_dated(work)

    def withdraw(self, run_id: str) -> None:
        self._career.write_dated(partial(_change, run_id, Run.withdrawn))

    def note_seen(self, run_id: str, rounds: int) -> None:
        def seen(run: Run) -> Run:
            return replace(run, seen=max(run.seen, min(rounds, run.decided)))

        self._career.write_dated(partial(_change, run_id, seen), back_up=False)

    def _wanted(self, db: sqlite3.Connection) -> dict[tuple[str, int], BotTable]:
        if (run := knockouts.current(db)) is None:
            return {}
        return {
            (run.id, table): BotTable(
                (play_table, run.id, table, run.players(table), run.results[table]),
                partial(_keep, run.id, table),
                run.waits,
            )
            for table in run.unplayed
        }


def settle(run_id: str, db: sqlite3.Connection, now: datetime) -> int:
    """Takes in the deals that the player has finished, and returns the coins that this pays."""

    def played(run: Run) -> Run:
        if run.ended or not run.table.full:
            return run
        records = contest_deals.records(db, table_name(run, run.round))[:DEALS]
        return run.with_results(my_table(run.round), [result_of(record.deal) for record in records])

    return _change(run_id, played, db, now)


def _keep(run_id: str, table: int, results: Sequence[Result], db: sqlite3.Connection, now: datetime) -> None:
    """A merge may have changed the run meanwhile."""
    _change(run_id, lambda run: run.with_results(table, results) if table in run.unplayed else run, db, now)


def _change(run_id: str, change: Callable[[Run], Run], db: sqlite3.Connection, now: datetime) -> int:
    if (run := knockouts.load(db, run_id)) is None:
        return 0
    knockouts.save(db, run := change(run))
    won = zip(_PRIZES[: run.won], run.tier.prizes, strict=False)
    return sum(coins for word, coins in won if rewards.pay(db, f"{word} {run.id}", coins, 0, now))


def _is_behind(db: sqlite3.Connection, run: Run) -> bool:
    """A merge, or a repair from the backup, may bring deals that the run has not counted."""
    stored = len(contest_deals.points(db, table_name(run, run.round))[:DEALS])
    return run.table.full and stored > len(run.table.results)
