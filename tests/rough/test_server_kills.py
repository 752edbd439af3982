import json
import subprocess
import sys

from tests.commands import ROOT


def test_through_kills_of_the_server_every_deal_is_counted_once_and_no_play_is_undone():
    done = subprocess.run([sys.executable, "-m", "tests.rough.server_kills", "4", "4"], capture_output=True, cwd=ROOT)
    assert (done.returncode, done.stderr.decode()) == (0, "")
    counts = json.loads(done.stdout)
    assert counts["deals"] >= 4
    assert counts["lines cut"] >= 12
