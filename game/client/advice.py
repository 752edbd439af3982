"""The hints for one turn."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from game.rules.cards import Cards


class Advice:
    """`best` comes first, once it has been thought out. It may be the pass, `()`."""

    def __init__(self, best: Future[Cards] | None, others: Callable[[], Sequence[Cards]] = list) -> None:
        self._best, self._others = best, others
        self._plays: deque[Cards] = deque()

    @property
    def ready(self) -> bool:
        return self._best is None or self._best.done()

    def next(self) -> Cards:
        if not self._plays:
            plays = [*([self._best.result()] if self._best else []), *self._others()]
            self._plays.extend(dict.fromkeys(tuple(sorted(play)) for play in plays) or [()])
        self._plays.rotate(-1)
        return self._plays[-1]

    def cancel(self) -> None:
        if self._best:
            self._best.cancel()
