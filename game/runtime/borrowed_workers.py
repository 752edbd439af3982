"""A pool's workers, as one of its many users sees them."""

from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from threading import RLock
from typing import Any, Protocol, TypeVar

from game.rules import View
from game.rules.cards import Cards
from game.runtime.workers import Priority

T = TypeVar("T")


class Lender(Protocol):
    def think(self, level: str, view: View, seed: int) -> Future[Cards]: ...

    def submit(self, priority: Priority, work: Callable[..., T], *args: Any) -> Future[T]: ...


class BorrowedWorkers:
    """`on_ready` follows each answer, on any thread. Once `close` has returned, no answer is acted on."""

    apart = True

    def __init__(self, lender: Lender, on_ready: Callable[[], None]) -> None:
        self._lender, self._on_ready = lender, on_ready
        self._unfinished: set[Future[Any]] = set()
        self._answering, self._closed = RLock(), False

    def think(self, level: str, view: View, seed: int) -> Future[Cards]:
        return self._follow(self._lender.think(level, view, seed), lambda _cards: None)

    def submit(
        self, priority: Priority, work: Callable[..., T], *args: Any, then: Callable[[T], object] = lambda _answer: None
    ) -> Future[T]:
        return self._follow(self._lender.submit(priority, work, *args), then)

    def close(self) -> None:
        with self._answering:
            self._closed = True
        for result in list(self._unfinished):
            result.cancel()

    def _follow(self, work: Future[T], then: Callable[[T], object]) -> Future[T]:
        def answer(_work: Future[T]) -> None:
            if work.cancelled():
                result.cancel()
                return
            with self._answering, suppress(InvalidStateError):  # It has been cancelled.
                if not self._closed:
                    try:
                        then(work.result())
                    except Exception as error:
                        result.set_exception(error)
                    else:
                        result.set_result(work.result())
            self._on_ready()

        def forget(_result: Future[T]) -> None:
            self._unfinished.discard(result)
            work.cancel()

        result: Future[T] = Future()
        self._unfinished.add(result)
        result.add_done_callback(forget)
        work.add_done_callback(answer)
        return result
