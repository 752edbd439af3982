"""The journey's screens."""

from collections.abc import Callable

from game.career.journey.goals import STARS
from game.career.journey.stages import STAGES, star_key
from game.protocol.actions import Play
from game.rules import read_cards
from game.store import rewards
from game.ui.screens.journey.scene import JourneyScene
from game.ui.screens.journey.table import StageTable
from tests.rigs.driver import Driver
from tests.rigs.journey.playing import proofs

JOURNEY_SCREENS: dict[str, Callable[[Driver], None]] = {}
_WON = (3, 3, 2, 3, 3, 3, 3, 2, 3, 1, 2, 3, 3, 2, 1)


def _screen(stage: Callable[[Driver], None]) -> Callable[[Driver], None]:
    JOURNEY_SCREENS[stage.__name__.replace("_", "-")] = stage
    return stage


def open_map(driver: Driver, number: int) -> None:
    """With every stage before that one passed."""
    now = driver.career.now()
    keys = [star_key(stage, star + 1) for stage in STAGES[: number - 1] for star in range(_won(stage.number))]
    driver.career.write(lambda db: [rewards.pay(db, key, 100, 0, now) for key in keys], back_up=False)
    driver.open(JourneyScene(driver.shell))


def _won(number: int) -> int:
    return _WON[number - 1] if number <= len(_WON) else STARS


def _sit_down(driver: Driver, number: int) -> None:
    open_map(driver, number)
    driver.click("start")
    driver.wait(0.4)


def _play(driver: Driver, number: int) -> None:
    _sit_down(driver, number)
    driver.click("go")
    driver.until(lambda: "play" in driver.names, step=0.25)


def force_line(driver: Driver, line: str) -> None:
    """Every seat's plays of a stage's one deal, at once, from wherever the opponents have brought it."""
    table = driver.table
    assert isinstance(table, StageTable)
    plays = [*table.setup.opening, *line.split(",")]
    while (deal := driver.host.match.deal) and deal.winner is None:
        driver.host.receive(deal.turn, Play(driver.host.step, read_cards(plays[len(deal.board.history)])))


def see_the_finale(driver: Driver) -> None:
    table = driver.table
    driver.until(lambda: table.director.state.outcome and table.director.caught_up)
    driver.click("felt")
    driver.wait(3.5, 0.5)


@_screen
def journey(driver: Driver) -> None:
    open_map(driver, 16)


@_screen
def journey_briefing(driver: Driver) -> None:
    _sit_down(driver, 11)


@_screen
def journey_stage(driver: Driver) -> None:
    _play(driver, 20)
    driver.wait(0.5)


@_screen
def journey_lesson(driver: Driver) -> None:
    open_map(driver, 13)
    driver.click("start")
    driver.until(lambda: "play" in driver.names, step=0.25)
    driver.wait(0.5)


@_screen
def journey_finale(driver: Driver) -> None:
    _play(driver, 3)
    force_line(driver, proofs()[3][0].best[0])
    see_the_finale(driver)


def fail(driver: Driver, number: int) -> None:
    _play(driver, number)
    force_line(driver, proofs()[number][0].by_stars[0][0])
    see_the_finale(driver)


@_screen
def journey_failed(driver: Driver) -> None:
    fail(driver, 3)
