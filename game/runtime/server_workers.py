"""The processes that think for all the rooms of a server, and the limits that keep one room from having them all."""

import logging
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from game.bots.characters import choose_as
from game.bots.master import weights_problem
from game.rules import View
from game.rules.cards import Cards
from game.runtime.work_queue import WorkQueue
from game.runtime.worker_process import NoProcess, WorkerProcess
from game.runtime.workers import Priority
from game.table.mover import HINT_SEED

T = TypeVar("T")

MOST_PROCESSES = 8
IDLE_SECONDS = 300.0
IN_FULL_FOR_A_PROCESS = 4
"""So many full searches, of about 0.1 s each, end within a bot's shortest pause."""
LATE = 0.5
LEAST_EFFORT = 0.2
"""A smaller search would cost as much as this one, since its first round has a least size."""
ROOM_BURST, ROOM_SHARE = 15.0, 0.25
"""One room's tables may think for that many seconds at once, and then for that share of the time."""
BUSY_FOR_A_CORE, LOAD_OVER = 0.1, 2.0
"""The server is busy while its own process has taken more than that share of the machine, over that many seconds."""

# The server's own process, which carries every play, comes before them all.
_TABLES_NICENESS, _COACHS_NICENESS, _REVIEWS_NICENESS = 5, 8, 19
_HINT = 0
_ASKED_FOR = Priority.REVIEW, Priority.VERDICT

_log = logging.getLogger(__name__)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(eq=False)
class Share:
    """One room's use of the pool, with the calls of a `WorkerPool`."""

    pool: "ServerPool"
    opener: str
    paid_until: float = 0.0

    def think(self, level: str, view: View, seed: int) -> Future[Cards]:
        rank = _HINT if seed == HINT_SEED else Priority.TABLE
        return self.pool.enqueue(_Request(self, rank, (choose_as, level, view, seed), takes_effort=True))

    def submit(self, priority: Priority, work: Callable[..., T], *args: Any) -> Future[T]:
        """It returns at once. Cancelling the result drops the work, or stops it at its next `stop_if_unwanted`."""
        return self.pool.enqueue(_Request(self, priority, (work, *args)))

    def charge(self, seconds: float) -> None:
        self.paid_until = max(self.paid_until, time.monotonic()) + seconds / ROOM_SHARE

    @property
    def is_spent(self) -> bool:
        return (self.paid_until - time.monotonic()) * ROOM_SHARE > ROOM_BURST


@dataclass(eq=False)
class _Request:
    """`process` is set while it is being done."""

    share: Share
    rank: int
    job: tuple[Any, ...]
    takes_effort: bool = False
    asked_at: float = field(default_factory=time.monotonic)
    result: Future[Any] = field(default_factory=Future)
    process: WorkerProcess | None = None


class _Load:
    def __init__(self) -> None:
        self._at, self._used, self._is_busy = time.monotonic(), time.process_time(), False

    @property
    def is_busy(self) -> bool:
        if (now := time.monotonic()) >= self._at + LOAD_OVER:
            used = time.process_time()
            self._is_busy = used - self._used > BUSY_FOR_A_CORE * cores() * (now - self._at)
            self._at, self._used = now, used
        return self._is_busy


@dataclass(eq=False)
class _Crew:
    """Up to `most` threads, each with one process, and the work that waits for them."""

    most: int
    niceness: int
    called: threading.Condition
    queue: WorkQueue[_Request] = field(default_factory=WorkQueue)
    threads: set[threading.Thread] = field(default_factory=set)
    idle: int = 0


class ServerPool:
    """A bot's move comes before a hint, and no review begins while a move waits.

    The coach has processes of its own for what somebody is waiting for, and others, at the lowest priority, for the
    rest. Were those interrupted as on a desktop, steady play would never let a review finish. Even so they slow every
    play, so on a busy server none is begun.
    A process starts when there is work for it, and nothing is ever worked out in this one.
    """

    def __init__(self, processes: int | None = None) -> None:
        processes, self._lock = processes or min(cores(), MOST_PROCESSES), threading.RLock()
        self._tables = _Crew(processes, _TABLES_NICENESS, threading.Condition(self._lock))
        self._coach = _Crew(max(1, processes // 2), _COACHS_NICENESS, threading.Condition(self._lock))
        self._reviews = _Crew(max(1, processes // 2), _REVIEWS_NICENESS, threading.Condition(self._lock))
        self._unfinished: dict[Future[Any], _Request] = {}
        self._closed = self._weights_checked = False
        self._load = _Load()

    def share(self, opener: str) -> Share:
        """For one room. However many rooms somebody has opened, together they get one turn in each round."""
        return Share(self, opener)

    def enqueue(self, request: _Request) -> Future[Any]:
        crew = self._crew_for(request)
        with self._lock:
            if self._closed:
                request.result.cancel()
                return request.result
            self._unfinished[request.result] = request
            request.result.add_done_callback(self._forget)
            crew.queue.add(request.rank, request.share.opener, request)
            if len(crew.queue) > crew.idle and len(crew.threads) < crew.most:
                crew.threads.add(thread := threading.Thread(target=self._run, args=[crew], name="worker", daemon=True))
                thread.start()
            crew.called.notify()
            if request.takes_effort and not self._weights_checked:
                self._weights_checked = True
                self.share("").submit(Priority.TABLE, weights_problem).add_done_callback(_report)
        return request.result

    def close(self) -> None:
        with self._lock:
            self._closed, threads = True, self._tables.threads | self._coach.threads | self._reviews.threads
            for request in list(self._unfinished.values()):
                if request.process:
                    request.process.end()
                request.result.cancel()
            for crew in (self._tables, self._coach, self._reviews):
                crew.called.notify_all()
        for thread in threads:
            thread.join()

    def _crew_for(self, request: _Request) -> _Crew:
        if request.rank in (_HINT, Priority.TABLE):
            return self._tables
        return self._coach if request.rank in _ASKED_FOR else self._reviews

    def _forget(self, result: Future[Any]) -> None:
        with self._lock:
            request = self._unfinished.pop(result)
            self._crew_for(request).queue.discard(request.rank, request.share.opener, request)
            if request.process:
                request.process.interrupted.value = True
            for crew in (self._coach, self._reviews):
                if crew.idle and self._has_work(crew):
                    crew.called.notify()

    def _has_work(self, crew: _Crew) -> bool:
        if crew is self._tables or not crew.queue:
            return bool(crew.queue)
        return not self._tables.queue.has(Priority.TABLE) and (crew is self._coach or not self._load.is_busy)

    def _run(self, crew: _Crew) -> None:
        process = WorkerProcess(crew.niceness)
        while taken := self._take(crew):
            request, job = taken
            began = time.monotonic()
            try:
                try:
                    answer = self._do(process, request, job)
                except NoProcess:  # It may have died while idle. If this job was the cause, it fails the second time.
                    if request.result.done():
                        raise
                    _log.warning("a worker process has ended, and is replaced")
                    answer = self._do(process := WorkerProcess(crew.niceness), request, job)
                settle = partial(request.result.set_result, answer)
            except Exception as error:
                settle = partial(request.result.set_exception, error)
            if crew is self._tables:
                request.share.charge(time.monotonic() - began)
            with suppress(InvalidStateError):  # It has been cancelled.
                settle()
        process.end()

    def _take(self, crew: _Crew) -> tuple[_Request, tuple[Any, ...]] | None:
        with self._lock:
            crew.idle += 1
            while not (self._closed or self._has_work(crew)):
                was_idle = not crew.queue
                if not crew.called.wait(IDLE_SECONDS if was_idle else LOAD_OVER) and was_idle and not crew.queue:
                    break
            crew.idle -= 1
            if self._closed or not crew.queue:
                crew.threads.remove(threading.current_thread())
                return None
            request, crowd = crew.queue.take()
            return request, (*request.job, self._effort(request, crowd)) if request.takes_effort else request.job

    def _effort(self, request: _Request, crowd: int) -> float:
        """A hint is not hurried: nobody waits for it, and a review never faults one that was thought through."""
        if request.share.is_spent:
            return 0.0
        if request.rank == _HINT:
            return 1.0
        effort = min(1.0, IN_FULL_FOR_A_PROCESS * self._tables.most / crowd)
        return effort if effort >= LEAST_EFFORT and time.monotonic() - request.asked_at < LATE else 0.0

    def _do(self, process: WorkerProcess, request: _Request, job: tuple[Any, ...]) -> Any:
        with self._lock:
            request.process, process.interrupted.value = process, request.result.done()
        try:
            return process.do_apart(*job)
        finally:
            with self._lock:
                request.process = None


def _report(check: Future[Any]) -> None:
    if not check.cancelled() and (problem := check.exception() or check.result()):
        _log.warning("%s", problem)
