"""The moves that a table makes by itself, and the Master's hint for a person who has to choose."""

import random
from collections import defaultdict, deque
from collections.abc import Callable
from concurrent.futures import Future

from game.bots import hints
from game.bots.characters import choose_as
from game.coach.fallible import attempt
from game.protocol.table import Player
from game.protocol.values import AUTO_LEVEL, LEVELS, Words
from game.rules import Combo, IllegalPlay, View
from game.rules.bidding import BidView
from game.rules.cards import Cards
from game.table import pace
from game.text.coach_words import hint_reason
from game.text.language import in_both

REMEMBERED_PASSES = 12
HINT_SEED = 0
"""The review uses it too, so that it never faults a play that was hinted."""
_NO_REASON = Words("", "")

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


def move_from(thought: Future[Cards], view: View) -> Cards:
    """A legal play, whatever came of the thinking."""
    cards = attempt("a bot's move", lambda: _legal(thought.result(), view))
    return _plain_play(view) if cards is None else cards


def bid_from(thought: Future[Cards]) -> bool:
    return bool(attempt("a bot's bid", thought.result))


def hint_from(thought: Future[Cards], view: View) -> tuple[Cards, Words]:
    """The cards, and what speaks for them. No cards where a pass is not allowed says that no play wins."""
    cards = attempt("a hint", lambda: thought.result() and _legal(thought.result(), view))
    if cards is None:
        return _plain_play(view), _NO_REASON
    if not isinstance(view.judge(cards), Combo):
        return cards, _NO_REASON
    return cards, attempt("a hint's reason", in_both, hint_reason, view, cards) or _NO_REASON


def _legal(cards: Cards, view: View) -> Cards:
    if not isinstance(verdict := view.judge(cards), Combo):
        raise IllegalPlay(verdict, view, cards)
    return cards


def _plain_play(view: View) -> Cards:
    return (attempt("the quick hints", hints, view) or view.legal_plays())[0]


class Mover:
    """After `plan`, `move` is what the table will play once `delay` has passed, and `hint` what the Master advises.

    A move that is `chosen` is a bot's, and no forced pass.
    """

    def __init__(self, think: Think, chance: random.Random) -> None:
        self.move: Future[Cards] | None = None
        self.hint: Future[Cards] | None = None
        self.delay, self.chosen = 0.0, False
        self._think, self._chance = think, chance
        self._chosen_passes = defaultdict[int, deque[float]](lambda: deque(maxlen=REMEMBERED_PASSES))

    def plan(self, view: View, player: Player, seed: int, with_hint: bool, among_people: bool) -> None:
        """Bots read nothing into a pause, so a forced pass is disguised only `among_people`."""
        self.stop()
        level = AUTO_LEVEL if player.auto or player.stand_in else player.character or player.level
        if view.stuck and view.rules.must_play:
            self.move, self.delay = decided(()), pace.FORCED_PASS
        elif level is not None:
            self.move, self.delay = self._ask(level, view, seed), pace.bot_delay(view.board, self._chance)
            self.chosen = True
        elif view.stuck and player.online and not among_people:
            self.move, self.delay = decided(()), pace.FORCED_PASS
        elif view.stuck and player.online:
            self.move, self.delay = decided(()), pace.disguised_pass(self._chosen_passes[player.member], self._chance)
        elif with_hint and not view.stuck:
            self.hint = self._ask(LEVELS[-1], view, HINT_SEED)

    def plan_bid(self, view: BidView, player: Player, seed: int) -> None:
        """Only a bot that plays for itself ever bids. `move` then has cards."""
        self.stop()
        level = None if player.stand_in else player.character or player.level
        if level or player.auto or player.stand_in:
            thought = level and attempt("thinking", self._think, level, view, seed)
            self.move, self.delay = thought or decided(()), pace.bot_delay(view.board, self._chance)
            self.chosen = True

    def note_chosen_pass(self, player: Player, seconds: float) -> None:
        self._chosen_passes[player.member].append(seconds)

    def stop(self) -> None:
        for thinking in filter(None, (self.move, self.hint)):
            thinking.cancel()
        self.move, self.hint, self.chosen = None, None, False

    def _ask(self, level: str, view: View, seed: int) -> Future[Cards]:
        return attempt("thinking", self._think, level, view, seed) or decided(_plain_play(view))
