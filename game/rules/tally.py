"""A tally is a set of cards without their suits, packed four bits a rank into one int.

Suits never rank, so combinations, legal plays and bots all work on tallies: they add, subtract and hash as ints.
A *mask* is a tally that holds each rank at most once.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations

from game.rules.cards import RANKS, Card, Cards

Tally = int

ONE = tuple(1 << 4 * rank for rank in range(len(RANKS)))
EACH = sum(ONE)
_LOW_HALVES = 15 * sum(ONE[::2])
_TOP_BITS = 8 * EACH
_TOP_UPS = tuple((8 - copies) * EACH for copies in range(9))
_ONE_OF_CARD = tuple(ONE[card >> 2] for card in range(52))
_RANK_OF_CARD = tuple(15 * one for one in _ONE_OF_CARD)


def tally_of(cards: Iterable[Card]) -> Tally:
    tally = 0
    for card in cards:
        tally += _ONE_OF_CARD[card]
    return tally


def count(tally: Tally, rank: int) -> int:
    return tally >> 4 * rank & 15


def size(tally: Tally) -> int:
    # Each byte gets the sum of its two ranks, and dividing by 255 leaves the sum of the bytes.
    return (tally + (tally >> 4) & _LOW_HALVES) % 255


def at_least(tally: Tally, copies: int) -> Tally:
    """The mask of the ranks held `copies` times or more."""
    return (tally + _TOP_UPS[copies]) >> 3 & EACH


def contains(tally: Tally, part: Tally) -> bool:
    return ((tally | _TOP_BITS) - part) & _TOP_BITS == _TOP_BITS


def highest(tally: Tally) -> int:
    """The top rank, or -1 for no cards."""
    return (tally.bit_length() - 1) >> 2


def lowest(tally: Tally, cards: int) -> Tally:
    """That many of the lowest cards, or all of them if there are fewer."""
    left = tally
    while left and cards > 0:
        left, cards = left - ONE[(left & -left).bit_length() - 1 >> 2], cards - 1
    return tally - left


@cache
def ranks_in(mask: Tally) -> tuple[int, ...]:
    return tuple(rank for rank, one in enumerate(ONE) if mask & one)


def ranks_of(tally: Tally) -> tuple[int, ...]:
    """Each card's, from the lowest."""
    return tuple(rank for rank in ranks_in(at_least(tally, 1)) for _copy in range(count(tally, rank)))


@cache
def runs_in(mask: Tally, shortest: int, top: int) -> tuple[Tally, ...]:
    """The mask of every stretch of `shortest` or more neighbouring ranks, between the 3 and `top`."""
    found = []
    for low in ranks_in(mask):
        run = 0
        for rank in range(low, top + 1):
            if not mask & ONE[rank]:
                break
            run += ONE[rank]
            if rank - low + 1 >= shortest:
                found.append(run)
    return tuple(found)


@cache
def ranks_and_runs(mask: Tally, shortest: int, top: int) -> tuple[Tally, ...]:
    """The mask of each rank alone, then `runs_in`."""
    return (*(ONE[rank] for rank in ranks_in(mask)), *runs_in(mask, shortest, top))


@cache
def _different_ranks(mask: Tally, cards: int) -> tuple[Tally, ...]:
    return tuple(map(sum, combinations([ONE[rank] for rank in ranks_in(mask)], cards)))


def subsets(tally: Tally, cards: int) -> tuple[Tally, ...]:
    """Every distinct way to take that many cards."""
    if cards <= 2:
        different = _different_ranks(at_least(tally, 1), cards)
        return different + _repeated(at_least(tally, 2), 2) if cards == 2 else different
    # Each way splits into the ranks that it takes more than once and the ranks that it takes once.
    found = list(_different_ranks(at_least(tally, 1), cards))
    for repeats in range(2, cards + 1):
        for part in _only_repeats(tally & ~(EACH & ~at_least(tally, 2)), repeats):
            others = at_least(tally, 1) & ~at_least(part, 1)
            found += [part + singles for singles in _different_ranks(others, cards - repeats)]
    return tuple(found)


@cache
def _repeated(mask: Tally, copies: int) -> tuple[Tally, ...]:
    return tuple(copies * ONE[rank] for rank in ranks_in(mask))


@lru_cache(maxsize=1 << 14)
def _only_repeats(tally: Tally, cards: int) -> tuple[Tally, ...]:
    """The ways to take that many cards with two or more of each rank taken."""
    if not cards or not tally:
        return () if cards else (0,)
    rank = highest(tally)
    lower, takes = tally & ONE[rank] - 1, (0, *range(2, min(cards, count(tally, rank)) + 1))
    return tuple([copies * ONE[rank] + rest for copies in takes for rest in _only_repeats(lower, cards - copies)])


def take(hand: Iterable[Card], tally: Tally) -> Cards:
    """The first cards of `hand` that make up the tally."""
    taken = []
    for card in hand:
        if tally & _RANK_OF_CARD[card]:
            tally -= _ONE_OF_CARD[card]
            taken.append(card)
            if not tally:
                break
    return tuple(taken)


@lru_cache(maxsize=1 << 12)
def write_ranks(tally: Tally) -> str:
    """`33445TJ`, or `-` for a pass."""
    return "".join(RANKS[rank] for rank in ranks_of(tally)) or "-"
