"""The time to make a day's puzzles, and to open the history's screens as the history grows."""

import os
import random
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

from game.career.facts import Facts
from game.career.puzzles import puzzles_for
from game.career.summaries import Played
from game.protocol.values import MASCOTS
from game.rules import PRESETS, Deal, Record
from game.store import history, rewards
from game.store.database import Database
from game.ui.scenes.home import Home
from game.ui.scenes.past_deals import PastDeals
from game.ui.scenes.statistics import Statistics
from tools.bench.figure import Figure
from tools.career_screens import played_out
from tools.driver import Driver

DAYS, SMALL, LARGE, OPENINGS = 365, 1_000, 100_000, 25


def _fill(path: Path, deals: int) -> None:
    chance, start = random.Random(0), datetime.now() - timedelta(minutes=20 * deals)
    records = [Record(played_out(Deal.shuffled(rules, chance))) for rules in PRESETS.values() for _deal in range(5)]
    samples = [(record, Facts.of(record, 0)) for record in records]

    def work(db: sqlite3.Connection) -> None:
        for number in range(deals):
            (record, facts), now = chance.choice(samples), start + timedelta(minutes=20 * number)
            history.add_deal(db, Played(str(number), record, 0, "normal", MASCOTS), facts, now)
            rewards.pay(db, f"deal {number}", facts.points, 10, now)

    with closing(Database(path)) as database:
        database.write(work)


def _openings(folder: Path) -> Iterator[Figure]:
    times: dict[tuple[str, int], list[float]] = {}
    for deals in (SMALL, LARGE):
        _fill(folder / str(deals) / "career.db", deals)
    with closing(Driver(folder, (1920, 1080))) as driver:
        for _round in range(OPENINGS):
            for deals in (SMALL, LARGE):
                for screen in (Home, Statistics, PastDeals):
                    with patch.dict(os.environ, PAODEKUAI_HOME=str(folder / str(deals))):
                        driver.restart()
                    driver.career.database.close()
                    start = time.perf_counter()
                    driver.career.database = Database(folder / str(deals) / "career.db")
                    driver.shell.push(screen(driver.shell))
                    driver.send()
                    times.setdefault((screen.__name__, deals), []).append((time.perf_counter() - start) * 1000)
    for name in ("Home", "Statistics", "PastDeals"):
        small, large = (statistics.median(times[name, deals]) for deals in (SMALL, LARGE))
        detail = f"{large:.1f} ms against {small:.1f} ms, from opening the file to the first frame"
        yield Figure(f"{name} with {LARGE:,} deals", large / small, f"× with {SMALL:,}", 2, detail)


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
        yield from _openings(Path(folder))
