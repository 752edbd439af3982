"""Where the player stands in 今日同牌, for the home screen."""

import sqlite3
from datetime import date
from typing import NamedTuple

from game.career.same_deals.day import DEALS, table_of
from game.profile.career import Career
from game.store import rewards
from game.store import same_deals as stored


class DailySummary(NamedTuple):
    """`day` is today, or while that is not begun another day that is left unfinished.

    So many of its `deals` are `played`, for those `points`. `lead` is over par, once all are and par is known.
    """

    day: date
    preset: str
    begun: bool
    played: int
    deals: int
    points: int
    lead: int | None
    streak: int

    @property
    def finished(self) -> bool:
        return self.played == self.deals


def daily_summary(career: Career) -> DailySummary:
    today = career.today()

    def work(db: sqlite3.Connection) -> DailySummary:
        day = today if stored.is_begun(db, today) else stored.left_over(db, today) or today
        points = stored.points(db, day)
        par = stored.par(db, day) if len(points) == DEALS else None
        lead = sum(points) - sum(par.points) if par else None
        so_far = stored.is_begun(db, day), len(points), DEALS, sum(points)
        return DailySummary(day, table_of(day).preset, *so_far, lead, rewards.streak(db, today))

    return career.database.read(work)
