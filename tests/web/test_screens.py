"""Every screen of the tours in tools/web fits, and a tap on the centre of each control reaches it."""

import pytest

from tests.repeats import repeats
from tests.rigs.page.every import SIZES, tour, tour_of_a_night, tour_of_a_server, tour_of_regional_rules
from tests.web.flaws import flaws_of

TIGHTEST = repeats(SIZES[:2], slow=SIZES)


@pytest.mark.parametrize(("language", "seats", "sizes"), [("zh", 3, [(844, 390), (320, 568)]), ("en", 4, TIGHTEST)])
def test_every_screen_fits_and_every_target_takes_a_finger(browser, language, seats, sizes):
    flaws = flaws_of(tour(browser, language, seats, sizes))
    assert len(flaws) >= 28 * len(sizes)
    assert {name: found for name, found in flaws.items() if found} == {}


def test_every_screen_of_a_night_of_sixteen_fits_and_takes_a_finger(browser):
    flaws = flaws_of(tour_of_a_night(browser, "en", 16, TIGHTEST))
    assert len(flaws) >= 28 * len(TIGHTEST)
    assert {name: found for name, found in flaws.items() if found} == {}


@pytest.mark.parametrize(("language", "sizes"), [("zh", TIGHTEST), ("en", TIGHTEST)])
def test_every_screen_of_bids_and_special_hands_fits_and_takes_a_finger(browser, language, sizes):
    flaws = flaws_of(tour_of_regional_rules(browser, language, sizes))
    assert len(flaws) >= 8 * len(sizes)
    assert {name: found for name, found in flaws.items() if found} == {}


def test_every_screen_of_a_server_fits_and_takes_a_finger(browser):
    flaws = flaws_of(tour_of_a_server(browser, "en", [(320, 568), (568, 320)]))
    assert len(flaws) >= 20 * 2
    assert {name: found for name, found in flaws.items() if found} == {}
