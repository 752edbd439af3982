"""A knockout's tables as they are drawn on the mountain."""

from typing import Literal

from game.protocol.values import Face, Part, Words

Criterion = Literal["points", "wins", "countback", "draw"]
CRITERIA: tuple[Criterion, ...] = ("points", "wins", "countback", "draw")
"""What ranks two entrants, in order: points, deals won, the latest deal in which they scored differently, the draw."""


class BracketSeat(Part, frozen=True):
    """`points` has those of each deal so far, of which it has won `wins`. It is `mine` if the viewer sits in it."""

    face: Face
    points: tuple[int, ...] = ()
    wins: int = 0
    mine: bool = False
    withdrawn: bool = False


class BracketTable(Part, frozen=True):
    """A seat is None until the table below it has a `winner`, which is the seat that moves up.

    `tie` says how it won, if not on points. At a card night, other seats may go `through` as well.
    """

    seats: tuple[BracketSeat | None, ...]
    winner: int | None = None
    tie: Words | None = None
    through: tuple[int, ...] = ()


class Bracket(Part, frozen=True):
    """Up to three `rounds`, the first one first. The one numbered `current`, from 0, is being played.

    Where it is `named`, the tables of that round show who sits there.
    """

    rounds: tuple[tuple[BracketTable, ...], ...]
    current: int | None = None
    named: bool = False
