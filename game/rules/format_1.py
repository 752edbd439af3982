"""Rules in a file mean what they meant when it was written. Format 1 had fewer options, and two other presets."""

from collections.abc import Mapping
from typing import Any

from game.rules.ruleset import RuleSet, rule_set

_REGIONAL = {
    "guanpai": RuleSet(
        preset="guanpai",
        must_play=False,
        winner_leads=True,
        triples="pair",
        four_with=(),
        bomb_kicker=True,
        ace_bomb=True,
        low_straights=True,
        guard="forced",
        last_card_free=True,
        shutout=3,
        near_shutout=True,
    ),
    "chaoshan": RuleSet(
        preset="chaoshan",
        deck=52,
        players=4,
        must_play=False,
        winner_leads=True,
        triples="one-or-pair",
        four_with=(1,),
        low_straights=True,
        guard="none",
        bombs="double",
    ),
}


def stored_rules(format: int, preset: str, options: Mapping[str, Any]) -> RuleSet:
    """Raises `Malformed` for a bad preset, option or mix."""
    base = _REGIONAL.get(preset) if format == 1 else None
    return (base or rule_set(preset)).but(**options)
