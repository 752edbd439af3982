import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.commands import ROOT
from tests.rough.nights import AT_ONCE, CONFINED

# A worker says this if its game is killed just as it starts.
_ORPHANED = re.compile(r"Traceback.*\n.*<string>.*\n.*spawn_main\n(?: .*\n)+EOFError.*\n")


def test_after_kills_failing_disks_and_stale_hand_overs_the_ledger_equals_the_deals():
    if not shutil.which("unshare") or subprocess.run([*CONFINED, "true"], capture_output=True).returncode:
        if os.environ.get("CI"):
            pytest.fail("CI must be able to make mount namespaces")
        pytest.skip("mount namespaces cannot be made here (they need Linux and root)")
    done = subprocess.run([sys.executable, "-m", "tests.rough.nights", str(AT_ONCE)], capture_output=True, cwd=ROOT)
    errors = _ORPHANED.sub("", done.stderr.decode())
    assert (done.returncode, errors, json.loads(done.stdout)["nights"]) == (0, "", AT_ONCE)
