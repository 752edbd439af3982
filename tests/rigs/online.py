"""A real `paodekuai serve` on loopback, in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any, Self
from urllib.request import ProxyHandler, Request, build_opener

from game.protocol.addresses import LOOPBACK
from game.protocol.codec import encode, read_from_room
from game.protocol.online import CreateRoom
from game.protocol.values import PROTOCOL, Message, Terms
from game.room.data import new_token
from tests.commands import COMMAND, ROOT, free_port

HURRIED = [
    sys.executable,
    "-c",
    "import sys, game.cli.main, game.room.tables\n"
    "game.room.tables.Tables._tempo = lambda tables, table: 0\n"
    "sys.exit(game.cli.main.main())",
]
"""The command, with tables that make no pauses."""


class Server:
    """`link` is as it was printed, and `base` the address on loopback, whatever the public one is."""

    def __init__(self, home: Path, *flags: object, port: int | None = None, command: list[str] = COMMAND) -> None:
        self.home, self.flags, self.port, self._command = home, flags, port or free_port(), command
        self.base = f"http://{LOOPBACK}:{self.port}/"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.kill()

    def start(self) -> None:
        command = [*self._command, "serve", "--bind", LOOPBACK, "--port", str(self.port), *map(str, self.flags)]
        env = os.environ | {"PAODEKUAI_HOME": str(self.home)}
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, cwd=ROOT, env=env, encoding="utf-8")
        assert self.process.stderr
        said, self.link = (self.process.stderr.readline().strip() for _line in range(2))
        assert self.link.startswith("http"), said + self.link + self.process.stderr.read()
        self.secret = self.link.partition("#")[2]

    def stop(self) -> tuple[int, str]:
        """By SIGTERM. Returns its exit status, and what else it has printed."""
        self.process.terminate()
        printed = self.process.communicate(timeout=60)[1]
        return self.process.returncode, printed

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        if self.process.stderr:
            self.process.stderr.close()

    def post(self, path: str, message: Message, **headers: str) -> Any:
        """The first line of the answer."""
        asking = Request(self.base + path, encode(message), {"Origin": self.base[:-1], **headers})
        with build_opener(ProxyHandler({})).open(asking, timeout=60) as answer:
            return read_from_room(answer.readline())

    def create(self, terms: Terms, **fields: Any) -> tuple[Any, str, str]:
        """The answer, and the opener's token and device."""
        fields = {"token": new_token(), "device": new_token(), "secret": self.secret} | fields
        return self.post("api/front", CreateRoom(PROTOCOL, terms=terms, **fields)), fields["token"], fields["device"]
