"""A rating from skill alone, and the ranks that it earns."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from math import sqrt
from typing import NamedTuple

from game.coach.review import Review, is_rated

YARDSTICK_RATING = 1500
MOST_DEALS = 600
"""Deals before the latest this many weigh too little to matter, so a career reads no more."""
PLACEMENT = 20
"""No rating is shown before this many deals have had an unaided choice."""
LARGEST_MOVE = 30
"""Of the shown rating, for one deal."""

PER_STAKE_A_CHOICE, _LOWEST = 1000, 100
# In stakes. One shut-out made or missed must not outweigh a week of play.
_MOST_FOR_A_CHOICE = 5.0
# A deal's weight halves with this many later choices.
_HALF_LIFE = 600
# Everybody starts with this many choices like the yardstick's, and with the doubt of a deal that went this far astray.
_FIRST_CHOICES, _FIRST_DOUBT = 8, 8.0
_Z95 = 1.96


class Rank(NamedTuple):
    """It takes that rating, and that many unaided choices in all."""

    number: int
    rating: int
    choices: int


RANKS = (
    Rank(1, 0, 60),
    Rank(2, 1200, 60),
    Rank(3, 1350, 60),
    Rank(4, 1500, 150),
    Rank(5, 1650, 300),
    Rank(6, 1750, 500),
    Rank(7, 1850, 800),
)


class Sample(NamedTuple):
    """What one deal tells: its unaided choices and their skill. It is `perfect` if each was a best play."""

    choices: int
    skill: float
    perfect: bool = False

    @classmethod
    def of(cls, review: Review, unaided: Collection[int] | None = None) -> "Sample":
        """`unaided` has the numbers of the plays that count; by default, all do."""
        chosen = (each for each in review.decisions if unaided is None or each.number in unaided)
        return cls.of_skills([each.skill for each in chosen if is_rated(each.number, each.skill)])

    @classmethod
    def of_skills(cls, skills: Collection[float]) -> "Sample":
        return cls(len(skills), sum([max(-_MOST_FOR_A_CHOICE, min(_MOST_FOR_A_CHOICE, each)) for each in skills], 0.0))


class Rating(NamedTuple):
    """`margin` is half a 95% interval."""

    rating: int
    margin: int


def ratings(samples: Iterable[Sample]) -> Iterator[Rating]:
    """Before the first deal, and then after each, oldest first. A deal without an unaided choice changes nothing."""
    skill, choices = 0.0, float(_FIRST_CHOICES)
    # The sums of squares and products that the ratio's error needs.
    skill_skill, skill_choices, choices_choices = _FIRST_DOUBT**2, 0.0, 0.0
    for sample in (Sample(0, 0.0), *samples):
        fade = 0.5 ** (sample.choices / _HALF_LIFE)
        skill, choices = fade * skill + sample.skill, fade * choices + sample.choices
        skill_skill = fade**2 * skill_skill + sample.skill**2
        skill_choices = fade**2 * skill_choices + sample.skill * sample.choices
        choices_choices = fade**2 * choices_choices + sample.choices**2
        mean = skill / choices
        error = sqrt(max(0.0, skill_skill - 2 * mean * skill_choices + mean**2 * choices_choices)) / choices
        rating = max(_LOWEST, round(YARDSTICK_RATING + PER_STAKE_A_CHOICE * mean))
        yield Rating(rating, round(PER_STAKE_A_CHOICE * _Z95 * error))


def rate(samples: Iterable[Sample]) -> Rating:
    *_earlier, latest = ratings(samples)
    return latest


def moved(shown: int, target: int, sample: Sample) -> int:
    """Towards the target, and only the way that the deal itself points: a good deal never pays for an earlier one.

    A perfect deal may have offered nothing to gain on the yardstick, which is no fault of the player's.
    """
    better = sample.perfect or YARDSTICK_RATING + PER_STAKE_A_CHOICE * sample.skill / sample.choices >= shown
    low, high = (shown, shown + LARGEST_MOVE) if better else (shown - LARGEST_MOVE, shown)
    return max(low, min(high, target))


def shown_ratings(samples: Sequence[Sample]) -> Iterator[Rating]:
    """After the last placement deal, and after each later one. Every sample has a choice."""
    shown = None
    for sample, (rating, margin) in islice(zip((None, *samples), ratings(samples), strict=True), PLACEMENT, None):
        shown = moved(shown, rating, sample) if shown and sample else rating
        yield Rating(shown, margin)


def rank_for(rating: int, choices: int) -> int:
    """The number of the highest rank that these earn, or 0 for none yet."""
    return max((rank.number for rank in RANKS if rating >= rank.rating and choices >= rank.choices), default=0)
