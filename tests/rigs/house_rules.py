"""Seeded house rules, on which the bots are both trained and tested."""

import random
from contextlib import suppress
from typing import Any

from game.rules import PRESETS, Malformed, RuleSet
from game.rules.ruleset import CHOICES, OPTIONS

_SWITCHES = [option for option in OPTIONS if isinstance(getattr(RuleSet(), option), bool)]
_FOR_SMALL_BOMBS = {"triples": "bare", "split_bombs": True, "bomb_kicker": False, "ace_bomb": False}


def house_rules(rng: random.Random, base: RuleSet | None = None) -> RuleSet:
    """A preset with about a third of its options drawn afresh. It has no 名堂 and no 抢关, which no network plays."""
    base = base or rng.choice(list(PRESETS.values()))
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
