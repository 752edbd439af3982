"""The coach's part of a career: stored reviews, the rating, the rank and the 错题本. Each method is one transaction."""

import sqlite3
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple, TypeVar

from game.career.standing import RECENT, Gist, Standing
from game.career.summaries import Played, Totals
from game.coach.claims import Code
from game.coach.credit import Honours
from game.coach.habits import Habit, Schedule, Slip, costliest, to_practise
from game.coach.moments import moments
from game.coach.rating import PLACEMENT, Rating
from game.coach.review import Review
from game.profile.brilliants import Collection, collection_in
from game.profile.career import Career
from game.protocol.review import Placement, Rated
from game.protocol.solo import OpenDrill
from game.rules import Record
from game.store import history, honours, learning, reviews
from game.store.standing import estimate, standing, steadied
from game.text.language import in_both
from game.text.rank_words import rating_change_text

T = TypeVar("T")

BACKLOG = 200
"""This many of the latest deals are reviewed unasked. An older one is reviewed when it is opened."""
SITTING = 5
NO_MASTER = "normal"
"""What a review names when the Master's weights are damaged."""


class Overview(NamedTuple):
    """`recent` is oldest first, and `habits` costliest first. `due` counts the 错题本's puzzles for today.

    `best` is the share of best plays among the recent unaided choices, if there were any.
    """

    totals: Totals
    standing: Standing
    recent: list[Gist]
    habits: list[Habit]
    due: int
    honours: Honours
    best: float | None


def _slips(gists: list[Gist]) -> list[Slip]:
    return [slip for gist in gists for slip in gist.slips]


class Coaching:
    """Any thread may call it."""

    def __init__(self, career: Career) -> None:
        self.career = career
        self._changes = 0
        self._may_have_promotion = True

    @property
    def changes(self) -> int:
        """It goes up whenever something that a screen shows may have changed."""
        return self._changes + self.career.changes

    def stored(self, record: Record, seat: int) -> Review | None:
        def work(db: sqlite3.Connection) -> Review | None:
            found = history.matching(db, record, seat)
            return found and reviews.load(db, found[0])

        return self.career.database.read(work)

    def keep(self, record: Record, review: Review, key: str | None = None) -> None:
        """For the deal with that key, or else the latest that went so, if the career has one."""

        def target(db: sqlite3.Connection) -> tuple[int, Played] | None:
            if key is None:
                found = history.matching(db, record, review.seat)
            else:
                number = history.number_of(db, key)
                found = None if number is None else (number, history.load(db, number))
            return found if found and not reviews.load(db, found[0]) else None

        def work(db: sqlite3.Connection) -> bool:
            if found := target(db):
                with steadied(db):
                    reviews.save(db, *found, review)
                honours.note_review(db, found[0])
            # A lucky few of the deals must not earn what all of them would not.
            waiting = any(recorded and history.find(db, number) for number, recorded in reviews.missing(db, BACKLOG))
            return not waiting and learning.earn(db, standing(db).deserved)

        if review.master == NO_MASTER or not self.career.database.read(target):
            return
        if self.career.database.write(work):
            self._may_have_promotion = True
            self.career.database.back_up()
        self._changes += 1

    def unreviewed(self) -> list[int]:
        """The numbers of the backlog's deals, newest first."""
        return [number for number, _recorded in self.career.database.read(lambda db: reviews.missing(db, BACKLOG))]

    def standing(self) -> Standing:
        return self.career.database.read(standing)

    def rank(self) -> int:
        return self.career.database.read(learning.rank)

    def estimate(self) -> Rating | None:
        return self.career.database.read(estimate)

    def unaided(self, record: Record, seat: int) -> frozenset[int]:
        """Nothing, unless the deal is in the career."""
        found = self.career.database.read(lambda db: history.matching(db, record, seat))
        return (found and found[1].unaided) or frozenset()

    def helped(self, record: Record, seat: int) -> frozenset[int]:
        """The choices that are known not to have been made alone."""
        found = self.career.database.read(lambda db: history.matching(db, record, seat))
        alone = found[1].unaided if found else None
        return frozenset() if alone is None else frozenset(moments(record, seat)) - alone

    def rating_change(self, record: Record, seat: int) -> Rated | None:
        """None unless the deal is in the career and reviewed, and its hints were recorded."""

        def work(db: sqlite3.Connection) -> Rated | None:
            found = history.matching(db, record, seat)
            if not (found and (gist := reviews.gist(db, found[0])) and gist.recorded):
                return None
            then, counted = standing(db, found[0]), gist.sample.choices
            trend = [None, None, *(each.rating for _day, each in then.trend)]
            change = trend[-2 if counted else -1], trend[-1], counted
            text = in_both(rating_change_text, *change, record.settlement.points[seat])
            placement = None if then.rating else Placement(then.placed, PLACEMENT)
            return Rated(*change, text, placement, honours.honours(db)[0].streak)

        return self._read_summed_up(work)

    def overview(self) -> Overview:
        def work(db: sqlite3.Connection) -> Overview:
            totals = Totals.of(history.totals(db).values())
            recent = reviews.latest(db, RECENT)
            due = to_practise(learning.book(db, _slips(recent)), self.career.today())
            return Overview(totals, standing(db), recent, costliest(_slips(recent)), len(due), *honours.honours(db))

        return self._read_summed_up(work)

    def collection(self, page: int, size: int) -> Collection:
        """A page of 妙手集, from 0. One beyond the end is the last."""
        return self._read_summed_up(lambda db: collection_in(db, page, size))

    def take_promotion(self) -> int:
        """The rank that is owed its ceremony, or 0. Only one caller ever gets it, and asking again costs nothing."""

        def work(db: sqlite3.Connection) -> int:
            learning.celebrate(db, rank := learning.uncelebrated(db))
            return rank

        if not self._may_have_promotion:
            return 0
        self._may_have_promotion = False
        if not self.career.database.read(learning.uncelebrated):
            return 0
        rank = self.career.database.write(work)
        self.career.database.back_up()
        return rank

    def book(self) -> dict[Slip, Schedule]:
        return self.career.database.read(lambda db: learning.book(db, _slips(reviews.latest(db, RECENT))))

    def drills(self, reason: Code | None = None) -> list[OpenDrill]:
        """For one sitting: what is due of one habit, or of all."""
        due = (slip for slip in to_practise(self.book(), self.career.today(), reason) if self.deal_of(slip))
        return [OpenDrill(slip.deal, slip.number) for slip in islice(due, SITTING)]

    def deal_of(self, slip: Slip) -> Played | None:
        return self.career.database.read(lambda db: history.find(db, history.number_of(db, slip.deal) or 0))

    def reschedule(self, slip: Slip, when: Schedule) -> None:
        self.career.database.write(lambda db: learning.save(db, slip, when))
        self.career.database.back_up()
        self._changes += 1

    def _read_summed_up(self, work: Callable[[sqlite3.Connection], T]) -> T:
        if self.career.database.read(honours.is_behind):
            self.career.database.write(honours.sum_up)
        return self.career.database.read(work)
