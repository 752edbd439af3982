"""Rooms on loopback: a long run with disconnects, the delay of a play, and the time to find a room."""

import gc
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from unittest.mock import patch

import psutil

from game.client.lan.search import Search
from game.protocol.actions import Hello
from game.protocol.addresses import LOOPBACK, Address
from game.protocol.codec import encode
from game.protocol.table import Phase
from game.protocol.values import MOST_DEALS, PROTOCOL, Terms
from game.room.data import new_token
from game.room.night import MOST_NIGHT_DEALS
from game.rules import PRESETS, rule_set
from tests.rigs.lan_rig import Guest, Rig
from tools.bench.figure import Figure, percentile

DEALS = 1000
TIMED_PLAYS = 1500
PORT = 27890
_ANY_CACHED = cache(int)


def _blocks_outside_caches() -> int:
    """The caches of plays and plans are bounded but fill slowly, which would pass for a leak or hide one."""
    for cached in gc.get_objects():
        if type(cached) is type(_ANY_CACHED):
            cached.cache_clear()
    gc.collect()
    return sys.getallocatedblocks()


def _soak() -> Iterator[Figure]:
    chance, resident, blocks = random.Random(0), [], []
    drops = crashes = disagreements = 0
    with closing(Rig(Terms.of(rule_set("classic-free"), deals=MOST_DEALS), remember=False)) as rig:
        clients = rig.start()
        for deal in range(1, DEALS + 1):
            while rig.table.match.phase is Phase.PLAYING:
                if (luck := chance.random()) < 0.05:
                    chance.choice(clients).link.cut()
                    drops += 1
                elif luck < 0.053:
                    rig.crash()
                    rig.reopen()
                    crashes += 1
                rig.pump()
                rig.until(lambda: all(c.link.online and c.latest and not c.latest.held for c in clients), step=0.2)
                if rig.table.match.phase is Phase.PLAYING:
                    rig.turn()
            scores, owed = rig.table.match.scores, [member.score for member in rig.hosting.room.roster.members]
            disagreements += sum(owed) != 0 or any(
                not c.latest or c.latest.scores != scores or [each.score for each in c.latest.people] != owed
                for c in clients
            )
            rig.turn()
            if deal % MOST_NIGHT_DEALS == 0:
                resident.append(psutil.Process().memory_info().rss / 1e6)
                blocks.append(_blocks_outside_caches())
    yield Figure("disagreements", disagreements, "", 0, f"{DEALS} deals, {drops} guest drops, {crashes} host crashes")
    detail = f"{blocks[0]:,} then {blocks[-1]:,} blocks; resident {resident[0]:.0f} then {resident[-1]:.0f} MB"
    yield Figure(
        f"growth in live memory from deal {MOST_NIGHT_DEALS}", 100 * (blocks[-1] / blocks[0] - 1), "%", 1, detail
    )


@contextmanager
def real_host(*more: str) -> Iterator[None]:
    where = ["--no-window", "--bind", LOOPBACK, "--port", str(PORT)]
    flags = [*where, "--deals", str(MOST_DEALS), "--rules", "classic-free"]
    command = [sys.executable, "-m", "game", "host", *flags, *more]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as host:
        assert host.stderr is not None
        host.stderr.readline()
        try:
            yield
        finally:
            host.kill()


def _seconds_to_find() -> float:
    start = time.perf_counter()
    with closing(Search(LOOPBACK)) as search:
        while not any(found.address.port == PORT for found in search.rooms.values()):
            search.look(1 / 30)
            time.sleep(1 / 30)
    return time.perf_counter() - start


def _delays() -> list[float]:
    """From a guest sending its play to the last of the others having decoded it, through a host in its own process."""
    with ExitStack() as stack:
        hellos = [Hello(PROTOCOL, new_token()) for _seat in range(3)]
        clients = [stack.enter_context(closing(Guest(Address(LOOPBACK, PORT), hello, False))) for hello in hellos]

        def until(step: int) -> None:
            for client in clients:
                while not client.link.online or (client.latest.step if client.latest else 0) < step:
                    client.link.wait(0.001)
                    client.pump(0)

        until(0)
        for client in clients:
            client.prepare()
        delays: list[float] = []
        step = 1
        while len(delays) < TIMED_PLAYS:
            until(step)
            time.sleep(0.025)  # Keeps under the host's limit on messages a second.
            state, start = clients[0].latest, time.perf_counter()
            for client in clients:
                client.act()
            until(step := step + 1)
            if state and state.phase is Phase.PLAYING:
                delays.append((time.perf_counter() - start) * 1000)
    return delays


def _sizes() -> Iterator[Figure]:
    sizes: list[float] = []
    for rules in PRESETS.values():
        with closing(Rig(Terms.of(rules, deals=5, clock=30))) as rig:
            rig.start()
            while not rig.table.match.finished:
                rig.turn()
            sizes += [len(encode(each)) / 1000 for guest in rig.guests for each in guest.updates]
    detail = f"{len(sizes):,} updates under all presets; 99th percentile {percentile(sizes, 0.99):.1f} KB"
    yield Figure("the median update", percentile(sizes, 0.5), " KB", 2, f"{detail}, largest {max(sizes):.1f} KB")


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, PAODEKUAI_HOME=home):
        with real_host():
            slowest = max(_seconds_to_find() for _attempt in range(20))
            yield Figure("a room shows up", slowest, " s", 1, "the slowest of 20 searches, polled 30 times a second")
            delays = _delays()
        detail = f"{len(delays)} plays, median {percentile(delays, 0.5):.2f} ms"
        yield Figure("99th-percentile play, guest to guests", percentile(delays, 0.99), " ms", 16, detail)
        yield from _sizes()
        yield from _soak()
