"""The coach's word on each deal that the player finishes at a table, and on the match."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from game.client.session.session import Session
from game.client.session.table_state import TableState
from game.protocol.actions import AskReview
from game.protocol.review import Reviewed
from game.protocol.table import Outcome, Phase
from game.rules import IllegalPlay, Malformed, Record
from game.text.language import Translate


class Sums(NamedTuple):
    """Over that many `deals`, in the table's points. What is not skill in them is luck.

    Of the `choices` that were made without help, so many were the `best`.
    """

    deals: int
    points: int
    skill: float
    mistakes: int
    choices: int
    best: int

    @classmethod
    def of(cls, *reviews: Reviewed) -> "Sums":
        made = [each for each in reviews if not each.failed]
        skill, luck = sum(each.skill for each in made), sum(each.luck for each in made)
        own, best = sum(each.own_choices for each in made), sum(each.best_plays for each in made)
        return cls(len(made), round(luck + skill), skill, sum(len(each.mistakes) for each in made), own, best)


class EndedDeal(NamedTuple):
    record: Record
    seat: int
    mascots: Sequence[str]


class MatchReviews:
    """`deal` is the one whose result is up, and `review` is None while its review is coming."""

    def __init__(self, session: Session, _: Translate) -> None:
        self.deal: EndedDeal | None = None
        self.review: Reviewed | None = None
        self._session, self._translate = session, _
        self._numbers: dict[int, int] = {}  # Of the deals, by the step at which their reviews were asked for.
        self._match: dict[int, Reviewed | None] = {}
        self._outcome: Outcome | None = None

    def follow(self, state: TableState) -> bool:
        """Says whether there is anything new to show."""
        before, arrived = (self.review, dict(self._match)), self._session.reviews
        if state.phase is not Phase.SETTLED and state.number in self._match:
            self._match, self._numbers = {}, {}  # A rematch.
        if state.outcome != self._outcome:
            self._outcome, self.deal = state.outcome, None
            if state.outcome and state.seated:
                with suppress(Malformed, IllegalPlay):  # A faulty host's deal has no review.
                    mascots = [each.guise for each in state.players]
                    self.deal = EndedDeal(state.record(self._translate), state.seat, mascots)
                    self._numbers[state.step], self._match[state.number] = state.number, None
                    arrived.pop(state.step, None)  # Another table's deal may have ended at the same step.
                    self._session.send(AskReview(step=state.step))
        for step in arrived.keys() & self._numbers.keys():
            self._match[self._numbers[step]] = arrived.pop(step)
        self.review = self.deal and self._match.get(state.number)
        return before != (self.review, self._match)

    def match_sums(self) -> Sums | None:
        """Of the deals that ended at this sitting and could be reviewed. None while a review is coming."""
        return Sums.of(*filter(None, self._match.values())) if all(self._match.values()) else None
