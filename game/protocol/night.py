"""A card night as it is shown: every finished deal, and what follows from them."""

from itertools import zip_longest
from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from game.protocol.values import Face, Format, Level, Message, Part, PersonId, RoomId, Words

AwardKind = Literal["bombs", "liabilities", "shutouts", "luck", "skill"]
Mark = Annotated[str, msgspec.Meta(max_length=24)]


class DealLine(Part, frozen=True):
    """The night's deal of that `number`, from 1, by seat. `deal` counts its table's match, and `round` all matches.

    `bombs` lists the seat of each. Under `duplicate`, `edges` is each seat's points less the mean of all who
    held that hand. A deal that is not `recorded` was played by a release that kept only its points.
    `skills` is empty until the coach has been through it, and has None for a bot.

    `key` is the same in every history of the night, where `number` and `members` may differ. By its `seal`, the room
    that scored it knows it again.
    """

    number: int
    round: int
    deal: int
    table: int
    members: tuple[int, ...]
    points: tuple[int, ...]
    winner: int
    bombs: tuple[int, ...] = ()
    shut_out: tuple[int, ...] = ()
    liable: int | None = None
    edges: tuple[float, ...] = ()
    recorded: bool = True
    skills: tuple[float | None, ...] = ()
    key: Mark = ""
    seal: Mark = ""


class Entrant(Face, frozen=True, kw_only=True):
    """Who somebody is, in any room and any ledger.

    `device` is given where they now play from another than their own, and `same_as` where the host has said that they
    are that person of the ledger.
    """

    person: PersonId = ""
    device: PersonId = ""
    same_as: PersonId = ""
    level: Level | None = None
    unseen: bool = False


class Standing(Entrant, frozen=True, kw_only=True):
    """One member's night. `score` is the sum of their edges, and where it is given they are ranked by it.

    Tied people share a `rank`. It is 0 for a bot, and for somebody who has played no deal. Once a knockout is over it
    is their place there instead, which a bot has too. The Masters of a duplicate's second table are `unseen`, and no
    screen lists them. `skill` and `luck` add up to `points`, and are left out unless all of the member's deals have
    been reviewed.
    """

    member: int
    rank: int
    points: int
    deals: int = 0
    wins: int = 0
    bombs: int = 0
    shutouts: int = 0
    liabilities: int = 0
    score: float | None = None
    skill: float | None = None
    luck: float | None = None
    left: bool = False


class Award(Part, frozen=True):
    kind: AwardKind
    member: int
    count: int


class Transfer(Part, frozen=True):
    payer: int
    payee: int
    points: int


class NightState(Message, frozen=True, tag="night"):
    """Sent whenever it changes. The first on a connection is whole. Later ones have only the `deals` that are new or
    changed, each of which takes the place that its number gives among the `kept` that the client already has.

    `night` stays the same if another host takes the night over. `caption` names the rules, the stake and the format.
    Every table has `played` that many of the match's deals, and once all of them it is `finished`. While the coach is
    `reviewing`, nobody has luck or skill.
    """

    night: RoomId
    format: Format
    caption: Words
    standings: tuple[Standing, ...] = ()
    deals: tuple[DealLine, ...] = ()
    awards: tuple[Award, ...] = ()
    transfers: tuple[Transfer, ...] = ()
    played: int = 0
    finished: bool = False
    reviewing: bool = False
    kept: int = 0

    @property
    def listed(self) -> list[Standing]:
        return [standing for standing in self.standings if not standing.unseen]

    def since(self, told: "NightState | None") -> "NightState":
        """For a client that was last sent that one."""
        if told is None or told.night != self.night:
            return self
        pairs = zip_longest(self.deals, told.deals)
        return replace(self, deals=tuple(new for new, old in pairs if new is not old), kept=len(told.deals))

    def after(self, known: "NightState | None") -> "NightState":
        """The whole night, from this message and the whole night before it."""
        deals = list(known.deals[: self.kept] if known else ())
        for line in self.deals:
            deals[line.number - 1 : line.number] = [line]
        return replace(self, deals=tuple(deals), kept=0)

    def standing(self, member: int) -> Standing:
        return next(standing for standing in self.standings if standing.member == member)
