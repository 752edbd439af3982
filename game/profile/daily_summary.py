"""Where the player stands in 今日同牌, for the home screen."""

import sqlite3
from datetime import date
from typing import NamedTuple

from game.career.same_deals.day import DEALS, table_of
from game.profile.career import Career
from game.store import same_deals as stored


class DailySummary(NamedTuple):
    """`day` is today, or while that is not begun another day that is left unfinished.

    So many of its `deals` are `played`, for those `points`.
    """

    day: date
    preset: str
    begun: bool
    played: int
    deals: int
    points: int

    @property
    def finished(self) -> bool:
        return self.played == self.deals


def daily_summary(career: Career) -> DailySummary:
    today = career.today()

    def work(db: sqlite3.Connection) -> DailySummary:
        day = today if stored.is_begun(db, today) else stored.left_over(db, today) or today
        points = stored.points(db, day)
        return DailySummary(day, table_of(day).preset, stored.is_begun(db, day), len(points), DEALS, sum(points))

    return career.database.read(work)
