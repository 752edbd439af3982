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

    `points` is the stakes that the deal is then expected to bring, and `win` the chance to go out first. The `note` is
    a few words to stand under the cards, and the `outlook` gives the figures in a sentence.
    """

    name: Words
    kind: Kind
    cards: Cards
    groups: tuple[Group, ...]
    points: float
    win: float
    note: Words | None = None
    outlook: Words | None = None


class Step(Part, frozen=True):
    """One of the plays of a sure win, with a few words on why it holds."""

    kind: Kind
    cards: Cards
    note: Words


class DefenceTurn(Part, frozen=True):
    """One turn of a sure win against the best defence. The others' cards are imagined, from those that were unseen."""

    seat: int
    kind: Kind
    cards: Cards
    note: Words


class Proof(Part, frozen=True):
    """The seat `passed` at the play of that `number`, which shows what it `lacks`. The verdict may rest on it."""

    seat: int
    number: int
    passed: Words
    lacks: Reason
    decides: bool = False


class Counting(Part, frozen=True):
    """How many of each rank were `unseen`, from the 3 up, and the ranks among them that are `lit` since they decide."""

    unseen: tuple[int, ...]
    lit: tuple[int, ...]
    proofs: tuple[Proof, ...]


class Verdict(Part, frozen=True):
    """On the play of that `number`, from 1, or with 0 on the answer to 抢关. It was made from `hand`, `over` a play.

    Where a `bid` is at stake, the chance to go out matters more than the turns that are left. `counts` has each seat's
    cards before the play, and `label` names the kind of mistake, or a 妙手. `as_good` names the better play's equals.

    Where a win was certain, the `line` has its plays from the better one on, and the `defence` every seat's turns.
    There is `counting` where the choice turned on the unseen cards.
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
    brilliant: bool = False
    seat: int = 0
    counts: tuple[int, ...] = ()
    label: Words | None = None
    as_good: tuple[Words, ...] = ()
    line: tuple[Step, ...] = ()
    defence: tuple[DefenceTurn, ...] = ()
    counting: Counting | None = None

    @property
    def cost(self) -> float:
        return self.better.points - self.played.points


class Placement(Part, frozen=True):
    """No rating is shown until that many `deals` are `done`."""

    done: int
    deals: int


class Rated(Part, frozen=True):
    """What a deal did to the career. That many of its choices were made without help, and `counted`.

    There is no rating `before` or `after` it during `placement`. The `streak` is of flawless deals.
    """

    before: int | None
    after: int | None
    counted: int
    text: Words
    placement: Placement | None = None
    streak: int = 0


class Reviewed(Message, frozen=True, tag="reviewed"):
    """It goes only to whoever sat there, and names the `deal` or the `step` that was asked for.

    `choices` counts the turns that offered one, and `own_choices` those made without help. Only these can be
    `brilliants`, or `best_plays`, at which nothing was better. A `flawless` deal had no mistake and no help.

    `skill` and `luck` add up to the table's points. It comes again if the deal is `rated` later. One that `failed` is
    empty. The choices that were `left_out` are those that 托管 or the clock made. They count in no figure but the luck.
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
    brilliants: tuple[Verdict, ...] = ()
    best_plays: int = 0
    left_out: tuple[int, ...] = ()
    own_choices: int = 0
    flawless: bool = False
