"""A competition's tables without the player, played by workers and stored as each ends.

Nothing is noted of work under way: what is wanted follows from what is stored, so a kill costs only the thinking.
"""

import logging
import sqlite3
from collections.abc import Callable, Hashable, Mapping
from concurrent.futures import Future
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from game.profile.career import Career
from game.runtime.workers import Priority, Workers

_log = logging.getLogger(__name__)


class BotTable(NamedTuple):
    """`job` is a worker's function and its arguments. `keep` stores its answer, and must bear being called twice.

    One that is `awaited` goes with the reviews that somebody has asked for. The rest wait for a quiet server.
    """

    job: tuple[Any, ...]
    keep: Callable[[Any, sqlite3.Connection, datetime], object]
    awaited: bool


class BotTables:
    """`wanted` gives every table that is due and not stored, the most urgent first. Call it from one thread.

    Tables that are `brief` take less time than a review, so one that is awaited does not queue behind those.
    """

    def __init__(
        self,
        career: Career,
        workers: Workers,
        wanted: Callable[[sqlite3.Connection], Mapping[Any, BotTable]],
        brief: bool = False,
    ) -> None:
        self._career, self._workers, self._wanted = career, workers, wanted
        self._awaited = Priority.VERDICT if brief else Priority.REVIEW
        self._begun: dict[Hashable, tuple[bool, Future[Any]]] = {}
        self._seen: int | None = None

    def keep_up(self) -> None:
        """Cheap enough for every frame."""
        if self._seen != self._career.changes:
            self.catch_up()

    def catch_up(self) -> None:
        """A table that has failed is tried again here."""
        self._seen, wanted = self._career.changes, self._career.database.read(self._wanted)
        self._begun = {key: each for key, each in self._begun.items() if not each[1].done()}
        for key, table in wanted.items():
            was_awaited, earlier = self._begun.get(key, (False, None))
            if earlier is None or table.awaited > was_awaited:
                priority = self._awaited if table.awaited else Priority.BACKLOG
                work = self._workers.submit(priority, *table.job, then=partial(self._keep, table))
                work.add_done_callback(_report)
                self._begun[key] = table.awaited, work
                if earlier:
                    earlier.cancel()

    def _keep(self, table: BotTable, answer: object) -> None:
        self._career.write_dated(partial(table.keep, answer), back_up=False)


def _report(work: Future[Any]) -> None:
    if not work.cancelled() and (error := work.exception()):
        _log.warning("a table of bots could not be played", exc_info=error)
