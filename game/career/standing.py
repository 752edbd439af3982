"""From reviewed deals to the rating that the player is shown, and the rank that it earns."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.credit import Credit
from game.coach.habits import Slip
from game.coach.rating import PLACEMENT, RANKS, Rank, Rating, Sample, rank_for, shown_ratings

RECENT = 50
"""Luck, skill and habits are summed over this many of the latest reviewed deals."""
TREND = 100


class Gist(NamedTuple):
    """What the career needs of one deal's review. Points are in stakes.

    `sample` and `slips` leave out aided turns. Unless those were `recorded`, every turn is taken as the player's own.
    """

    key: str
    day: str
    recorded: bool
    sample: Sample
    skill: float
    luck: float
    mistakes: int
    slips: tuple[Slip, ...]
    credit: Credit


class Held(NamedTuple):
    """What is added to the rating that the deals alone would give: `before` the deal with that `key`, and `after`.

    A review that comes late or a merge changes the past, and may move that rating further than a deal is allowed to.
    """

    key: str = ""
    before: int = 0
    after: int = 0


class Standing(NamedTuple):
    """`trend` has the rating after each of the latest deals, with its date. It is empty during placement.

    `placed` counts the placement deals, and `choices` the recorded unaided ones. `rank` is the highest ever earned.
    """

    trend: tuple[tuple[str, Rating], ...]
    placed: int
    choices: int
    rank: int

    @classmethod
    def of(cls, gists: Sequence[Gist], rank: int, held: Held) -> "Standing":
        """From the recorded deals that had an unaided choice, oldest first."""
        trend, shift = [], held.before
        for gist, shown in zip(gists[PLACEMENT - 1 :], shown_ratings([each.sample for each in gists]), strict=True):
            shift = held.after if gist.key == held.key else shift
            trend.append((gist.day, Rating(shown.rating + shift, shown.margin)))
        choices = sum(gist.sample.choices for gist in gists)
        return cls(tuple(trend[-TREND - 1 :]), min(len(gists), PLACEMENT), choices, rank)

    @property
    def rating(self) -> Rating | None:
        return self.trend[-1][1] if self.trend else None

    @property
    def deserved(self) -> int:
        return rank_for(self.rating.rating, self.choices) if self.rating else 0

    @property
    def next_rank(self) -> Rank | None:
        return RANKS[self.rank] if self.rank < len(RANKS) else None

    @property
    def points_needed(self) -> int:
        wanted, rating = self.next_rank, self.rating
        return max(0, wanted.rating - rating.rating) if self.rank and wanted and rating else 0

    @property
    def choices_needed(self) -> int:
        return max(0, self.next_rank.choices - self.choices) if self.next_rank else 0

    @property
    def share(self) -> float:
        """Of the placement, or then of the way to the next rank, by whichever need is further from being met."""
        if self.rating is None:
            return self.placed / PLACEMENT
        if (wanted := self.next_rank) is None:
            return 1.0
        # The first rank has no floor, so its stretch is taken to be as long as the second's.
        below = max(self.rank, 2) - 1
        stretch = RANKS[below + 1].rating - RANKS[below].rating
        return max(0.0, min(1 - self.points_needed / stretch, 1 - self.choices_needed / wanted.choices))
