"""每日 before, during and after a day's deals."""

from concurrent.futures import Future
from datetime import timedelta

from game.career.same_deals.code import Result
from game.profile.friends_results import add_result
from game.protocol.group_table import GroupTable, MonthLine
from game.protocol.values import Face
from tests.rigs.driver import Driver
from tests.rigs.same_deals import days_records, have_played
from tests.rigs.screens.career_screens import NOW

DAY = NOW.date()
FAMILY = {"well": Face("cat", "奶奶"), "badly": Face("panda", "二叔"), "meekly": Face("fox", "Amy")}


def _open(driver: Driver, deals: int, family: bool = False) -> None:
    career = driver.career
    for ago in (3, 2, 1, 0) if deals else ():
        career.now = lambda ago=ago: NOW - timedelta(ago)  # type: ignore[misc]
        career.solve(career.today(), ago % 3, 3 - ago % 2)
    career.now = lambda: NOW
    if deals:
        have_played(career, DAY, deals)
    for player, (way, face) in enumerate(FAMILY.items() if family else ()):
        result = Result(DAY, player, face, days_records(DAY, way))
        career.write(lambda db, result=result: add_result(db, result), back_up=False)  # type: ignore[misc]
    driver.click("daily")
    driver.until(lambda: "puzzle:2" in driver.names)
    driver.wait(0.3)


def daily(driver: Driver) -> None:
    _open(driver, 0)


def daily_halfway(driver: Driver) -> None:
    _open(driver, 2, family=True)


def daily_finished(driver: Driver) -> None:
    _open(driver, 5, family=True)


def daily_month(driver: Driver) -> None:
    """A server's group, with more people than the table has room for."""
    faces = [Face("tiger"), *FAMILY.values(), Face("rabbit", "表姐")]
    lines = [MonthLine(face, 18 - 3 * n, 212 - 90 * n, 4 - n, not n) for n, face in enumerate(faces)]
    answer = Future[GroupTable]()
    answer.set_result(GroupTable(True, (), tuple(lines)))
    driver.shell.client.profile.groups.ask = lambda _day, _codes: answer
    _open(driver, 2)
    driver.click("ranking:1")
    driver.wait(0.3)


def _beyond(name: str, click: str) -> None:
    def stage(driver: Driver) -> None:
        daily_finished(driver)
        driver.click(click)
        driver.wait(0.3)

    DAILY_SCREENS[name] = stage


DAILY_SCREENS = {"daily": daily, "daily-halfway": daily_halfway, "daily-finished": daily_finished}
DAILY_SCREENS["daily-month"] = daily_month
_beyond("daily-comparison", "deal:1")
_beyond("daily-sharing", "share")
_beyond("daily-calendar", "earlier")
