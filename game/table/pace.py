"""How long the table waits, in seconds, so that people can follow it."""

import random
from collections.abc import Sequence

from game.rules import Kind
from game.rules.board import Board

DEALING = 1.7
READING = 0.22
"""For each card of a hand that a person has just been shown, before any bot plays."""
FORCED_PASS = 0.4
THINKING = (0.65, 1.15)
NEW_TRICK = 0.3
SPECTACLE = 0.6
HESITATION = (1.2, 2.6)
LONGEST_HESITATION = 6.0
ABSENT_TURN = 20.0
"""How long an absent player's turn waits at a table without a clock."""
SLEEPING_TURN, WAKING = 90.0, 15.0
"""How long the turn of a phone that is offline waits, clock or none, and how much of that it keeps when it is back."""
LAG, LONGEST_SILENCE = 3.0, 30.0
"""Across the internet: how long after its clock shows 0 a turn ends, and how long a silent line can stop that clock."""
UNWATCHED = 0.1
"""The share of the usual pauses that is kept when no player has a window."""

_SPECTACULAR = (Kind.BOMB, Kind.PLANE, Kind.STRAIGHT, Kind.TRIPLE_CHAIN)


def bot_delay(board: Board, rng: random.Random) -> float:
    """Drawn from the public board alone, so that it tells nothing about the hand."""
    delay = rng.uniform(*THINKING)
    if board.history and board.to_beat is None:
        delay += NEW_TRICK
    if board.history and board.history[-1].combo.kind in _SPECTACULAR:
        delay += SPECTACLE
    return delay


def disguised_pass(chosen_passes: Sequence[float], rng: random.Random) -> float:
    """Where passing is free, a person's forced pass takes as long as the passes that they chose."""
    if not chosen_passes:
        return rng.uniform(*HESITATION)
    return min(LONGEST_HESITATION, rng.choice(chosen_passes) * rng.uniform(0.85, 1.15))
