"""A match against bots: the same host as on a LAN, joined to the player's seat without a socket."""

from game.rules import Deal
from game.table.host import TableHost, Think, think_here
from game.table.match import MASCOTS, Mascot, Match, Player, Terms
from game.table.messages import Action, Notice

MY_SEAT = 0
DEFAULT_PLAYER = Player(MASCOTS[0])
_BOTS: tuple[Mascot, ...] = ("fox", "panda", "rabbit", "cat")


class OfflineTable:
    def __init__(
        self,
        terms: Terms,
        level: str,
        seed: int | None = None,
        think: Think = think_here,
        me: Player = DEFAULT_PLAYER,
        deal: Deal | None = None,
    ) -> None:
        """With `deal`, play goes on from that position."""
        bots = [Player(mascot, level=level) for mascot in _BOTS if mascot != me.mascot]
        players = [me, *bots[: terms.rules.players - 1]]
        self._inbox: list[Notice] = []
        self.host = TableHost(
            Match(terms, deal=deal), players, lambda _seat, notice: self._inbox.append(notice), think, seed
        )
        self.host.start()

    def send(self, action: Action) -> None:
        self.host.receive(MY_SEAT, action)

    def poll(self, seconds: float) -> list[Notice]:
        self.host.tick(seconds)
        notices, self._inbox = self._inbox, []
        return notices

    def close(self) -> None:
        self.host.stop()
