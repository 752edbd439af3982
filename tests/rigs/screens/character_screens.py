"""A table with characters at it, and a character's card."""

import random
from collections.abc import Callable, Sequence

from game.career.summaries import Played
from game.protocol.values import Terms
from game.rules import Deal, Record, rule_set
from game.store.saved_matches import SavedMatch
from game.table.match import Match
from tests.rigs.driver import Driver
from tests.rigs.positions import deal_of
from tests.rigs.screens.career_screens import played_out

_HANDS = ("2s Ah Ks Kd Qh Qc Js Jd 9s 9h 9c 6d 4s 3d", "5s 5c 8h 8c Td 4h", "7s 7h 7d 3c 5h 6s 6h Th Kh Ac 8d 4d Jc")


def sit_with(driver: Driver, opponents: Sequence[str], deal: Deal | None = None) -> None:
    deal = deal or deal_of(*_HANDS)
    saved = SavedMatch("characters", "normal", True, Match(Terms.of(deal.rules, 30), deal=deal), tuple(opponents))
    driver.sit_at(saved)


def characters(driver: Driver) -> None:
    sit_with(driver, ("hunan_host", "granny"))
    driver.click("plate:1")
    driver.wait(0.5, 0.25)
    driver.click("greet")
    driver.wait(3, 0.25)


def character_card(driver: Driver) -> None:
    guises, rng = ("tiger", "summit_host", "hermit"), random.Random(2)
    for number in range(7):
        record = Record(played_out(Deal.shuffled(rule_set(), rng)))
        driver.career.keep_deal(Played(f"met {number}", record, 0, "master", guises))
    sit_with(driver, guises[1:])
    driver.click("plate:1")
    driver.wait(0.3)


CHARACTER_SCREENS: dict[str, Callable[[Driver], None]] = {"characters": characters, "character-card": character_card}
