"""Reading cards as people write them: `3s Th`, `♠3，♥10`, `３３４４５ｔｊ`."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.rules.cards import DECKS, RANKS, SUITS, Card, Cards
from game.rules.errors import N_, Malformed

_SYMBOLS = str.maketrans("♠♥♣♦♤♡♧♢,、", "SHCDSHCD  ", "\ufe0e\ufe0f")
_SUIT_LAST = re.compile(r"(?P<rank>[2-9TJQKA])(?P<suit>[SHCD]?)")
_SUIT_FIRST = re.compile(r"(?P<suit>[SHCD]?)(?P<rank>[2-9TJQKA])")


class Spelled(NamedTuple):
    """A card as written, with or without its suit."""

    rank: int
    suit: int | None

    @property
    def card(self) -> Card | None:
        return None if self.suit is None else Card.of(self.rank, self.suit)

    def __str__(self) -> str:
        return RANKS[self.rank] + ("" if self.suit is None else SUITS[self.suit])


def spell(text: str) -> list[Spelled]:
    """The cards that the text names; none for the pass, `-`."""
    words = unicodedata.normalize("NFKC", text).translate(_SYMBOLS).split()
    if words == ["-"]:
        return []
    if not words:
        raise Malformed(N_("No cards are given (a pass is written -)"))
    spelled = []
    for word in words:
        letters = word.upper().replace("10", "T")
        pattern = _SUIT_FIRST if letters[0] in "SHCD" else _SUIT_LAST
        if pattern.sub("", letters):
            raise Malformed(N_("'{word}' is not a card"), word=word)
        spelled += [
            Spelled(RANKS.index(found["rank"]), SUITS.index(found["suit"].lower()) if found["suit"] else None)
            for found in pattern.finditer(letters)
        ]
    return spelled


def find(spelled: Sequence[Spelled], among: Iterable[Card]) -> Cards | Spelled:
    """Those cards, in the order written, or else the first that is not there.

    A card without a suit takes the first of its rank that no other card names.
    """
    left = list(among)
    found = {}
    for place, wanted in sorted(enumerate(spelled), key=lambda entry: entry[1].suit is None):
        card = next((c for c in left if c.rank == wanted.rank and wanted.suit in (None, c.suit)), None)
        if card is None:
            return wanted
        left.remove(card)
        found[place] = card
    return tuple(found[place] for place in range(len(spelled)))


def find_in_deck(spelled: Sequence[Spelled], deck: int) -> Cards:
    found = find(spelled, DECKS[deck])
    if not isinstance(found, Spelled):
        return found
    if found.card is not None and found.card not in DECKS[deck]:
        raise Malformed(N_("The {deck}-card deck has no {card}"), deck=deck, card=found)
    raise Malformed(
        N_("{card} appears more often than the {deck}-card deck holds it"),
        deck=deck,
        card=found,
    )


def read_cards(text: str, deck: int = 52) -> Cards:
    """Cards from text in any spelling, sorted. Ranks without suits are given suits from the deck."""
    return tuple(sorted(find_in_deck(spell(text), deck)))
