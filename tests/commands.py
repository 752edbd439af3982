"""Runs the real command in its own process."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"
COMMAND = [sys.executable, "-m", "game"]


def paodekuai(*args, stdin=b"", without=(), **env):
    environment = {name: value for name, value in (os.environ | env).items() if name not in without}
    done = subprocess.run(
        [*COMMAND, *map(str, args)], input=stdin, capture_output=True, cwd=ROOT, env=environment, timeout=60
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()
