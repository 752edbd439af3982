"""The hints for one turn."""

from collections import deque

from game.bots import LEVELS, hints
from game.rules import View
from game.rules.cards import Cards
from game.table.host import Think


class Advice:
    """With `think`, the strongest level's choice comes first. That choice may be the pass, `()`."""

    def __init__(self, view: View, think: Think | None) -> None:
        self._view = view
        self._best = think(LEVELS[-1], view, 0) if think else None
        self._plays: deque[Cards] = deque()

    @property
    def ready(self) -> bool:
        return self._best is None or self._best.done()

    def next(self) -> Cards:
        if not self._plays:
            best = [self._best.result()] if self._best else []
            self._plays.extend(dict.fromkeys([*best, *(tuple(sorted(play)) for play in hints(self._view))]) or [()])
        self._plays.rotate(-1)
        return self._plays[-1]

    def cancel(self) -> None:
        if self._best:
            self._best.cancel()
