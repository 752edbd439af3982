"""What one seat did in a finished deal."""

from collections import Counter
from typing import NamedTuple

from game.rules import Kind, Record


class Facts(NamedTuple):
    """`points` is in stakes, so that any two tables compare. `shutouts` counts the seats that it shut out.

    `longest` is the most cards in one play of each kind. `small_bombs` are those of its bombs that had three cards.
    """

    won: bool
    points: int
    kinds: Counter[Kind]
    shutouts: int
    liable: bool
    left: int
    must_play: bool
    longest: dict[Kind, int]
    small_bombs: int = 0

    @classmethod
    def of(cls, record: Record, seat: int) -> "Facts":
        settlement, deal = record.settlement, record.deal
        won = settlement.winner == seat
        plays = sorted((turn for turn in deal.board.history if turn.seat == seat), key=lambda turn: len(turn.cards))
        return cls(
            won=won,
            points=settlement.points[seat] // record.stake,
            kinds=Counter(turn.combo.kind for turn in plays),
            shutouts=won * sum(debt.shut_out for debt in settlement.debts),
            liable=settlement.liable == seat,
            left=len(deal.hands[seat]),
            must_play=deal.rules.must_play,
            longest={turn.combo.kind: len(turn.cards) for turn in plays},
            small_bombs=sum(turn.combo.small for turn in plays),
        )
