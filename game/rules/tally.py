"""A tally is a set of cards without their suits, packed four bits a rank into one int.

Suits never rank, so combinations, legal plays and bots all work on tallies: they add, subtract and hash as ints.
A *mask* is a tally that holds each rank at most once.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from game.rules.cards import ACE, RANKS, Card, Cards

Tally = int

ONE = tuple(1 << 4 * rank for rank in range(len(RANKS)))
EACH = sum(ONE)
_TOP_BITS = 8 * EACH
_ONE_OF_CARD = tuple(ONE[card >> 2] for card in range(52))


def tally_of(cards: Iterable[Card]) -> Tally:
    return sum(map(_ONE_OF_CARD.__getitem__, cards))


def count(tally: Tally, rank: int) -> int:
    return tally >> 4 * rank & 15


def size(tally: Tally) -> int:
    return (tally & EACH).bit_count() + 2 * (tally & 2 * EACH).bit_count() + 4 * (tally & 4 * EACH).bit_count()


def at_least(tally: Tally, copies: int) -> Tally:
    """The mask of the ranks held `copies` times or more."""
    return (tally + (8 - copies) * EACH) >> 3 & EACH


def contains(tally: Tally, part: Tally) -> bool:
    return ((tally | _TOP_BITS) - part) & _TOP_BITS == _TOP_BITS


def highest(tally: Tally) -> int:
    """The top rank, or -1 for no cards."""
    return (tally.bit_length() - 1) >> 2


@cache
def ranks_in(mask: Tally) -> tuple[int, ...]:
    return tuple(rank for rank, one in enumerate(ONE) if mask & one)


@cache
def runs_in(mask: Tally, shortest: int) -> tuple[Tally, ...]:
    """The mask of every stretch of `shortest` or more neighbouring ranks, between the 3 and the A."""
    found = []
    for low in ranks_in(mask):
        run = 0
        for rank in range(low, ACE + 1):
            if not mask & ONE[rank]:
                break
            run += ONE[rank]
            if rank - low + 1 >= shortest:
                found.append(run)
    return tuple(found)


@lru_cache(maxsize=1 << 14)
def subsets(tally: Tally, cards: int) -> tuple[Tally, ...]:
    """Every distinct way to take that many cards."""
    if cards == 0:
        return (0,)
    found: list[Tally] = []
    while tally:
        one = ONE[highest(tally)]
        found += [one + rest for rest in subsets(tally - one, cards - 1)]
        tally &= one - 1
    return tuple(found)


def take(hand: Iterable[Card], tally: Tally) -> Cards:
    """The first cards of `hand` that make up the tally."""
    taken = []
    for card in hand:
        one = _ONE_OF_CARD[card]
        if tally & 15 * one:
            tally -= one
            taken.append(card)
    return tuple(taken)


def write_ranks(tally: Tally) -> str:
    """`33445TJ`, or `-` for a pass."""
    return "".join(letter * count(tally, rank) for rank, letter in enumerate(RANKS)) or "-"
