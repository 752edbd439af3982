"""我的 on a server of few profiles and of many, and a room's moves while careers are opened and backed up."""

import asyncio
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from game.profile.achievement_backfill import AchievementBackfill
from game.profile.career import Career
from game.protocol.actions import Hello
from game.protocol.career import AskPage
from game.protocol.codec import encode
from game.protocol.values import PROTOCOL, Face
from game.room.data import new_token
from game.room.identity import id_of
from game.store.database import Database
from game.store.guests import Guests
from tests.rigs.crowd import Socket, open_room, until
from tests.rigs.online import Server
from tools.bench.career import paid_history
from tools.bench.figure import Figure, percentile
from tools.bench.server import AMONG_PEOPLE
from tools.bench.server_load import PhoneTable, Tally

FEW, MANY, DEALS, OPENINGS, ROOMS = 20, 2000, 500, 10, 5


def _stock(home: Path, profiles: int, career: Path) -> list[str]:
    """Returns the keys of the first few. The others are never opened, so their databases can be one file."""
    guests, keys = Guests(home / "server" / "guests"), [new_token() for _profile in range(profiles)]
    for number, key in enumerate(keys):
        database = guests.database(guests.begin(id_of(key), Face("tiger", str(number))))
        (shutil.copy if number < FEW else os.link)(career, database)
    return keys[:FEW]


async def _open_mine(server: Server, key: str) -> float:
    """From dialling until the page has come, with the career not yet open."""

    def hear(line: bytes) -> None:
        if b'"ping"' in line and not greeted:
            greeted.append(line)
            socket.send(encode(Hello(PROTOCOL, new_token(), device=key)))
            socket.send(encode(AskPage("mine")))
        elif b'"mine_page"' in line and not come.done():
            come.set_result(time.perf_counter())

    greeted, come, began = list[bytes](), asyncio.Future[float](), time.perf_counter()
    socket = await Socket.open(f"{server.base}me/api/socket?{new_token()}", "127.0.0.1", hear, lambda: None)
    try:
        return 1000 * (await come - began)
    finally:
        socket.close()


async def _delays(tables: list[PhoneTable], seconds: float) -> list[float]:
    tally, until_then = Tally(), time.monotonic() + seconds
    while time.monotonic() < until_then:
        for table in tables:
            table.tally = tally
            table.take_turn()
            await asyncio.sleep(0.02)
    return [1000 * delay for delay in tally.delays]


async def _measure(servers: list[Server], keys: list[list[str]]) -> list[Figure]:
    times = [
        [await _open_mine(*each) for each in zip(servers, pair, strict=True)]
        for pair in list(zip(*keys, strict=True))[:OPENINGS]
    ]
    few, many = map(median, zip(*times, strict=True))
    opening = Figure(
        f"我的 among {MANY:,} profiles of {DEALS} deals",
        many / few,
        f"× among {FEW}",
        2,
        f"{many:.0f} against {few:.0f} ms",
    )

    server = servers[-1]
    tables = [PhoneTable((await open_room(server.link, number, AMONG_PEOPLE))[1], 0) for number in range(ROOMS)]
    await until(lambda: all(phone.latest for table in tables for phone in table.phones))
    await _delays(tables, 3)  # The workers start.
    calm, playing = await _delays(tables, 10), asyncio.create_task(_delays(tables, 10))
    for key in keys[-1][OPENINGS:]:  # Opening a career checks it and backs it up.
        await _open_mine(server, key)
        await asyncio.sleep(0.8)
    busy = await playing
    for phone in (phone for table in tables for phone in table.phones):
        phone.close()
    slow, calmly = percentile(busy, 0.99), percentile(calm, 0.99)
    detail = f"{slow:.1f} against {calmly:.1f} ms; the slowest of {len(busy)} moves took {max(busy):.1f} ms"
    return [
        opening,
        Figure(
            "99th-percentile move while a career a second is opened and backed up",
            slow / calmly,
            "× without",
            2,
            detail,
        ),
    ]


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        paid_history(career := Path(name) / "career.db", DEALS)
        with closing(Database(career)) as database:  # As in any career that a phone has begun.
            AchievementBackfill(Career(database)).search(rest=0)
        keys = [_stock(Path(name) / str(profiles), profiles, career) for profiles in (FEW, MANY)]
        os.sync()
        servers = [stack.enter_context(Server(Path(name) / str(profiles))) for profiles in (FEW, MANY)]
        yield from asyncio.run(_measure(servers, keys))
