"""The phone's screens of 抢关, 首轮盖牌, 春天 and 名堂, at their fullest: four seats, long names and a high stake."""

from collections.abc import Iterator, Sequence
from contextlib import closing

from playwright.sync_api import Browser

from game.protocol.values import Terms
from game.rules import Deal, rule_set
from game.text.language import Language
from tools.web.phone import Phone
from tools.web.stage import Stage

RULES = rule_set("sichuan", must_play=False, spring=True, shutout_bid=True)
# Three of them show 名堂. The second, which is the phone's, goes out with a bomb and a straight.
HANDS = (
    "As Ah Ac Ad Ks Kh Kc Kd Qs Qh",
    "5s 5h 5c 5d 6s 7s 8s 9s Ts Js",
    "6h 7h 8h 9h Th Jh 6d 7d 8d Qd",
    "6c 7c 8c 9c Tc Jc Qc 9d Td Jd",
)


def _bid_and_fail(stage: Stage, phone: Phone) -> Iterator[str]:
    phone.reach(stage.lay(Deal.written(RULES, HANDS, first=2)))
    phone.reach(stage.bid(False))
    yield "covered"
    stage.bid(False, False)
    phone.button("Bid").wait_for()
    yield "bidding"
    phone.tap("Bid")
    phone.page.locator(".sheet .red:enabled").wait_for()
    yield "bid-confirmed"
    phone.tap("Yes, bid")
    phone.button("Hint").wait_for()
    yield "bidder"
    stage.play("6")
    stage.play("7")
    phone.page.reload()
    phone.button("Next deal").wait_for()
    yield "bid-broken"


def _spring(stage: Stage, phone: Phone) -> Iterator[str]:
    stage.lay(Deal.written(RULES, HANDS, first=1))
    stage.bid(False, False, False, False)
    for ranks in ("5555", "", "", "", "6789TJ"):
        stage.play(ranks)
    phone.page.reload()
    phone.button("Next deal").wait_for()
    yield "spring-and-specials"


def regional_tour(browser: Browser, language: Language, names: Sequence[str]) -> Iterator[tuple[str, Phone]]:
    with (
        closing(Stage(Terms.of(RULES, 100, clock=60, face_down=True))) as stage,
        closing(Phone(browser, stage.link, language=language, calm=True)) as phone,
        stage.time_stopped(),
    ):
        phone.sit(names[1], ready=False)
        for name in (names[0], "二叔"):
            stage.add(name)
        for part in (_bid_and_fail(stage, phone), _spring(stage, phone)):
            yield from ((name, phone) for name in part)
        assert not phone.faults, phone.faults
