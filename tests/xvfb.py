"""The real game in a real window on a private X server, seen by screenshots and played with xdotool."""

import io
import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pygame
import pytest

from tests.commands import COMMAND, ROOT

SIZE = (1024, 576)
_TOOLS = ("Xvfb", "xdotool", "import")
needs_xvfb = pytest.mark.skipif(
    not all(map(shutil.which, _TOOLS)) and not os.environ.get("CI"), reason="needs Xvfb, xdotool and ImageMagick"
)


def eventually(check, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return result


def pixel(x, y):
    return round(x * SIZE[0] / 1600), round(y * SIZE[1] / 900)


def is_gold(picture, x, y):
    red, green, blue, _ = picture.get_at(pixel(x, y))
    return red > 235 and 150 < green < 225 and blue < 110


class RealWindow:
    """Points are in the game's 1600 by 900 layout units."""

    def __init__(self, env, process):
        self.env, self.process, self.launched = env, process, time.monotonic()

    def xdotool(self, *args):
        return subprocess.run(["xdotool", *map(str, args)], env=self.env, capture_output=True, text=True).stdout

    def click(self, x, y, button=1):
        self.xdotool("mousemove", *pixel(x, y), "sleep", 0.05, "click", button, "sleep", 0.15)

    def picture(self):
        shot = subprocess.run(
            ["import", "-silent", "-window", "root", "-depth", "8", "ppm:-"],
            env=self.env,
            capture_output=True,
            check=True,
        )
        return pygame.image.load(io.BytesIO(shot.stdout), "shot.ppm")

    def is_gold(self, x, y):
        return is_gold(self.picture(), x, y)


@contextmanager
def private_display(size=SIZE):
    """Gives the environment of a program that is to show there."""
    server = subprocess.Popen(
        ["Xvfb", "-noreset", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "{}x{}x24".format(*size)],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    try:
        env = {name: value for name, value in os.environ.items() if name not in ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY")}
        yield env | {"DISPLAY": f":{int(server.stdout.readline())}"}
    finally:
        server.terminate()
        server.communicate()


@contextmanager
def real_window(home, *args, command=COMMAND, cwd=ROOT):
    with private_display() as env:
        env["PAODEKUAI_HOME"] = str(home)
        with subprocess.Popen([*command, "--bind", "127.0.0.1", *map(str, args)], cwd=cwd, env=env) as game:
            try:
                yield RealWindow(env, game)
            finally:
                game.terminate()
