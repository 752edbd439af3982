"""The page in Safari's engine, as Debian's webkit2gtk-driver has it."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.webkitgtk.service import Service

from game.protocol.actions import Auto
from tests.rigs.stage import OWNER
from tests.xvfb import eventually, needs_xvfb, private_display

DRIVER = shutil.which("WebKitWebDriver")
pytestmark = [needs_xvfb, pytest.mark.skipif(not DRIVER and not os.environ.get("CI"), reason="needs webkit2gtk-driver")]


@pytest.fixture
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with private_display((600, 1000)) as env, webdriver.WebKitGTK(options, Service(DRIVER, env=env)) as webkit:
        webkit.set_window_size(450, 860)
        yield webkit


def click(webkit, label):
    with suppress(WebDriverException):  # It has just gone, or is under a sheet.
        for button in webkit.find_elements("xpath", f"//button[.='{label}']"):
            button.click()
            return True
    return False


def test_webkit_plays_a_deal_over_a_websocket(stage_for, webkit, tmp_path):
    stage, plays = stage_for(deals=1), 0
    webkit.get(stage.link)
    for label in ("Sit down", "I am ready"):
        eventually(lambda label=label: click(webkit, label))
    stage.lay(None)
    stage.say(OWNER, Auto(True))
    with stage.room() as room:
        room.tables.hurried = True
    deadline = time.monotonic() + 140
    while not webkit.find_elements("css selector", ".standings.final"):
        assert time.monotonic() < deadline, webkit.find_element("tag name", "body").text
        if click(webkit, "Hint") and not plays:
            webkit.save_screenshot(str(tmp_path / "table.png"))
        plays += click(webkit, "Play") or click(webkit, "Play anyway")
        time.sleep(0.1)
    shown = [each.text.replace("−", "-") for each in webkit.find_elements("css selector", ".standings .points")]
    with stage.room() as room:
        assert plays and sorted(map(int, shown)) == sorted(member.score for member in room.roster.members)
    assert [peer.polls for peer in stage._hosting.open_room.peers] == [False]
