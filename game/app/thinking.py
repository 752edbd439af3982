"""Bots think in a second process: a busy Python thread would stretch the window's frames."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, Future, InvalidStateError, ProcessPoolExecutor
from contextlib import suppress

from game.bots import choose
from game.rules import View
from game.rules.cards import Cards
from game.table.host import think_here


def _follow_parent() -> None:
    """Leave no process behind, even when the game is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


class Thinker:
    """Where the second process cannot start, or dies, thinking carries on in this one."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        with suppress(OSError, NotImplementedError):
            pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_parent)
            pool.submit(int)  # Starts the process now, so that the first move does not wait for it.
            self._pool = pool

    def __call__(self, level: str, view: View, seed: int) -> Future[Cards]:
        move: Future[Cards] = Future()

        def deliver(thought: Future[Cards]) -> None:
            with suppress(InvalidStateError):  # The table no longer wants this move.
                if thought.cancelled():
                    return
                try:
                    move.set_result(choose(level, view, seed) if thought.exception() else thought.result())
                except Exception as error:
                    move.set_exception(error)

        if self._pool is not None:
            with suppress(BrokenExecutor):
                thought = self._pool.submit(choose, level, view, seed)
                thought.add_done_callback(deliver)
                move.add_done_callback(lambda _move: thought.cancel())
                return move
        return think_here(level, view, seed)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
