"""The part of a deal that everyone at the table can see."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from game.rules.cards import Card, Cards
from game.rules.combos import Combo, Kind
from game.rules.position import Position
from game.rules.ruleset import RuleSet
from game.rules.tally import Tally, tally_of
from game.rules.tricks import after_turn, next_seat

# A hand is counted to list its plays, again to judge one, and again after every pass.
_tally_of_hand = lru_cache(maxsize=64)(tally_of)


def cash_for(combo: Combo, rules: RuleSet) -> int:
    """What it collects from each other seat, if it is not beaten."""
    if combo.kind is not Kind.BOMB or rules.bombs != "cash":
        return 0
    return -(-rules.bomb_value // 2) if combo.small else rules.bomb_value


def collected(amounts: Sequence[int]) -> tuple[int, ...]:
    """Each seat's points, when each collects its amount from every other."""
    return tuple(len(amounts) * amount - sum(amounts) for amount in amounts)


class Turn(msgspec.Struct, frozen=True, gc=False):
    """One seat's play; a pass has no cards."""

    seat: int
    cards: Cards
    combo: Combo


class Board(msgspec.Struct, frozen=True, gc=False):
    """`to_beat` is None on a lead. `cashed` lists the bombs that have collected their cash.

    A `bidder` has said 抢, and leads in the place of the seat that is `first`.
    """

    rules: RuleSet
    counts: tuple[int, ...]
    turn: int
    opening: Card | None = None
    side_bets: tuple[int, ...] = ()
    history: tuple[Turn, ...] = ()
    to_beat: Turn | None = None
    cashed: tuple[Turn, ...] = ()
    winner: int | None = None
    bidder: int | None = None
    displaced: int | None = None

    @property
    def leader(self) -> int:
        """The seat that made the first play, or is to."""
        return self.history[0].seat if self.history else self.turn

    @property
    def first(self) -> int:
        """The seat that leads unless somebody bids."""
        return self.leader if self.displaced is None else self.displaced

    def bid_by(self, seat: int) -> "Board":
        """Before the first play."""
        return replace(self, turn=seat, opening=None, bidder=seat, displaced=self.first)

    @property
    def required(self) -> Card | None:
        """The card that the next play must contain."""
        return None if self.history else self.opening

    @property
    def bomb_cash(self) -> tuple[int, ...]:
        """What bombs have moved so far, in stakes."""
        taken = [0] * len(self.counts)
        for bomb in self.cashed:
            taken[bomb.seat] += cash_for(bomb.combo, self.rules)
        return collected(taken)

    def next_seat(self, seat: int) -> int:
        return next_seat(seat, len(self.counts))

    def plays_to_escape(self, seat: int) -> int:
        """How many more plays the seat must make so as not to be shut out (全关, or 反关 for the first to lead)."""
        needed = 2 if self.rules.reverse_shutout and seat == self.leader else 1
        return max(0, needed - sum(turn.seat == seat for turn in self.history if turn.cards))

    def faced(self) -> Iterator[tuple[Turn, Turn | None]]:
        """Each turn so far, with the play that it had to beat: None for a lead."""
        top = None
        for turn in self.history:
            yield turn, top
            *_, closed = after_turn(turn.seat, bool(turn.cards), top.seat if top else 0, len(self.counts))
            top = None if closed else turn if turn.cards else top

    def unbeaten(self) -> list[list[tuple[Combo, Tally]]]:
        """For each seat, the plays that it has shown it could not beat, each with the cards that it has played since.

        Only a forced pass shows that, so the lists are empty where passing is free.
        """
        passes: list[list[tuple[Combo, Tally]]] = [[] for _ in self.counts]
        for turn, top in self.faced() if self.rules.must_play else ():
            if turn.cards:
                passes[turn.seat] = [(over, since + turn.combo.tally) for over, since in passes[turn.seat]]
            elif top is not None:
                passes[turn.seat].append((top.combo, 0))
        return passes

    def position(self, seat: int, hand: Cards) -> Position:
        return Position(
            self.rules,
            _tally_of_hand(hand),
            self.to_beat.combo if self.to_beat else None,
            self.counts[next_seat(seat, len(self.counts))] == 1,
            None if self.opening is None or self.history else self.opening.rank,
        )

    def after(self, cards: Cards, combo: Combo) -> "Board":
        """The board once the seat in turn has made a play that was already judged."""
        seat, counts, cashed = self.turn, self.counts, self.cashed
        played, top = Turn(seat, cards, combo), self.to_beat
        turn, _, closed = after_turn(seat, bool(cards), top.seat if top else seat, len(counts))
        if cards:
            top, counts = played, (*counts[:seat], counts[seat] - len(cards), *counts[seat + 1 :])
        winner = seat if cards and (not counts[seat] or self.bidder not in (None, seat)) else None
        if top is not None and (closed or winner is not None):
            if top.combo.kind is Kind.BOMB and self.rules.bombs == "cash":
                cashed += (top,)
            top = None
        history = self.history + (played,)  # noqa: RUF005 (unpacking copies the tuple twice)
        return replace(self, counts=counts, turn=turn, history=history, to_beat=top, cashed=cashed, winner=winner)
