"""Leafing through the finished deals."""

from calendar import monthrange
from datetime import date, timedelta
from math import ceil
from typing import Any, Literal

from game.career.summaries import LAN, Filter, Line
from game.client.client import Client
from game.protocol.values import LEVELS
from game.store import deal_list, history

PAGE = 7

Span = Literal["ever", "today", "week", "month"]


class DealList:
    """`presets`, `opponents` and `months` are those that have a deal. `found` counts what the filter lets through."""

    def __init__(self, client: Client) -> None:
        self._client, self._database = client, client.career.database
        totals, self.months = self._database.read(lambda db: (history.totals(db), deal_list.months(db)))
        self.presets = sorted({preset for preset, _opponents in totals})
        self.opponents = [each for each in (*LEVELS, LAN) if any(each == met for _preset, met in totals)]
        self.filter = Filter()
        self.span: Span = "ever"
        self.lines: list[Line] = []
        self.found = 0
        self._starts: list[deal_list.Cursor | None] = [None]
        self._loaded: object = None
        self.poll()

    @property
    def page(self) -> int:
        return len(self._starts)

    @property
    def pages(self) -> int:
        return max(1, ceil(self.found / PAGE))

    def poll(self) -> bool:
        """Says whether anything has changed."""
        wanted, start = self.filter, self._starts[-1]
        if self._loaded == (state := (self._client.profile.coaching.changes, wanted, start)):
            return False
        self._loaded = state
        self.found, self.lines = self._database.read(
            lambda db: (deal_list.count(db, wanted), deal_list.lines(db, wanted, PAGE, start))
        )
        return True

    def turn(self, forwards: bool) -> None:
        if forwards and self.page < self.pages and self.lines:
            self._starts.append((self.lines[-1].at, self.lines[-1].id))
        elif not forwards and self.page > 1:
            self._starts.pop()
        self.poll()

    def narrow(self, **fields: Any) -> None:
        self.filter, self._starts = self.filter._replace(**fields), [None]
        self.poll()

    def choose_span(self, span: Span, month: date | None = None) -> None:
        """Without `month`, the latest."""
        today, first = self._client.career.today(), month or self.months[-1]
        days = {
            "today": (today, today),
            "week": (today - timedelta(6), today),
            "month": (first, first.replace(day=monthrange(first.year, first.month)[1])),
        }
        self.span = span
        self.narrow(days=days.get(span))

    def clear(self) -> None:
        self.span = "ever"
        self.narrow(**Filter()._asdict())
