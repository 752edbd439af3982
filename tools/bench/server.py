"""A real `paodekuai serve` under load, beside a bare relay. `python -m tools.bench.server --help` runs a part of it."""

import argparse
import asyncio
import random
import resource
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from game.protocol.values import Level, Terms
from game.rules import rule_set
from game.table import pace
from tests.rigs.crowd import Phone, open_room, until
from tests.rigs.online import Server
from tools.bench.figure import Figure, percentile
from tools.bench.server_load import (
    LONGEST_HEAD_START,
    MOVE_EVERY,
    SEATS,
    MastersTable,
    PhoneTable,
    RelayTable,
    Stretch,
    stretch,
    take_turns,
)

PARTS = ("play", "idle", "masters")
# Where passing is free, most moves come from a phone, as all do at the relay.
AMONG_PEOPLE, WITH_MASTERS = Terms.of(rule_set("classic-free")), Terms.of(rule_set("classic"))
HUMAN_PACE = pace.THINKING[1] + pace.NEW_TRICK + pace.SPECTACLE + 0.25
"""A bot's longest pause when nothing holds it up, and a quarter of a second."""
_SETTLING = 2 * MOVE_EVERY


class Size(NamedTuple):
    rooms: int = 300
    idle_rooms: int = 1000
    tables: tuple[int, ...] = (5, 15, 30, 60, 120, 240, 360, 480, 720, 960)
    seconds: float = 60.0


class _Served:
    """A server, and the phones that have been put in its rooms."""

    def __init__(self, server: Server) -> None:
        self.pid: int = server.process.pid
        self.phones: list[Phone] = []
        self._link, self._rooms = server.link, 0

    async def add_room(self, terms: Terms, people: int = SEATS, bots: tuple[Level, ...] = ()) -> list[Phone]:
        self._rooms += 1
        _made, phones = await open_room(self._link, self._rooms, terms, people, bots)
        self.phones += phones
        return phones

    def hang_up(self) -> None:
        while self.phones:
            self.phones.pop().close()

    def check_lines(self) -> None:
        """A server that sheds its phones would seem fast."""
        if lost := [phone for phone in self.phones if phone.lines_lost]:
            raise RuntimeError(f"{len(lost)} phones lost their line; the first was told {lost[0].goodbyes}")


@asynccontextmanager
async def _served() -> AsyncIterator[_Served]:
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server:
        served = _Served(server)
        try:
            yield served
        finally:
            served.hang_up()


async def _server_at_play(rooms: int, seconds: float) -> Stretch:
    chance, tables = random.Random(0), list[PhoneTable]()
    async with _served() as served:
        for _room in range(rooms):
            tables.append(PhoneTable(await served.add_room(AMONG_PEOPLE), chance.randint(1, LONGEST_HEAD_START)))
            await until(lambda: sum(table.head_start > 0 for table in tables) < 10)
        await until(lambda: not any(table.head_start for table in tables))
        for phone in served.phones:
            phone.reads_result_for = chance.uniform(0.25, 0.75) * MOVE_EVERY
        turns = asyncio.create_task(take_turns(tables))
        await asyncio.sleep(_SETTLING)
        print(f"       measuring {rooms} rooms in process {served.pid}", file=sys.stderr, flush=True)
        measured = await stretch(served.pid, tables, seconds)
        turns.cancel()
        served.check_lines()
        return measured


async def _relay_at_play(rooms: int, seconds: float) -> Stretch:
    tables = [RelayTable() for _room in range(rooms)]
    with subprocess.Popen([sys.executable, "-m", "tools.bench.server_relay"], stdout=subprocess.PIPE) as relay:
        try:
            assert relay.stdout
            port = int(relay.stdout.readline())
            for number, table in enumerate(tables):
                await table.open(port, number)
            await until(lambda: all(table.greeted == SEATS for table in tables))
            turns = asyncio.create_task(take_turns(tables))
            await asyncio.sleep(_SETTLING)
            measured = await stretch(relay.pid, tables, seconds)
            turns.cancel()
            return measured
        finally:
            relay.kill()
            for table in tables:
                for socket in table.sockets:
                    socket.close()


def _play(size: Size, with_a_tenth: bool = True) -> Iterator[Figure]:
    """The relay runs before and after, so that a machine whose speed drifts favours neither."""
    before = asyncio.run(_relay_at_play(size.rooms, size.seconds / 2))
    game = asyncio.run(_server_at_play(size.rooms, size.seconds))
    after = asyncio.run(_relay_at_play(size.rooms, size.seconds / 2))
    relay_move = (before.server + after.server) / (before.tally.moves + after.tally.moves)
    tally, relay_delays = game.tally, before.tally.delays + after.tally.delays
    detail = (
        f"{1000 * game.per_move:.2f} ms against {1000 * relay_move:.2f} ms; {tally.moves} moves, {len(tally.delays)} "
        f"of them sent by phones, {tally.deals} deals, {tally.received / tally.moves / 1000:.1f} KB a move; of a "
        f"core, the server took {game.server / game.seconds:.0%}, the phones {game.generator / game.seconds:.0%} and "
        f"reviews {game.reviewing / game.seconds:.0%}; with the workers that rank and lay out hands, "
        f"{(game.server + game.thinking) / tally.moves / relay_move:.1f}×"
    )
    yield Figure(f"processor time for a move in {size.rooms} rooms", game.per_move / relay_move, "× relay", 5, detail)
    slow, relay_slow = percentile(tally.delays, 0.99), percentile(relay_delays, 0.99)
    detail = (
        f"{1000 * slow:.2f} ms against {1000 * relay_slow:.2f} ms; medians {1000 * median(tally.delays):.2f} and "
        f"{1000 * median(relay_delays):.2f} ms"
    )
    yield Figure("99th-percentile delay of a move", slow / relay_slow, "× relay", 5, detail)
    yield Figure("memory without the workers", game.megabytes, " MB", 300, f"the relay has {after.megabytes:.0f} MB")
    if with_a_tenth:
        few = asyncio.run(_server_at_play(size.rooms // 10, size.seconds))
        against = f"{size.rooms} rooms against {size.rooms // 10}"
        detail = f"{game.server / game.seconds:.1%} of a core against {few.server / few.seconds:.1%}"
        yield Figure(f"processor time, {against}", game.server / few.server, "×", 10, detail)
        detail = f"{game.megabytes:.0f} MB against {few.megabytes:.0f} MB"
        yield Figure(f"memory, {against}", game.megabytes / few.megabytes, "×", 10, detail)


async def _idle(size: Size) -> Figure:
    """Each room is left in the middle of a match. Then as many again each have a phone waiting in the lobby."""
    async with _served() as served:
        for _room in range(size.idle_rooms):
            await served.add_room(AMONG_PEOPLE)
            if len(served.phones) >= 20 * SEATS or _room + 1 == size.idle_rooms:
                await until(lambda: all(phone.latest for phone in served.phones))
                served.hang_up()
        await asyncio.sleep(_SETTLING)
        left = await stretch(served.pid, [], size.seconds)
        for _room in range(size.idle_rooms):
            await served.add_room(AMONG_PEOPLE, people=1)
        await asyncio.sleep(_SETTLING)
        waiting = await stretch(served.pid, [], size.seconds / 4)
        served.check_lines()
    detail = (
        f"{left.megabytes:.0f} MB; as many more, each with a phone that pings in its lobby, take "
        f"{waiting.server / waiting.seconds:.1%}"
    )
    return Figure(f"{size.idle_rooms} idle rooms", 100 * left.server / left.seconds, "% of a core", 1, detail)


async def _masters(size: Size) -> Figure:
    """More and more tables, until one bot's move in a hundred is late."""
    tables, kept, steps = list[MastersTable](), 0, []
    async with _served() as served:
        for count in size.tables:
            while len(tables) < count:
                (phone,) = await served.add_room(WITH_MASTERS, 1, ("master", "master"))
                tables.append(MastersTable(phone))
            await asyncio.sleep(2 * _SETTLING)
            now = await stretch(served.pid, tables, size.seconds / 3)
            slow, thought = percentile(now.tally.pauses, 0.99), now.thinking / len(now.tally.pauses)
            steps.append(f"{count}: {slow:.2f} s, {1000 * thought:.0f} ms")
            print(f"       tables with two Masters, {steps[-1]}", file=sys.stderr, flush=True)
            if slow > HUMAN_PACE or any(phone.lines_lost for phone in served.phones):
                break
            kept = count
    detail = f"for each number, a bot's 99th-percentile pause and its mean thinking: {'; '.join(steps)}"
    return Figure(f"tables with two Masters that pause at most {HUMAN_PACE:g} s", kept, "", 1, detail, at_least=True)


def _measure(parts: tuple[str, ...], size: Size, with_a_tenth: bool = True) -> Iterator[Figure]:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    if "play" in parts:
        yield from _play(size, with_a_tenth)
    if "idle" in parts:
        yield asyncio.run(_idle(size))
    if "masters" in parts:
        yield asyncio.run(_masters(size))


def measure() -> Iterator[Figure]:
    return _measure(PARTS, Size())


def main() -> None:
    parser, usual = argparse.ArgumentParser(description=__doc__), Size()
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--rooms", type=int, help="for play and idle")
    parser.add_argument("--tables", type=int, nargs="+", default=usual.tables, help="the steps for masters")
    parser.add_argument("--seconds", type=float, default=usual.seconds)
    parser.add_argument("--tenth", action="store_true", help="also play in a tenth of the rooms")
    args = parser.parse_args()
    size = Size(args.rooms or usual.rooms, args.rooms or usual.idle_rooms, tuple(args.tables), args.seconds)
    for figure in _measure((args.part,), size, args.tenth):
        print(figure, flush=True)


if __name__ == "__main__":
    main()
