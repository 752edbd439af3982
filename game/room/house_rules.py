"""The house-rules screen for a client that knows no rule."""

from functools import cache, lru_cache
from typing import Any

from msgspec.structs import replace

from game.protocol.house_rules import (
    AskHouseRules,
    HouseOption,
    HouseRules,
    NeededChange,
    OptionChoice,
    OptionGroup,
    Value,
)
from game.protocol.values import Words
from game.room.wording import gist
from game.rules import PRESETS, Malformed, RuleSet
from game.rules.errors import N_
from game.text.language import in_both
from game.text.mixing import consequences, mixed
from game.text.option_words import GROUPS, OPTION_WORDS
from game.text.rule_words import option_text, preset_name, rules_name


def house_rules(asked: AskHouseRules) -> HouseRules:
    """Raises `Malformed` for an option or a choice that is not on offer. One question makes one change at most."""
    rules, option = asked.terms.rules, asked.option
    if not option:
        return _form(rules)
    value = _value_after(rules, option, asked.choice)
    needs = tuple(
        NeededChange(in_both(option_text, each.option, each.value), _words(each.reason))
        for each in consequences(rules, option, value)
    )
    return replace(_form(mixed(rules, option, value)), wanted=in_both(option_text, option, value), needs=needs)


def _value_after(rules: RuleSet, option: str, choice: Value) -> Any:
    if option not in OPTION_WORDS:
        raise Malformed(N_("There is no option '{option}'"), option=option)
    offered = list(_labels(rules, option)) or [False, True]
    if not any(type(each) is type(choice) and each == choice for each in offered):  # To Python, True is also 1.
        template = N_("{option} must be one of {choices}, not {value}")
        raise Malformed(template, option=option, choices=", ".join(map(str, offered)).lower(), value=choice)
    return tuple(sorted({*getattr(rules, option)} ^ {choice})) if OPTION_WORDS[option].several else choice


def _labels(rules: RuleSet, option: str) -> dict[Any, str]:
    """A number that was set on the command line may be none of the usual ones."""
    words, value = OPTION_WORDS[option], getattr(rules, option)
    usual = dict(words.choices or {})
    unusual = {each: str(each) for each in (value if words.several else [value]) if usual and each not in usual}
    return dict(sorted((usual | unusual).items())) if unusual else usual


@cache
def _words(text: str) -> Words:
    return in_both(lambda _: _(text))


@lru_cache(maxsize=128)
def _form(rules: RuleSet) -> HouseRules:
    groups = tuple(
        OptionGroup(key, _words(group.name), _words(group.line), tuple(_option(rules, each) for each in group.options))
        for key, group in GROUPS.items()
    )
    name, based_on = in_both(rules_name, rules), in_both(preset_name, rules.preset)
    return HouseRules(name, in_both(gist, rules), rules.preset, rules.options, based_on, groups)


def _option(rules: RuleSet, option: str) -> HouseOption:
    words = OPTION_WORDS[option]
    moot = None if words.matters(rules) else words.moot
    return HouseOption(
        option,
        _words(words.name),
        _words(moot.sentence if moot else words.explanation),
        tuple(OptionChoice(value, _words(label)) for value, label in _labels(rules, option).items()),
        changed=getattr(rules, option) != getattr(PRESETS[rules.preset], option),
        moot=moot is not None,
    )
