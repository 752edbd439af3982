"""The league's screens."""

from collections.abc import Callable

from game.bots import choose
from game.career.league.season import ROUNDS, Season
from game.protocol.actions import Play
from game.ui import routes
from tests.rigs.driver import Driver
from tests.rigs.league import SEED, made_up, store

LEAGUE_SCREENS: dict[str, Callable[[Driver], None]] = {}
_TROPHIES = ((0, 1), (1, 3), (1, 2), (2, 1), (3, 2))


def _screen(stage: Callable[[Driver], None]) -> Callable[[Driver], None]:
    LEAGUE_SCREENS[stage.__name__.replace("_", "-")] = stage
    return stage


def _open(driver: Driver, season: Season | None, seconds: float = 0.3) -> None:
    if season:
        store(driver.career, season, _TROPHIES[: season.number - 1])
    driver.open(routes.League())
    driver.wait(seconds, seconds / 3)


@_screen
def league_new(driver: Driver) -> None:
    _open(driver, None)


@_screen
def league(driver: Driver) -> None:
    _open(driver, made_up(5, number=6, level=3))


@_screen
def league_result(driver: Driver) -> None:
    league(driver)
    driver.click("round:2")
    driver.wait(0.3)


@_screen
def league_format(driver: Driver) -> None:
    _open(driver, None)
    driver.click("format")
    driver.wait(0.3)


@_screen
def league_promoted(driver: Driver) -> None:
    _open(driver, made_up(ROUNDS, 3, number=4, level=2), 6)


@_screen
def league_relegated(driver: Driver) -> None:
    _open(driver, made_up(ROUNDS, -3, number=6, level=3), 6)


@_screen
def league_over(driver: Driver) -> None:
    league_promoted(driver)
    driver.click("table")


@_screen
def league_table(driver: Driver) -> None:
    league(driver)
    driver.click("play")
    driver.until(lambda: "play" in driver.names, step=0.25)


def force_deal(driver: Driver) -> None:
    """To its end at once, with the player as a beginner."""
    while (deal := driver.host.match.deal) and deal.winner is None:
        driver.host.receive(deal.turn, Play(driver.host.step, choose("normal" if deal.turn else "easy", deal.view())))


@_screen
def league_deal(driver: Driver) -> None:
    _open(driver, Season(1, 0, SEED))
    driver.click("play")
    driver.until(lambda: driver.host.match.deal, step=0.25)
    driver.shell.client.workers.wait()
    force_deal(driver)
    driver.skip_to_result()
