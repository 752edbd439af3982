"""What each seat's plays and passes have given away."""

from dataclasses import dataclass, field
from enum import IntEnum

from game.rules.board import Board
from game.rules.combos import FOURS, TRIPLES, Combo, Kind
from game.rules.tally import EACH, ONE, Tally, highest


class Shape(IntEnum):
    """Kinds of combination that play alike."""

    SINGLE = 0
    PAIR = 1
    TRIPLE = 2
    STRAIGHT = 3
    CHAIN = 4
    PLANE = 5
    BOMB = 6
    OTHER = 7


_SHAPES = {
    Kind.SINGLE: Shape.SINGLE,
    Kind.PAIR: Shape.PAIR,
    Kind.STRAIGHT: Shape.STRAIGHT,
    Kind.PAIR_CHAIN: Shape.CHAIN,
    Kind.TRIPLE_CHAIN: Shape.PLANE,
    Kind.PLANE: Shape.PLANE,
    Kind.BOMB: Shape.BOMB,
    **dict.fromkeys(TRIPLES, Shape.TRIPLE),
    **dict.fromkeys(FOURS, Shape.OTHER),
}


def rival_steps(seats: int) -> list[int]:
    """The next seat, the previous one, then the one across: each keeps its inputs at any size of table."""
    return [1, seats - 1, 2][: seats - 1]


def shape_of(combo: Combo) -> Shape:
    return Shape.OTHER if combo.short else _SHAPES[combo.kind]


@dataclass
class Tells:
    """By shape: the lowest top that the seat `declined` to beat, the last that it `led`, and the ranks that it
    `skipped` when it followed. `kicker` is the highest card that it threw away."""

    played: Tally = 0
    declined: dict[Shape, int] = field(default_factory=dict)
    led: dict[Shape, int] = field(default_factory=dict)
    skipped: dict[Shape, Tally] = field(default_factory=dict)
    kicker: int = -1
    last_lead: int = -1


def tells_of(board: Board) -> list[Tells]:
    tells = [Tells() for _ in board.counts]
    for turn, top in board.faced():
        told, combo, over = tells[turn.seat], turn.combo, top.combo if top else None
        if turn.cards:
            shape = shape_of(combo)
            told.played += combo.tally
            told.kicker = max(told.kicker, highest(combo.tally - combo.body))
            if over is None:
                told.last_lead, told.led[shape] = shape, combo.top
            elif shape <= Shape.PAIR:
                told.skipped[shape] = told.skipped.get(shape, 0) | EACH & (ONE[combo.top] - ONE[over.top + 1])
        elif over is not None:
            told.declined[shape_of(over)] = min(over.top, told.declined.get(shape_of(over), over.top))
    return tells
