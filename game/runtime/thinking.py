"""Bots, reviews and the solver think in other processes: a busy Python thread would stretch the window's frames."""

import ctypes
import itertools
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, InvalidStateError, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from game.bots.characters import choose_as
from game.bots.interruption import unless
from game.rules import View
from game.rules.cards import Cards

T = TypeVar("T")

# Both processes share a ring of the numbers of cancelled jobs. A slot is reused this many jobs later.
_SLOTS = 256
# Not the lowest: somebody may be waiting for this work on a machine that is busy with other things.
_NICENESS, _BELOW_NORMAL_PRIORITY_CLASS, _THIS_PROCESS = 10, 0x4000, -1
_cancelled_in_parent: "ctypes.Array[ctypes.c_longlong]"


def follow_parent() -> None:
    """For a worker process: leave Ctrl+C to the parent, and never outlive it, even when it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def _give_way() -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(_THIS_PROCESS), _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)


def _start_worker(cancelled: "ctypes.Array[ctypes.c_longlong]", low_priority: bool) -> None:
    global _cancelled_in_parent
    _cancelled_in_parent = cancelled
    follow_parent()
    if low_priority:
        _give_way()


def _do_job(number: int, work: Callable[..., T], *args: Any) -> T:
    return unless(lambda: _cancelled_in_parent[number % _SLOTS] == number, work, *args)


class Thinker:
    """Where the second process cannot start, or dies, thinking carries on in a thread of this one.

    `apart` says that it has not come to that.
    """

    def __init__(self, low_priority: bool = False) -> None:
        self.apart, self._low_priority = True, low_priority
        self._pool: ProcessPoolExecutor | None = None
        self._fallback = ThreadPoolExecutor(1, "thinking")
        self._numbers = itertools.count(1)
        with suppress(OSError, NotImplementedError):
            context = multiprocessing.get_context("spawn")
            self._cancelled = context.RawArray(ctypes.c_longlong, _SLOTS)
            pool = ProcessPoolExecutor(1, context, _start_worker, (self._cancelled, low_priority))
            pool.submit(int)  # Starts the process now, so that the first move does not wait for it.
            self._pool = pool

    def __call__(self, level: str, view: View, seed: int) -> Future[Cards]:
        return self.submit(choose_as, level, view, seed)

    def submit(self, work: Callable[..., T], *args: Any) -> Future[T]:
        """Cancelling the result drops the work, or stops it at its next `stop_if_unwanted`."""
        result: Future[T] = Future()
        number = next(self._numbers)

        def think_here() -> None:
            self.apart = False
            self._fallback.submit(unless, result.cancelled, work, *args).add_done_callback(deliver)

        def deliver(thought: Future[T]) -> None:
            if thought.cancelled() or result.cancelled():
                return
            with suppress(InvalidStateError):  # Nobody wants it any more.
                if isinstance(error := thought.exception(), BrokenExecutor):
                    think_here()
                elif error:
                    result.set_exception(error)
                else:
                    result.set_result(thought.result())

        def call_off(_result: Future[T]) -> None:
            if result.cancelled():
                self._cancelled[number % _SLOTS] = number

        if self._pool:
            with suppress(BrokenExecutor):
                self._pool.submit(_do_job, number, work, *args).add_done_callback(deliver)
                result.add_done_callback(call_off)
                return result
        think_here()
        return result

    def close(self) -> None:
        """Cancel whatever is unfinished first."""
        # Python waits for its workers as it exits, and on a busy machine one of low priority gets no turn to end in.
        workers = list(self._pool._processes.values()) if self._pool and self._low_priority else []
        for pool in filter(None, (self._pool, self._fallback)):
            pool.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.terminate()
