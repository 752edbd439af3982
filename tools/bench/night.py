"""A card night at its largest and at its longest, beside the last release, and a ledger that has grown old."""

import asyncio
import os
import random
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import combinations
from pathlib import Path
from unittest.mock import patch

from game.ledger.book import FamilyLedger
from game.protocol.actions import Hello
from game.protocol.addresses import LOOPBACK, Address
from game.protocol.values import MOST_PEOPLE, PROTOCOL
from game.room.data import new_token
from game.store import ledger
from game.store.database import Database
from game.store.ledger import Duel, Result, StoredNight
from game.ui.screens.lan.night.page import NightPage
from tests.rigs.driver import Driver
from tests.rigs.lan_rig import Guest
from tools.bench.figure import Figure, percentile
from tools.bench.lan import PORT, TIMED_PLAYS
from tools.bench.long_night import EARLY, LATE, Version, costs
from tools.bench.release import RELEASE, ROOT, ROUNDS, run_in, unpacked

FEW, MANY, OPENINGS = 100, 1_000, 25
RELEASE_PROTOCOL = 2
# The guests are given the real time, or one who sits out would send no ping, and be dropped on a slow machine.
_TIME_PLAYS = """
import time
from tools.bench.lan import real_host
from tools.bench.night import Guest, _delays

def pump(guest, _seconds, pump=Guest.pump):
    now = time.monotonic()
    pump(guest, now - getattr(guest, "pumped_at", now))
    guest.pumped_at = now

Guest.pump = pump
with real_host("--people", "16", "--format", "loser-out"):
    print(_delays())
"""


def _delays() -> list[float]:
    """From a guest sending its play until everyone at that table has decoded it. The tables take turns."""
    with ExitStack() as stack:
        hellos = [Hello(PROTOCOL, new_token(), f"P{n}") for n in range(MOST_PEOPLE)]
        guests = [stack.enter_context(closing(Guest(Address(LOOPBACK, PORT), hello, False))) for hello in hellos]
        while not all(guest.latest for guest in guests):
            for guest in guests:
                guest.pump(0)
                if guest.room and not guest.room.me.ready:
                    guest.prepare()
            time.sleep(0.06)
        delays: list[float] = []
        while len(delays) < TIMED_PLAYS:
            for mover in guests:
                for guest in guests:
                    guest.pump(0)
                if (state := mover.latest) is None or not (state.choices or mover.awaited):
                    continue
                table = [guest for guest in guests if guest.latest and guest.latest.table == state.table]
                start = time.perf_counter()
                mover.act()
                if state.choices:
                    for guest in table:
                        while guest.latest and (guest.latest.table, guest.latest.step) == (state.table, state.step):
                            guest.link.wait(0.001)
                            guest.pump(0)
                    delays.append((time.perf_counter() - start) * 1000)
                time.sleep(0.02)  # Keeps under the host's limit on messages a second.
    return delays


def _fill(ledger_of: FamilyLedger, database: Database, nights: int) -> None:
    chance, family = random.Random(0), [f"P{n}" for n in range(MOST_PEOPLE)]

    def work(db: sqlite3.Connection) -> None:
        for night in range(nights):
            names = chance.sample(family, 7)
            results = [Result(name, "tiger", 9, 3, 1, 0, 0, 30 - 10 * n, 12) for n, name in enumerate(names)]
            duels = [Duel(*pair, 3, 1, 1) for pair in combinations(names, 2)]
            caption = {"zh": "经典16张", "en": "Classic"}
            ledger.save_night(db, StoredNight(f"{night:016x}", "2026-01-01 20:00", caption, 20, results, duels))

    database.write(work)
    ledger_of.close_night()


def _opening(folder: Path) -> Figure:
    times: dict[int, list[float]] = {FEW: [], MANY: []}
    with closing(Driver(folder, (1920, 1080))) as driver:
        for opening in range(OPENINGS):
            for nights, taken in times.items():
                with patch.dict(os.environ, PAODEKUAI_HOME=str(folder / str(nights))):
                    driver.restart()
                if not opening:
                    _fill(FamilyLedger(driver.career, driver.shell.client.translate), driver.career.database, nights)
                driver.career.database.close()
                start = time.perf_counter()
                driver.career.database = Database(folder / str(nights) / "career.db")
                driver.shell.navigator.show(page := NightPage(driver.shell))
                driver.shell.frame([], 0)
                taken.append(time.perf_counter() - start)
                assert page.family and page.family.summary.nights == nights
    few, many = (statistics.median(each) * 1000 for each in times.values())
    return Figure(f"the ledger with {MANY:,} nights", many / few, "×", 2, f"{many:.0f} ms; {few:.0f} ms with {FEW}")


def _delays_beside(release: Path) -> Iterator[Figure]:
    """Each version runs its own benchmark's guests. They take turns, so that both meet the same machine."""
    taken: dict[Path, list[float]] = {release: [], ROOT: []}
    for _round in range(ROUNDS):
        for tree, delays in taken.items():
            delays += run_in(tree, _TIME_PLAYS)
    (was, now), (median_was, median) = ([percentile(each, share) for each in taken.values()] for share in (0.99, 0.5))
    name = "99th-percentile play, 16 people at five tables"
    yield Figure(name, now, " ms", 16, f"{len(taken[ROOT])} plays, median {median:.2f} ms")
    yield Figure(f"the same against {RELEASE}", now / was, "×", 0.5, f"there {was:.2f} ms, median {median_was:.2f} ms")


def _costs_beside(release: Path) -> Iterator[Figure]:
    ours, theirs = asyncio.run(costs(Version(ROOT), Version(release, RELEASE_PROTOCOL)))
    names = (("processor time", "{:.2f} ms"), ("bytes written", "{:,.0f}"), ("bytes sent", "{:,.0f}"))
    for (name, form), early, late, *there in zip(names, *ours, *theirs, strict=True):
        detail = f"{form}, then {form}; at {RELEASE} {form}, then {form}".format(early, late, *there)
        yield Figure(f"a move's {name}, deal {LATE} against deal {EARLY}", late / early, "×", 1.2, detail)


def measure() -> Iterator[Figure]:
    with unpacked() as release, tempfile.TemporaryDirectory() as folder:
        yield from _delays_beside(release)
        yield from _costs_beside(release)
        with patch.dict(os.environ, PAODEKUAI_HOME=folder):
            yield _opening(Path(folder))
