"""The time to make a day's puzzles, to open its deals, and to open the history's screens as the history grows."""

import os
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from unittest.mock import patch

from game.career.puzzles import puzzles_for
from game.career.same_deals.play import par_for
from game.client.deal_list import PAGE
from game.profile.career import Career
from game.store import figures, reviews, rewards
from game.store.database import Database
from game.ui import routes
from game.ui.scene import Scene
from game.ui.screens.home.scene import Home
from game.ui.screens.past_deals.scene import PastDeals
from game.ui.screens.rank.page import RankPage
from game.ui.screens.statistics.scene import Statistics
from game.ui.shell import Shell
from tests.rigs.canned_reviews import fill
from tests.rigs.driver import Driver
from tests.rigs.screens.career_screens import NOW
from tools.bench.figure import Figure

DAYS, SMALL, LARGE, OPENINGS = 365, 1_000, 100_000, 25


def paid_history(path: Path, deals: int) -> None:
    """Every deal is reviewed and paid for."""

    def pay(db: sqlite3.Connection) -> None:
        for (key,) in db.execute("SELECT key FROM deals").fetchall():
            rewards.pay(db, f"deal {key}", 1, 10, NOW)
        figures.keep_up(db)

    with closing(Database(path)) as database:
        fill(Career(database), deals, apart=timedelta(minutes=20))
        database.write(pay)


def _filtered(shell: Shell) -> PastDeals:
    """The rarest kind of deal, in a month from the middle of the history."""
    page = PastDeals(shell)
    page.deals.narrow(preset="guanpai", won=False)
    page.deals.choose_span("month", page.deals.months[len(page.deals.months) // 2])
    assert len(page.deals.lines) == PAGE
    return page


_SCREENS: dict[str, Callable[[Shell], Scene]] = {
    "home": Home,
    "statistics": Statistics,
    "the profile": RankPage,
    "the list of deals": PastDeals,
    "the filtered list": _filtered,
}


def _openings(folder: Path) -> Iterator[Figure]:
    """Home's time includes opening the file. The others are reached from home, and find it open."""
    times: dict[tuple[str, int], list[float]] = {}
    for deals in (SMALL, LARGE):
        paid_history(folder / str(deals) / "career.db", deals)
    with closing(Driver(folder, (1920, 1080))) as driver:
        for _round, deals in product(range(OPENINGS), (SMALL, LARGE)):
            with patch.dict(os.environ, PAODEKUAI_HOME=str(folder / str(deals))):
                driver.restart()
            driver.career.now = lambda: NOW
            driver.career.database.close()
            driver.career.database = Database(folder / str(deals) / "career.db")
            for name, screen in _SCREENS.items():
                reviews.gist_from.cache_clear()
                start = time.perf_counter()
                driver.shell.navigator.show(screen(driver.shell))
                driver.send()
                times.setdefault((name, deals), []).append((time.perf_counter() - start) * 1000)
                driver.settle()
                driver.shell.navigator.close(driver.scene)
    for name in _SCREENS:
        small, large = (statistics.median(times[name, deals]) for deals in (SMALL, LARGE))
        detail = f"{large:.1f} ms against {small:.1f} ms to the first frame"
        yield Figure(f"{name} with {LARGE:,} deals", large / small, f"× with {SMALL:,}", 2, detail)


def same_deals(folder: Path) -> Iterator[Figure]:
    """In processor time, for each day of the last week. The first also loads the screens' modules."""
    week, pages, tables, pars = [date.today() - timedelta(ago) for ago in range(7)], list[float](), list[float](), []
    with closing(Driver(folder, (1920, 1080))) as driver:
        for day in week:
            for route, seconds in ((routes.Daily(day), pages), (routes.ContestTable("daily", str(day)), tables)):
                start = time.process_time()
                driver.shell.navigator.open(route)
                driver.send()
                seconds.append(time.process_time() - start)
                driver.settle()
            driver.start()
    for day in week:
        start = time.process_time()
        par_for(day)
        pars.append(time.process_time() - start)
    detail = f"{max(pages):.2f} s to its page and {max(tables):.2f} s to its table; par takes {max(pars):.2f} s"
    yield Figure("the slowest opening of 今日同牌", max(pages) + max(tables), " s", 1, detail)


def measure() -> Iterator[Figure]:
    seconds = []
    for day in range(DAYS):
        start = time.process_time()
        puzzles_for(date(2027, 1, 1) + timedelta(day))
        seconds.append(time.process_time() - start)
    yield Figure(
        "the slowest day's puzzles", max(seconds), " s", 2, f"{DAYS} days, mean {statistics.fmean(seconds):.2f} s"
    )
    with tempfile.TemporaryDirectory() as folder:
        yield from same_deals(Path(folder) / "same deals")
        yield from _openings(Path(folder))
