"""A table as it is shown: the part that everyone sees, and the part for one seat."""

from enum import StrEnum
from typing import Literal

from game.protocol.values import Face, Level, Part, Words
from game.rules import Card, Kind
from game.rules.cards import Cards
from game.rules.specials import Special


class Phase(StrEnum):
    BETTING = "betting"
    BIDDING = "bidding"
    PLAYING = "playing"
    SETTLED = "settled"

    @property
    def has_hands(self) -> bool:
        """Whether a deal is under way."""
        return self in (Phase.BIDDING, Phase.PLAYING)


class Player(Face, frozen=True, kw_only=True):
    """A member in a seat. `level` is set for a bot, `auto` is 托管, and `stand_in` a bot that plays for them."""

    member: int
    level: Level | None = None
    online: bool = True
    auto: bool = False
    stand_in: bool = False
    phone: bool = False
    resting: bool = False


class Turn(Part, frozen=True):
    """The cards are in the order in which they are laid down."""

    seat: int
    kind: Kind
    cards: Cards = ()


class Board(Part, frozen=True):
    """`turn` is missing once the deal is over. `beat` is the place in `history` of the play to beat.

    While bids are asked for, `turn` is the seat that is asked. `declined` lists those who have said 不抢, in order,
    from the seat that would lead. A `bidder` has said 抢. Once the deal is over, `auto` has by seat the turns that 托管
    or the clock took, if there were any: plays from 1, and 0 for the answer to 抢关.
    """

    counts: tuple[int, ...]
    side_bets: tuple[int, ...]
    history: tuple[Turn, ...]
    turn: int | None = None
    beat: int | None = None
    opening: Card | None = None
    declined: tuple[int, ...] = ()
    bidder: int | None = None
    auto: tuple[tuple[int, ...], ...] = ()

    @property
    def to_beat(self) -> Turn | None:
        return None if self.beat is None else self.history[self.beat]


class Item(Part, frozen=True):
    label: Words
    points: int
    kind: Literal["cards", "spring", "bombs", "special"] = "cards"


class Shown(Part, frozen=True):
    """A special hand (名堂) that the seat was dealt."""

    seat: int
    special: Special
    name: Words


class Outcome(Part, frozen=True):
    """A finished deal: what each seat was left with, and its points as `items` that add up to them.

    `sums` is the whole arithmetic, a line a step.
    """

    winner: int
    points: tuple[int, ...]
    hands: tuple[Cards, ...]
    items: tuple[tuple[Item, ...], ...]
    sums: tuple[Words, ...]
    shut_out: tuple[int, ...] = ()
    liable: int | None = None
    spring: bool = False
    specials: tuple[Shown, ...] = ()


class Public(Part, frozen=True):
    """`number` counts the match's deals from 1. `totals` is each player's score tonight, with the bomb cash so far.
    In a knockout it is their seat's in that round.

    `awaited` lists the seats whose bet or go-ahead is missing, and `bets` what may be bet. `clock` is the seconds left
    to act, where there is a limit. While the table is `held`, nothing moves. A `veiled` one shows only its progress,
    because other tables still play the same hands. While bids are asked for, `bid_stakes` says what one wins or loses.
    """

    step: int
    phase: Phase
    number: int
    players: tuple[Player, ...]
    totals: tuple[int, ...]
    awaited: tuple[int, ...] = ()
    bets: tuple[int, ...] = ()
    board: Board | None = None
    outcome: Outcome | None = None
    finished: bool = False
    clock: float | None = None
    held: bool = False
    veiled: bool = False
    bid_stakes: Words | None = None


class Offer(Part, frozen=True):
    """Plays that share a body, in ranks: `999` with the kickers `34` or `35`. A `risky` one could cost 包赔.

    When following, `price` numbers the offers from the cheapest, which is 0.
    """

    kind: Kind
    body: str
    kickers: tuple[str, ...] = ()
    risky: bool = False
    price: int = 0


class Choices(Part, frozen=True):
    """Every legal play, in the order in which picking prefers them. With no offer, nothing in the hand beats.

    `goes_out` says that the whole hand is one play, which loses nothing by going by itself.
    """

    offers: tuple[Offer, ...]
    hints: tuple[Cards, ...] = ()
    may_pass: bool = False
    risky_pass: bool = False
    goes_out: bool = False


class Private(Part, frozen=True):
    """`groups` is the hand as 理牌 lays it out, and `unseen` counts each rank from the 3 to the 2.

    `choices` is there while the table waits for this seat to choose. `shapes` is what the hand could lead with, so that
    a selection can be named at any time; it is left out when the offers say the same. A `lent` hand is somebody else's,
    who has chosen to show it. A `covered` one is face down until its first turn, and none of it is sent. `may_bid` is
    set while the table waits for this seat's 抢 or 不抢.
    """

    seat: int
    hand: Cards = ()
    groups: tuple[Cards, ...] = ()
    unseen: tuple[int, ...] = ()
    shapes: tuple[Offer, ...] = ()
    choices: Choices | None = None
    lent: bool = False
    covered: bool = False
    may_bid: bool = False
