"""The window's frames while phones play on their own at this computer, against the same frames without them."""

import asyncio
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import fmean

from game.protocol.actions import Hello
from game.protocol.addresses import LOOPBACK, Address
from game.protocol.solo import OpenMatch
from game.protocol.values import PROTOCOL
from game.room.data import new_token
from tests.rigs.crowd import Heard, Phone
from tools.bench.figure import Figure, percentile
from tools.bench.server import AMONG_PEOPLE

PHONES, ROUNDS, THINKING = 4, 3, 1.0


async def _play(link: str) -> None:
    def hear(phone: Phone, heard: Heard, _line: bytes) -> None:
        if heard.type == "table_closed":
            phone.send(OpenMatch("classic", {}, "normal", 100, practice=True))
        elif heard.type == "update":
            asyncio.get_running_loop().call_later(THINKING, phone.play)

    base, _, secret = link.partition("#")
    for _phone in range(PHONES):
        hello = Hello(PROTOCOL, new_token(), "奶奶", device=new_token(), secret=secret)
        Phone(f"{base}api/socket", LOOPBACK, hello, AMONG_PEOPLE).listener = hear
    await asyncio.Event().wait()


def measure() -> Iterator[Figure]:
    """The phones are in another process, and arrive while the window deals."""
    from game.client.lan.host_rooms import careers_at
    from game.server.practice import Practice
    from tests.rigs.driver import Driver
    from tools.bench.frames import SCENES, SIZES

    alone, shared = list[float](), list[float]()
    with tempfile.TemporaryDirectory() as home, closing(Driver(Path(home), SIZES["1080p"])) as driver:
        for seed in range(ROUNDS):
            driver.restart()
            alone += [each.passed for _name, frames in SCENES[0](driver, seed) for each in frames]
            driver.restart()
            server = Practice(LOOPBACK, careers_at(driver.shell.client))
            link = server.link_for(Address(LOOPBACK, server.port))
            with subprocess.Popen([sys.executable, "-m", "tools.bench.practice", link]) as phones:
                shared += [each.passed for _name, frames in SCENES[0](driver, seed) for each in frames]
                visitors = len(server.visitors)
                phones.kill()
            server.close()
            assert visitors == PHONES
    slow, usually = percentile(shared, 0.99), percentile(alone, 0.99)
    detail = f"{slow:.1f} against {usually:.1f} ms; means {fmean(shared):.1f} and {fmean(alone):.1f} ms"
    yield Figure(f"99th-percentile frame while {PHONES} phones practise", slow / usually, "× without", 2, detail)


if __name__ == "__main__":
    asyncio.run(_play(sys.argv[1]))
