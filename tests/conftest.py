import os
from contextlib import ExitStack, closing

import pytest
from hypothesis import settings

from game.bots import master
from game.client.client import Client
from game.net.addresses import LOOPBACK
from game.protocol.values import Terms
from game.rules import rule_set
from game.table.mover import think_here
from game.text.language import translator
from tools.lan_rig import Rig
from tools.quick_coach import sample_review

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")

OFFLINE = (
    "bots/", "career/", "cli/", "client/test_career", "client/test_coaching", "client/test_deal_list",
    "client/test_earnings", "client/test_journey", "client/test_opponents", "client/test_picking",
    "client/test_reviews", "client/test_sparring", "client/test_unaided", "coach/", "room/test_coaching",
    "room/test_night", "room/test_seating", "rules/", "runtime/test_errands", "store/test_da", "store/test_settings",
    "table/", "test_packaging", "test_sounds", "text/", "ui/test_career", "ui/test_characters", "ui/test_coach",
    "ui/test_journey", "ui/test_layout", "ui/test_manners", "ui/test_mix", "ui/test_rank", "ui/test_replay",
    "ui/test_rewards", "ui/test_table", "ui/test_typed", "ui/test_welcome",
)  # fmt: skip
UNLISTED = ("web/test_getting_in", "web/test_night", "web/test_picking", "web/test_screens", "web/test_table")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Rooms find each other and share a few ports, so under `-n` one process runs every test that may open one.

    Another runs the browser's tests, whose rooms are on any port and answer no search.
    """
    for item in items:
        name = item.nodeid.removeprefix("tests/")
        if not name.startswith(OFFLINE):
            item.add_marker(pytest.mark.xdist_group("browser" if name.startswith(UNLISTED) else "rooms"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test starts in English, with an empty folder of saved data."""
    monkeypatch.setenv("PAODEKUAI_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path / "home"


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
        client.think, client.reviews.for_room = think_here, sample_review
        yield client


@pytest.fixture
def no_search(monkeypatch):
    """The network answers alone, for tests that play hundreds of turns."""
    monkeypatch.setattr(master, "PLAY", master.Budget(0))


@pytest.fixture
def brief_search(monkeypatch):
    """The Master searches one small round."""
    monkeypatch.setattr(master, "PLAY", master.Budget(1))
