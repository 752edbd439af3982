"""All long work of a game goes through one pool, the most urgent first."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from game.bots.characters import choose_as
from game.bots.master import weights_problem
from game.rules import Malformed, View
from game.rules.cards import Cards

if TYPE_CHECKING:
    from game.runtime.worker_process import WorkerProcess

T = TypeVar("T")
_Job = tuple[Any, ...]

IDLE_SECONDS = 90.0
"""How long the coach's process waits for more work: about a deal, so that a match does not start one for each."""
# Not the lowest: somebody may be waiting for this work on a machine that is busy with other things.
_COACHS_NICENESS = 10


class Priority(IntEnum):
    """Only a `TABLE` has a process of its own, so that no review ever delays a bot."""

    BACKLOG = auto()
    ROOM_REVIEW = auto()
    REVIEW = auto()
    VERDICT = auto()
    TABLE = auto()


class Workers(Protocol):
    """What a profile needs of a pool."""

    apart: bool

    def think(self, level: str, view: View, seed: int) -> Future[Cards]: ...

    def submit(
        self, priority: Priority, work: Callable[..., T], *args: Any, then: Callable[[T], object] = ...
    ) -> Future[T]: ...


class _Request(NamedTuple):
    priority: Priority
    job: _Job
    then: Callable[[Any], object]
    result: Future[Any]


@dataclass
class _Worker:
    """It is busy with its `job` until every caller has had the answer."""

    for_tables: bool
    thread: threading.Thread | None = None
    process: "WorkerProcess | None" = None
    job: _Job | None = None


class WorkerPool:
    """More urgent work interrupts what is running, which starts again later. A process starts with its first work.

    Requests with equal work and arguments share one run, which stops only when all of them are cancelled. `apart`
    is false while the coach's work has to share this process. `problems` collects what the player has yet to be told.
    """

    def __init__(self) -> None:
        self.apart = True
        self.problems: list[Malformed] = []
        self._workers = _Worker(for_tables=False), _Worker(for_tables=True)
        self._waiting: list[_Request] = []
        self._changed = threading.Condition()
        self._closed = self._weights_checked = False

    def think(self, level: str, view: View, seed: int) -> Future[Cards]:
        if not self._weights_checked:  # The check also has the Master ready for the first hint.
            self._weights_checked = True
            self.submit(Priority.TABLE, weights_problem, then=lambda found: self.problems.extend(filter(None, [found])))
        return self.submit(Priority.TABLE, choose_as, level, view, seed)

    def submit(
        self, priority: Priority, work: Callable[..., T], *args: Any, then: Callable[[T], object] = lambda _answer: None
    ) -> Future[T]:
        """It returns at once. `then` is given the answer on another thread, before the result is set.

        Cancelling the result drops the work, or stops it at its next `stop_if_unwanted`.
        """
        result: Future[T] = Future()
        result.add_done_callback(self._look_again)
        with self._changed:
            if self._closed:
                result.cancel()
                return result
            self._waiting.append(_Request(priority, (work, *args), then, result))
            if (worker := self._workers[priority is Priority.TABLE]).thread is None:
                worker.thread = threading.Thread(target=self._run, args=[worker], name="worker", daemon=True)
                worker.thread.start()
            self._look_again()
        return result

    def wait(self, only_tables: bool = False) -> None:
        """Until nothing is left to do."""
        with self._changed:
            self._changed.wait_for(lambda: not any(w.job or self._next(w) for w in self._workers[only_tables:]))

    def cancel(self) -> None:
        """Everything that is unfinished."""
        for request in self._waiting[:]:
            request.result.cancel()

    def close(self) -> None:
        with self._changed:
            self._closed, threads = True, [worker.thread for worker in self._workers]
        self.cancel()
        with self._changed:
            for process in filter(None, (worker.process for worker in self._workers)):
                process.end()
            self._changed.notify_all()
        for thread in filter(None, threads):
            thread.join()

    def _next(self, worker: _Worker) -> _Request | None:
        its_own = (each for each in self._waiting if (each.priority is Priority.TABLE) == worker.for_tables)
        return max((each for each in its_own if not each.result.done()), key=lambda each: each.priority, default=None)

    def _look_again(self, _done: object = None) -> None:
        with self._changed:
            self._waiting = [request for request in self._waiting if not request.result.done()]
            for worker in self._workers:
                if worker.process and worker.job:
                    first = self._next(worker)
                    wanted = [each.priority for each in self._waiting if each.job == worker.job]
                    worker.process.interrupted.value = first is None or first.priority not in wanted
            self._changed.notify_all()

    def _run(self, worker: _Worker) -> None:
        from game.runtime.worker_process import WorkerProcess  # Importing multiprocessing would slow the start.

        process = WorkerProcess(0 if worker.for_tables else _COACHS_NICENESS)
        while job := self._take(worker, process):
            outcome: Future[Any] = Future()
            try:
                outcome.set_result(process.do(*job))
            except CancelledError:
                continue
            except Exception as error:
                outcome.set_exception(error)
            if not worker.for_tables:
                self.apart = process.apart
            for request in [each for each in self._waiting if each.job == job]:
                _answer(request, outcome)
        process.end()

    def _take(self, worker: _Worker, process: "WorkerProcess") -> _Job | None:
        with self._changed:
            worker.job, worker.process = None, process
            self._changed.notify_all()
            patience = None if worker.for_tables else IDLE_SECONDS
            self._changed.wait_for(lambda: self._closed or self._next(worker), patience)
            if not self._closed and (request := self._next(worker)):
                worker.job, process.interrupted.value = request.job, False
            else:
                worker.thread = worker.process = None
            return worker.job


def _answer(request: _Request, outcome: Future[Any]) -> None:
    with suppress(InvalidStateError):  # It has been cancelled.
        try:
            request.then(outcome.result())
        except Exception as error:
            request.result.set_exception(error)
        else:
            request.result.set_result(outcome.result())
