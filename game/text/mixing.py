"""Changing one option of some rules, and with it whatever could not stay as it is."""

from types import SimpleNamespace
from typing import Any, NamedTuple

from game.rules import PRESETS, RuleSet, rule_set
from game.rules.errors import N_
from game.rules.ruleset import CLASHES
from game.text.option_words import OPTION_WORDS


class Consequence(NamedTuple):
    option: str
    value: Any
    reason: str


_CUSTOMS = {("chaoshan", "players", 3): Consequence("deck", 48, N_("Three play these rules with the 48-card deck"))}


def consequences(rules: RuleSet, option: str, value: Any) -> list[Consequence]:
    """The other changes that this one needs. An option that gives way takes its preset's value if it can."""
    draft, found = rules.options | {option: value}, []
    if (custom := _CUSTOMS.get((rules.preset, option, value))) and draft[custom.option] != custom.value:
        found.append(custom)
        draft[custom.option] = custom.value
    while clash := next((each for each in CLASHES if each.holds(SimpleNamespace(**draft))), None):
        settled = {option, *(each.option for each in found)}
        other = next(name for name in clash.options if name not in settled)
        usual = [base.options[other] for base in (PRESETS[rules.preset], rule_set())]
        values = (*usual, *(OPTION_WORDS[other].choices or (False, True)))
        draft[other] = next(each for each in values if not clash.holds(SimpleNamespace(**draft | {other: each})))
        found.append(Consequence(other, draft[other], clash.sentence))
    return found


def mixed(rules: RuleSet, option: str, value: Any) -> RuleSet:
    return rules.but(**{option: value}, **{each.option: each.value for each in consequences(rules, option, value)})
