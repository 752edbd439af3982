"""Deals written as text, for tests, screenshots and benchmarks."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.rules import Combo, Deal, Kind, rule_set
from game.rules.board import Turn
from game.rules.cards import ACE
from game.rules.combos import PASS
from game.rules.tally import tally_of


def deal_of(*hands: str, rules: str = "classic", first: int = 0, bets: Sequence[int] = (), **options: Any) -> Deal:
    """A deal of these hands, such as `deal_of("55553", "88884", "679")`. Missing suits come from the deck."""
    return Deal.written(rule_set(rules, **{"players": len(hands)} | options), hands, first, bets)


def late_deal(*hands: str, **how: Any) -> Deal:
    """The same, with every other card of the deck seen already, in one play of seat 0's that nobody could beat."""
    deal = deal_of(*hands, **how)
    gone = tuple(card for card in deal.rules.cards if not any(card in hand for hand in deal.hands))
    play = Turn(0, gone, Combo(Kind.STRAIGHT, ACE + 1, ACE, tally_of(gone), tally_of(gone)))
    passes = (Turn(seat, (), PASS) for seat in range(1, len(hands)))
    return replace(deal, board=replace(deal.board, history=(play, *passes)))
