"""A phone's career on a thread of its own, so that its database holds up no room and nobody else's career."""

import logging
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from typing import TypeVar

from game.profile.phone_career import PhoneCareer
from game.protocol.notices import FromRoom
from game.runtime.borrowed_workers import BorrowedWorkers, Lender
from game.store.guests import Guests

T = TypeVar("T")
_Job = Callable[[PhoneCareer], object]

_SHORTEST_SLEEP = 0.05

_log = logging.getLogger(__name__)


class Visitor:
    """Time passes at its table only while it is `watched`. `tell` is called on its thread.

    It has `ended` once its files are closed: after `end`, or after a failure. It starts when the `earlier` one has.
    """

    def __init__(
        self,
        guests: Guests,
        person: str,
        lender: Lender,
        tell: Callable[[list[FromRoom]], None],
        earlier: Future[None] | None,
    ) -> None:
        self.watched, self.ended = False, Future[None]()
        self._jobs = queue.SimpleQueue[_Job | None]()
        self._tell, self._workers = tell, BorrowedWorkers(lender, lambda: self.do(lambda _career: None))
        threading.Thread(target=self._run, args=(guests, person, earlier), name="career", daemon=True).start()

    @property
    def backlog(self) -> int:
        return self._jobs.qsize()

    def do(self, job: _Job) -> None:
        self._jobs.put(job)

    def ask(self, job: Callable[[PhoneCareer], T]) -> Future[T]:
        """Its error is the asker's."""

        def answer(career: PhoneCareer) -> None:
            if result.set_running_or_notify_cancel():
                try:
                    result.set_result(job(career))
                except Exception as error:
                    result.set_exception(error)

        result: Future[T] = Future()
        self.ended.add_done_callback(lambda _ended: result.cancel())
        self.do(answer)
        return result

    def end(self) -> None:
        self._jobs.put(None)

    def _run(self, guests: Guests, person: str, earlier: Future[None] | None) -> None:
        try:
            if earlier:
                earlier.result()
            with closing(PhoneCareer(guests, person, self._workers)) as career, closing(self._workers):
                career.start()
                self._serve(career)
        except Exception:
            _log.exception("a phone's career has failed, and opens again from its files")
        finally:
            self.ended.set_result(None)

    def _serve(self, career: PhoneCareer) -> None:
        while True:
            watched, since = self.watched, time.monotonic()
            wait = career.wakes_in() if watched else None
            try:
                job = self._jobs.get(timeout=None if wait is None else max(wait, _SHORTEST_SLEEP))
            except queue.Empty:
                job = id
            if job is None:
                return
            told = career.poll((time.monotonic() - since) * watched)
            job(career)
            if told := told + career.poll(0):
                self._tell(told)
