"""Deals written as text, for tests, screenshots and benchmarks."""

from collections.abc import Sequence
from typing import Any

from game.rules import Deal, rule_set


def deal_of(*hands: str, rules: str = "classic", first: int = 0, bets: Sequence[int] = (), **options: Any) -> Deal:
    """A deal of these hands, such as `deal_of("55553", "88884", "679")`. Missing suits come from the deck."""
    return Deal.written(rule_set(rules, **{"players": len(hands)} | options), hands, first, bets)
