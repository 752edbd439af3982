"""What a seat and the host say to each other, with or without a socket between them."""

from enum import StrEnum
from typing import Annotated, Literal

import msgspec

from game.rules import Deal, Refusal, Settlement, View
from game.rules.cards import Cards
from game.table.match import Phase, Player, Score, Terms, totals_of

LONGEST_CHAT = 60

Phrase = Literal["hello", "hurry", "tea", "nice", "ouch", "lucky", "bad_hand", "thanks", "again", "back_soon"]
Prop = Literal["egg", "tomato", "flower", "tea", "slipper"]


class Message(msgspec.Struct, frozen=True, tag=str.lower):
    pass


class Play(Message, frozen=True):
    """Cards to play, or none to pass. `step` names the turn, so a double click or a late packet changes nothing."""

    step: int
    cards: Cards


class Bet(Message, frozen=True):
    step: int
    amount: int


class Ready(Message, frozen=True):
    """Go on to the next deal, or to a rematch."""

    step: int


class Auto(Message, frozen=True):
    """托管: let a bot play this seat, or take it back."""

    on: bool


class Say(Message, frozen=True):
    """Typed text, or the key of a quick phrase that each reader sees in their own language."""

    text: Annotated[str, msgspec.Meta(max_length=LONGEST_CHAT)] = ""
    phrase: Phrase | None = None


class Throw(Message, frozen=True):
    prop: Prop
    at: int


Action = Play | Bet | Ready | Auto | Say | Throw


class Outcome(msgspec.Struct, frozen=True):
    """A finished deal, with every hand now open."""

    deal: Deal
    settlement: Settlement


class TableState(msgspec.Struct, frozen=True):
    """Everything that one seat may see. `awaited` lists the seats whose bet or go-ahead is still missing.

    `clock` is the seconds left to act, where there is a limit. While the table is `held`, nothing moves.
    """

    terms: Terms
    seat: int
    players: tuple[Player, ...]
    scores: tuple[Score, ...]
    phase: Phase
    step: int
    awaited: tuple[int, ...]
    view: View | None
    outcome: Outcome | None
    finished: bool
    clock: float | None
    held: bool

    @property
    def number(self) -> int:
        """Which deal of the match this is, from 1."""
        return len(self.scores) + (self.phase is not Phase.SETTLED)

    @property
    def totals(self) -> tuple[int, ...]:
        """The running score, with the bomb cash of an unfinished deal."""
        totals = totals_of(self.scores, len(self.players))
        if self.view is None or self.phase is not Phase.PLAYING:
            return totals
        return tuple(t + self.terms.stake * cash for t, cash in zip(totals, self.view.board.bomb_cash, strict=True))


class Event(StrEnum):
    """Why the state is sent. After `SYNCED` it is shown as it stands; the others are animated."""

    SYNCED = "synced"
    CHANGED = "changed"
    DEALT = "dealt"
    PLAYED = "played"


class Update(Message, frozen=True):
    """Each update carries the seat's whole state, so a client never works it out and cannot drift from the host."""

    event: Event
    state: TableState


class Refused(Message, frozen=True):
    reason: Refusal
    cards: Cards


class Chat(Message, frozen=True):
    seat: int
    what: Say | Throw


class ChatThrottled(Message, frozen=True):
    """The seat is chatting too fast, and its message went to nobody."""


Notice = Update | Refused | Chat | ChatThrottled
