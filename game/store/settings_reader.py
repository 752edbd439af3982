"""Settings as people type them: each value stands or falls by itself, and each that falls is named."""

import unicodedata
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Any, TypeVar

import msgspec

from game.protocol.limits import plain
from game.protocol.values import LONGEST_NAME
from game.rules import PRESETS, Malformed, RuleSet
from game.rules.documents import check_format, convert, parse_json, text_of
from game.rules.errors import N_
from game.rules.format_1 import stored_rules
from game.rules.ruleset import DEFAULT_PRESET
from game.store.settings import FORMAT, LONGEST_MIX_NAME, MOST_MIXES, Mix, Settings

S = TypeVar("S", Settings, Mix)

LARGEST_SETTINGS = 256 * 1024
_MOST_CAUSES = 3

_Faults = list[tuple[str, Malformed]]
"""Each with the name of what it cost."""


def read_settings(data: bytes) -> tuple[Settings, list[Malformed]]:
    """And what to tell the player. It raises only `NewerFormat`."""
    if len(data) > LARGEST_SETTINGS:
        too_large = Malformed(N_("The file is too large: the limit is {limit} KB"), limit=LARGEST_SETTINGS // 1024)
        return Settings(), [too_large]
    faults: _Faults = []
    try:
        fields = convert(parse_json(data), dict[str, Any])
    except Malformed as fault:
        faults.append(("JSON", fault))
        fields = _tolerated(data)
    check_format(fields, FORMAT)
    format = 2 if _as_typed(fields.pop("format", 1), int) == 2 else 1
    _shorten_name(fields, LONGEST_NAME, faults)
    if isinstance(fields.get("table"), dict):
        fields["table"] = _mix(fields["table"], format, faults) or Mix()
    if isinstance(fields.get("mixes"), list):
        mixes = [mix for each in fields["mixes"] if (mix := _mix(each, format, faults))]
        if mixes[MOST_MIXES:]:
            faults.append(("mixes", Malformed(N_("Only the first {most} saved rules are kept"), most=MOST_MIXES)))
        fields["mixes"] = mixes[:MOST_MIXES]
    settings = _of_what_fits(fields, Settings, faults)
    told = [fault for _name, fault in faults[:_MOST_CAUSES]]
    if others := dict(faults[_MOST_CAUSES:]):
        told.append(Malformed(N_("These are at fault too: {names}"), names=", ".join(others)))
    return msgspec.structs.replace(settings, name=plain(settings.name, LONGEST_NAME)), told


def _tolerated(data: bytes) -> dict[str, Any]:
    import json_repair  # It would slow every start, and the game's own file never needs it.

    with suppress(ValueError, RecursionError):
        found = json_repair.loads(text_of(data))
        parts = found if isinstance(found, list) else [found]  # Words around the settings may have brackets too.
        return max((part for part in parts if isinstance(part, dict)), key=len)
    return {}


def _of_what_fits(fields: dict[str, Any], shape: type[S], faults: _Faults) -> S:
    kept = {}
    for name, value in fields.items():
        try:
            if name not in shape.__struct_fields__:
                raise Malformed(N_("There is no setting '{name}'"), name=name)
            kept[name] = getattr(convert({name: _as_typed(value, _kinds(shape)[name])}, shape), name)
        except Malformed as fault:
            faults.append((name, fault))
    return shape(**kept)


def _shorten_name(fields: dict[str, Any], longest: int, faults: _Faults) -> None:
    if type(name := fields.get("name")) in (str, int):
        # Accents stored apart must not count twice.
        fields["name"] = name = unicodedata.normalize("NFC", str(name).encode(errors="replace").decode())
        if len(name) > longest:
            fields["name"] = short = plain(name, longest)
            faults.append(("name", Malformed(N_("A name is too long, and is shortened to '{name}'"), name=short)))


def _mix(value: Any, format: int, faults: _Faults) -> Mix | None:
    """None unless it names a preset, since its options mean nothing without one."""
    try:
        fields = convert(value, dict[str, Any])
        fields["rules"] = _word(fields.get("rules", DEFAULT_PRESET))
        rules = stored_rules(format, convert({"rules": fields["rules"]}, Mix).rules, {})
    except Malformed as fault:
        faults.append(("rules", fault))
        return None
    _shorten_name(fields, LONGEST_MIX_NAME, faults)
    mix = _of_what_fits(fields, Mix, faults)
    options, refused = dict(mix.options), dict[str, Malformed]()
    with suppress(Malformed):
        return _kept(mix, options, rules.but(**options))
    # One option may need another first, as four players need the larger deck.
    for option in [*options, *options]:
        try:
            options[option] = _as_typed(options[option], _kinds(RuleSet).get(option, Any))
            rules = rules.but(**{option: options[option]})
            refused.pop(option, None)
        except Malformed as fault:
            refused[option] = fault
    faults.extend(refused.items())
    return _kept(mix, {option: value for option, value in options.items() if option not in refused}, rules)


def _kept(mix: Mix, options: dict[str, Any], rules: RuleSet) -> Mix:
    """Where its preset has since changed, it also names what that used to give."""
    today = PRESETS[rules.preset].options
    named = {option: value for option, value in rules.options.items() if value != today[option]} | options
    return Mix(mix.rules, msgspec.json.decode(msgspec.json.encode(named)), mix.name)


def _as_typed(value: Any, kind: Any) -> Any:
    """`45.0` and `"４５"` are 45, and `"Fast "` is "fast". What is none of that `kind` is left to be refused."""
    for reading, shape in product((value, _word(value)), (kind, int, bool)):
        with suppress(Malformed):
            return convert(convert(reading, shape, strict=False), kind)
    return value


def _word(value: Any) -> Any:
    return unicodedata.normalize("NFKC", value).strip().lower() if isinstance(value, str) else value


@cache
def _kinds(shape: type[msgspec.Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(shape)}
