"""Deals for tests, written as text."""

import random

from game.rules import Deal
from tests.rigs.positions import deal_of

__all__ = ["deal_of", "random_play", "with_hidden_cards_swapped"]


def random_play(deal, rng):
    """Every state of the deal, played to its end by chance."""
    states = [deal]
    while states[-1].winner is None:
        states.append(states[-1].play(rng.choice(states[-1].view().legal_plays())))
    return states


def with_hidden_cards_swapped(deal, seat, seed=0):
    """The same deal as `seat` knows it, with every card that it cannot see dealt again."""
    played = {card for turn in deal.board.history for card in turn.cards}
    hidden = [card for card in deal.rules.cards if card not in played and card not in deal.hands[seat]]
    random.Random(seed).shuffle(hidden)
    hands = tuple(
        hand if other == seat else tuple(sorted(hidden.pop() for _ in hand)) for other, hand in enumerate(deal.hands)
    )
    dealt = tuple(tuple(sorted({*hand, *(played & set(old))})) for hand, old in zip(hands, deal.dealt, strict=True))
    return Deal(deal.board, dealt, hands)
