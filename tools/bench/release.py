"""Start-up, idle load, memory and frames beside the last release's. Each version runs its own benchmarks."""

import io
import json
import os
import statistics
import subprocess
import sys
import tempfile
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tools.bench.figure import Figure, percentile

ROOT, RELEASE, ROUNDS, TOLERANCE = Path(__file__).parents[2], "a0bca85", 3, 1.05
_PROCESS = """
import json
from tools.bench import process
print(json.dumps({each.name: [each.value] for each in process.measure()}))
"""
# Rooms shuffle from the system's entropy, and the big screen's frames depend on the cards. A play flies for
# so few frames that its scene is repeated.
_FRAMES = """
import json, random
from tools.bench import frames
random.SystemRandom = lambda: random.Random(0)
frames.SCENES += (frames._plays,) * 2
times = {label: frames._times(size) for label, size in frames.SIZES.items()}
print(json.dumps({f"{size}, {name}": [c.busy for c in times[size][name]] for size in times for name in times[size]}))
"""


@contextmanager
def unpacked() -> Iterator[Path]:
    """The release's tree."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE], cwd=ROOT)
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        yield Path(folder)


def run_in(tree: Path, program: str, *args: str) -> Any:
    """With that version's code and an empty folder of saved data. The program's last line is JSON."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        env = os.environ | {"PAODEKUAI_HOME": home, "PYTHONPATH": str(tree)}
        printed = subprocess.check_output([sys.executable, "-c", program, *args], cwd=tree, env=env)
    return json.loads(printed.splitlines()[-1])


def _in_both(release: Path, program: str, at_once: bool) -> Iterator[tuple[str, list[float], list[float]]]:
    """Each figure's values there and here. Running `at_once` cancels a machine's drift, but leaves each one core."""
    taken = defaultdict[str, tuple[list[float], list[float]]](lambda: ([], []))
    with ThreadPoolExecutor(1 + at_once) as threads:
        for _round in range(ROUNDS):
            for side, figures in enumerate(threads.map(run_in, (release, ROOT), [program] * 2)):
                for name, values in figures.items():
                    taken[name][side].extend(values)
    return ((name, *sides) for name, sides in taken.items())


def _against(name: str, was: float, now: float, detail: str = "") -> Figure:
    return Figure(name, now / was, f"× {RELEASE}", TOLERANCE, f"{now:.2f} against {was:.2f}{detail}")


def process(release: Path) -> Iterator[Figure]:
    for name, was, now in _in_both(release, _PROCESS, at_once=False):
        yield _against(name, statistics.median(was), statistics.median(now))


def frames(release: Path) -> Iterator[Figure]:
    for name, was, now in _in_both(release, _FRAMES, at_once=True):
        slowest = f" ms; 99th percentile {percentile(now, 0.99):.2f} against {percentile(was, 0.99):.2f} ms"
        yield _against(f"a frame's mean processor time, {name}", statistics.fmean(was), statistics.fmean(now), slowest)


def measure() -> Iterator[Figure]:
    with unpacked() as release:
        yield from process(release)
        yield from frames(release)
