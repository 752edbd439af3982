"""What the Master is asked for, and what it answers."""

from typing import NamedTuple


class Budget(NamedTuple):
    """Units of work, each a few microseconds. With none, the network answers alone.

    `choosing` is for finding the best play. `checking` is for measuring a play that was made against it, and is spent
    in full only where the gap between them is close to `verdict` points. With `appeals`, slower playouts may overturn a
    verdict that the network does not share.
    """

    choosing: int
    checking: int = 0
    verdict: float = 0.0
    appeals: bool = True


class Estimate(NamedTuple):
    """The stakes to expect from the rest of the deal after a play, and the chance to go out first.

    `error` is the standard error of the points, leaving out what all the plays share. It is 0 where they are certain.
    """

    points: float
    win: float
    error: float
