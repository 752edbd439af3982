"""Cards and the decks."""

from collections.abc import Iterable

RANKS = "3456789TJQKA2"
SUITS = "shcd"
CARD_NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
KING, ACE, TWO = 10, 11, 12


class Card(int):
    """One card. Cards sort by rank, then ♠ ♥ ♣ ♦."""

    __slots__ = ()

    @classmethod
    def of(cls, rank: int, suit: int) -> "Card":
        return cls(rank * 4 + suit)

    @property
    def rank(self) -> int:
        """0 for the 3, up to 12 for the 2."""
        return self >> 2

    @property
    def suit(self) -> int:
        return self & 3

    def __repr__(self) -> str:
        return CARD_NAMES[self]


Cards = tuple[Card, ...]

HEART_TEN = Card.of(RANKS.index("T"), SUITS.index("h"))


def _pack_without(missing: str) -> Cards:
    return tuple(card for card in map(Card, range(52)) if repr(card) not in missing.split())


DECKS = {
    48: _pack_without("As 2h 2c 2d"),
    45: _pack_without("Kd Ah Ac Ad 2h 2c 2d"),
    52: _pack_without(""),
    40: _pack_without(" ".join(rank + suit for rank in "342" for suit in SUITS)),
}
HAND_SIZES = {48: 16, 45: 15, 52: 13, 40: 10}


def write_cards(cards: Iterable[Card]) -> str:
    """`3s Th Ad`, or `-` for a pass."""
    return " ".join([CARD_NAMES[card] for card in cards]) or "-"
