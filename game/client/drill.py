"""A prepared deal with every hand known, for puzzles and lessons."""

from collections.abc import Callable
from concurrent.futures import Future

from game.client.offline import OfflineTable
from game.rules import Deal, View
from game.rules.cards import Cards
from game.table.host import AUTO_LEVEL
from game.table.match import Match, Player, Terms
from game.table.messages import Action, Notice, Play


class Drill:
    """`oppose` chooses for the other seats from the whole deal, and `allows` can turn down the player's play."""

    def __init__(self, deal: Deal, me: Player, oppose: Callable[[Deal], Future[Cards]]) -> None:
        self.allows: Callable[[Cards], bool] = lambda _cards: True
        self._me, self._oppose = me, oppose
        self._table: OfflineTable | None = None
        self.start(deal)

    @property
    def deal(self) -> Deal:
        return (self._table and self._table.host.match.deal) or self._opening

    def start(self, deal: Deal) -> None:
        self.close()
        self._table, self._opening = None, deal
        match = Match(Terms(deal.rules, deals=1, counter=False), deal=deal)
        self._table = OfflineTable(match, AUTO_LEVEL, think=self._think, me=self._me)

    def send(self, action: Action) -> None:
        if self._table and isinstance(action, Play) and self.allows(action.cards):
            self._table.send(action)

    def poll(self, seconds: float) -> list[Notice]:
        return self._table.poll(seconds) if self._table else []

    def close(self) -> None:
        if self._table:
            self._table.close()

    def _think(self, _level: str, _view: View, _seed: int) -> Future[Cards]:
        return self._oppose(self.deal)
