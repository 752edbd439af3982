"""The solo knockout's screens."""

from collections.abc import Callable

from game.ui import routes
from tests.rigs.driver import Driver
from tests.rigs.knockout import climb


def _at(*clicks: str, wait: float = 0.4, **stage: int) -> Callable[[Driver], None]:
    def screen(driver: Driver) -> None:
        if stage:
            climb(driver.shell.client.profile, **stage)
        driver.open(routes.Knockout())
        driver.click(*clicks)
        driver.wait(wait, wait / 2)

    return screen


KNOCKOUT_SCREENS = {
    "knockout-format": _at("rules"),
    "knockout": _at(),
    "knockout-round": _at(won=1),
    "knockout-out": _at(won=1, beaten=True, seen=1),
    "knockout-champion": _at(won=3, seen=2, wait=3),
}
