"""Runs the real command in its own process."""

import itertools
import os
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"
COMMAND = [sys.executable, "-m", "game"]
_FIRST_PORT = 10_000 + 1000 * (int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]) % 16)
_PORTS = itertools.islice(itertools.cycle(range(_FIRST_PORT, _FIRST_PORT + 1000)), os.getpid() % 1000, None)


def _command(patched):
    """`patched` is Python to run first."""
    program = f"{patched}\nimport game.cli.main as m\nraise SystemExit(m.main())"
    return [sys.executable, "-c", program] if patched else COMMAND


def paodekuai(*args, stdin=b"", without=(), patched="", **env):
    environment = {name: value for name, value in (os.environ | env).items() if name not in without}
    done = subprocess.run(
        [*_command(patched), *map(str, args)], input=stdin, capture_output=True, cwd=ROOT, env=environment, timeout=60
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def free_port():
    """Below those that the system hands out, and each test process has its own, so that nobody takes it meanwhile."""
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", next(_PORTS))) as probe:
            return probe.getsockname()[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(*args, prefix=(), stdout=subprocess.PIPE, patched=""):
    """The command in the background, with its output as text."""
    command = [*prefix, *_command(patched), *map(str, args)]
    with subprocess.Popen(command, stdout=stdout, stderr=subprocess.PIPE, cwd=ROOT, encoding="utf-8") as process:
        watchdog = threading.Timer(150, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def nowhere(kind):
    """A standard output that cannot be written."""
    if kind == "full disk":
        if not Path("/dev/full").exists():
            pytest.skip("only Linux has a disk that is always full")
        return Path("/dev/full").open("wb")
    reading, writing = os.pipe()
    os.close(reading)
    return os.fdopen(writing, "wb")
