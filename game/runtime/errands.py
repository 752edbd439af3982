"""Long work in a process of low priority, the most urgent first. The process lives only while there is work."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

if TYPE_CHECKING:
    from game.runtime.thinking import Thinker

T = TypeVar("T")

IDLE_SECONDS = 90.0
"""About a deal, so that a match does not start a process for each."""


class _Errand(NamedTuple):
    urgency: int
    job: tuple[Any, ...]
    then: Callable[[Any], object]
    result: Future[Any]


class Errands:
    """More urgent work interrupts what is running, which starts again later.

    Errands with equal work and arguments share one run, which stops only when all of them are cancelled.
    `apart` turns false if the process cannot start, or dies, so that work has to share this one.
    """

    def __init__(self) -> None:
        self.apart = True
        self._waiting: list[_Errand] = []
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None
        self._finishing = self._closed = False

    def submit(
        self, urgency: int, work: Callable[..., T], *args: Any, then: Callable[[T], object] = lambda _answer: None
    ) -> Future[T]:
        """It returns at once. `then` is given the answer on another thread, before the result is set."""
        result: Future[T] = Future()
        result.add_done_callback(self._wake)
        with self._changed:
            if self._closed:
                result.cancel()
                return result
            self._waiting.append(_Errand(urgency, (work, *args), then, result))
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="errands", daemon=True)
                self._thread.start()
            self._changed.notify_all()
        return result

    def wait(self) -> None:
        """Until nothing is left to do."""
        with self._changed:
            self._changed.wait_for(lambda: not (self._finishing or self._next()))

    def cancel(self) -> None:
        """Everything that is unfinished."""
        with self._changed:
            for errand in self._waiting[:]:
                errand.result.cancel()

    def close(self) -> None:
        with self._changed:
            self._closed, thread = True, self._thread
            self.cancel()
            self._changed.notify_all()
        if thread:
            thread.join()

    def _wake(self, _future: object) -> None:
        with self._changed:
            self._changed.notify_all()

    def _next(self) -> _Errand | None:
        self._waiting = [errand for errand in self._waiting if not errand.result.done()]
        return max(self._waiting, key=lambda errand: errand.urgency, default=None)

    def _should_go_on(self, job: tuple[Any, ...]) -> bool:
        first = self._next()
        return first is not None and any(each.job == job and each.urgency == first.urgency for each in self._waiting)

    def _run(self) -> None:
        from game.runtime.thinking import Thinker  # Importing multiprocessing would slow the start.

        thinker = Thinker(low_priority=True)
        try:
            while job := self._take():
                self._do(thinker, job)
        finally:
            thinker.close()

    def _take(self) -> tuple[Any, ...] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._next(), IDLE_SECONDS)
            if errand := self._next():
                return errand.job
            self._thread = None
            return None

    def _do(self, thinker: "Thinker", job: tuple[Any, ...]) -> None:
        thought: Future[Any] = thinker.submit(*job)
        thought.add_done_callback(self._wake)
        with self._changed:
            self._changed.wait_for(lambda: thought.done() or not self._should_go_on(job))
            if thought.cancel():
                return
            self.apart, self._finishing = thinker.apart, True
            served = [errand for errand in self._waiting if errand.job == job]
        for errand in served:
            _finish(errand, thought)
        with self._changed:
            self._finishing = False
            self._changed.notify_all()


def _finish(errand: _Errand, thought: Future[Any]) -> None:
    with suppress(InvalidStateError):  # It has been cancelled.
        try:
            errand.then(thought.result())
        except Exception as error:
            errand.result.set_exception(error)
        else:
            errand.result.set_result(thought.result())
