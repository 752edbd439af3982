"""The table under the regional rules: 抢关, 春天, 名堂 and 首轮盖牌."""

import random
from collections.abc import Callable
from typing import Any

from game.client.lan.new_room import RoomPlan
from game.protocol.actions import Bid, GoOn
from game.protocol.table import Phase
from game.protocol.values import Terms
from game.rules import Deal, rule_set
from game.ui import routes
from game.ui.screens.lan.watching.scene import SharedTable
from tests.rigs.driver import Driver
from tests.rigs.positions import deal_of
from tests.rigs.screens.lan_screens import friend_joins, room_scene, soon
from tests.rigs.screens.night_screens import NAMES

REGIONAL_SCREENS: dict[str, Callable[[Driver], object]] = {}

WHOLE_RUN = ("3456789TJQKA2",) * 4
# 全红 and 全单; 全黑, 全大 and 全双; two plain hands.
SPECIAL_HANDS = (
    "5h 6h 7h 8h 9h Th Jh Qh Kh Ah",
    "Ts Tc Js Jc Qs Qc Ks Kc As Ac",
    "5s 5c 5d 6s 6c 6d 7s 7c Td Jd",
    "7d 8s 8c 8d 9s 9c 9d Qd Kd Ad",
)


def screen(stage: Callable[[Driver], object]) -> Callable[[Driver], object]:
    REGIONAL_SCREENS[stage.__name__.replace("_", "-")] = stage
    return stage


def _bid_table(driver: Driver, declined: int, **options: Any) -> None:
    """Seat 1 would lead, so the player is asked last."""
    deal = deal_of(*SPECIAL_HANDS, rules="sichuan", first=1, shutout_bid=True, **options)
    driver.sit(deal, stake=100, declined=declined)


@screen
def bidding(driver: Driver) -> None:
    _bid_table(driver, 3, bets=(1, 2, 0, 3), side_bets=[1, 2, 3])
    driver.until(lambda: "bid" in driver.names)
    driver.wait(0.4)


@screen
def bid_question(driver: Driver) -> None:
    bidding(driver)
    driver.click("bid")


@screen
def bid(driver: Driver) -> None:
    _bid_table(driver, 2)
    driver.force_bid(True)
    driver.wait(0.6)


@screen
def bid_broken(driver: Driver) -> None:
    deal = deal_of(*SPECIAL_HANDS, rules="sichuan", shutout_bid=True, bets=(1, 2, 0, 3), side_bets=[1, 2, 3])
    driver.sit(deal.bid_by(2).after("555"), stake=100)
    driver.force("888")
    driver.wait(2)


@screen
def result_bid_broken(driver: Driver) -> None:
    bid_broken(driver)
    driver.skip_to_result()


@screen
def result_bid_made(driver: Driver) -> None:
    driver.sit(deal_of(*WHOLE_RUN, rules="chaoshan", shutout_bid=True, must_play=False).bid_by(0), stake=10)
    driver.force(WHOLE_RUN[0])
    driver.skip_to_result()


@screen
def spring(driver: Driver) -> None:
    driver.sit(deal_of(*WHOLE_RUN, rules="chaoshan", first=1), stake=10)
    driver.force(WHOLE_RUN[1])
    driver.wait(1.5)


@screen
def special(driver: Driver) -> None:
    deal = deal_of(*SPECIAL_HANDS, rules="sichuan", first=3, must_play=False)
    driver.sit(
        deal.after("7", "-", "-", "T", "-", "-", "-", "5", "Q", "-", "-", "-", "K", "-", "-", "-", "A", "-", "-", "-")
    )
    driver.force("888999")
    driver.wait(4)


@screen
def result_every_item(driver: Driver) -> None:
    """春天, bomb cash and 名堂 both won and paid for, with side bets and ♥10."""
    options: dict[str, Any] = {
        "spring": True,
        "heart_ten": True,
        "must_play": False,
        "guard": "none",
        "side_bets": [1, 2, 3],
    }
    deal = deal_of(*SPECIAL_HANDS, rules="sichuan", first=2, bets=(1, 2, 0, 3), **options)
    driver.sit(deal.after(*(play for lead in ("555", "666", "77", "T") for play in (lead, "-", "-", "-"))), stake=100)
    driver.force("J")
    driver.skip_to_result()


@screen
def result_every_sum(driver: Driver) -> None:
    """What large print keeps behind a button."""
    large = driver.shell.settings.large_print
    driver.shell.change(large_print=True)
    result_every_item(driver)
    driver.click("sums")
    driver.shell.change(large_print=large)


@screen
def face_down(driver: Driver) -> None:
    driver.sit(Deal.shuffled(rule_set("guanpai"), random.Random(1), first=1), face_down=True)
    driver.wait(0.3)


@screen
def big_screen_bid(driver: Driver) -> None:
    driver.open(routes.OpenRoom(RoomPlan(Terms.of(rule_set("sichuan", shutout_bid=True), 1, 4, 30))))
    soon(lambda: "big-screen" in driver.names, driver)
    host = room_scene(driver).session
    guests = [friend_joins(driver, host, name) for name in NAMES[:4]]
    driver.click("big-screen")
    soon(lambda: host.room and host.room.me.display and host.room.can_start, driver)
    host.send(GoOn())

    def is_shown(step: int) -> bool:
        scene = driver.scene
        return (
            isinstance(scene, SharedTable) and scene.felt.director.caught_up and scene.felt.director.state.step == step
        )

    def one_bids() -> object:
        for each in guests:
            each.poll(0)
            if (
                (table_state := each.latest)
                and table_state.board
                and each.seat.may_bid(table_state)
                and is_shown(table_state.step)
            ):
                each.seat.answer(Bid(table_state.step, len(table_state.board.declined) == 2))
        return host.latest and host.latest.phase is Phase.PLAYING

    soon(one_bids, driver)
    driver.wait(6, step=0.2)
