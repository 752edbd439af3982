"""The coach's work for one player, done in a process of its own so that it delays neither a bot nor a frame."""

from concurrent.futures import Future
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from game.coach.line import played_out
from game.coach.rating import Rating
from game.coach.review import Decision, Review, judge, review
from game.rules import Record, View
from game.rules.cards import Cards

if TYPE_CHECKING:
    from game.runtime.thinking import Thinker


class RatingChange(NamedTuple):
    """What one deal did to the rating. Of its choices, `counted` were unaided, and gained `skill` in stakes."""

    before: Rating
    after: Rating
    counted: int
    skill: float


class Reviews:
    @cached_property
    def _thinker(self) -> "Thinker":
        from game.runtime.thinking import Thinker

        return Thinker()

    def of(self, record: Record, seat: int) -> Future[Review]:
        """Of any record. Asking again is cheap, and a deal of the career has its review stored."""
        return self._thinker.submit(review, record, seat)

    def rating_change(self, record: Record, seat: int) -> RatingChange | None:
        """For a deal of the career that has just been played, once `of` is done."""
        return None

    def judge(self, view: View, made: Cards) -> Future[Decision]:
        """Ahead of any work on the history."""
        return self._thinker.submit(judge, view, made)

    def line(self, record: Record, number: int, cards: Cards) -> Future[Record]:
        return self._thinker.submit(played_out, record, number, cards)

    def close(self) -> None:
        if "_thinker" in vars(self):
            self._thinker.close()
