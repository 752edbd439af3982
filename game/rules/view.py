"""All that one seat knows. Bots, hints, the card counter and the wire get nothing else."""

from collections.abc import Iterable
from functools import lru_cache

import msgspec

from game.rules.board import Board
from game.rules.cards import Card, Cards
from game.rules.combos import Combo
from game.rules.position import Position
from game.rules.refusals import Refusal
from game.rules.ruleset import RuleSet
from game.rules.tally import Tally, highest, take, tally_of


@lru_cache(maxsize=64)
def _tally_of_deck(rules: RuleSet) -> Tally:
    return tally_of(rules.cards)


class IllegalPlay(ValueError):
    """A play that the rules refuse: `reason` says why, and `number` counts plays and passes from 1."""

    def __init__(self, reason: Refusal, view: "View", cards: Cards) -> None:
        super().__init__(reason, view, cards)
        self.reason, self.view, self.cards = reason, view, cards
        self.number = len(view.board.history) + 1

    def __str__(self) -> str:
        return f"Play {self.number} is illegal: {self.reason}"


class View(msgspec.Struct, frozen=True, gc=False):
    """The public board and one hand."""

    board: Board
    seat: int
    hand: Cards

    @property
    def rules(self) -> RuleSet:
        return self.board.rules

    @property
    def my_turn(self) -> bool:
        return self.board.turn == self.seat and self.board.winner is None

    @property
    def position(self) -> Position:
        return self.board.position(self.seat, self.hand)

    @property
    def stuck(self) -> bool:
        """Whether there is a play to beat and this seat has nothing that beats it, whoever's turn it is."""
        return self.position.stuck

    @property
    def unseen(self) -> Tally:
        """The cards in other hands and in the spare pile."""
        played = sum([turn.combo.tally for turn in self.board.history])
        return _tally_of_deck(self.rules) - tally_of(self.hand) - played

    def legal_combos(self) -> list[Combo]:
        """Each legal set of ranks once, then any pass; nothing when it is another seat's turn."""
        return self.position.legal() if self.my_turn else []

    def legal_plays(self) -> list[Cards]:
        """The same as cards, with `()` for the pass."""
        return [self.cards_for(combo) for combo in self.legal_combos()]

    def cards_for(self, combo: Combo) -> Cards:
        """Cards from the hand that make the combination. Any opening card goes first, and then the lowest suits."""
        if not combo.tally:
            return ()
        if (required := self.board.required) is None:
            return take(self.hand, combo.tally)
        return tuple(sorted(take(sorted(self.hand, key=required.__ne__), combo.tally)))

    def judge(self, cards: Iterable[Card]) -> Combo | Refusal:
        """How the cards would be read if played now, or the rule that they break."""
        board, cards = self.board, tuple(cards)
        if board.winner is not None:
            return Refusal.DEAL_OVER
        if board.turn != self.seat:
            return Refusal.NOT_YOUR_TURN
        if cards and len(set(cards).intersection(self.hand)) != len(cards):
            return Refusal.NOT_HELD
        verdict = board.position(self.seat, self.hand).judge(tally_of(cards) if cards else 0)
        if not board.history and isinstance(verdict, Combo) and board.opening not in (None, *cards):
            return Refusal.NEEDS_OPENING
        return verdict

    def risks_liability(self, combo: Combo) -> bool:
        """Whether this legal play or pass could make the seat pay for everyone (包赔)."""
        if self.rules.guard != "liable" or self.board.bidder is not None or not self.position.drops_guard(combo):
            return False
        top = self.board.to_beat
        if combo.tally or top is None:
            return highest(self.unseen) > combo.top
        # A one-card player whose own single comes back leads the last card, and beats nothing.
        return top.seat != self.board.next_seat(self.seat) and highest(self.unseen) > top.combo.top
