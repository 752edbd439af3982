"""The coach's word on each deal that the player finishes at a table, and on the match."""

from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from typing import NamedTuple

from game.client.client import Client
from game.client.session.session import Session
from game.client.session.table_state import TableState
from game.coach.fallible import attempt
from game.coach.review import Review
from game.profile.reviews import RatingChange
from game.protocol.table import Outcome, Phase
from game.rules import IllegalPlay, Malformed, Record


class Sums(NamedTuple):
    """Over that many `deals`, in stakes. What is not skill in the points is luck."""

    deals: int
    points: int
    skill: float
    mistakes: int


class Reviewed:
    """`review` is None while it is `coming`, and stays so if that fails. Only a deal of the career has a `change`."""

    def __init__(self, record: Record, seat: int, mascots: Sequence[str], coming: Future[Review]) -> None:
        self.record, self.seat, self.mascots = record, seat, mascots
        self.coming: Future[Review] | None = coming
        self.review: Review | None = None
        self.change: RatingChange | None = None

    def poll(self) -> bool:
        """Says whether the wait has just ended."""
        if self.coming is None or not self.coming.done():
            return False
        self.review, self.coming = attempt("a review", self.coming.result), None
        return True


class Debrief:
    """`deal` is the one whose result is up."""

    def __init__(self, client: Client, session: Session) -> None:
        self.deal: Reviewed | None = None
        self._client, self._session = client, session
        self._match: dict[int, Reviewed] = {}
        self._outcome: Outcome | None = None
        self._rated_at: object = None

    def follow(self, state: TableState) -> bool:
        """Says whether there is anything new to show."""
        if state.phase is not Phase.SETTLED and state.number in self._match:
            self._match.clear()  # A rematch.
        if state.outcome != self._outcome:
            self._outcome, self.deal = state.outcome, None
            if state.outcome and state.seated:
                with suppress(Malformed, IllegalPlay):  # A faulty host's deal has no review.
                    record, mascots = state.record(self._client.translate), [each.guise for each in state.players]
                    _settled = record.settlement
                    coming = self._client.reviews.of(record, state.seat)
                    self.deal = self._match[state.number] = Reviewed(record, state.seat, mascots, coming)
        arrived = [each.poll() for each in self._match.values()]
        return self._rate() or any(arrived)

    def match_sums(self) -> Sums | None:
        """Of the deals that ended at this sitting and could be reviewed. None while a review is coming."""
        if any(each.coming for each in self._match.values()):
            return None
        reviews = [each.review for each in self._match.values() if each.review]
        return Sums(
            len(reviews),
            sum(review.points or 0 for review in reviews),
            sum(review.skill for review in reviews),
            sum(len(review.mistakes) for review in reviews),
        )

    def _rate(self) -> bool:
        """Under 复式赛 a deal reaches the career only when every table has played it, so it is asked for again."""
        deal, kept = self.deal, len(self._session.deals)
        if deal is None or deal.review is None or deal.change or self._rated_at == (deal, kept):
            return False
        self._rated_at = deal, kept
        deal.change = attempt("the rating", self._client.reviews.rating_change, deal.record, deal.seat)
        return deal.change is not None
