import io
import logging
import os
from contextlib import ExitStack, closing
from functools import lru_cache
from unittest.mock import patch

import pygame
import pytest
from hypothesis import settings

from game.bots import master
from game.client.client import Client
from game.protocol.addresses import LOOPBACK
from game.protocol.values import Terms
from game.rules import rule_set
from game.table.mover import think_here
from game.text.language import translator
from tests.rigs.lan_rig import Rig
from tests.rigs.phone import Phone, chromium, find_chromium
from tests.rigs.quick_coach import sample_review

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")

MOST_PROCESSES = 8
WIDEST_REMEMBERED = 1280
SEARCHERS = (
    "server/", "runtime/test_crashes", "store/test_rooms", "test_bundles", "ui/test_lan", "three_real_windows",
    "place[friends", "web/test_elsewhere", "web/test_match",
)  # fmt: skip
"""Tests that look for rooms, or start a process that opens one."""
TOURS = ("web/test_screens", "web/test_night", "web/test_big_night", "proxies/")
"""About half of the browser's work."""


def searches(test):
    return any(part in test.nodeid for part in SEARCHERS)


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers(config):
    """One more than the cores, since many tests mostly wait. Under `-s` there is none, or nothing would be printed."""
    cores = yield
    return 0 if config.getoption("capture") == "no" else min(cores + 1, MOST_PROCESSES)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One process runs the tests whose rooms could find each other. Those with a browser are too long for just one."""
    for item in items:
        if searches(item):
            item.add_marker(pytest.mark.xdist_group("rooms"))
        elif "browser" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("tours" if any(part in item.nodeid for part in TOURS) else "pages"))


@pytest.fixture(scope="session", autouse=True)
def rasterised_once():
    """The game drops pictures to save memory, and making them again took a third of the time of the window's tests."""
    load = pygame.image.load_sized_svg
    remembered = lru_cache(4096)(lambda svg, size: load(io.BytesIO(svg), size))

    def load_once(file, size):
        usual = isinstance(file, io.BytesIO) and size[0] <= WIDEST_REMEMBERED
        return remembered(file.getvalue(), size).copy() if usual else load(file, size)

    with patch.object(pygame.image, "load_sized_svg", load_once):
        yield


@pytest.fixture(autouse=True)
def unlisted(request, monkeypatch):
    """Every other test's rooms take any port, and neither find nor are found."""
    if not searches(request.node):
        monkeypatch.setattr("game.server.discovery.PORTS", ())
        monkeypatch.setattr("game.server.addresses.PORTS", ())


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test starts in English, with an empty folder of saved data."""
    monkeypatch.setenv("PAODEKUAI_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def failed_advice():
    """The game goes on when advice fails, but a test does not. One that expects it takes the entry from this list."""
    failed, log = [], logging.getLogger("game.coach.fallible")

    def note(entry):
        failed.append(entry.getMessage())
        return True

    log.addFilter(note)
    yield failed
    log.removeFilter(note)
    assert failed == []


@pytest.fixture
def room():
    """Opens rooms: `room("classic-free", clock=15)`."""
    with ExitStack() as stack:

        def open_room(preset="classic-free", options=None, owner=True, pin="", plan=None, **terms):
            return stack.enter_context(
                closing(Rig(Terms.of(rule_set(preset, **options or {}), **terms), owner, pin, **plan or {}))
            )

        yield open_room


@pytest.fixture
def client(home):
    with closing(Client(translator("en"), LOOPBACK)) as client:
        client.workers.think, client.profile.reviews.for_room = think_here, sample_review
        yield client


@pytest.fixture
def no_search(monkeypatch):
    """The network answers alone, for tests that play hundreds of turns."""
    monkeypatch.setattr(master, "PLAY", master.Budget(0))


@pytest.fixture
def brief_search(monkeypatch):
    """The Master searches one small round."""
    monkeypatch.setattr(master, "PLAY", master.Budget(1))


@pytest.fixture
def brief_checks(monkeypatch):
    """A review checks each play with a twentieth of the work."""
    monkeypatch.setattr("game.coach.review._CHECKING", 20_000)
    monkeypatch.setattr("game.coach.review._CHECKING_THE_YARDSTICK", 3_000)


@pytest.fixture(scope="session")
def browser():
    if not find_chromium():
        if os.environ.get("CI"):
            pytest.fail("CI must have Chromium")
        pytest.skip("the phone's page is tested in Chromium or Chrome, and neither is on the PATH")
    with chromium(light=True) as browser:
        yield browser


@pytest.fixture
def phone_at(browser):
    """Opens phones, none of which may meet an error. They do not animate unless asked to."""
    phones = []

    def open_phone(link, calm=True, **how):
        phones.append(Phone(browser, link, calm=calm, **how))
        return phones[-1]

    yield open_phone
    for phone in phones:
        phone.close()
    assert [fault for phone in phones for fault in phone.faults] == []
