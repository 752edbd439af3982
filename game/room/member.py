"""A person is not a seat."""

from dataclasses import dataclass

from game.protocol.night import Entrant
from game.protocol.room import Person
from game.protocol.table import Player
from game.protocol.values import AUTO_LEVEL, PLAIN, Face, Level, Look, Mascot


@dataclass(eq=False)
class Member:
    """One person, or with a `level` and no token one bot. `id` is public and `token` secret.

    A member who is no longer `present` keeps their name and score, and the token brings both back. One who `quit`, by
    choice or by the owner's, has to be admitted afresh; one who only lost their connection does not.

    `table` is where they hold cards, and `watching` where they look otherwise. The lower their `place_in_line`, the
    longer they have been in their seat or on the bench. A `display` is a big screen, and no player. Somebody who
    `missed` a deal was offline when it began.

    Their deals are those of `identity`: the id of the device that they first came with. `device` is the one that they
    have now, and `same_as` anybody in the ledger whom the owner has said that they are.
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
    resting: bool = False
    display: bool = False
    unseen: bool = False
    table: int | None = None
    place_in_line: int = 0
    watching: int = 0
    missed: bool = False
    offline_since: float | None = None
    character: str = ""
    identity: str = ""
    device: str = ""
    same_as: str = ""
    keeps_deals: bool = True
    look: Look = PLAIN

    @property
    def face(self) -> Face:
        return Face(self.mascot, self.name, self.character, self.look)

    @property
    def online(self) -> bool:
        return self.present and self.offline_since is None

    @property
    def is_ready(self) -> bool:
        return self.level is not None or (self.online and (self.ready or self.owner))

    @property
    def wants_a_seat(self) -> bool:
        return bool(self.token) and self.present and not (self.resting or self.display)

    @property
    def can_be_seated(self) -> bool:
        """During a match. A phone that is asleep keeps its turn, until it has once been gone on without."""
        about = self.online or ((self.phone or self.table is not None) and not self.missed)
        return self.wants_a_seat and (self.ready or self.owner) and about

    @property
    def ids(self) -> set[str]:
        """All that a ledger may know them by."""
        return {self.identity, self.device, self.same_as} - {""}

    def entrant(self) -> Entrant:
        return Entrant(
            self.mascot,
            self.name,
            look=self.look,
            person=self.identity,
            device=self.device * (self.device != self.identity),
            same_as=self.same_as,
            level=self.level,
            unseen=self.unseen,
        )

    def person(self) -> Person:
        return Person(
            self.mascot,
            self.name,
            self.character,
            self.look,
            member=self.id,
            level=self.level,
            score=self.score,
            online=self.online,
            ready=self.is_ready,
            left=not self.present,
            phone=self.phone,
            owner=self.owner,
            resting=self.resting,
            display=self.display,
            table=self.table,
        )

    def player(self, table: int, before: Player | None = None) -> Player:
        """As that table sees them, given what it saw `before`. A hand that they have left is played out for them."""
        if self.level:
            return Player(self.mascot, self.name, self.character, member=self.id, level=self.level)
        if not self.present or self.display or self.table != table:
            return Player(self.mascot, self.name, look=self.look, member=self.id, level=AUTO_LEVEL, stand_in=True)
        same = before if before and before.member == self.id and not before.level else None
        return Player(
            self.mascot,
            self.name,
            look=self.look,
            member=self.id,
            online=self.online,
            phone=self.phone,
            resting=self.resting,
            auto=bool(same and same.auto),
            stand_in=bool(same and same.stand_in and not self.online),
        )
