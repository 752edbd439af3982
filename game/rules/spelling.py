"""Reading cards as people write them: `3s Th`, `♠3，♥10`, `３３４４５ｔｊ`, `67890`, `对A`."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.rules.cards import DECKS, RANKS, SUITS, Card, Cards
from game.rules.errors import N_, Malformed
from game.rules.spoken import PASSES, join_suits, written

_SYMBOLS = str.maketrans("♠♥♣♦♤♡♧♢,、;/。!", "SHCDSHCD      ", "\ufe0e\ufe0f\u200b\ufeff")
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


# Most text is what the game wrote itself.
_PLAIN = {repr(card): (Spelled(card.rank, card.suit),) for card in DECKS[52]}


def spell(text: str) -> list[Spelled]:
    """The cards that the text names; none for a pass, such as `-` or `过`."""
    text = unicodedata.normalize("NFKC", text).translate(_SYMBOLS)
    words = (text if text.isascii() else join_suits(text)).split()
    if not words:
        raise Malformed(N_("No cards are given (a pass is written -)"))
    if len(words) == 1 and words[0].upper() in PASSES:
        return []
    return [card for word in words for card in _PLAIN.get(word) or _in_letters(word.upper()) or _in_words(word)]


def _in_letters(letters: str) -> tuple[Spelled, ...]:
    pattern = _SUIT_FIRST if letters[0] in "SHCD" else _SUIT_LAST
    if pattern.sub("", letters):
        return ()
    return tuple(
        Spelled(RANKS.index(found["rank"]), SUITS.index(found["suit"].lower()) if found["suit"] else None)
        for found in pattern.finditer(letters)
    )


def _in_words(word: str) -> list[Spelled]:
    if word.upper() in PASSES:
        raise Malformed(N_("'{word}' is a pass, and must stand alone"), word=word)
    pieces = [_in_letters(piece) for piece in written(word)]
    if not pieces or not all(pieces):
        raise Malformed(N_("'{word}' is not a card"), word=word)
    return [card for piece in pieces for card in piece]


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
    raise Malformed(N_("{card} appears more often than the {deck}-card deck holds it"), deck=deck, card=found)


def read_cards(text: str, deck: int = 52) -> Cards:
    """Cards from text in any spelling, sorted. Ranks without suits are given suits from the deck."""
    return tuple(sorted(find_in_deck(spell(text), deck)))
