"""Tables that keep a server or the relay busy, and what is measured of a stretch of their play."""

import asyncio
import gc
import random
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

import psutil

from tests.rigs.crowd import Heard, Phone, Socket, address_of

MOVE_EVERY = 2.0
SEATS = 3
LONGEST_HEAD_START = 40
"""About a deal's moves. Each table makes some at once, so that deals end at all times and not together."""
_PLAY = b'{"type":"play","step":12,"cards":["3s","3h"]}'


@dataclass
class Tally:
    """`delays` are of the moves that phones sent. The others were forced passes, or bots', which took `pauses`."""

    moves: int = 0
    deals: int = 0
    received: int = 0
    delays: list[float] = field(default_factory=list)
    pauses: list[float] = field(default_factory=list)


@dataclass
class Stretch:
    """Processor seconds are the server's own, its workers' for tables and for reviews, and the load generator's."""

    tally: Tally
    seconds: float
    server: float
    thinking: float
    reviewing: float
    generator: float
    megabytes: float

    @property
    def per_move(self) -> float:
        return self.server / self.tally.moves


class Table(Protocol):
    tally: Tally

    def take_turn(self) -> None: ...


class RelayTable:
    def __init__(self) -> None:
        self.tally, self.greeted = Tally(), 0
        self.sockets: list[Socket] = []
        self._sent_at, self._awaited = 0.0, 0

    async def open(self, port: int, number: int) -> None:
        for _seat in range(SEATS):
            open_one = partial(Socket.open, f"http://127.0.0.1:{port}/{number}", address_of(number))
            self.sockets.append(await open_one(self._hear, lambda: None))

    def take_turn(self) -> None:
        if not self._awaited:
            self.sockets.append(socket := self.sockets.pop(0))
            self._sent_at, self._awaited = time.perf_counter(), SEATS
            socket.send(_PLAY)

    def _hear(self, line: bytes) -> None:
        if not line:
            self.greeted += 1
            return
        self._awaited, self.tally.received = self._awaited - 1, self.tally.received + len(line)
        if not self._awaited:
            self.tally.moves += 1
            self.tally.delays.append(time.perf_counter() - self._sent_at)


class PhoneTable:
    """A pass that the table makes for somebody uses up a turn too, so that the rate of moves is the relay's."""

    def __init__(self, phones: list[Phone], head_start: int) -> None:
        self.tally, self.phones, self.head_start = Tally(), phones, head_start
        self._sent: tuple[int, float] | None = None
        self._step = self._told = self._owed = 0
        for phone in phones:
            phone.listener = self._hear

    def take_turn(self) -> None:
        self._owed = min(self._owed + 1, 1)
        if self._owed > 0:
            self._play()

    def _play(self) -> None:
        for phone in self.phones:
            if phone.has_to_play and phone.latest and phone.latest.public:
                self._sent = phone.latest.public.step + 1, time.perf_counter()
                phone.play()

    def _hear(self, _phone: Phone, heard: Heard, line: bytes) -> None:
        self.tally.received += len(line)
        if heard.public and heard.event == "played":
            self._step, self._told = heard.public.step, self._told + 1 if heard.public.step == self._step else 1
            if self._told == len(self.phones):
                self._count_move(heard.public.phase == "settled")
        if heard.public and self.head_start:
            self._play()

    def _count_move(self, last: bool) -> None:
        if self._sent and self._sent[0] == self._step:
            self.tally.delays.append(time.perf_counter() - self._sent[1])
        self.tally.moves, self.tally.deals = self.tally.moves + 1, self.tally.deals + last
        if self.head_start:
            self.head_start -= 1
        else:
            self._owed -= 1


class MastersTable:
    """One phone, which takes `MOVE_EVERY` over each choice, and two Masters."""

    def __init__(self, phone: Phone) -> None:
        self.tally, self.phone = Tally(), phone
        self._bot_began: float | None = None
        phone.listener = self._hear

    def take_turn(self) -> None:
        """It follows the game, not the clock."""

    def _hear(self, phone: Phone, heard: Heard, _line: bytes) -> None:
        if not (heard.public and heard.private) or heard.event == "changed":
            return
        now, board = time.perf_counter(), heard.public.board
        if heard.event == "played" and self._bot_began is not None:
            self.tally.pauses.append(now - self._bot_began)
        self.tally.moves += heard.event == "played"
        # A deal's first move also waits for the dealing.
        is_a_bots = heard.event == "played" and board and board.turn not in (None, heard.private.seat)
        self._bot_began = now if is_a_bots else None
        if phone.has_to_play:
            thinking = MOVE_EVERY * random.uniform(0.5, 1.5)
            asyncio.get_running_loop().call_later(thinking, phone.play)


async def take_turns(tables: Sequence[Table]) -> None:
    """For ever, evenly spread in time."""
    loop = asyncio.get_running_loop()
    due = loop.time()
    while True:
        for table in tables:
            due += MOVE_EVERY / len(tables)
            await asyncio.sleep(due - loop.time())
            table.take_turn()


def _used(server: psutil.Process) -> dict[tuple[str, int], float]:
    used = {("server", 0): sum(server.cpu_times()[:2]), ("generator", 0): time.process_time()}
    for child in server.children():
        with suppress(psutil.NoSuchProcess):
            used["reviewing" if child.nice() == 19 else "thinking", child.pid] = sum(child.cpu_times()[:2])
    return used


async def stretch(pid: int, tables: Sequence[Table], seconds: float) -> Stretch:
    """The generator collects no garbage meanwhile, since its pauses would pass for the server's."""
    server = psutil.Process(pid)
    gc.disable()
    try:
        before, tally = _used(server), Tally()
        await asyncio.sleep(0.05)  # Looking the processes up has delayed whatever was on its way.
        for table in tables:
            table.tally = tally
        await asyncio.sleep(seconds)
        for table in tables:
            table.tally = Tally()
        after = _used(server)
    finally:
        gc.enable()
    kinds = ("server", "thinking", "reviewing", "generator")
    used = [sum(now - before.get(key, 0) for key, now in after.items() if key[0] == kind) for kind in kinds]
    return Stretch(tally, seconds, used[0], used[1], used[2], used[3], server.memory_info().rss / 1e6)
