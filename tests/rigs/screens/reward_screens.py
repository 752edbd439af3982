"""The screens of things to earn."""

from collections.abc import Callable
from functools import partial

from game.career.cosmetics import COSMETICS, of_kind
from game.profile.achievement_backfill import AchievementBackfill
from game.profile.earnings import Earnings
from game.store import rewards
from game.ui import routes
from tests.deals import deal_of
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


def dress_up(driver: Driver, coins: int = 24_000) -> None:
    """With every prop, and some of the rest."""
    bought = ["hunan", "porcelain", "chef", "opera", "plum", "lotus", "parade", *(each.key for each in of_kind("prop"))]
    grant(driver, coins, *(COSMETICS[key].entry for key in bought), "same 2026-03-01", "same 2026-03-02")
    driver.shell.change(costume="opera", frame="lotus", victory="parade")


def _shop(*names: str, watch: float = 0.3) -> Callable[[Driver], None]:
    def stage(driver: Driver) -> None:
        dress_up(driver)
        driver.open(routes.Shop())
        _open(driver, *names)
        driver.wait(watch, watch)

    return stage


def dressed_chat(driver: Driver) -> None:
    dress_up(driver)
    driver.sit(deal_of("35", "467", "289", "JQ", deck=52))
    _open(driver, "chat")


def victory(driver: Driver) -> None:
    dress_up(driver)
    driver.sit(deal_of("3", "467", "289"))
    driver.wait(1.5, 0.75)
    driver.force("3")
    driver.wait(3.6, 0.9)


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


REWARD_SCREENS = {
    "shop": _shop("look:emperor"),
    "shop-props": _shop("shelf:prop", "look:cake", watch=0.6),
    "shop-offer": _shop("shelf:back", "look:jade", "buy"),
} | {stage.__name__.replace("_", "-"): stage for stage in (dressed_chat, victory, medals, gifts, level_up)}
