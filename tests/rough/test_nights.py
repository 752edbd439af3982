import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.commands import ROOT
from tests.rough.nights import AT_ONCE, CONFINED


def test_after_kills_failing_disks_and_stale_hand_overs_the_ledger_equals_the_deals():
    if not shutil.which("unshare") or subprocess.run([*CONFINED, "true"], capture_output=True).returncode:
        if os.environ.get("CI"):
            pytest.fail("CI must be able to make mount namespaces")
        pytest.skip("mount namespaces cannot be made here (they need Linux and root)")
    done = subprocess.run([sys.executable, "-m", "tests.rough.nights", str(AT_ONCE)], capture_output=True, cwd=ROOT)
    assert (done.returncode, done.stderr.decode(), json.loads(done.stdout)["nights"]) == (0, "", AT_ONCE)
