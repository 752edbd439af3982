from contextlib import ExitStack, closing

import pytest

from game.protocol.values import Terms
from game.rules import rule_set
from tests.rigs.stage import Stage


@pytest.fixture
def stage_for():
    """Opens rooms of two seats, where passing is free."""
    with ExitStack() as stack:

        def open_stage(pin="", options=None, examine=None, careers=None, **terms):
            rules = rule_set(**{"players": 2, "must_play": False} | (options or {}))
            return stack.enter_context(closing(Stage(Terms.of(rules, **terms), pin, examine, careers)))

        yield open_stage
