"""`--rules R` and `--set OPTION=VALUE`."""

from argparse import Namespace
from typing import Any

import msgspec

from game.rules import Malformed, RuleSet, rule_set
from game.rules.errors import N_
from game.rules.ruleset import DEFAULT_PRESET


def chosen_rules(args: Namespace) -> RuleSet:
    options = {}
    for setting in args.set:
        option, equals, text = (part.strip() for part in setting.partition("="))
        if not equals:
            raise Malformed(N_("--set takes OPTION=VALUE, not '{setting}'"), setting=setting)
        options[option] = _value(option, text)
    return rule_set(args.rules or DEFAULT_PRESET, **options)


def _value(option: str, text: str) -> Any:
    """JSON, or a bare word. A list may leave out its brackets: `four_with=2,3`."""
    is_list = isinstance(rule_set().options.get(option), tuple)
    try:
        return msgspec.json.decode(f"[{text.strip('[]')}]" if is_list else text.lower())
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return text
