"""The Master's second look at one seat's decisions, from what that seat could see."""

from typing import NamedTuple

from game.bots import expected_points
from game.rules import Record
from game.rules.cards import Cards
from game.rules.tally import tally_of

MISTAKE = 1.5
"""In stakes. Smaller differences are within the Master's own error."""


class Remark(NamedTuple):
    """`cost` is the expected points, in stakes, that the play gave up against `better`."""

    better: Cards
    cost: float

    @property
    def mistake(self) -> bool:
        return self.cost >= MISTAKE


def review(record: Record, seat: int) -> dict[int, Remark]:
    """By the number of the play, from 1. A turn without a choice gets no remark."""
    remarks = {}
    for number, (before, turn) in enumerate(zip(record.steps(), record.deal.board.history, strict=False), 1):
        if turn.seat == seat and len(before.view().legal_combos()) > 1:
            points = expected_points(before.view())
            best = next(iter(points))
            played = next(value for cards, value in points.items() if tally_of(cards) == turn.combo.tally)
            remarks[number] = Remark(best, points[best] - played)
    return remarks
