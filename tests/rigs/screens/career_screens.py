"""The screens of coins, tasks, the puzzles, history and the tutorial."""

import random
from datetime import datetime, timedelta

from game.bots import choose
from game.bots.solver import Solver
from game.career.coins import TIERS
from game.career.puzzles import HERO, open_hands_play
from game.career.summaries import Played
from game.profile.career import deal_key
from game.profile.career_match import new_match
from game.protocol.values import MASCOTS
from game.rules import PRESETS, Deal, Record
from tests.rigs.driver import Driver
from tests.rigs.solo import deal_at

NOW = datetime(2026, 3, 18, 20, 30)


def played_out(deal: Deal, carelessly: bool = False) -> Deal:
    """If `carelessly`, seat 0 always gets rid of its highest cards."""
    while deal.winner is None:
        view = deal.view()
        careless = carelessly and deal.turn == 0
        deal = deal.play(max(view.legal_plays()) if careless else choose("normal", view))
    return deal


def with_a_past(driver: Driver) -> None:
    career, chance = driver.career, random.Random(6)
    for number in range(20):
        when = NOW - timedelta(days=(19 - number) // 5, minutes=20 - number)
        career.now = lambda when=when: when  # type: ignore[misc]
        rules, tier = chance.choice(list(PRESETS.values())[:3]), chance.choice(list(TIERS.values())[:2])
        record = Record(played_out(Deal.shuffled(rules, chance), number == 19), tier.stake)
        saved = new_match(rules, tier.level, 1, True)
        career.keep_deal(Played(deal_key(str(number), record.deal), record, 0, tier.level, MASCOTS), saved)
        career.forget(saved.id)
        if number % 5 == 0:
            career.solve(when.date(), 0, 3)
    driver.wait(0.8)


def home_in_use(driver: Driver) -> None:
    with_a_past(driver)


def statistics(driver: Driver) -> None:
    with_a_past(driver)
    driver.click("trophy")
    driver.wait(0.3)


def statistics_empty(driver: Driver) -> None:
    driver.click("trophy")
    driver.wait(0.3)


def past_deals(driver: Driver) -> None:
    with_a_past(driver)
    driver.click("replay")
    driver.wait(0.3)


def puzzle(driver: Driver) -> None:
    driver.career.now = lambda: NOW
    driver.click("daily")
    driver.until(lambda: "puzzle:2" in driver.names)
    driver.click("puzzle:2")
    driver.until(lambda: "play" in driver.names)


def solve(driver: Driver) -> None:
    """Play the open puzzle to its end with the solver's plays."""
    while driver.until(lambda: {"play", "leave"} & driver.names) >= 0 and "play" in driver.names:
        driver.select(open_hands_play(deal_at(driver.table.session)))
        driver.click("play")


def puzzle_solved(driver: Driver) -> None:
    puzzle(driver)
    solve(driver)
    driver.wait(0.4)


def puzzle_lost(driver: Driver) -> None:
    """The first play is right, and the rest are the last that do not win."""
    puzzle(driver)
    while driver.until(lambda: {"play", "leave"} & driver.names) >= 0 and "play" in driver.names:
        deal = deal_at(driver.table.session)
        winning = Solver(deal.rules, HERO).winning_plays(deal)
        wrong = [cards for cards in deal.view().legal_plays() if cards not in winning]
        driver.select((wrong if deal.board.history and wrong else winning)[-1])
        driver.click("play")
    driver.until(lambda: "coach" in driver.names)
    driver.wait(0.4)


def puzzle_coached(driver: Driver) -> None:
    puzzle_lost(driver)
    driver.click("coach")
    driver.wait(0.4)


def tutorial(driver: Driver) -> None:
    driver.click("rules", "tutorial")
    driver.until(lambda: "play" in driver.names)


def unfinished(driver: Driver) -> None:
    driver.click("solo", "start")
    driver.table.close()
    driver.send()
    driver.click("solo")
    driver.wait(0.3)


CAREER_SCREENS = {
    stage.__name__.replace("_", "-"): stage
    for stage in (
        home_in_use, statistics, statistics_empty, past_deals, puzzle, puzzle_solved, puzzle_coached,
        tutorial, unfinished,
    )
}  # fmt: skip
