"""What a client knows of the night: its state, and its finished deals."""

import logging
from collections.abc import Callable
from typing import NamedTuple

from game.client.session.deals import record_of
from game.protocol.actions import DEALS_AT_ONCE, AskDeals
from game.protocol.night import NightState
from game.protocol.notices import Finished
from game.protocol.values import Face
from game.rules import IllegalPlay, Malformed, Record
from game.text.language import Translate

_log = logging.getLogger(__name__)


class NightDeal(NamedTuple):
    record: Record
    players: tuple[Face, ...]
    key: str = ""


class KnownNight:
    """`deals` is by number, with nameless players named by `_`. It asks for those that ended while it was away."""

    def __init__(self, send: Callable[[AskDeals], None], _: Translate) -> None:
        self.state: NightState | None = None
        self.deals: dict[int, NightDeal] = {}
        self._send, self._translate = send, _
        self._id, self._asked_to = "", 0

    @property
    def has_every_deal(self) -> bool:
        return self.state is None or all(line.number in self.deals for line in self.state.deals if line.recorded)

    def learn(self, state: NightState) -> NightState:
        """Returns the night as it now stands."""
        self._enter(state.night)
        self.state, self._asked_to = state, 0
        numbers = {line.key: line.number for line in state.deals}  # Another history may have other numbers.
        self.deals = {numbers[deal.key]: deal for deal in self.deals.values() if deal.key in numbers}
        self._ask_for_missing()
        return state

    def add(self, finished: Finished) -> NightDeal | None:
        """None for a deal that breaks its rules."""
        deal = None
        try:
            record = record_of(self._translate, finished.terms, finished.players, finished.board, finished.hands)
            _settled = record.settlement
        except (Malformed, IllegalPlay):
            _log.warning("night %s has a deal that breaks its rules", finished.night)
        else:
            self._enter(finished.night)
            deal = self.deals[finished.number] = NightDeal(record, finished.players, finished.key)
        if finished.number == self._asked_to:
            self._ask_for_missing(after=finished.number)
        return deal

    def forget_deals(self) -> None:
        """So that they are all sent again."""
        self.deals, self._asked_to = {}, 0

    def _enter(self, night: str) -> None:
        if night != self._id:
            self._id, self.deals = night, {}

    def _ask_for_missing(self, after: int = 0) -> None:
        """It asks for the next few when these have come."""
        recorded = [line.number for line in self.state.deals[after:] if line.recorded] if self.state else []
        first = next((place for place, number in enumerate(recorded) if number not in self.deals), None)
        if first is not None:
            self._asked_to = recorded[first : first + DEALS_AT_ONCE][-1]
            self._send(AskDeals(recorded[first], DEALS_AT_ONCE))
