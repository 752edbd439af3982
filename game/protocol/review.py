"""One seat's review of one of the night's deals, in the simple form that a phone shows. Points are the table's."""

from game.protocol.values import Message, Part, RoomId, Words
from game.rules.cards import Cards


class Slip(Part, frozen=True):
    """A mistake at the play of that `number`, from 1. No cards are the pass, or for `over` a lead.

    Number 0 is the answer to 抢关. There `played` and `better` are the whole hand for 抢, and no cards for 不抢.
    """

    number: int
    hand: Cards
    over: Cards
    played: Cards
    better: Cards
    cost: float
    big: bool
    why: Words


class Reviewed(Message, frozen=True, tag="reviewed"):
    """It goes only to whoever sat there. `choices` counts the turns that offered one. One that `failed` is empty."""

    night: RoomId
    deal: int
    choices: int
    skill: float
    luck: float
    slips: tuple[Slip, ...]
    failed: bool = False
