"""The first start, and the questions that guard against a stray click."""

from game.ui.screens.welcome.scene import Welcome
from tests.rigs.driver import Driver


def welcome(driver: Driver) -> None:
    driver.open(Welcome(driver.shell))
    driver.wait(0.9)


def language_question(driver: Driver) -> None:
    driver.click("language")
    driver.wait(0.3)


MANNERS_SCREENS = {stage.__name__.replace("_", "-"): stage for stage in (welcome, language_question)}
