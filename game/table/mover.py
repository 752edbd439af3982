"""The moves that a table makes by itself, and the Master's hint for a person who has to choose."""

import random
from collections import defaultdict, deque
from collections.abc import Callable
from concurrent.futures import Future

from game.bots.characters import choose_as
from game.protocol.table import Player
from game.protocol.values import AUTO_LEVEL, LEVELS
from game.rules import View
from game.rules.cards import Cards
from game.table import pace

REMEMBERED_PASSES = 12
HINT_SEED = 0
"""The review uses it too, so that it never faults a play that was hinted."""

Think = Callable[[str, View, int], Future[Cards]]
"""It is given a level, or the key of a character."""


def decided(cards: Cards) -> Future[Cards]:
    future: Future[Cards] = Future()
    future.set_result(cards)
    return future


def think_here(level: str, view: View, seed: int) -> Future[Cards]:
    return decided(choose_as(level, view, seed))


def has_to_choose(view: View, player: Player) -> bool:
    """Whether the person in the seat is asked. Where passing is free they are, even if nothing beats."""
    return view.my_turn and not (player.level or player.auto or (view.rules.must_play and view.stuck))


class Mover:
    """After `plan`, `move` is what the table will play once `delay` has passed, and `hint` what the Master advises."""

    def __init__(self, think: Think, chance: random.Random) -> None:
        self.move: Future[Cards] | None = None
        self.hint: Future[Cards] | None = None
        self.delay = 0.0
        self._think, self._chance = think, chance
        self._chosen_passes = defaultdict[int, deque[float]](lambda: deque(maxlen=REMEMBERED_PASSES))

    def plan(self, view: View, player: Player, seed: int, with_hint: bool, among_people: bool) -> None:
        """Bots read nothing into a pause, so a forced pass is disguised only `among_people`."""
        self.stop()
        level = AUTO_LEVEL if player.auto or player.stand_in else player.character or player.level
        if view.stuck and view.rules.must_play:
            self.move, self.delay = decided(()), pace.FORCED_PASS
        elif level is not None:
            self.move, self.delay = self._think(level, view, seed), pace.bot_delay(view.board, self._chance)
        elif view.stuck and player.online and not among_people:
            self.move, self.delay = decided(()), pace.FORCED_PASS
        elif view.stuck and player.online:
            self.move, self.delay = decided(()), pace.disguised_pass(self._chosen_passes[player.member], self._chance)
        elif with_hint and not view.stuck:
            self.hint = self._think(LEVELS[-1], view, HINT_SEED)

    def note_chosen_pass(self, player: Player, seconds: float) -> None:
        self._chosen_passes[player.member].append(seconds)

    def stop(self) -> None:
        for thinking in filter(None, (self.move, self.hint)):
            thinking.cancel()
        self.move = self.hint = None
