import pytest

from game.bots.master import search


@pytest.fixture
def brief_search(monkeypatch):
    """The Master searches one small round, for tests that play hundreds of turns."""
    monkeypatch.setattr(search, "_FIRST_LAYOUTS", search._FEWEST_LAYOUTS)
    monkeypatch.setattr(search, "_WORK", 0)
