import random

import pytest

from game.ui.engine.canvas import Canvas
from tests.rigs.driver import Driver


@pytest.fixture(scope="package")
def window(tmp_path_factory):
    driver = Driver(tmp_path_factory.mktemp("window"))
    yield driver
    driver.close()


@pytest.fixture
def game(window, monkeypatch):
    """A first run's home screen, in Chinese, with seeded shuffles.

    `game.sounds` and `game.calls` list what has been heard.
    """
    monkeypatch.setattr(random, "SystemRandom", lambda: random.Random(1))
    window.resize((1024, 576))
    window.restart("zh")
    window.sounds, play = [], window.shell.audio.play
    monkeypatch.setattr(window.shell.audio, "play", lambda name: (window.sounds.append(name), play(name)))
    window.calls, say = [], window.shell.audio.say
    monkeypatch.setattr(window.shell.audio, "say", lambda *line, **how: (window.calls.append(line), say(*line, **how)))
    return window


@pytest.fixture
def drawn(monkeypatch):
    """The texts and the sprites' names that a call draws, each with its place."""

    def marks(act):
        found, draw = [], Canvas.draw

        def note(canvas, picture, at, *more, **how):
            found.append((getattr(picture, "text", None) or getattr(picture, "name", ""), at))
            draw(canvas, picture, at, *more, **how)

        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "draw", note)
            act()
        return found

    return marks
