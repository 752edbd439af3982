"""Start-up, idle load, memory and frames beside the last release's. Each version runs its own benchmarks, in turn."""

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
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tools.bench.figure import Figure

ROOT, RELEASE, ROUNDS, TOLERANCE = Path(__file__).parents[2], "a0bca85", 3, 1.05
_MEASURE = """
import json, sys
from importlib import import_module
if __name__ == "__main__":
    print(json.dumps({each.name: each.value for each in import_module(f"tools.bench.{sys.argv[1]}").measure()}))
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


def _beside(release: Path, part: str) -> Iterator[Figure]:
    taken: dict[str, dict[Path, list[float]]] = defaultdict(lambda: {release: [], ROOT: []})
    for _round in range(ROUNDS):
        for tree in (release, ROOT):
            for name, value in run_in(tree, _MEASURE, part).items():
                taken[name][tree].append(value)
    for name, values in taken.items():
        was, now = map(statistics.median, values.values())
        runs = " against ".join(" ".join(f"{each:.2f}" for each in values[tree]) for tree in (ROOT, release))
        yield Figure(name, now / was, f"× {RELEASE}", TOLERANCE, runs)


def measure() -> Iterator[Figure]:
    with unpacked() as release:
        for part in ("process", "frames"):
            yield from _beside(release, part)
