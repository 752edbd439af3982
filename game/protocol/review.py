"""What the coach says of one choice, and of one seat's deal."""

from typing import Literal

from game.protocol.values import Message, Part, RoomId, Words
from game.rules import Kind
from game.rules.cards import Cards

Tone = Literal["plain", "fault", "merit"]


class Reason(Part, frozen=True):
    """A sentence in each language, in stretches that a screen may colour."""

    zh: tuple[tuple[str, Tone], ...]
    en: tuple[tuple[str, Tone], ...]


class Group(Part, frozen=True):
    """Cards that go in one turn. Two hands that are compared differ in their `marked` groups."""

    kind: Kind
    cards: Cards
    marked: bool = False


class Choice(Part, frozen=True):
    """A play as it is laid down, and the `groups` that it leaves. A pass has no cards, nor has an answer to 抢关.

    `points` is the stakes that the deal is then expected to bring, and `win` the chance to go out first.
    """

    name: Words
    kind: Kind
    cards: Cards
    groups: tuple[Group, ...]
    points: float
    win: float


class Verdict(Part, frozen=True):
    """On the play of that `number`, from 1, or with 0 on the answer to 抢关. It was made from `hand`, `over` a play.

    Where a `bid` is at stake, the chance to go out matters more than the turns that are left.
    """

    number: int
    hand: Cards
    over: Cards
    stake: int
    played: Choice
    better: Choice
    why: Reason
    mistake: bool = False
    big: bool = False
    bid: bool = False

    @property
    def cost(self) -> float:
        return self.better.points - self.played.points


class Rated(Part, frozen=True):
    """What a deal did to the rating. That many of its choices were made without help, and `counted`."""

    before: int
    after: int
    counted: int


class Reviewed(Message, frozen=True, tag="reviewed"):
    """It goes only to whoever sat there, and names the `deal` or the `step` that was asked for.

    `choices` counts the turns that offered one. `skill` and `luck` add up to the table's points. It comes again if the
    deal is `rated` later. One that `failed` is empty.
    """

    choices: int
    skill: float
    luck: float
    mistakes: tuple[Verdict, ...]
    night: RoomId = ""
    deal: int = 0
    step: int = 0
    rated: Rated | None = None
    failed: bool = False
