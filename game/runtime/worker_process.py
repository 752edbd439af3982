"""Bots, reviews and the solver think in other processes: a busy Python thread would stretch the window's frames."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import Any

from game.bots.interruption import unless

# Not the lowest: somebody may be waiting for this work on a machine that is busy with other things.
_NICENESS, _BELOW_NORMAL_PRIORITY_CLASS, _THIS_PROCESS = 10, 0x4000, -1
_interrupted_by_parent: ctypes.c_bool


def follow_parent() -> None:
    """For a worker process: leave Ctrl+C to the parent, and never outlive it, even when it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def _start(interrupted: ctypes.c_bool, gives_way: bool) -> None:
    global _interrupted_by_parent
    _interrupted_by_parent = interrupted
    follow_parent()
    if gives_way and sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(_THIS_PROCESS), _BELOW_NORMAL_PRIORITY_CLASS)
    elif gives_way:
        with suppress(OSError):
            os.nice(_NICENESS)


def _do(*job: Any) -> Any:
    return unless(lambda: _interrupted_by_parent.value, *job)


class WorkerProcess:
    """Does one job at a time. While `interrupted` is set, a job raises `CancelledError` at its next step.

    Where the process cannot start, or dies, jobs are done on the caller's thread, and it is no longer `apart`.
    """

    def __init__(self, gives_way: bool) -> None:
        self.interrupted, self.apart = ctypes.c_bool(), False
        with suppress(OSError, NotImplementedError):
            context = multiprocessing.get_context("spawn")
            self.interrupted = context.RawValue(ctypes.c_bool)
            self._pool = ProcessPoolExecutor(1, context, _start, (self.interrupted, gives_way))
            self._pool.submit(int)  # Only this starts the process, and shows whether it can.
            self._processes, self.apart = list(self._pool._processes.values()), True

    def do(self, *job: Any) -> Any:
        if self.apart:
            with suppress(BrokenExecutor):
                return self._pool.submit(_do, *job).result()
            self.apart = False
        return unless(lambda: self.interrupted.value, *job)

    def end(self) -> None:
        """Python waits for its workers as it exits, and on a busy machine one that gives way gets no turn to end in."""
        for process in self._processes if self.apart else ():
            process.terminate()
