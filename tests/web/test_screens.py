"""Every screen of the tours in tools/web fits, and a tap on the centre of each control reaches it."""

import os

import pytest

from tests.repeats import repeats
from tests.rigs.page.every import (
    SIZES,
    tour,
    tour_of_a_knockout,
    tour_of_a_night,
    tour_of_a_server,
    tour_of_regional_rules,
)
from tests.web.flaws import flaws_of

TIGHTEST = repeats(SIZES[:2], slow=SIZES)
UPRIGHT, SIDEWAYS = repeats(SIZES[:1], slow=SIZES), repeats(SIZES[1:2], slow=SIZES)
TABLES = [("en", 4, TIGHTEST), ("zh", 3, [(844, 390), (320, 568)])]
"""English and four seats take the most room. Without PAODEKUAI_SLOW, only the bids' tour is in Chinese."""


@pytest.mark.parametrize(("language", "seats", "sizes"), repeats(TABLES[:1], slow=TABLES))
def test_every_screen_fits_and_every_target_takes_a_finger(browser, language, seats, sizes):
    flaws = flaws_of(tour(browser, language, seats, sizes))
    assert len(flaws) >= 28 * len(sizes)
    assert {name: found for name, found in flaws.items() if found} == {}


def test_every_screen_of_a_night_of_sixteen_fits_and_takes_a_finger(browser):
    flaws = flaws_of(tour_of_a_night(browser, "en", 16, UPRIGHT))
    assert len(flaws) >= 28 * len(UPRIGHT)
    assert {name: found for name, found in flaws.items() if found} == {}


@pytest.mark.skipif(not os.environ.get("PAODEKUAI_SLOW"), reason="set PAODEKUAI_SLOW=1 to run it")
@pytest.mark.parametrize(("language", "people"), [("en", 16), ("zh", 5)])
def test_every_screen_of_a_knockout_night_fits_and_takes_a_finger(browser, language, people):
    flaws = flaws_of(tour_of_a_knockout(browser, language, people, TIGHTEST))
    assert len(flaws) == 9 * len(TIGHTEST)
    assert {name: found for name, found in flaws.items() if found} == {}


@pytest.mark.parametrize("language", repeats(["zh"], slow=["zh", "en"]))
def test_every_screen_of_bids_and_special_hands_fits_and_takes_a_finger(browser, language):
    flaws = flaws_of(tour_of_regional_rules(browser, language, SIDEWAYS))
    assert len(flaws) >= 8 * len(SIDEWAYS)
    assert {name: found for name, found in flaws.items() if found} == {}


def test_every_screen_of_a_server_fits_and_takes_a_finger(browser):
    flaws = flaws_of(tour_of_a_server(browser, "en", [(320, 568), (568, 320)]))
    assert len(flaws) >= 20 * 2
    assert {name: found for name, found in flaws.items() if found} == {}
