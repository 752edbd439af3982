"""Answering the table: one answer a turn, and the hints."""

from collections.abc import Callable

from game.client.sight import Sight
from game.protocol.actions import Action, Bet, Play
from game.protocol.notices import Advice, Event
from game.protocol.table import Choices
from game.rules.cards import Cards


class Seat:
    """Its methods take the sight that the screen shows, which may be behind the latest.

    Without `quick_hints`, the only hint is the one that the room sends after its update.
    """

    def __init__(self, send: Callable[[Action], None]) -> None:
        self.hinted, self.quick_hints = False, True
        self._send = send
        self._latest: Sight | None = None
        self._answered = -1
        self._advice: Advice | None = None
        self._hints_given = 0

    def see(self, sight: Sight) -> None:
        if self._latest is None or sight.step != self._latest.step:
            self._hints_given = 0
        if sight.event is Event.SYNCED or sight.held:  # What was sent before may never have been heard.
            self.unanswer()
        self._latest = sight

    def advise(self, advice: Advice) -> None:
        self._advice = advice

    def unanswer(self) -> None:
        self._answered = -1

    def is_asked(self, sight: Sight) -> bool:
        latest = self._latest
        return latest is not None and latest.step == sight.step != self._answered and not latest.held

    def choices(self, sight: Sight) -> Choices | None:
        """They are there while the table waits for this player to choose."""
        return self._latest.choices if self._latest and self.is_asked(sight) else None

    def bets(self, sight: Sight) -> tuple[int, ...]:
        return sight.bets if sight.seat in sight.awaited and self.is_asked(sight) else ()

    def answer(self, action: Play | Bet) -> None:
        self._answered = action.step
        self._send(action)

    def next_hint(self, sight: Sight) -> Cards | None:
        """Each sensible play in turn, the Master's first; no cards is the pass. None while the Master still thinks."""
        if (choices := self.choices(sight)) is None:
            return None
        plays = list(choices.hints if self.quick_hints else ())
        if sight.terms.master_hints and choices.offers:
            if self._advice is None or self._advice.step != sight.step:
                return None
            plays.insert(0, self._advice.cards)
        plays = list(dict.fromkeys(tuple(sorted(play)) for play in plays)) or [()]
        self.hinted, self._hints_given = True, self._hints_given + 1
        return plays[(self._hints_given - 1) % len(plays)]
