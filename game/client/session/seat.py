"""Answering the table: one answer a turn, and the hints."""

from collections.abc import Callable, Collection

from game.client.session.table_state import TableState
from game.protocol.actions import Action, Bet, Bid, HintTaken, Play
from game.protocol.notices import Advice, Event
from game.protocol.table import Choices
from game.protocol.values import Words
from game.rules import Card
from game.rules.cards import Cards
from game.rules.tally import tally_of


class Seat:
    """Its methods take the state that the screen shows, which may be behind the latest.

    With a distant room, `line` names the connection that is up just now, if any. An answer that went on another may
    have been lost, and is sent again if the same step is still open.
    """

    def __init__(self, send: Callable[[Action], None], line: Callable[[], str] | None = None) -> None:
        self._send, self._line = send, line
        self._answer: Play | Bet | Bid | None = None
        self._sent_on = ""
        self._latest: TableState | None = None
        self._answered = -1
        self._advice: Advice | None = None
        self._hints_given = 0

    def see(self, state: TableState) -> None:
        if self._latest is None or (state.table, state.step) != (self._latest.table, self._latest.step):
            self._hints_given, self._answer = 0, None
        self._latest = state
        if self._line is None or self._answer is None:
            if state.event is Event.SYNCED or state.held:  # What was sent before may never have been heard.
                self.unanswer()
        elif self._sent_on and self._sent_on == self._line():
            if state.held:
                self.unanswer()
        elif not state.held:
            self.answer(self._answer)

    def advise(self, advice: Advice) -> None:
        self._advice = advice

    def unanswer(self) -> None:
        self._answered, self._answer = -1, None

    def is_asked(self, state: TableState) -> bool:
        latest = self._latest
        return latest is not None and latest.step == state.step != self._answered and not latest.held

    def choices(self, state: TableState) -> Choices | None:
        """They are there while the table waits for this player to choose."""
        return self._latest.choices if self._latest and self.is_asked(state) else None

    def bets(self, state: TableState) -> tuple[int, ...]:
        return state.bets if state.seat in state.awaited and self.is_asked(state) else ()

    def may_bid(self, state: TableState) -> bool:
        private = self._latest and self._latest.private
        return bool(private and private.may_bid and self.is_asked(state))

    def answer(self, action: Play | Bet | Bid) -> None:
        self._answered, self._answer, self._sent_on = action.step, action, self._line() if self._line else ""
        self._send(action)

    def next_hint(self, state: TableState) -> Cards | None:
        """Each sensible play in turn, the Master's first; no cards is the pass. None while the Master still thinks."""
        if (choices := self.choices(state)) is None:
            return None
        plays = list(choices.hints)
        if state.terms.master_hints and choices.offers:
            if self._advice is None or self._advice.step != state.step:
                return None
            plays = [self._advice.cards, *plays * (not self._advice.only)]
        plays = list(dict.fromkeys(tuple(sorted(play)) for play in plays)) or [()]
        if not self._hints_given:
            self._send(HintTaken())
        self._hints_given += 1
        return plays[(self._hints_given - 1) % len(plays)]

    def reason_for(self, state: TableState, cards: Collection[Card]) -> Words | None:
        """Why the Master would play these cards, once a hint has been asked for."""
        advice = self._advice if self._hints_given and self.choices(state) else None
        chosen = advice and advice.step == state.step and tally_of(advice.cards) == tally_of(cards)
        return advice.why if advice and chosen else None
