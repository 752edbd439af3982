"""The phone's screens of 抢关, 首轮盖牌, 春天 and 名堂, at their fullest: four seats, long names and a high stake."""

from collections.abc import Sequence
from contextlib import closing

from playwright.sync_api import Browser

from game.protocol.values import Terms
from game.rules import Deal, rule_set
from game.text.language import Language
from tests.rigs.page.night_screens import Screens
from tests.rigs.phone import Phone
from tests.rigs.stage import Stage

RULES = rule_set("sichuan", must_play=False, spring=True, shutout_bid=True)
# Three of them show 名堂. The second, which is the phone's, goes out with a bomb and a straight.
HANDS = (
    "As Ah Ac Ad Ks Kh Kc Kd Qs Qh",
    "5s 5h 5c 5d 6s 7s 8s 9s Ts Js",
    "6h 7h 8h 9h Th Jh 6d 7d 8d Qd",
    "6c 7c 8c 9c Tc Jc Qc 9d Td Jd",
)


def _bid_and_fail(stage: Stage, phone: Phone) -> Screens:
    phone.reach(stage.lay(Deal.written(RULES, HANDS, first=2)))
    phone.reach(stage.bid(False))
    yield "covered", phone
    stage.bid(False, False)
    phone.button("Bid").wait_for()
    yield "bidding", phone
    phone.tap("Bid")
    phone.page.locator(".sheet .red:enabled").wait_for()
    yield "bid-confirmed", phone
    phone.tap("Yes, bid")
    phone.button("Hint").wait_for()
    yield "bidder", phone
    stage.play("6")
    stage.play("7")
    phone.page.reload()
    phone.button("Next deal").wait_for()
    yield "bid-broken", phone


def _spring(stage: Stage, phone: Phone, screen: Phone) -> Screens:
    stage.lay(Deal.written(RULES, HANDS, first=1))
    screen.reach(stage.bid(False, False, False))
    yield "big-bidding", screen
    stage.bid(False)
    for ranks in ("5555", "", "", "", "6789TJ"):
        stage.play(ranks)
    phone.page.reload()
    phone.button("Next deal").wait_for()
    yield "spring-and-specials", phone
    screen.page.reload()
    screen.page.locator(".specials").first.wait_for()
    yield "big-specials", screen


def regional_tour(browser: Browser, language: Language, names: Sequence[str]) -> Screens:
    with (
        closing(Stage(Terms.of(RULES, 100, clock=60, face_down=True))) as stage,
        closing(Phone(browser, stage.link, language=language, calm=True)) as phone,
        closing(Phone(browser, stage.link, language=language, calm=True)) as screen,
        stage.time_stopped(),
    ):
        phone.sit(names[1], ready=False)
        for name in (names[0], "二叔"):
            stage.add(name)
        yield from _bid_and_fail(stage, phone)
        screen.tap("Big screen")
        yield from _spring(stage, phone, screen)
        assert not (faults := phone.faults + screen.faults), faults
