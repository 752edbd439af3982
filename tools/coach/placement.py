"""How near the shown rating comes to a player's true one, and how far one deal moves it."""

import random
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean, median

from game.coach.credit import Credit
from game.coach.rating import PLACEMENT, Sample, shown_ratings
from game.coach.review import Review

_CAREERS, _AFTER = 500, (PLACEMENT, 50, 100, 400)


def sample_of(review: Review) -> Sample:
    """As a career has it, where every choice was unaided."""
    credit = Credit.of(review, [each.number for each in review.decisions])
    return Sample.of(review)._replace(perfect=0 < credit.best == credit.choices)


def report_placement(pool: Sequence[Sample], truth: float, rng: random.Random) -> None:
    """Over careers that are drawn from one player's deals."""
    counted = [each for each in pool if each.choices]
    careers = [[each.rating for each in shown_ratings(rng.choices(counted, k=_AFTER[-1]))] for _each in range(_CAREERS)]
    moves = [[abs(after - before) for before, after in pairwise(shown)] for shown in careers]
    early = fmean(move for each in moves for move in each[: _AFTER[1] - PLACEMENT])
    print(f"  a deal moves the shown rating by {max(map(max, moves))} at most, and early on by {early:.0f} on average")
    for deals in _AFTER:
        off = sorted(abs(shown[deals - PLACEMENT] - truth) for shown in careers)
        mostly = off[_CAREERS * 9 // 10]
        print(f"  after {deals} deals it is off by a median {median(off):.0f}, and in 9 of 10 by {mostly:.0f} or less")
