"""What a stage asks for. A try is its finished deals, seen from the player's seat."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from game.rules import Deal, settle

ME = 0
GUARDED = ME + 1
STARS, HINTED_STARS = 3, 1

Measure = Literal["win", "top", "shutout", "guard", "points", "master", "plays"]


def totals(deals: Sequence[Deal]) -> list[int]:
    return [sum(seat) for seat in zip(*(settle(deal).points for deal in deals), strict=True)]


def plays_made(deal: Deal) -> int:
    return sum(turn.seat == ME for turn in deal.board.history if turn.cards)


class Goal(NamedTuple):
    """`amount` is the points to reach, the Master's score or the most plays. `by` is a margin over the Master."""

    measure: Measure
    amount: int = 0
    by: int = 0

    def met(self, deals: Sequence[Deal]) -> bool:
        last, points = deals[-1], totals(deals)
        match self.measure:
            case "win":
                return last.winner == ME
            case "top":
                return points[ME] > max(points[ME + 1 :])
            case "shutout":
                return last.winner == ME and any(debt.shut_out for debt in settle(last).debts)
            case "guard":
                return last.winner != GUARDED
            case "points" | "master":
                return points[ME] >= self.amount + self.by
            case "plays":
                return last.winner == ME and plays_made(last) <= self.amount


def stars_for(goals: Sequence[Goal], deals: Sequence[Deal], hinted: bool = False) -> int:
    """Each star needs those before it."""
    met = len(list(takewhile(lambda goal: goal.met(deals), goals)))
    return min(met, HINTED_STARS) if hinted else met
