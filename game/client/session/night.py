"""What a client knows of the night: its state, and its finished deals."""

import logging
from collections.abc import Callable
from typing import NamedTuple

from game.protocol.actions import DEALS_AT_ONCE, AskDeals
from game.protocol.night import DealLine, NightState
from game.protocol.notices import Finished
from game.protocol.values import Face
from game.rules import IllegalPlay, Malformed, Record
from game.table.records import record_of
from game.text.language import Translate

_log = logging.getLogger(__name__)


class NightDeal(NamedTuple):
    record: Record
    players: tuple[Face, ...]
    key: str = ""


class KnownNight:
    """`deals` is by number, with nameless players named by `_`. It asks for those that ended while it was away.

    The room cannot read the records of those that are `damaged`.
    """

    def __init__(self, send: Callable[[AskDeals], None], _: Translate) -> None:
        self.state: NightState | None = None
        self.deals: dict[int, NightDeal] = {}
        self.damaged: set[int] = set()
        self._send, self._translate = send, _
        self._id, self._asked_to = "", 0
        self._complete_to, self._played = 0, set[int]()

    @property
    def has_every_deal(self) -> bool:
        return not self._from_first_missing()

    def learn(self, news: NightState) -> NightState | None:
        """Returns the night as it now stands, or None for news that does not fit what came before."""
        known = self.state if news.kept and self.state and self.state.night == news.night else None
        played = set(self._played if known else ()).union(*(line.members for line in news.deals))
        if news.kept != len(known.deals if known else ()) or played - {each.member for each in news.standings}:
            _log.warning("news of night %s does not fit its earlier deals", news.night)
            return None
        self._enter(news.night)
        self.state, self._played, self._asked_to = news.after(known), played, 0
        if known is None:
            numbers = {line.key: line.number for line in news.deals}  # Another history may have other numbers.
            self.deals = {numbers[deal.key]: deal for deal in self.deals.values() if deal.key in numbers}
            self._complete_to = 0
        self._ask_for_missing()
        return self.state

    def add(self, finished: Finished) -> NightDeal | None:
        """None for a deal that breaks its rules."""
        deal = None
        try:
            record = record_of(self._translate, finished.terms, finished.players, finished.board, finished.hands)
        except (Malformed, IllegalPlay):
            _log.warning("night %s has a deal that breaks its rules", finished.night)
        else:
            self._enter(finished.night)
            deal = self.deals[finished.number] = NightDeal(record, finished.players, finished.key)
        self._heard_of(finished.number, deal is None)
        return deal

    def note_damaged(self, number: int) -> None:
        self._heard_of(number, damaged=True)

    def forget_deals(self) -> None:
        """So that they are all sent again."""
        self.deals, self._asked_to, self._complete_to = {}, 0, 0

    def _heard_of(self, number: int, damaged: bool) -> None:
        if damaged:
            self.damaged.add(number)
        if number == self._asked_to:
            self._ask_for_missing(after=number)

    def _enter(self, night: str) -> None:
        if night != self._id:
            self._id, self.deals, self.damaged, self._complete_to = night, {}, set(), 0

    def _from_first_missing(self) -> tuple[DealLine, ...]:
        lines = self.state.deals if self.state else ()
        for line in lines[self._complete_to :]:
            if line.recorded and line.number not in self.deals:
                break
            self._complete_to += 1
        return lines[self._complete_to :]

    def _ask_for_missing(self, after: int = 0) -> None:
        """It asks for the next few when these have come."""
        recorded = [line.number for line in self._from_first_missing() if line.recorded and line.number > after]
        first = next((place for place, number in enumerate(recorded) if number not in self.deals), None)
        if first is not None:
            self._asked_to = recorded[first : first + DEALS_AT_ONCE][-1]
            self._send(AskDeals(recorded[first], DEALS_AT_ONCE))
