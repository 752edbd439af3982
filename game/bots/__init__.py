"""Computer players and hints. Each sees one seat's `View` and nothing else. See docs/bots.md."""

from game.bots.bidding import bids
from game.bots.hints import hints
from game.bots.levels import LEVELS, choose
from game.bots.master import expected_points

__all__ = ["LEVELS", "bids", "choose", "expected_points", "hints"]
