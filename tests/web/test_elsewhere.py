"""Slow to set up, so it runs only when asked for: `PAODEKUAI_SLOW=1 python -m pytest tests/web/test_elsewhere.py`."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.commands import ROOT, running
from tests.server.test_processes import private_network

pytestmark = pytest.mark.skipif(not os.environ.get("PAODEKUAI_SLOW"), reason="set PAODEKUAI_SLOW=1 to run it")

ONE_DEAL = ("--no-window", "--deals", 1, "--set", "players=2")
PHONE = """
import json, sys
from tests.rigs.phone import Phone, chromium, play_until
with chromium(on_loopback=False) as browser:
    phone = Phone(browser, sys.argv[1])
    phone.sit("奶奶")
    play_until([phone])
    print(json.dumps([phone.totals()["奶奶"], phone.faults]))
"""


def link_of(host):
    host.stderr.readline()
    return host.stderr.readline().strip()


def test_a_phone_on_another_machine_plays_a_deal():
    with private_network(2) as machines, ExitStack() as stack:
        laptop, phone = (("ip", "netns", "exec", machine) for machine in machines)
        here = ("--bind", "192.168.77.1")
        host = stack.enter_context(running("host", *ONE_DEAL, *here, "--port", 27816, prefix=laptop))
        link = link_of(host)
        stack.enter_context(running("join", "192.168.77.1:27816", "--no-window", *here, prefix=laptop))
        done = subprocess.run([*phone, sys.executable, "-c", PHONE, link], cwd=ROOT, capture_output=True, timeout=140)
        assert done.returncode == 0, done.stderr.decode()
        total, faults = json.loads(done.stdout)
        assert (sorted(json.loads(host.stdout.readline())["totals"]), faults) == (sorted([total, -total]), [])
