"""What a click or a sweep over the hand selects. It knows no rule: it only looks among the plays on offer."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from game.protocol.table import Choices, Offer, Private
from game.rules import Card, Kind
from game.rules.cards import RANKS, Cards

Selection = frozenset[Card]

_BREAKS_A_BOMB = 99
"""What such a kicker costs. Any other costs its rank."""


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


def _starts_afresh(mine: Private, to_beat: Kind | None, raised: Selection) -> bool:
    """Over a single or a pair, new cards replace the selection unless they build on it."""
    if mine.choices is None or to_beat not in (Kind.SINGLE, Kind.PAIR):
        return False
    return not _builds_up(mine.choices, to_beat, _ranks(raised))


def _lowest(cards: Iterable[Card], ranks: Counter[str], opening: Card | None) -> Selection:
    """Among cards of its rank, the `opening` card is the one that is taken."""
    return _take(sorted(cards, key=lambda card: (card != opening, card)), ranks)


def after_click(mine: Private, to_beat: Kind | None, selected: Selection, card: Card) -> Selection:
    """When following, the first click takes the whole pair or run that the card beats with."""
    if card not in selected and _starts_afresh(mine, to_beat, selected | {card}):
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
    """A fresh sweep on the player's turn keeps one play among the cards; any other sweep adds or removes them.

    It is the cheapest that beats, or on a lead the best, and a risky one only if there is no other.
    """
    if selected.issuperset(swept):
        return selected.difference(swept)
    if mine.choices is None or (selected and not _starts_afresh(mine, to_beat, selected.union(swept))):
        return selected.union(swept)
    offers, within = mine.choices.offers, _ranks(swept)
    # A bare triple, plane or bomb stays selected: its kickers are still to come.
    bodies = (Counter(offer.body) for offer in offers if to_beat is None or offer.kind is Kind.BOMB)
    if offer_for(offers, swept) or within in bodies:
        return frozenset(swept)
    plays = [(offer, ranks) for offer, ranks in _plays(offers) if ranks <= within]
    if not plays:
        return frozenset(swept)
    bombs = {rank for offer in offers if offer.kind is Kind.BOMB for rank in offer.body}

    def cost(play: tuple[Offer, Counter[str]]) -> tuple[bool, int, int]:
        offer, ranks = play
        kickers = (ranks - Counter(offer.body)).elements() if to_beat else ()
        return offer.risky, offer.price, sum(_BREAKS_A_BOMB if k in bombs else RANKS.index(k) for k in kickers)

    _offer, best = min(plays, key=cost)
    # So do loose cards that a lead could carry: their triple is still to come.
    if to_beat is None and best.total() == 1 and any(Counter(k) == within for each in offers for k in each.kickers):
        return frozenset(swept)
    return _lowest(swept, best, opening)


def only_play(mine: Private, opening: Card | None = None) -> Selection:
    """The cards to raise for a player who has one play, or else none. A bomb that may be kept stays down."""
    if mine.choices is None or len(mine.choices.offers) != 1:
        return frozenset()
    (offer, ranks), *others = _plays(mine.choices.offers)
    if others or (offer.kind is Kind.BOMB and mine.choices.may_pass):
        return frozenset()
    return _lowest(mine.hand, ranks, opening)


def selection_kind(mine: Private, selected: Selection) -> Kind | None:
    """The name for the tag above the selection, on anyone's turn."""
    offer = offer_for((*(mine.choices.offers if mine.choices else ()), *mine.shapes), selected) if selected else None
    return offer.kind if offer else None
