"""A server's tables of 今日同牌. Somebody's group is everybody who has been let into a room that they have."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from game.career.same_deals.code import replayed, sender_of
from game.protocol.group_table import MOST_IN_A_TABLE, GroupResult, GroupTable, MonthLine
from game.rules import Malformed
from game.runtime.workers import Priority
from game.server.admission import RateByAddress
from game.server.careers import Careers, Keeping
from game.server.group_keeper import Office
from game.store.server_folder import Group

T = TypeVar("T")
_Days = Mapping[date, GroupResult]

DAYS_LATE = 40
"""A result may come in that long after its day, or a day early from a time zone further east."""
REPLAYS_A_PERSON, REPLAYS_AN_ADDRESS = (DAYS_LATE + 5, 600.0), (400, 5.0)
WAITS_FOR_REPLAYS = 3.0
"""Seconds. A busy server then answers with the table as it stands, and goes on replaying."""

_log = logging.getLogger(__name__)


class GroupResults:
    """The careers' clerk does all that waits for the disk, and a worker replays each code."""

    def __init__(self, office: Office, groups: Mapping[str, Group], careers: Careers, keeping: Keeping) -> None:
        self._office, self._groups, self._careers, self._keeping = office, groups, careers, keeping
        self._kept = office.folder.results
        self._taking: dict[str, asyncio.Task[None]] = {}
        self._by_person, self._by_address = RateByAddress(*REPLAYS_A_PERSON), RateByAddress(*REPLAYS_AN_ADDRESS)

    async def answer(self, host: str, device: str, day: date, codes: Sequence[str]) -> GroupTable:
        """A code that cannot be taken is passed over, and its day stays wanted."""
        me = await self._by_clerk(partial(self._person, device))
        rooms = [group.members for group in self._groups.values() if not group.members.isdisjoint((me, device))]
        if not rooms:
            return GroupTable()
        if codes and me not in self._taking:
            self._taking[me] = taking = self._office.loop.create_task(self._take_all(host, me, codes))
            taking.add_done_callback(lambda _done: self._taking.pop(me))
            await asyncio.wait([taking], timeout=WAITS_FOR_REPLAYS)
        return await self._by_clerk(partial(self._table, me, frozenset[str]().union(*rooms), day))

    def forget(self, person: str) -> None:
        """For the clerk."""
        self._kept.delete(person)

    def close(self) -> None:
        """What is not kept yet is handed in again."""
        for taking in self._taking.values():
            taking.cancel()

    async def _take_all(self, host: str, me: str, codes: Sequence[str]) -> None:
        for code in codes:
            try:
                with suppress(Malformed):
                    await self._take(host, me, code)
            except Exception:  # A full disk, or a lost worker.
                _log.exception("a day's result cannot be kept")

    async def _take(self, host: str, me: str, code: str) -> None:
        if sender_of(code).day not in await self._by_clerk(partial(self._wanted, me)):
            return
        now = self._office.loop.time()
        if self._by_person[me].take(now) and self._by_address[host].take(now):
            result = await asyncio.wrap_future(self._keeping.workers_for(me).submit(Priority.REVIEW, replayed, code))
            kept = GroupResult(result.player, result.face, result.points, code)
            await self._by_clerk(partial(self._kept.keep, me, result.day, kept))

    def _by_clerk(self, work: Callable[[], T]) -> Awaitable[T]:
        return self._office.loop.run_in_executor(self._careers.clerk, work)

    def _person(self, device: str) -> str:
        """A phone that has been taken for somebody else counts as them."""
        return self._careers.guests.find(device) or device

    def _wanted(self, me: str) -> list[date]:
        today = date.fromtimestamp(self._office.now())
        days = [today - timedelta(late) for late in range(-1, DAYS_LATE + 1)]
        held = {day for month in {day.replace(day=1) for day in days} for day in self._kept.month_of(me, month)}
        return [day for day in days if day not in held]

    def _table(self, me: str, devices: frozenset[str], day: date) -> GroupTable:
        others = sorted({self._person(device) for device in devices} - {me})
        found = ((person, self._kept.month_of(person, day)) for person in (me, *others))
        months = dict([(person, days) for person, days in found if days][:MOST_IN_A_TABLE])
        finished = day in months.get(me, {})
        results = [days[day] for person, days in months.items() if person != me and day in days]
        results.sort(key=lambda result: -sum(result.points))
        shown = tuple(result if finished else replace(result, code="") for result in results)
        return GroupTable(True, shown, _month_lines(months, me), tuple(map(date.isoformat, self._wanted(me))))


def _month_lines(months: Mapping[str, _Days], me: str) -> tuple[MonthLine, ...]:
    totals: dict[date, list[int]] = {}
    for days in months.values():
        for day, result in days.items():
            totals.setdefault(day, []).append(sum(result.points))
    best = {day: max(each) for day, each in totals.items() if len(each) > 1}

    def line(person: str, days: _Days) -> MonthLine:
        points = {day: sum(result.points) for day, result in days.items()}
        firsts = sum(total == best.get(day) for day, total in points.items())
        return MonthLine(days[max(days)].face, len(days), sum(points.values()), firsts, person == me)

    return tuple(sorted(map(line, months, months.values()), key=lambda each: (-each.points, -each.firsts)))
