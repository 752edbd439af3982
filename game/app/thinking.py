"""Bots, reviews and the solver think in a second process: a busy Python thread would stretch the window's frames."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, InvalidStateError, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from game.bots import choose
from game.rules import View
from game.rules.cards import Cards

T = TypeVar("T")


def _follow_parent() -> None:
    """Leave no process behind, even when the game is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


class Thinker:
    """Where the second process cannot start, or dies, thinking carries on in a thread of this one."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._fallback = ThreadPoolExecutor(1, "thinking")
        with suppress(OSError, NotImplementedError):
            pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_parent)
            pool.submit(int)  # Starts the process now, so that the first move does not wait for it.
            self._pool = pool

    def __call__(self, level: str, view: View, seed: int) -> Future[Cards]:
        return self.submit(choose, level, view, seed)

    def submit(self, work: Callable[..., T], *args: Any) -> Future[T]:
        """Cancelling the result drops the work, unless it has begun."""
        result: Future[T] = Future()

        def deliver(thought: Future[T]) -> None:
            if thought.cancelled():
                return
            with suppress(InvalidStateError):  # Nobody wants it any more.
                if isinstance(error := thought.exception(), BrokenExecutor):
                    self._fallback.submit(work, *args).add_done_callback(deliver)
                elif error:
                    result.set_exception(error)
                else:
                    result.set_result(thought.result())

        try:
            thought = (self._pool or self._fallback).submit(work, *args)
        except BrokenExecutor:
            thought = self._fallback.submit(work, *args)
        thought.add_done_callback(deliver)
        result.add_done_callback(lambda _result: thought.cancel())
        return result

    def close(self) -> None:
        for pool in filter(None, (self._pool, self._fallback)):
            pool.shutdown(wait=False, cancel_futures=True)
