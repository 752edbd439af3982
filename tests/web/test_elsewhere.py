"""Slow to set up, so they run only when asked for: `PAODEKUAI_SLOW=1 python -m pytest tests/web/test_elsewhere.py`."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from tests.commands import ROOT, free_port, running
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


def test_webkit_plays_a_deal(tmp_path):
    """Needs Debian's webkit2gtk-driver, `pip install selenium` and a display, such as xvfb-run's."""
    from selenium import webdriver
    from selenium.common.exceptions import WebDriverException
    from selenium.webdriver.webkitgtk.service import Service

    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    port, here = free_port(), ("--bind", "127.0.0.1")
    with ExitStack() as stack:
        host = stack.enter_context(running("host", *ONE_DEAL, *here, "--port", port))
        link = link_of(host)
        stack.enter_context(running("join", f"127.0.0.1:{port}", "--no-window", *here))
        webkit = stack.enter_context(webdriver.WebKitGTK(options, Service(shutil.which("WebKitWebDriver"))))
        webkit.set_window_size(450, 860)
        webkit.get(link)
        deadline, plays = time.monotonic() + 140, 0
        while not webkit.find_elements("css selector", ".standings.final"):
            assert time.monotonic() < deadline, webkit.find_element("tag name", "body").text
            for label in ("Sit down", "I am ready", "Hint", "Play", "Play anyway"):
                for button in webkit.find_elements("xpath", f"//button[.='{label}']"):
                    with suppress(WebDriverException):  # It has just gone, or is under a sheet.
                        if label == "Play" and not plays:
                            webkit.save_screenshot(str(tmp_path / "table.png"))
                        button.click()
                        plays += label == "Play"
        webkit.save_screenshot(str(tmp_path / "result.png"))
        shown = [each.text.replace("−", "-") for each in webkit.find_elements("css selector", ".standings .points")]
        assert plays and sorted(map(int, shown)) == sorted(json.loads(host.stdout.readline())["totals"])
