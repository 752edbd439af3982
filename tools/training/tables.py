"""The rule sets that the networks practise."""

import random
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count, islice
from typing import Any

from game.bots.master.rule_inputs import is_regional
from game.rules import PRESETS, RuleSet
from game.rules.errors import Malformed
from game.rules.format_1 import stored_rules
from game.rules.ruleset import CHOICES, DEFAULT_PRESET, OPTIONS

FAMILIES: Mapping[str, Callable[[RuleSet], bool]] = {
    "common": lambda rules: not is_regional(rules),
    "must-play": lambda rules: not is_regional(rules) and rules.must_play,
    "free-pass": lambda rules: not is_regional(rules) and not rules.must_play,
    "regional": is_regional,
}

_SWITCHES = [option for option in OPTIONS if isinstance(getattr(RuleSet(), option), bool)]
_FOR_SMALL_BOMBS = {"triples": "bare", "split_bombs": True, "bomb_kicker": False, "ace_bomb": False}
# Each out of about 1,000 tables. The default rules get the most, being the most played.
_OF_THE_DEFAULT, _OF_EACH_PRESET, _OF_HOUSE_RULES = 400, 80, 120
_OF_EACH_REGION, _OF_A_SMALLER_TABLE, _OF_REGIONAL_HOUSE_RULES = 210, 25, 245


def house_rules(rng: random.Random) -> RuleSet:
    """A preset with about a third of its options drawn afresh. It has no 名堂 and no 抢关, which no network plays."""
    base = rng.choice(list(PRESETS.values()))
    while True:
        drawn: dict[str, Any] = {option: rng.random() < 0.5 for option in _SWITCHES}
        drawn |= {option: rng.choice(choices) for option, choices in CHOICES.items()} | {
            "players": rng.choice([2, 2, 2, 3, 4]),
            "triple_bomb": rng.random() < 0.2,
            "four_with": rng.sample([1, 2, 3], rng.randint(0, 3)),
            "shutout": rng.randint(1, 4),
            "shutout_at": rng.choice([0, rng.randint(1, 16), rng.randint(8, 16)]),
            "bomb_value": rng.choice([5, 10, 20]),
            "bomb_cap": rng.randint(0, 4),
        }
        options = base.options | {
            option: value for option, value in drawn.items() if rng.random() < (0.6 if option == "players" else 0.35)
        }
        options |= {"special_value": 0, "shutout_bid": False} | (_FOR_SMALL_BOMBS if options["triple_bomb"] else {})
        with suppress(Malformed):
            return base.but(**options)


def tables(rng: random.Random, family: str) -> list[RuleSet]:
    """A list to draw from evenly."""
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
