"""A table against bots: the same host as on a LAN, joined to the player's seat without a socket."""

from game.table.host import TableHost, Think, think_here
from game.table.match import MASCOTS, Mascot, Match, Player
from game.table.messages import Action, Notice

MY_SEAT = 0
DEFAULT_PLAYER = Player(MASCOTS[0])
_BOTS: tuple[Mascot, ...] = ("fox", "panda", "rabbit", "cat")


class OfflineTable:
    """Play goes on from wherever the match stands."""

    def __init__(
        self,
        match: Match,
        level: str,
        seed: int | None = None,
        think: Think = think_here,
        me: Player = DEFAULT_PLAYER,
        seat: int = MY_SEAT,
    ) -> None:
        players = [Player(mascot, level=level) for mascot in _BOTS if mascot != me.mascot][
            : match.terms.rules.players - 1
        ]
        players.insert(seat, me)
        self._seat = seat
        self._inbox: list[Notice] = []
        self.host = TableHost(match, players, lambda _seat, notice: self._inbox.append(notice), think, seed)
        self.host.start()

    def send(self, action: Action) -> None:
        self.host.receive(self._seat, action)

    def poll(self, seconds: float) -> list[Notice]:
        self.host.tick(seconds)
        notices, self._inbox = self._inbox, []
        return notices

    def close(self) -> None:
        self.host.stop()
