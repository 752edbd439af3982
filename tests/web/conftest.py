import os
from contextlib import ExitStack, closing

import pytest

from game.protocol.values import Terms
from game.rules import rule_set
from tests.rigs.phone import Phone, chromium, find_chromium
from tests.rigs.stage import Stage


@pytest.fixture(scope="session")
def browser():
    if not find_chromium():
        if os.environ.get("CI"):
            pytest.fail("CI must have Chromium")
        pytest.skip("the phone's page is tested in Chromium or Chrome, and neither is on the PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone_at(browser):
    """Opens phones, none of which may meet an error. They do not animate unless asked to."""
    phones = []

    def open_phone(link, calm=True, **how):
        phones.append(Phone(browser, link, calm=calm, **how))
        return phones[-1]

    yield open_phone
    for phone in phones:
        phone.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def stage_for():
    """Opens rooms of two seats, where passing is free."""
    with ExitStack() as stack:

        def open_stage(pin="", options=None, examine=None, **terms):
            rules = rule_set(**{"players": 2, "must_play": False} | (options or {}))
            return stack.enter_context(closing(Stage(Terms.of(rules, **terms), pin, examine)))

        yield open_stage
