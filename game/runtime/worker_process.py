"""Bots, reviews and the solver think in other processes: a busy Python thread would stretch the window's frames."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing import Pipe
from typing import Any

from game.bots.interruption import unless

_LOWEST = 19
_BELOW_NORMAL_PRIORITY_CLASS, _THIS_PROCESS = 0x4000, -1


class NoProcess(Exception):
    """A worker's process could not start, or has died."""


def follow_parent() -> None:
    """For a worker process: leave Ctrl+C to the parent, and never outlive it, even when it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def _serve(jobs: Any, answers: Any, interrupted: ctypes.c_bool, niceness: int) -> None:
    follow_parent()
    if niceness and sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(_THIS_PROCESS), _BELOW_NORMAL_PRIORITY_CLASS)
    elif niceness:
        with suppress(OSError):
            is_lowest = os.nice(niceness) >= _LOWEST
            # A batch process that is given work does not take the core from the giver. And Linux wakes other processes
            # on the core of an idle-class one, and not on each other's.
            if sys.platform == "linux":
                os.sched_setscheduler(0, os.SCHED_IDLE if is_lowest else os.SCHED_BATCH, os.sched_param(0))
    with suppress(EOFError, OSError):  # The parent has gone.
        while job := jobs.recv():
            try:
                answers.send((unless(lambda: interrupted.value, *job), None))
            except Exception as error:
                answers.send((None, error))


class WorkerProcess:
    """Does one job at a time. While `interrupted` is set, a job raises `CancelledError` at its next step.

    Where the process cannot start, or dies, it is no longer `apart`.
    A `ProcessPoolExecutor` would wake its thread by empty messages, which Wine's pipes lose.
    """

    def __init__(self, niceness: int) -> None:
        self.interrupted, self.apart = ctypes.c_bool(), False
        with suppress(OSError, NotImplementedError):
            context = multiprocessing.get_context("spawn")
            self.interrupted = context.RawValue(ctypes.c_bool)
            (jobs, self._jobs), (self._answers, answers) = Pipe(duplex=False), Pipe(duplex=False)
            with jobs, answers:  # Once only the process holds these ends, its death is noticed.
                given = jobs, answers, self.interrupted, niceness
                self._process = context.Process(target=_serve, args=given, daemon=True)
                self._process.start()
            self.apart = True

    def do_apart(self, *job: Any) -> Any:
        if not self.apart:
            raise NoProcess
        try:
            self._jobs.send(job)
            result, error = self._answers.recv()
        except (EOFError, OSError):
            self.apart = False
            raise NoProcess from None
        if error:
            raise error
        return result

    def do(self, *job: Any) -> Any:
        """On the caller's thread, if there is no process."""
        with suppress(NoProcess):
            return self.do_apart(*job)
        return unless(lambda: self.interrupted.value, *job)

    def end(self) -> None:
        """On a busy machine a process that gives way would get no turn to end in by itself."""
        if self.apart:
            self._process.terminate()
