"""名堂: what a hand shows as it is dealt."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from game.rules.cards import ACE, RANKS, SUITS, Cards
from game.rules.spelling import Spelled

_FIVE, _TEN = RANKS.index("5"), RANKS.index("T")
_BLACK = {SUITS.index("s"), SUITS.index("c")}


class Special(StrEnum):
    ALL_BLACK = "all_black"
    ALL_RED = "all_red"
    ALL_HIGH = "all_high"
    ALL_LOW = "all_low"
    ALL_SINGLES = "all_singles"
    ALL_PAIRS = "all_pairs"
    FOUR_FIVES = "four_fives"
    FOUR_ACES = "four_aces"


def specials_in(hand: Cards) -> tuple[Special, ...]:
    ranks, suits = Counter(card.rank for card in hand), {card.suit for card in hand}
    shown = {
        Special.ALL_BLACK: suits <= _BLACK,
        Special.ALL_RED: suits.isdisjoint(_BLACK),
        Special.ALL_HIGH: min(ranks) >= _TEN,
        Special.ALL_LOW: max(ranks) < _TEN,
        Special.ALL_SINGLES: len(ranks) == len(hand),
        Special.ALL_PAIRS: all(copies % 2 == 0 for copies in ranks.values()),
        Special.FOUR_FIVES: ranks[_FIVE] == 4,
        Special.FOUR_ACES: ranks[ACE] == 4,
    }
    return tuple(special for special, holds in shown.items() if holds)


def could_be_one_colour(hand: Sequence[Spelled]) -> bool:
    """Whether the suits that it leaves out decide that."""
    colours = {card.suit in _BLACK for card in hand if card.suit is not None}
    is_open = any(card.suit is None for card in hand)
    return is_open and len(colours) < 2 and max(Counter(card.rank for card in hand).values()) <= 2
