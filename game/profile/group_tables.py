"""A player's side of their group's 今日同牌 tables. Nothing here waits, and nothing fails if the server is away."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from datetime import date, timedelta

from game.protocol.group_table import CODES_AT_ONCE, GroupTable

Ask = Callable[[date, tuple[str, ...]], Future[GroupTable] | None]
"""It hands in codes and asks for a day's table. It gives None if there is no server to ask."""

ASK_EVERY = 30.0
_DAYS_KEPT = 62


class GroupTables:
    """Whoever opens the profile sets `ask`."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self.ask: Ask = lambda _day, _codes: None
        self._now, self._answers = now, 0
        self._tables: dict[date, GroupTable] = {}
        self._asking: tuple[date, Future[GroupTable]] | None = None
        self._wanted: tuple[str, ...] = ()
        # What has been tried in this round, and need not be again before the next.
        self._round, self._asked, self._sent = -1, set[date](), set[date]()

    @property
    def changes(self) -> tuple[int, int]:
        """It differs whenever `look` has something new to show or to do, and stays put while nobody looks."""
        self._take_answer()
        return self._answers, min(self._round + 1, int(self._now() // ASK_EVERY))

    def look(
        self, day: date, today: date, is_finished: Callable[[date], bool], code_for: Callable[[date], str]
    ) -> GroupTable:
        """The table as it was last heard. Meanwhile the finished days that the server lacks are handed in."""
        self._take_answer()
        if self._round != (now := int(self._now() // ASK_EVERY)):
            self._round, self._asked, self._sent = now, set(), set()
        unsent = {today - timedelta(ago) for ago in range(_DAYS_KEPT)} - self._sent
        due = [each for each in unsent if each.isoformat() in self._wanted and is_finished(each)]
        due = sorted(due, key=lambda each: (each == day, each), reverse=True)[:CODES_AT_ONCE]
        if self._asking is None and (due or day not in self._asked):
            self._asked.add(day)
            self._sent.update(due)
            if answer := self.ask(day, tuple(map(code_for, due))):
                self._asking = day, answer
            else:
                self._tables, self._wanted = {}, ()
        return self._tables.get(day, GroupTable())

    def _take_answer(self) -> None:
        if self._asking is None or not self._asking[1].done():
            return
        (day, answer), self._asking = self._asking, None
        self._answers += 1
        if answer.cancelled() or answer.exception():
            self._wanted = ()
        else:
            self._tables = dict([*self._tables.items()][-_DAYS_KEPT:]) | {day: answer.result()}
            self._wanted = answer.result().wanted
