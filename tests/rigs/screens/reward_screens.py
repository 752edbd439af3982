"""The screens of things to earn."""

from functools import partial

from game.career.cosmetics import COSMETICS
from game.profile.achievement_backfill import AchievementBackfill
from game.profile.earnings import Earnings
from game.store import rewards
from tests.rigs.canned_reviews import fill
from tests.rigs.driver import Driver
from tests.rigs.screens.career_screens import NOW


def grant(driver: Driver, coins: int, *keys: str) -> None:
    """Coins, and those keys in the ledger."""
    for key, amount in {f"grant {coins}": coins, **dict.fromkeys(keys, 0)}.items():
        driver.career.write(partial(rewards.pay, key=key, amount=amount, xp=0, now=NOW))


def _open(driver: Driver, *names: str) -> None:
    driver.send()
    driver.click(*names)
    driver.wait(0.3, 0.15)


def shelf_offer(driver: Driver) -> None:
    grant(driver, 20_000, COSMETICS["hunan"].entry, COSMETICS["porcelain"].entry, COSMETICS["papercut"].entry)
    _open(driver, "rank", "look:hunan", "look:porcelain", "look:jiangnan")


def medals(driver: Driver) -> None:
    fill(driver.career, 24, unreviewed=24)
    AchievementBackfill(driver.career).search(rest=0)
    Earnings(driver.career).claim_achievements(["first-win", "plane"])
    _open(driver, "medals")


def gifts(driver: Driver) -> None:
    for back in (5, 2):
        driver.career.now = partial(NOW.replace, day=NOW.day - back)
        Earnings(driver.career).sign_in()
    driver.career.now = lambda: NOW
    driver.career.write(lambda db: rewards.advance(db, NOW.date(), lambda task: task.goal * 2 // 3))
    _open(driver, "gifts")


def level_up(driver: Driver) -> None:
    driver.wait(0.8, 0.4)
    driver.career.write(lambda db: rewards.add_xp(db, 300))
    driver.wait(0.9, 0.3)


REWARD_SCREENS = {stage.__name__.replace("_", "-"): stage for stage in (shelf_offer, medals, gifts, level_up)}
