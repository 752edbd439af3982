"""What a seat and the host say to each other, with or without a socket between them."""

from enum import StrEnum

import msgspec

from game.rules import Deal, Refusal, Settlement, View
from game.rules.cards import Cards
from game.table.match import Phase, Player, Score, Terms, totals_of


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


Action = Play | Bet | Ready | Auto


class Outcome(msgspec.Struct, frozen=True):
    """A finished deal, with every hand now open."""

    deal: Deal
    settlement: Settlement


class TableState(msgspec.Struct, frozen=True):
    """Everything that one seat may see. `awaited` lists the seats whose bet or go-ahead is still missing."""

    terms: Terms
    seat: int
    players: tuple[Player, ...]
    scores: tuple[Score, ...]
    phase: Phase
    step: int
    awaited: tuple[int, ...]
    view: View | None
    outcome: Outcome | None

    @property
    def number(self) -> int:
        """Which deal of the match this is, from 1."""
        return len(self.scores) + (self.phase is not Phase.SETTLED)

    @property
    def finished(self) -> bool:
        return len(self.scores) >= self.terms.deals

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


Notice = Update | Refused
