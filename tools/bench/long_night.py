"""What a move costs a real host early and late in a night, in this version and in the release before it.

The guests here read and write the messages' JSON themselves, so that the same ones can play at both versions.
"""

import asyncio
import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple

import psutil
from websockets.asyncio.client import connect

from game.protocol.addresses import LOOPBACK
from game.protocol.values import MOST_DEALS, PROTOCOL

EARLY, LATE, DEALS = 3, 300, 30
"""It measures that many deals from the early one on, and as many up to the late one."""
_BETWEEN_MESSAGES = 0.06  # Keeps under the host's limit on messages a second.
# The release's host without a window stops after one match. This is its loop, without that end and without printing.
_GO_ON = """
import runpy
from game.cli import windowless

def host_match(client, hosting, by_name):
    ledger, written = windowless.FamilyLedger(client.career, client.translate), None
    while True:
        hosting.step()
        if (night := hosting.room.night) is not written:
            ledger.write(written := night)

windowless.host_match = host_match
runpy.run_module("game", run_name="__main__")
"""

Line = tuple[Callable[[bytes], Awaitable[object]], Callable[[], Awaitable[bytes]]]


class Version(NamedTuple):
    tree: Path
    protocol: int = PROTOCOL


class Cost(NamedTuple):
    """The host's processor time in ms, the bytes that it writes, and the bytes that its guests are sent."""

    cpu: float
    disk: float
    wire: float


@asynccontextmanager
async def _line_to(port: int, version: Version) -> AsyncIterator[Line]:
    if version.protocol == PROTOCOL:
        async with connect(f"ws://{LOOPBACK}:{port}/api/socket", proxy=None, ping_interval=None) as websocket:
            yield (lambda line: websocket.send(line, text=True)), lambda: websocket.recv(decode=False)
        return
    reader, writer = await asyncio.open_connection(LOOPBACK, port, limit=1 << 20)

    async def send(line: bytes) -> None:
        writer.write(line + b"\n")

    try:
        yield send, reader.readuntil
    finally:
        writer.close()


class Night:
    """A host without a window, and three guests who play the first hint."""

    def __init__(self, version: Version, stack: AsyncExitStack, tasks: asyncio.TaskGroup) -> None:
        self._deals = self._wanted = self._moves = self._wire = 0
        self._changed = asyncio.Condition()
        with socket.create_server((LOOPBACK, 0)) as spare:
            port = spare.getsockname()[1]
        flags = f"--no-window --bind {LOOPBACK} --port {port} --deals {MOST_DEALS} --rules classic-free --people 3"
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        program = ["-m", "game"] if version.protocol == PROTOCOL else ["-c", _GO_ON]
        host = subprocess.Popen(
            [sys.executable, *program, "host", *flags.split()],
            cwd=version.tree,
            env=os.environ | {"PAODEKUAI_HOME": home, "PYTHONPATH": str(version.tree)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        )
        stack.enter_context(host)
        stack.callback(host.kill)
        assert host.stderr is not None
        host.stderr.readline()
        self._host = psutil.Process(host.pid)
        self._join: Callable[[], list[asyncio.Task[None]]] = lambda: [
            tasks.create_task(self._guest(number, port, version)) for number in range(3)
        ]
        self.guests: list[asyncio.Task[None]] = []

    async def play_to(self, deal: int) -> Cost:
        """Returns the mean cost of a move on the way, with the ends and beginnings of deals shared among them."""
        self.guests = self.guests or self._join()
        before, moves, self._wanted = self._spent(), self._moves, deal
        async with self._changed:
            self._changed.notify_all()
            await self._changed.wait_for(lambda: self._deals >= deal)
        await asyncio.sleep(0.2)  # The last deal is still going into the ledger.
        return Cost(*((now - was) / (self._moves - moves) for now, was in zip(self._spent(), before, strict=True)))

    def _spent(self) -> Cost:
        return Cost(1000 * sum(self._host.cpu_times()[:2]), self._host.io_counters().write_chars, self._wire)

    async def _guest(self, number: int, port: int, version: Version) -> None:
        async with _line_to(port, version) as (send, receive), asyncio.TaskGroup() as tasks:

            async def say(kind: str, **fields: Any) -> None:
                await send(json.dumps({"type": kind, **fields}).encode())

            async def ping() -> None:
                while True:
                    await asyncio.sleep(2)
                    await say("ping")

            async def answer(kind: str, **fields: Any) -> None:
                async with self._changed:
                    await self._changed.wait_for(lambda: self._deals < self._wanted)
                await asyncio.sleep(_BETWEEN_MESSAGES / 3)
                self._moves += kind == "play"
                await say(kind, **fields)

            await say("hello", protocol=version.protocol, token=secrets.token_hex(16), name=f"P{number}")
            tasks.create_task(ping())
            prepared, answered = False, -1
            while True:
                lines = await receive()
                self._wire += len(lines)
                for message in map(json.loads, lines.splitlines()):
                    assert message["type"] != "goodbye", message
                    if message["type"] == "room" and not prepared:
                        prepared = True
                        await say("prepared", terms=message["terms"], ready=True)
                    elif message["type"] == "finished":
                        async with self._changed:
                            self._deals = max(self._deals, message["number"])
                            self._changed.notify_all()
                    elif (private := message.get("private")) and (step := message["public"]["step"]) != answered:
                        assert not any(player.get("auto") for player in message["public"]["players"])
                        if "choices" in private:
                            answered, hints = step, private["choices"].get("hints", [[]])
                            tasks.create_task(answer("play", step=step, cards=hints[0]))
                        elif private["seat"] in message["public"].get("awaited", ()):
                            answered = step
                            tasks.create_task(answer("ready", step=step))


async def costs(*versions: Version) -> list[tuple[Cost, Cost]]:
    """Each version's, early and late. They are all measured at once, so that they meet the same machine."""
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
        # Starting a host blocks, so all are started before any guest has to ping.
        late, early = ([Night(version, stack, tasks) for version in versions] for _age in range(2))
        # A room goes on without guests who keep it waiting for a minute, so none may get far ahead.
        for deal in range(LATE - DEALS, 0, -10)[::-1]:
            await asyncio.gather(*(night.play_to(deal) for night in late))
        await asyncio.gather(*(night.play_to(EARLY - 1) for night in early))
        found = await asyncio.gather(*(n.play_to(EARLY - 1 + DEALS) for n in early), *(n.play_to(LATE) for n in late))
        for guest in (guest for night in (*early, *late) for guest in night.guests):
            guest.cancel()
    return list(zip(found[: len(versions)], found[len(versions) :], strict=True))
