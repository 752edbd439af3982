from contextlib import ExitStack, closing

import pytest

from game.rules import rule_set
from game.table.match import Terms
from tools.lan_rig import Rig


@pytest.fixture
def room():
    """Opens rooms: `room("classic-free", clock=15)`."""
    with ExitStack() as stack:

        def open_room(preset="classic-free", options=None, owner=True, pin="", **terms):
            return stack.enter_context(closing(Rig(Terms(rule_set(preset, **options or {}), **terms), owner, pin)))

        yield open_room
