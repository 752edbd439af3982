"""Credit for good play: best plays, 妙手, flawless deals and streaks of them. Only unaided choices earn any."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from game.coach.moments import BID
from game.coach.review import Review, is_rated

FLAWLESS_FROM = 2
"""A deal with fewer choices than this played itself."""


class Credit(NamedTuple):
    """For one deal. Of that many unaided `choices`, so many were the `best`, and the `brilliants` go by their numbers.

    A deal is `faulted` for an unaided mistake, and `flawless` only if there was no mistake and no help.
    """

    choices: int = 0
    best: int = 0
    brilliants: tuple[int, ...] = ()
    faulted: bool = False
    flawless: bool = False

    @classmethod
    def of(cls, review: Review, unaided: Collection[int], left_out: Collection[int] = ()) -> "Credit":
        """`left_out` has the choices that the review lacks, since 托管 made them."""
        chosen = [each for each in review.decisions if is_rated(each.number, each.skill) or each.mistake]
        own = [each for each in chosen if each.number in unaided]
        # The game can be set to lay down a last hand by itself.
        needed = chosen[:-1] if chosen and chosen[-1].played.win == 1 else chosen
        alone = all(each.number in unaided for each in needed) and set(left_out) <= {BID}
        return cls(
            len(own),
            sum(each.is_best for each in own),
            tuple(each.number for each in own if each.brilliant),
            any(each.mistake for each in own),
            alone and len(own) >= FLAWLESS_FROM and not review.mistakes,
        )


class Honours(NamedTuple):
    """Of a run of deals. Each of the `brilliants`, oldest first, is its deal's key and its play's number.

    The `streak` counts the flawless deals since the last faulted one.
    """

    flawless: int = 0
    streak: int = 0
    longest: int = 0
    brilliants: tuple[tuple[str, int], ...] = ()

    def after(self, deals: Iterable[tuple[str, Credit]]) -> "Honours":
        flawless, streak, longest, brilliants = *self[:3], list(self.brilliants)
        for key, credit in deals:
            flawless += credit.flawless
            streak = 0 if credit.faulted else streak + credit.flawless
            longest = max(longest, streak)
            brilliants += [(key, number) for number in credit.brilliants]
        return Honours(flawless, streak, longest, tuple(brilliants))


def best_share(credits: Collection[Credit]) -> float | None:
    choices = sum(each.choices for each in credits)
    return sum(each.best for each in credits) / choices if choices else None
