"""Chances and costs as whole numbers of parts, with `WHOLE` parts to one.

Code that is shared with the other bots takes them as floats. A float holds such a number exactly, and also any sum of
them, any half, and the product of two. That code does nothing else with them, so nothing in it is ever rounded.
"""

from math import ldexp

BITS = 20
WHOLE = 1 << BITS


def as_float(parts: int) -> float:
    return ldexp(parts, -BITS)


def in_parts(number: float) -> int:
    """Rounded towards zero."""
    return int(number * WHOLE)


def share(some: int, of: int) -> int:
    """Rounded up, so that only what is impossible has no chance."""
    return -(-some * WHOLE // of)


def both(one: int, other: int) -> int:
    """The chance of two things together, also rounded up."""
    return -(-one * other >> BITS)
