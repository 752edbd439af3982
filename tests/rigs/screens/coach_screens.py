"""The screens of the replay, and of the coach at the table."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any
from unittest.mock import patch

import pygame

from game.coach.moments import BID
from game.coach.review import Review
from game.protocol.review import Rated, Verdict
from game.rules import Deal, Record
from game.text.language import in_both
from game.text.rank_words import rating_change_text
from game.ui import routes
from game.ui.screens.replay.scene import ReplayPage
from tests.rigs.canned_reviews import canned, fill, with_a_brilliant
from tests.rigs.driver import Driver
from tests.rigs.positions import deal_of
from tests.rigs.quick_coach import done, stand_in_for
from tests.rigs.screens.career_screens import played_out
from tests.rigs.screens.night_screens import NAMES
from tests.rigs.verdict_shapes import shapes

Screen = Callable[[Driver], None]
COACH_SCREENS: dict[str, Screen] = {}

BROKEN_RUN = deal_of("AAKQJT975533", "AQQJ88765436", "KKQJJTT95448")
"""Leading the K costs four turns."""
_TWO = deal_of("33445566778899TT", "3456789JJQQKKAA2")
_LONG_NAMES = (NAMES[7], NAMES[6], NAMES[0], NAMES[6])


def screen(stage: Screen) -> Screen:
    COACH_SCREENS[stage.__name__.replace("_", "-")] = stage
    return stage


def quick_coach(driver: Driver) -> None:
    stand_in_for(driver.shell.client.profile.reviews, driver.leftovers)


def open_replay(
    driver: Driver, deal: Deal, number: int | None = None, stake: int = 1, names: tuple[str, ...] = ()
) -> ReplayPage:
    quick_coach(driver)
    record = Record(played_out(deal), stake, names[: deal.rules.players])
    driver.shell.navigator.open(routes.Replay(record, number=number))
    page = driver.scene
    driver.wait(0.4, step=0.4)
    return page


def a_careless_deal() -> Deal:
    return played_out(BROKEN_RUN.after("33", "66", "TT", "AA", "-", "-", "K"))


@screen
def replay(driver: Driver) -> None:
    open_replay(driver, a_careless_deal())
    driver.click("mistake:7")
    driver.wait(0.4, step=0.4)


@screen
def replay_start(driver: Driver) -> None:
    open_replay(driver, deal_of("3456789TJJQQKKA2", "3344556677889TJA", "3456789TTJQQKKA9"), stake=30)


@screen
def replay_waiting(driver: Driver) -> None:
    with patch.object(driver.shell.client.profile.reviews, "of", return_value=Future()):
        driver.open(routes.Replay(Record(a_careless_deal()), number=2))
    driver.click("hands", "next")
    driver.wait(0.8, step=0.8)


@screen
def replay_line(driver: Driver) -> None:
    open_replay(driver, a_careless_deal(), 7, stake=10)
    driver.click("line")
    driver.send()
    driver.key(pygame.K_END)
    driver.wait(0.4, step=0.4)


@screen
def replay_try_again(driver: Driver) -> None:
    open_replay(driver, a_careless_deal(), 7)
    driver.click("again")
    driver.until(lambda: "play" in driver.names)


@screen
def replay_tried_again(driver: Driver) -> None:
    open_replay(driver, deal_of("KK3", "456", "A2").after("3", "4", "2", "-", "-", "A"), 1, stake=10)
    driver.click("play-on")
    driver.until(lambda: "play" in driver.names)
    driver.select(driver.held("KK"))
    driver.click("play")
    driver.until(lambda: "again" in driver.names, step=0.25)
    driver.wait(0.4, step=0.4)


def show_verdict(driver: Driver, verdict: Verdict) -> ReplayPage:
    """As if the coach had said that of a real mistake, at a table of as many seats."""
    deals = {2: _TWO.after("7"), 3: a_careless_deal(), 4: _FOUR.after("3", "4", "9")}
    seats = len(verdict.counts)
    with patch("game.client.replay.replay.verdict_on", return_value=verdict):
        return open_replay(driver, deals[seats], {2: 1, 3: 7, 4: 3}[seats])


@screen
def replay_counting(driver: Driver) -> None:
    show_verdict(driver, shapes()["line"])


@screen
def replay_figures(driver: Driver) -> None:
    replay(driver)
    driver.click("figures")


@screen
def replay_two_seats(driver: Driver) -> None:
    """The better play is all 16 cards."""
    open_replay(driver, _TWO.after("7"), 1, 100, _LONG_NAMES)


@screen
def replay_two_seats_playing(driver: Driver) -> None:
    open_replay(driver, deal_of("445566778899TTJJ", "33456789TJQQKKA2", first=1).after("3456789", "56789TJ"), 2)


@screen
def replay_many_groups(driver: Driver) -> None:
    deal = deal_of("3334566778TJJKA2", "4455889TTQQQKKA3", "4566778999TJJQKA", first=2, must_play=False)
    open_replay(driver, deal.after("4", "5"), 2, 1000)


_FOUR = deal_of(*["3456789TJQKA2"] * 4, rules="chaoshan", first=2, bets=(1, 2, 0, 3), side_bets=[1, 2, 3])


@screen
def replay_four_seats(driver: Driver) -> None:
    open_replay(driver, _FOUR.after("3", "4", "9"), 3, 5, _LONG_NAMES)


@screen
def replay_small_bomb(driver: Driver) -> None:
    deal = deal_of("5568999JKA", "5677TTJQQA", "5678TJQKKA", "67889TJQKA", rules="sichuan", first=3)
    open_replay(driver, deal.after("8", "9"), 2, 10)


@screen
def replay_praise(driver: Driver) -> None:
    deal = deal_of("56789TJQKA334", "3456789TJQKA2", "456789TJQKA22", "3456789TJQKA2", rules="chaoshan", first=1)
    open_replay(driver, deal.after("3456789TJQ", "456789TJQK", "-", "56789TJQKA"), 4)


_BIDS: dict[str, Any] = {"shutout_bid": True, "winner_leads": True}
RASH_BID = deal_of("3446789TJQQKKAA2", "3355677889TTJJQK", "34455667899TJQKA", first=2, **_BIDS)
"""After one 不抢, seat 0 may bid with a hand whose weak plays cannot all go last."""
SOUND_BID = deal_of("33456789TJQKAAA2", "34455667789TJQKK", "345678899TTJJQQK", first=1, **_BIDS)
"""Seat 0 is asked last. Its straight, its triple and its 2 are safe."""


def a_failed_bid() -> Deal:
    """It ends on its second play."""
    return RASH_BID.bid_by(0).after("44", "77")


@screen
def replay_bid(driver: Driver) -> None:
    open_replay(driver, a_failed_bid(), BID, stake=10)


@screen
def replay_no_bid(driver: Driver) -> None:
    open_replay(driver, SOUND_BID, BID, stake=100)


@screen
def replay_sound_bid(driver: Driver) -> None:
    open_replay(driver, SOUND_BID.bid_by(0), BID)


@screen
def replay_risked_bid(driver: Driver) -> None:
    open_replay(driver, SOUND_BID.bid_by(0).after("3"), 1, stake=10)


@screen
def replay_failed_bid(driver: Driver) -> None:
    open_replay(driver, a_failed_bid(), 2)


@screen
def sparring_bid(driver: Driver) -> None:
    quick_coach(driver)
    driver.shell.change(sparring=True)
    driver.sit(RASH_BID, stake=10, declined=1)
    driver.until(lambda: "bid" in driver.names)
    driver.click("bid", "really-bid")
    driver.wait(0.6, step=0.3)


@screen
def hint_reason(driver: Driver) -> None:
    driver.sit(deal_of("AA55", "K6", "Q7"))
    driver.until(lambda: "hint" in driver.names)
    driver.click("hint")
    driver.until(lambda: driver.table.hand.selected)
    driver.wait(0.2, step=0.2)


@screen
def sparring(driver: Driver) -> None:
    quick_coach(driver)
    driver.shell.change(sparring=True)
    driver.sit(deal_of("KQJT955", "A43", "A76"), stake=10)
    driver.until(lambda: "play" in driver.names)
    driver.select(driver.held("K"))
    driver.click("play")
    driver.wait(0.6, step=0.3)


@screen
def result_reviewed(driver: Driver) -> None:
    """The rating falls after a win."""
    quick_coach(driver)
    change = Rated(1512, 1497, 4, in_both(rating_change_text, 1512, 1497, 4, 1))
    driver.leftovers.enter_context(
        patch.object(driver.shell.client.profile.reviews, "rating_change", return_value=change)
    )
    driver.sit(deal_of("AAKQJT92", "34567", "34568").after(*"K--Q--J--T--9--2--"), stake=30, deals=1)
    driver.click("auto")
    driver.skip_to_result()


@screen
def result_brilliant(driver: Driver, hint: bool = False) -> None:
    """A flawless deal during placement, in which the straight is a 妙手."""
    reviews = driver.shell.client.profile.reviews

    def review(record: Record, _seat: int) -> Future[Review]:
        reviews.coaching.keep(record, made := with_a_brilliant(canned(record, 0.1), 1))
        return done(made)

    fill(driver.career, 6)
    driver.leftovers.enter_context(patch.multiple(reviews, of=review, _look_up=review))
    dealt = deal_of("33456789TJQKAAA2", "3s 444555666777888", "3999TTTJJJQQQKKK", first=1)
    driver.sit(dealt.after("3"), stake=30, deals=2)
    for ranks in ("2", "3456789TJQKA", "AA", "3"):
        driver.until(lambda: "play" in driver.names or driver.table.director.state.outcome is not None)
        if hint and len(ranks) > 2:
            driver.click("hint")
        if "play" in driver.names:
            driver.table.hand.select(frozenset(driver.held(ranks)))
            driver.key(pygame.K_RETURN)
            driver.wait(0.3)
    driver.skip_to_result()
    driver.wait(0.9, 0.3)


@screen
def scoreboard_reviewed(driver: Driver) -> None:
    result_reviewed(driver)
    driver.click("next")
