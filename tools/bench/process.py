"""Start-up, idle load and memory of the real program at 1920×1080, its helper processes included."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from game.store.settings_file import SettingsFile
from tools.bench.figure import Figure

STARTS = 9
IDLE_SECONDS = 15

_EMPTY_WINDOW = """
import pygame
pygame.init()
window = pygame.Window("", (1920, 1080))
window.get_surface().fill("black")
window.flip()
print("ready", flush=True)
"""
# The real command, made to say when a control can first be clicked.
_GAME = """
import sys
from game.cli.main import main
from game.ui import display, launch, shell
launch.open_window = lambda **_: display.open_window((1920, 1080))
frame, wanted = shell.Shell.frame, [sys.argv.pop(1)]
def watched(self, *args):
    drew = frame(self, *args)
    if wanted and any(hit.name == wanted[0] for hit in self.pointer.hits):
        print("ready", flush=True)
        wanted.clear()
    return drew
shell.Shell.frame = watched
main()
"""


def _start(home: str, *program: str) -> tuple[subprocess.Popen[bytes], float]:
    env = {"SDL_FRAMEBUFFER_ACCELERATION": "0", "PYGAME_HIDE_SUPPORT_PROMPT": "1", "PAODEKUAI_HOME": home}
    began = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-c", *program], stdout=subprocess.PIPE, env=os.environ | env)
    if process.stdout is None or process.stdout.readline().strip() != b"ready":
        raise RuntimeError("the program ended before it was ready")
    return process, time.perf_counter() - began


def _seconds_to_start(home: str, *program: str) -> float:
    process, seconds = _start(home, *program)
    process.terminate()
    process.communicate()
    return seconds


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as home:
        SettingsFile(Path(home) / "settings.json").change(name="Bench")  # A first start would show the welcome.
        pairs = [
            (_seconds_to_start(home, _GAME, "solo"), _seconds_to_start(home, _EMPTY_WINDOW)) for _ in range(STARTS)
        ]
        game, empty = (statistics.median(times) for times in zip(*pairs, strict=True))
        yield Figure("clickable home screen", game / empty, "× empty window", 4, f"{game:.2f} s against {empty:.2f} s")

        process, _seconds = _start(home, _GAME, "hint", "play", "--seed", "1")
        try:
            time.sleep(2)
            family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
            before = sum(sum(member.cpu_times()[:2]) for member in family)
            time.sleep(IDLE_SECONDS)
            used = sum(sum(member.cpu_times()[:2]) for member in family) - before
            memory = sum(member.memory_info().rss for member in family) / 1e6
        finally:
            process.terminate()
            process.communicate()
    yield Figure("waiting on the player", 100 * used / IDLE_SECONDS, "% of a core", 5, f"over {IDLE_SECONDS} s")
    yield Figure("memory at the table", memory, " MB", 250, f"resident, summed over {len(family)} processes")
