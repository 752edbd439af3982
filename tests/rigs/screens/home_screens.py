"""The home screen on later days, and with things left unfinished."""

from collections.abc import Callable
from datetime import timedelta

from msgspec.structs import replace

from game.career.tasks import monday_of, task_of_the_week
from game.profile.career import Career
from game.profile.career_match import new_match
from game.rules import rule_set
from game.store import rewards
from tests.rigs import knockout, league
from tests.rigs.canned_reviews import fill
from tests.rigs.driver import Driver
from tests.rigs.same_deals import have_played


def finish_the_week(career: Career) -> None:
    task = task_of_the_week(monday_of(career.today()))
    career.write(lambda db: rewards.advance(db, career.today(), lambda each: task.goal * (each == task)))


def decide_a_fixture(career: Career, played: int = 3) -> None:
    league.store(career, league.made_up(played, edge=1, level=1))
    career.write(lambda db: rewards.pay(db, f"fixture 1 {played}", 300, 0, career.now()))


def later_day(driver: Driver) -> None:
    """A Thursday, whose deals have three opponents."""
    fill(driver.career, 12)
    decide_a_fixture(driver.career)
    thursday = driver.career.now() + timedelta(1)
    driver.career.now = lambda: thursday
    driver.wait(0.8)


def next_fixture(driver: Driver) -> None:
    later_day(driver)
    have_played(driver.career, driver.career.today())
    driver.wait(0.2)


def evening(driver: Driver) -> None:
    next_fixture(driver)
    decide_a_fixture(driver.career, 4)
    finish_the_week(driver.career)
    driver.wait(0.2)


def unfinished(driver: Driver) -> None:
    driver.career.keep(replace(new_match(rule_set("hunan15"), "normal", 10, True), opponents=("granny", "scholar")))
    knockout.climb(driver.shell.client.profile, won=1)
    later_day(driver)


HOME_SCREENS: dict[str, Callable[[Driver], object]] = {
    f"home-{stage.__name__.replace('_', '-')}": stage for stage in (later_day, next_fixture, evening, unfinished)
}
