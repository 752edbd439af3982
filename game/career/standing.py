"""From reviewed deals to the rating that the player is shown, and the rank that it earns."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.habits import Slip
from game.coach.rating import RANKS, Rank, Rating, Sample, rank_for, ratings

RECENT = 50
"""Luck, skill and habits are summed over this many of the latest reviewed deals."""
TREND = 100


class Gist(NamedTuple):
    """What the career needs of one deal's review. Points are in stakes.

    `sample` and `slips` leave out aided turns. Unless those were `recorded`, every turn is taken as the player's own.
    """

    day: str
    recorded: bool
    sample: Sample
    skill: float
    luck: float
    mistakes: int
    slips: tuple[Slip, ...]


class Standing(NamedTuple):
    """`trend` has the rating before the latest deals and after each, with its date.

    `choices` counts the recorded unaided ones, and `rank` is the highest ever earned, or 0.
    """

    trend: tuple[tuple[str, Rating], ...]
    choices: int
    rank: int

    @classmethod
    def of(cls, gists: Sequence[Gist], rank: int) -> "Standing":
        """From the deals that had an unaided choice, oldest first."""
        choices = sum(gist.sample.choices for gist in gists if gist.recorded)
        counted = [gist for gist in gists if gist.recorded or choices < RANKS[0].choices]
        days = [gist.day for gist in (*counted[:1], *counted)]
        trend = tuple(zip(days, ratings(gist.sample for gist in counted), strict=False))
        return cls(trend[-TREND - 1 :], choices, rank)

    @property
    def rating(self) -> Rating | None:
        return self.trend[-1][1] if self.trend else None

    @property
    def provisional(self) -> bool:
        """Until there are enough recorded choices, deals in which hints may have helped count too."""
        return self.choices < RANKS[0].choices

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
        """Of the way to the next rank, by whichever need is further from being met."""
        if (wanted := self.next_rank) is None:
            return 1.0
        # The first rank has no floor, so its stretch is taken to be as long as the second's.
        below = max(self.rank, 2) - 1
        stretch = RANKS[below + 1].rating - RANKS[below].rating
        return max(0.0, min(1 - self.points_needed / stretch, 1 - self.choices_needed / wanted.choices))
