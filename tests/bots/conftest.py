import pytest

from game.bots import master


@pytest.fixture
def no_search(monkeypatch):
    """The network answers alone, for tests that play hundreds of turns."""
    monkeypatch.setattr(master, "PLAY", master.Budget(0))


@pytest.fixture
def brief_search(monkeypatch):
    """The Master searches one small round."""
    monkeypatch.setattr(master, "PLAY", master.Budget(1))
