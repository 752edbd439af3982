"""The rule sets that the networks practise."""

import random
from collections.abc import Callable, Mapping
from itertools import count, islice

from game.bots.master.rule_inputs import is_regional, is_sichuan
from game.rules import PRESETS, RuleSet
from game.rules.format_1 import stored_rules
from game.rules.ruleset import DEFAULT_PRESET
from tests.rigs.house_rules import house_rules

FAMILIES: Mapping[str, Callable[[RuleSet], bool]] = {
    "common": lambda rules: not is_regional(rules),
    "must-play": lambda rules: not is_regional(rules) and rules.must_play,
    "free-pass": lambda rules: not is_regional(rules) and not rules.must_play,
    "regional": is_regional,
    "sichuan": is_sichuan,
}

# Each out of about 1,000 tables. The default rules get the most, being the most played.
_OF_THE_DEFAULT, _OF_EACH_PRESET, _OF_HOUSE_RULES = 400, 80, 120
_OF_EACH_REGION, _OF_A_SMALLER_TABLE, _OF_REGIONAL_HOUSE_RULES = 210, 25, 245
_OF_SICHUAN, _OF_A_SMALLER_SICHUAN, _OF_SICHUAN_HOUSE_RULES = 750, 50, 150


def tables(rng: random.Random, family: str) -> list[RuleSet]:
    """A list to draw from evenly."""
    if family == "sichuan":
        base = PRESETS[family]
        varied = filter(is_sichuan, (house_rules(rng, base) for _ in count()))
        smaller = [*filter(is_sichuan, _smaller_tables())] * _OF_A_SMALLER_SICHUAN
        return [*[base] * _OF_SICHUAN, *smaller, *islice(varied, _OF_SICHUAN_HOUSE_RULES)]
    regional = family == "regional"
    mixes = (rules for rules in (house_rules(rng) for _ in count()) if is_regional(rules) == regional)
    if regional:
        listed = [*PRESETS.values()] * _OF_EACH_REGION + _smaller_tables() * _OF_A_SMALLER_TABLE
    else:
        # Saved matches and records still use the presets as format 1 had them.
        listed = [stored_rules(1, preset, {}) for preset in PRESETS] * _OF_EACH_PRESET
        listed += [PRESETS[DEFAULT_PRESET]] * _OF_THE_DEFAULT
    listed += islice(mixes, _OF_REGIONAL_HOUSE_RULES if regional else _OF_HOUSE_RULES)
    return [*filter(FAMILIES[family], listed)]


def _smaller_tables() -> list[RuleSet]:
    """The presets with fewer seats. Three people use the 48-card deck in place of the whole pack."""
    return [
        rules.but(players=players, deck=48 if (rules.deck, players) == (52, 3) else rules.deck)
        for rules in PRESETS.values()
        for players in range(2, rules.players)
    ]
