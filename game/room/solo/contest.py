"""A table whose deals are settled beforehand, and at which every play is the player's own."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from random import Random

from msgspec.structs import replace

from game.protocol.actions import Action, Auto, Ready
from game.protocol.values import Face, Level
from game.room.solo.room import SoloRoom
from game.rules import Deal, View
from game.rules.cards import Cards
from game.table.match import Match

ContestThink = Callable[[int, View], Future[Cards]]
"""An opponent's play or bid in the deal of that number, from 0."""


class PreparedMatch(Match, frozen=True, kw_only=True):
    starts: tuple[Deal, ...]

    def dealt(self, rng: Random, side_bets: tuple[int, ...], leader: int | None, hands: list[Cards] | None) -> Match:
        declined = 0 if self.terms.rules.shutout_bid else None
        return replace(self, deal=self.starts[len(self.scores)], declined=declined, auto=())


class ContestRoom(SoloRoom):
    def __init__(
        self, match: PreparedMatch, me: Face, seat: int, others: Sequence[Face], level: Level, think: ContestThink
    ) -> None:
        self._number, self._opponent = len(match.scores), think
        super().__init__(match, me, self._choose, others, seat, level)

    def send(self, action: Action) -> None:
        """There is no 托管, and no second round."""
        match = self.table.match
        if not (isinstance(action, Auto) or (isinstance(action, Ready) and match.finished)):
            self._number = len(match.scores)
            super().send(action)

    def _choose(self, _level: str, view: View, _seed: int) -> Future[Cards]:
        """It may be asked before the room has its table."""
        return self._opponent(self._number, view)
