"""Turn-taking: who moves next, and when a trick closes. It is plain arithmetic, so arrays of deals can use it too."""

from typing import Any, TypeVar

Owner = TypeVar("Owner", bound=Any)


def next_seat(seat: int, seats: int) -> int:
    return (seat + 1) % seats


def after_turn(seat: int, played: Any, owner: Owner, seats: int) -> tuple[int, Owner, Any]:
    """Whose turn is next, whose play is on the table, and whether that closes the trick, so that its owner leads.

    `played` is true for a play and false for a pass. On a lead, `owner` may be any seat.
    """
    turn, owner = next_seat(seat, seats), owner + (seat - owner) * played
    return turn, owner, owner == turn
