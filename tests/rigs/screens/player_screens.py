"""The players of a computer, importing a career, and phones that practise."""

import shutil
from collections.abc import Callable
from pathlib import Path
from unittest.mock import patch

import pygame
from pygame import Event

from game.client.household import Household
from game.protocol.values import MASCOTS, Face
from game.store.files import home
from game.text.night_words import PHONE_ADVICE_AFTER
from tests.commands import SAMPLES
from tests.rigs.driver import Driver

CAREER = SAMPLES / "career-format-1.paodekuai"
_NAMES = ("奶奶", "二叔", "Maximilian", "外公", "小姨", "表哥", "Ann")


def others(driver: Driver, count: int, deleted: int = 0) -> list[str]:
    """Their folders. The last few are deleted."""
    driver.shell.change(name="玥玥")
    household = Household(driver.shell.client)
    faces = [Face(MASCOTS[place % len(MASCOTS)], name) for place, name in enumerate(_NAMES[:count], 1)]
    folders = [household.add(face, "zh", large_print=False) for face in faces]
    for folder in folders[count - deleted :]:
        household.delete(folder)
    return folders


def downloads(driver: Driver, *names: str) -> Path:
    """The only one of the usual folders, with the sample career under each name."""
    (folder := home() / "Downloads").mkdir(parents=True, exist_ok=True)
    for usual in ("downloads", "desktop", "documents"):
        driver.leftovers.enter_context(patch(f"platformdirs.user_{usual}_path", return_value=folder))
    for name in names:
        shutil.copy(CAREER, folder / name)
    return folder


def drop(driver: Driver, path: Path) -> None:
    """Until it has been read."""
    driver.send(Event(pygame.DROPFILE, file=str(path)))
    driver.shell.client.workers.wait()
    driver.wait(0.3)


def _players(count: int, deleted: int, *clicks: str, typed: str = "") -> Callable[[Driver], None]:
    def stage(driver: Driver) -> None:
        others(driver, count, deleted)
        driver.click("profile", *clicks)
        driver.type(typed)
        driver.wait(0.3)

    return stage


def _importing(*names: str) -> Callable[[Driver], None]:
    def stage(driver: Driver) -> None:
        downloads(driver, *names)
        driver.click("profile", "import")
        driver.wait(0.3)

    return stage


def _namesake(driver: Driver) -> None:
    others(driver, 1)
    drop(driver, CAREER)


def _refused(driver: Driver) -> None:
    (path := downloads(driver) / "half.paodekuai").write_bytes(CAREER.read_bytes()[:900])
    drop(driver, path)


def _practice(visitors: int, seconds: float = 0.3) -> Callable[[Driver], None]:
    def stage(driver: Driver) -> None:
        faces = [Face(MASCOTS[place % len(MASCOTS)], name) for place, name in enumerate(_NAMES[:visitors], 1)]
        driver.leftovers.enter_context(patch("game.server.practice.Practice.visitors", faces))
        driver.click("friends", "practice")
        driver.wait(seconds, step=seconds / 3)

    return stage


PLAYER_SCREENS = {
    "phone-practice": _practice(0),
    "phone-practice-advice": _practice(0, PHONE_ADVICE_AFTER + 1),
    "phone-practice-7": _practice(7),
    "players-1": _players(0, 0),
    "players-2": _players(1, 0),
    "players-4": _players(3, 1),
    "players-8": _players(7, 2),
    "players-add": _players(1, 0, "add", typed="奶奶"),
    "import-nothing": _importing(),
    "import": _importing("奶奶.paodekuai", "file(1).bin", "微信文件.dat", "a.gz", "b"),
    "import-namesake": _namesake,
    "import-refused": _refused,
}
