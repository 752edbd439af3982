"""The coach's work for one player, done where it delays neither a bot nor a frame. Every review comes from here."""

import logging
import threading
from concurrent.futures import Future
from functools import partial

from game.coach.line import played_out
from game.coach.review import Decision, Review, judge, judge_again, review
from game.profile.coaching import NO_MASTER, Coaching
from game.protocol.review import Rated
from game.rules import Malformed, Record, View
from game.rules.cards import Cards
from game.runtime.workers import Priority, Workers

_REMEMBERED = 64

_log = logging.getLogger(__name__)


def _bare(record: Record) -> Record:
    """All of it that a review depends on."""
    return Record(record.deal, auto=record.auto)


class Reviews:
    """Nothing is reviewed unasked before `keep_up`. From then on `left` holds the numbers of the deals that wait.

    `done` counts those that have been dealt with since none waited.
    """

    def __init__(self, coaching: Coaching, workers: Workers) -> None:
        self.coaching, self._workers = coaching, workers
        self.left: list[int] = []
        self.done = 0
        self._remembered: dict[tuple[Record, int], tuple[Review, int]] = {}
        self._backlog = threading.RLock()
        self._unasked: Future[Review] | None = None
        self._tried: set[int] = set()
        self._keeping_up = False

    def of(self, record: Record, seat: int) -> Future[Review]:
        """Of any record. Asking again is cheap, and a deal of the career has its review stored."""
        self._look_up(_bare(record), seat)
        return self._review(Priority.REVIEW, _bare(record), seat)

    def rating_change(self, record: Record, seat: int) -> Rated | None:
        """For a deal of the career that has just been played, once `of` is done. It reads the database."""
        self._look_up(_bare(record), seat)
        return self.coaching.rating_change(record, seat)

    def judge(self, view: View, made: Cards) -> Future[Decision]:
        """Ahead of any review."""
        return self._workers.submit(Priority.VERDICT, judge, view, made)

    def judge_again(self, view: View, made: Cards, first: Decision) -> Future[Decision]:
        return self._workers.submit(Priority.VERDICT, judge_again, view, made, first)

    def line(self, record: Record, seat: int, number: int, cards: Cards) -> Future[Record]:
        return self._workers.submit(Priority.VERDICT, played_out, record, seat, number, cards)

    def for_room(self, record: Record, seat: int) -> Future[Review]:
        """For a room that this game hosts. Its thread must not wait for the database, so it looks only in memory."""
        return self._review(Priority.ROOM_REVIEW, _bare(record), seat)

    def keep_up(self) -> None:
        """Review the latest deals that have no review, newest first, and from now on each new one."""
        self._keeping_up, self.coaching.career.on_deal = True, self._go_on
        self._go_on()

    def _review(self, priority: Priority, record: Record, seat: int, key: str | None = None) -> Future[Review]:
        if key is None and (known := self._remembered.get((record, seat))):
            result: Future[Review] = Future()
            result.set_result(known[0])
            return result
        return self._workers.submit(priority, review, record, seat, then=partial(self._keep, record, key))

    def _look_up(self, record: Record, seat: int) -> None:
        """A review that was made before its deal joined the career, as under 复式赛, is stored now."""
        known, changes = self._remembered.get((record, seat), (None, None))
        if changes != self.coaching.career.changes:
            if stored := self.coaching.stored(record, seat):
                self._remember(record, stored)
            elif known:
                self._keep(record, None, known)

    def _remember(self, record: Record, made: Review) -> None:
        entry = (record, made.seat), (made, self.coaching.career.changes)
        self._remembered = dict([*self._remembered.items(), entry][-_REMEMBERED:])

    def _keep(self, record: Record, key: str | None, made: Review) -> None:
        self._remember(record, made)
        self.coaching.keep(record, made, key)

    def _go_on(self) -> None:
        """Runs on the thread that stored a deal, or that finished the last review."""
        with self._backlog:
            self.left = self._waiting()
            if self._unasked and not self._unasked.done():
                return
            while self.left:
                try:
                    played = self.coaching.career.deal(number := self.left[0])
                except Malformed:
                    self._tried.add(self.left.pop(0))
                    continue
                self._unasked = self._review(Priority.BACKLOG, _bare(played.record), played.seat, played.key)
                self._unasked.add_done_callback(partial(self._reviewed, number))
                return
            self.done = 0

    def _waiting(self) -> list[int]:
        # Unasked work in this process would stretch the frames.
        wanted = self._keeping_up and self._workers.apart
        return [number for number in self.coaching.unreviewed() if number not in self._tried] if wanted else []

    def _reviewed(self, number: int, made: Future[Review]) -> None:
        if made.cancelled():
            return
        if error := made.exception():
            _log.warning("deal %s could not be reviewed", number, exc_info=error)
        elif made.result().master == NO_MASTER:
            self._keeping_up = False
        self._tried.add(number)
        self.done += 1
        self._go_on()
