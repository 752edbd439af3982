"""Deals written as text, for tests, screenshots and benchmarks."""

from collections.abc import Sequence
from typing import Any

from game.rules import Deal, rule_set
from game.rules.spelling import find_in_deck, spell


def deal_of(*hands: str, rules: str = "classic", first: int = 0, bets: Sequence[int] = (), **options: Any) -> Deal:
    """A deal of these hands, such as `deal_of("55553", "88884", "679")`. Missing suits come from the deck."""
    chosen = rule_set(rules, **{"players": len(hands)} | options)
    spelled = [spell(hand) for hand in hands]
    cards = iter(find_in_deck([card for hand in spelled for card in hand], chosen.deck))
    return Deal.of(chosen, [[next(cards) for _card in hand] for hand in spelled], first, bets)
