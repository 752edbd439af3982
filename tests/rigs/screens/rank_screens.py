"""The screens of the profile, the 错题本 and the list of deals."""

from concurrent.futures import Future
from unittest.mock import patch

from game.coach.claims import Code
from game.coach.review import Decision, Option
from game.rules import View
from game.rules.cards import Cards
from game.store import learning
from tests.rigs.canned_reviews import fill
from tests.rigs.driver import Driver
from tests.rigs.solo import deal_at, room_at


def with_a_rank(driver: Driver, celebrated: bool = True) -> None:
    fill(driver.career, 110, unreviewed=4)
    rank = driver.shell.client.profile.coaching.standing().deserved
    driver.career.database.write(lambda db: learning.earn(db, rank))
    driver.career.database.write(lambda db: learning.celebrate(db, rank * celebrated))


def _open(driver: Driver, *names: str) -> None:
    driver.click(*names)
    driver.wait(0.3, 0.15)


def rank(driver: Driver) -> None:
    with_a_rank(driver)
    _open(driver, "rank")


def rank_empty(driver: Driver) -> None:
    _open(driver, "rank")


def rank_placement(driver: Driver) -> None:
    fill(driver.career, 7, brilliants=True)
    _open(driver, "rank")


def brilliants(driver: Driver) -> None:
    fill(driver.career, 40, brilliants=True)
    _open(driver, "rank", "brilliants")


def brilliants_empty(driver: Driver) -> None:
    _open(driver, "trophy", "brilliants")


def statistics_rated(driver: Driver) -> None:
    fill(driver.career, 40, brilliants=True)
    _open(driver, "trophy")


def rank_unrecorded(driver: Driver) -> None:
    """While old deals are being reviewed."""
    fill(driver.career, 30, recorded=False, unreviewed=24)
    driver.shell.client.profile.reviews.left, driver.shell.client.profile.reviews.done = list(range(24, 0, -1)), 6
    _open(driver, "rank")


def rank_explained(driver: Driver) -> None:
    _open(driver, "rank", "how")


def promotion(driver: Driver) -> None:
    with_a_rank(driver, celebrated=False)
    driver.click("rank")
    driver.wait(2.4, 0.6)


def practice(driver: Driver) -> None:
    fill(driver.career, 12)
    driver.click("rank", "book")
    driver.until(lambda: "play" in driver.names)
    driver.wait(0.5, 0.25)


def answer(driver: Driver, right: bool, play: int = 0) -> None:
    """Make that one of the legal plays, and have the coach find it right or wrong."""

    def judge(view: View, made: Cards) -> Future[Decision]:
        played, better = Option(made, -3.2, 0.3), Option(view.legal_plays()[1], 1.4, 0.5)
        verdict: Future[Decision] = Future()
        verdict.set_result(Decision(1, played, (played if right else better,), 0, 0, None if right else Code.UNCLEAR))
        return verdict

    driver.until(lambda: "play" in driver.names)
    with patch.object(room_at(driver.table.session), "_judge", judge):
        driver.select(deal_at(driver.table.session).view().legal_plays()[play])
        driver.click("play")
    driver.wait(0.5, 0.25)


def practice_wrong(driver: Driver) -> None:
    practice(driver)
    answer(driver, right=False)


def practice_right(driver: Driver) -> None:
    practice(driver)
    answer(driver, right=True)


def deals(driver: Driver) -> None:
    fill(driver.career, 30, unreviewed=25)
    driver.shell.client.profile.reviews.left, driver.shell.client.profile.reviews.done = list(range(25, 0, -1)), 5
    _open(driver, "replay", "span:month")


def deals_none_found(driver: Driver) -> None:
    fill(driver.career, 13)
    _open(driver, "replay", "rules:classic", "opponents:lan")


def deals_empty(driver: Driver) -> None:
    _open(driver, "replay")


RANK_SCREENS = {
    stage.__name__.replace("_", "-"): stage
    for stage in (
        rank, rank_empty, rank_placement, rank_unrecorded, rank_explained, promotion, brilliants, brilliants_empty,
        statistics_rated, practice, practice_wrong, practice_right, deals, deals_none_found, deals_empty,
    )
}  # fmt: skip
