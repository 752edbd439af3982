"""Start-up, idle load and memory of the real program at 1080p and 4K, its helper processes included."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from game.store.settings_file import SettingsFile
from tools.bench.figure import Figure

STARTS = 9
IDLE_SECONDS, SETTLING = 15, 4
HD, UHD = "1920x1080", "3840x2160"

_EMPTY_WINDOW = """
import pygame
pygame.init()
window = pygame.Window("", (1920, 1080))
window.get_surface().fill("black")
window.flip()
print("ready", flush=True)
"""
# The real command, made to say when a control can first be clicked, and to take a new size from each line of input.
# It takes hold of the loop only as the window opens, so that modules load in the game's own order.
_GAME = """
import os, sys, threading
from game.cli.main import main
from game.ui.engine import display
size_of = lambda text: tuple(map(int, text.split("x")))
size, wanted, sizes = size_of(sys.argv.pop(1)), [sys.argv.pop(1)], []
threading.Thread(target=lambda: [sizes.append(size_of(line)) for line in open(os.dup(0))], daemon=True).start()
def opening_size(_remembered):
    from game.ui.shell import Shell
    frame = Shell.frame
    def watched(self, *args):
        if sizes:
            self.window.size = sizes.pop()
        drew = frame(self, *args)
        if wanted and any(hit.name == wanted[0] for hit in self.pointer.hits):
            print("ready", flush=True)
            wanted.clear()
        return drew
    Shell.frame = watched
    return size
display.opening_size = opening_size
main()
"""


@contextmanager
def _running(home: str, *program: str) -> Iterator[subprocess.Popen[str]]:
    """Once it is ready. As in an installed game, modules are compiled only once."""
    env = os.environ | {"SDL_FRAMEBUFFER_ACCELERATION": "0", "PYGAME_HIDE_SUPPORT_PROMPT": "1", "PAODEKUAI_HOME": home}
    env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(Path(home) / "compiled")}
    command, pipe = [sys.executable, "-c", *program], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, text=True) as process:
        try:
            if process.stdout is None or process.stdout.readline().strip() != "ready":
                raise RuntimeError("the program ended before it was ready")
            yield process
        finally:
            process.terminate()


def _seconds_to_start(home: str, *program: str) -> float:
    began = time.perf_counter()
    with _running(home, *program):
        return time.perf_counter() - began


def _family(process: subprocess.Popen[str]) -> list[psutil.Process]:
    return [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]


def _memory(name: str, process: subprocess.Popen[str], target: float) -> Figure:
    time.sleep(SETTLING)
    resident = [member.memory_info().rss / 1e6 for member in _family(process)]
    return Figure(name, sum(resident), " MB", target, "resident: " + " + ".join(f"{each:.0f}" for each in resident))


def _start_up(home: str) -> Figure:
    pairs = [
        (_seconds_to_start(home, _GAME, HD, "solo"), _seconds_to_start(home, _EMPTY_WINDOW)) for _ in range(1 + STARTS)
    ]
    game, empty = (statistics.median(times) for times in zip(*pairs[1:], strict=True))
    return Figure("clickable home screen", game / empty, "× empty window", 2.5, f"{game:.2f} s against {empty:.2f} s")


def _at_the_table(home: str) -> Iterator[Figure]:
    with _running(home, _GAME, HD, "hint", "play", "--seed", "1") as process:
        yield _memory("memory at 1080p", process, 200)
        family = _family(process)
        before = sum(sum(member.cpu_times()[:2]) for member in family)
        time.sleep(IDLE_SECONDS)
        used = sum(sum(member.cpu_times()[:2]) for member in family) - before
    detail = f"{len(family)} processes over {IDLE_SECONDS} s"
    yield Figure("waiting on the player", 100 * used / IDLE_SECONDS, "% of a core", 1, detail)
    with _running(home, _GAME, UHD, "hint", "play", "--seed", "1") as process:
        yield _memory("memory at 4K", process, 350)
        print(HD, file=process.stdin, flush=True)
        yield _memory("memory after shrinking from 4K to 1080p", process, 200)


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as home:
        SettingsFile(Path(home) / "settings.json").change(name="Bench")  # A first start would show the welcome.
        yield _start_up(home)
        yield from _at_the_table(home)
