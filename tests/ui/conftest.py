import pytest

from tools.driver import Driver


@pytest.fixture(scope="package")
def window(tmp_path_factory):
    driver = Driver(tmp_path_factory.mktemp("window"))
    yield driver
    driver.close()


@pytest.fixture
def game(window, monkeypatch):
    """A first run's home screen, in Chinese. `game.sounds` lists what has been played."""
    window.resize((1024, 576))
    window.restart("zh")
    window.sounds, play = [], window.shell.audio.play
    monkeypatch.setattr(
        window.shell.audio, "play", lambda name, volume: (window.sounds.append(name), play(name, volume))
    )
    return window
