"""The Master's second look at one seat's decisions, from what that seat could see."""

from math import hypot
from typing import NamedTuple

from game.bots import master
from game.rules import Record, View
from game.rules.cards import Cards
from game.rules.tally import tally_of

MISTAKE = 1.5
"""In stakes. Smaller differences are too near the Master's own error to teach from."""

_CHECKING = 400_000


class Remark(NamedTuple):
    """`cost` is the expected points, in stakes, that the play gave up against `better`; `error` its standard error."""

    better: Cards
    cost: float
    error: float = 0.0

    @property
    def mistake(self) -> bool:
        return self.cost >= MISTAKE


def review(record: Record, seat: int) -> dict[int, Remark]:
    """By the number of the play, from 1. A turn without a choice gets no remark."""
    turns = enumerate(zip(record.steps(), record.deal.board.history, strict=False), 1)
    return {
        number: remark_on(before.view(), turn.cards)
        for number, (before, turn) in turns
        if turn.seat == seat and len(before.view().legal_combos()) > 1
    }


def remark_on(view: View, made: Cards, seed: int = 0) -> Remark:
    """It first chooses as a hint does, so with the hints' seed it never faults a play that the Master hinted."""
    estimates = master.evaluate(view, master.PLAY._replace(checking=_CHECKING, verdict=MISTAKE), seed, made)
    better, best = next(iter(estimates.items()))
    played = next(estimate for cards, estimate in estimates.items() if tally_of(cards) == tally_of(made))
    return Remark(better, best.points - played.points, 0.0 if played is best else hypot(best.error, played.error))
