"""Turn-taking: who moves next, and when a trick closes. It is plain arithmetic, so arrays of deals can use it too."""

from typing import Any, TypeVar

Seat = TypeVar("Seat", bound=Any)


def next_seat(seat: Seat, seats: int) -> Seat:
    following: Seat = (seat + 1) % seats
    return following


def after_turn(seat: Seat, played: Any, owner: Seat, seats: int) -> tuple[Seat, Seat, Any]:
    """Whose turn is next, whose play is on the table, and whether that closes the trick, so that its owner leads.

    `played` is true for a play and false for a pass. On a lead, `owner` may be any seat.
    """
    turn, owner = next_seat(seat, seats), owner + (seat - owner) * played
    return turn, owner, turn == owner
