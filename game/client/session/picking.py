"""What a click or a sweep over the hand selects. It knows no rule: it only looks among the plays on offer."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from game.protocol.table import Choices, Offer, Private
from game.rules import Card, Kind
from game.rules.cards import RANKS, Cards

Selection = frozenset[Card]


def _ranks(cards: Iterable[Card]) -> Counter[str]:
    return Counter(RANKS[card.rank] for card in cards)


def _plays(offers: Iterable[Offer]) -> Iterator[tuple[Offer, Counter[str]]]:
    return ((offer, Counter(offer.body + kickers)) for offer in offers for kickers in offer.kickers or [""])


def _take(cards: Iterable[Card], ranks: Counter[str]) -> Selection:
    """The first of the cards that make up those ranks."""
    by_rank = {rank: [card for card in cards if RANKS[card.rank] == rank] for rank in ranks}
    return frozenset(card for rank, copies in ranks.items() for card in by_rank[rank][:copies])


def offer_for(offers: Iterable[Offer], cards: Iterable[Card]) -> Offer | None:
    wanted = _ranks(cards)
    return next((offer for offer, ranks in _plays(offers) if ranks == wanted), None)


def is_risky(choices: Choices, cards: Cards) -> bool:
    """Whether the play, or with no cards the pass, could make the player pay for all."""
    offer = offer_for(choices.offers, cards)
    return offer.risky if offer else choices.risky_pass and not cards


def _builds_up(choices: Choices, to_beat: Kind | None, raised: Counter[str]) -> bool:
    """Whether the cards are a pair where one is wanted, or on the way to a bomb and then its kicker."""
    return (to_beat is Kind.PAIR and list(raised.values()) == [2]) or any(
        raised <= Counter(offer.body) or raised == ranks for offer, ranks in _plays(choices.offers)
    )


def after_click(mine: Private, to_beat: Kind | None, selected: Selection, card: Card) -> Selection:
    """When following, the first click takes the whole pair or run that the card beats with.

    Over a single or a pair, a click on another card starts afresh, unless it builds on what is raised.
    """
    replaces = to_beat in (Kind.SINGLE, Kind.PAIR) and card not in selected
    if replaces and mine.choices and not _builds_up(mine.choices, to_beat, _ranks(selected | {card})):
        selected = frozenset()
    if selected or mine.choices is None or to_beat in (None, Kind.SINGLE):
        return selected ^ {card}
    for offer, ranks in _plays(mine.choices.offers):
        if RANKS[card.rank] in offer.body:
            return _take([card, *(held for held in mine.hand if held != card)], ranks)
    return frozenset((card,))


def after_sweep(
    mine: Private, to_beat: Kind | None, selected: Selection, swept: Sequence[Card], opening: Card | None = None
) -> Selection:
    """A fresh sweep on the player's turn keeps the best play among the cards; any other sweep adds or removes them.

    Among cards of its rank, the `opening` card is the one that is kept.
    """
    if selected.issuperset(swept):
        return selected.difference(swept)
    if selected or mine.choices is None:
        return selected.union(swept)
    offers, within = mine.choices.offers, _ranks(swept)
    # A bare triple, plane or bomb stays selected: its kickers are still to come.
    bodies = (Counter(offer.body) for offer in offers if to_beat is None or offer.kind is Kind.BOMB)
    if offer_for(offers, swept) or within in bodies:
        return frozenset(swept)
    best = next((ranks for _offer, ranks in _plays(offers) if ranks.total() > 1 and ranks <= within), within)
    return _take(sorted(swept, key=lambda card: (card != opening, card)), best)


def selection_kind(mine: Private, selected: Selection) -> Kind | None:
    """The name for the tag above the selection, on anyone's turn."""
    offer = offer_for((*(mine.choices.offers if mine.choices else ()), *mine.shapes), selected) if selected else None
    return offer.kind if offer else None
