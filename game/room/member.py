"""A person is not a seat."""

from dataclasses import dataclass

from game.protocol.room import Person
from game.protocol.table import Player
from game.protocol.values import AUTO_LEVEL, Level, Mascot


@dataclass(eq=False)
class Member:
    """One person, or with a `level` and no token one bot. `id` is public and `token` secret.

    A member who is no longer `present` keeps their name and score, and the token brings both back. One who `quit`, by
    choice or by the owner's, has to be admitted afresh; one who only lost their connection does not.
    """

    id: int
    mascot: Mascot
    name: str = ""
    token: str = ""
    level: Level | None = None
    score: int = 0
    deals: int = 0
    owner: bool = False
    ready: bool = False
    screen: bool = True
    present: bool = True
    quit: bool = False
    phone: bool = False
    offline_since: float | None = None

    @property
    def online(self) -> bool:
        return self.present and self.offline_since is None

    @property
    def is_ready(self) -> bool:
        return self.level is not None or (self.online and (self.ready or self.owner))

    def person(self) -> Person:
        return Person(
            self.mascot,
            self.name,
            member=self.id,
            level=self.level,
            score=self.score,
            online=self.online,
            ready=self.is_ready,
            left=not self.present,
            phone=self.phone,
        )

    def player(self, before: Player | None = None) -> Player:
        """As a table sees them, given what it saw `before`. A leaver's hand is played out for them."""
        if not self.present:
            return Player(self.mascot, self.name, member=self.id, level=AUTO_LEVEL, stand_in=True)
        same = before if before and before.member == self.id else None
        return Player(
            self.mascot,
            self.name,
            member=self.id,
            level=self.level,
            online=self.online,
            phone=self.phone,
            auto=bool(same and same.auto),
            stand_in=bool(same and same.stand_in and not self.online),
        )
