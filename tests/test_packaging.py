import subprocess
import sys
import zipfile
from pathlib import Path

import pygame
import pytest
from hatchling.builders.wheel import WheelBuilder

from game.runtime.assets import PAGE
from tests.commands import ROOT
from tools.bundle import licences

FIRST_FRAME = """
import sys
sys.path.insert(0, sys.argv[1])
from game.runtime.assets import SPRITES
from game.cli.main import main
from game.ui.shell import Shell
Shell.run = lambda shell: print(shell.frame([], 0), shell.sound("bomb"), SPRITES.is_relative_to(sys.argv[1]))
sys.exit(main(["play", "--lang", "zh"]))
"""
SERVED = """
import sys
sys.path.insert(0, sys.argv[1])
from game.server import site
assert site.PAGE.is_relative_to(sys.argv[1])
print(*(name for name in sys.argv[2:] if not site.file_at(name)))
"""


def test_the_wheel_runs_and_serves_the_page_outside_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    done = subprocess.run([sys.executable, "-c", FIRST_FRAME, tmp_path / "site"], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stdout.split()) == (0, [b"True", b"None", b"True"]), done.stderr
    page = [f"/{path.relative_to(PAGE).as_posix()}" for path in PAGE.rglob("*.*")]
    names = ["/", *page, "/sprites/cards/3s.svg", "/sounds/phone/turn.mp3", "/missing.js"]
    done = subprocess.run([sys.executable, "-c", SERVED, tmp_path / "site", *names], cwd=tmp_path, capture_output=True)
    assert ("/main.js" in page, done.stdout.split()) == (True, [b"/missing.js"]), done.stderr


def test_every_library_inside_pygame_has_its_notice_and_a_new_one_stops_the_build(tmp_path):
    carried = [path for path in Path(pygame.__file__).parent.parent.glob("pygame*/**/*") if path.is_file()]
    licences.gather(tmp_path, [], map(str, carried))
    for part, words in (("FreeType", "FreeType Project"), ("libjpeg-turbo", "Independent JPEG"), ("Opus", "Xiph")):
        assert words in (tmp_path / part / f"{part}.txt").read_text("utf-8")
    for new in ("pygame/libavif-16.dll", "pygame/.dylibs/libavif.16.dylib", "pygame_ce.libs/libavif-1a2b.so.16"):
        with pytest.raises(LookupError, match="libavif"):
            licences.gather(tmp_path, [], [f"/site/{new}"])
