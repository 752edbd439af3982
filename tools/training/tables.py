"""The rule sets that the network practises."""

import random
from typing import Any

from game.rules import PRESETS, RuleSet
from game.rules.ruleset import DEFAULT_PRESET, OPTIONS

FAMILIES = {"must-play": True, "free-pass": False}

_SWITCHES = [option for option in OPTIONS if isinstance(getattr(RuleSet(), option), bool)]
# Out of 1,000 tables. The default rules get the most, being the most played.
_OF_THE_DEFAULT, _OF_EACH_PRESET, _OF_HOUSE_RULES = 400, 80, 120


def house_rules(rng: random.Random) -> RuleSet:
    """A preset with about a third of its options drawn afresh."""
    base = rng.choice(list(PRESETS.values()))
    drawn = {option: rng.random() < 0.5 for option in _SWITCHES} | {
        "deck": rng.choice([45, 48, 52]),
        "players": rng.choice([2, 2, 2, 3, 4]),
        "triples": rng.choice(["any-two", "pair", "one-or-pair"]),
        "short_lead": rng.choice([True, False, "triple", "plane"]),
        "short_follow": rng.choice([True, False, "triple", "plane"]),
        "four_with": rng.sample([1, 2, 3], rng.randint(0, 3)),
        "guard": rng.choice(["liable", "forced", "none"]),
        "shutout": rng.randint(1, 4),
        "bombs": rng.choice(["cash", "double"]),
        "bomb_value": rng.choice([5, 10, 20]),
        "bomb_cap": rng.randint(0, 4),
    }
    options: dict[str, Any] = base.options | {
        option: value for option, value in drawn.items() if rng.random() < (0.6 if option == "players" else 0.35)
    }
    options["players"] = min(options["players"], 4 if options["deck"] == 52 else 3)
    options["ace_bomb"] &= options["deck"] == 48
    return base.but(**options)


def tables(rng: random.Random, must_play: bool | None = None) -> list[RuleSet]:
    """A list to draw from evenly; with `must_play`, only that family."""
    listed = [PRESETS[DEFAULT_PRESET]] * _OF_THE_DEFAULT + [*PRESETS.values()] * _OF_EACH_PRESET
    listed += [house_rules(rng) for _ in range(_OF_HOUSE_RULES)]
    return [rules for rules in listed if must_play in (None, rules.must_play)]
