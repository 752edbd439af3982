"""The coach's work for one player, done in a process of its own so that it delays neither a bot nor a frame."""

import logging
import threading
from concurrent.futures import Future
from functools import partial

from game.coach.line import played_out
from game.coach.review import Decision, Review, judge, review
from game.profile.coaching import NO_MASTER, Coaching, RatingChange
from game.protocol.review import Reviewed
from game.rules import Deal, Malformed, Record, View
from game.rules.cards import Cards
from game.runtime.errands import Errands

__all__ = ["RatingChange", "Reviews"]

_UNASKED, _FOR_THE_ROOM, _ASKED, _AT_THE_TABLE = range(4)
_REMEMBERED = 64

_log = logging.getLogger(__name__)


class Reviews:
    """Nothing is reviewed unasked before `keep_up`. From then on `left` holds the numbers of the deals that wait.

    `done` counts those that have been dealt with since none waited.
    """

    def __init__(self, coaching: Coaching) -> None:
        self.coaching = coaching
        self.left: list[int] = []
        self.done = 0
        self._errands = Errands()
        self._remembered: dict[tuple[Deal, int], tuple[Review, int]] = {}
        self._backlog = threading.RLock()
        self._unasked: Future[Review] | None = None
        self._tried: set[int] = set()
        self._keeping_up = False

    def of(self, record: Record, seat: int) -> Future[Review]:
        """Of any record. Asking again is cheap, and a deal of the career has its review stored."""
        deal = record.deal
        if (known := self._known(deal, seat)) is None:
            return self._errands.submit(_ASKED, review, Record(deal), seat, then=partial(self._keep, deal, None))
        result: Future[Review] = Future()
        result.set_result(known)
        return result

    def rating_change(self, record: Record, seat: int) -> RatingChange | None:
        """For a deal of the career that has just been played, once `of` is done. It reads the database."""
        self._known(record.deal, seat)
        return self.coaching.rating_change(record.deal, seat)

    def judge(self, view: View, made: Cards) -> Future[Decision]:
        """Ahead of any review."""
        return self._errands.submit(_AT_THE_TABLE, judge, view, made)

    def line(self, record: Record, seat: int, number: int, cards: Cards) -> Future[Record]:
        return self._errands.submit(_AT_THE_TABLE, played_out, record, seat, number, cards)

    def for_room(self, file: bytes, seat: int) -> Future[Reviewed]:
        """For a room that this game hosts, from its thread."""
        from game.room.coaching import examined  # It brings the whole room, which would slow the start.

        return self._errands.submit(_FOR_THE_ROOM, examined, file, seat)

    def keep_up(self) -> None:
        """Review the latest deals that have no review, newest first, and from now on each new one."""
        self._keeping_up, self.coaching.career.on_deal = True, self._go_on
        self._go_on()

    def wait(self) -> None:
        """Until all work is done, for a caller without frames."""
        self._errands.wait()

    def turn_to(self, coaching: Coaching) -> None:
        """Drop all work, and serve another career with the same process."""
        self._keeping_up = False
        self._errands.cancel()
        self._errands.wait()
        self.coaching, self.left, self.done = coaching, [], 0
        self._remembered, self._tried, self._unasked = {}, set(), None

    def close(self) -> None:
        self._keeping_up = False
        self._errands.close()

    def _known(self, deal: Deal, seat: int) -> Review | None:
        """A review that was made before its deal joined the career, as under 复式赛, is stored now."""
        known, changes = self._remembered.get((deal, seat), (None, None))
        if changes != self.coaching.career.changes:
            if stored := self.coaching.stored(deal, seat):
                self._remember(deal, known := stored)
            elif known:
                self._keep(deal, None, known)
        return known

    def _remember(self, deal: Deal, made: Review) -> None:
        entry = (deal, made.seat), (made, self.coaching.career.changes)
        self._remembered = dict([*self._remembered.items(), entry][-_REMEMBERED:])

    def _keep(self, deal: Deal, key: str | None, made: Review) -> None:
        self._remember(deal, made)
        self.coaching.keep(deal, made, key)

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
                keep = partial(self._keep, played.record.deal, played.key)
                self._unasked = self._errands.submit(
                    _UNASKED, review, Record(played.record.deal), played.seat, then=keep
                )
                self._unasked.add_done_callback(partial(self._reviewed, number))
                return
            self.done = 0

    def _waiting(self) -> list[int]:
        # Unasked work in this process would stretch the frames.
        wanted = self._keeping_up and self._errands.apart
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
