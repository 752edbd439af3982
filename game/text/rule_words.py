"""Presets, and how house rules differ from them, in players' words."""

from typing import Any, NamedTuple

from game.protocol.values import Venue
from game.rules import PRESETS, RuleSet
from game.rules.errors import N_
from game.text.language import Translate
from game.text.option_words import OPTION_WORDS


class PresetWords(NamedTuple):
    name: str
    line: str
    standing: str
    source: str


_PUBLISHED = N_("Published")
_FROM_PUBLISHED = N_(
    "These are the published rules of 轻松跑得快. Where those are silent or can be read two ways (short plays, cards"
    " with two readings, a triple's fourth card as a kicker, cash for a last bomb, the trigger of paying for "
    "all), they follow other apps."
)
_FROM_HUNAN = N_("These follow the published help and room options of several Hunan apps, which agree closely.")
PRESET_WORDS = {
    "classic": PresetWords(N_("Classic 16"), N_("Beat it if you can; bombs pay at once"), _PUBLISHED, _FROM_PUBLISHED),
    "classic-free": PresetWords(
        N_("Classic, free pass"), N_("Classic, but you may always pass"), _PUBLISHED, _FROM_PUBLISHED
    ),
    "hunan16": PresetWords(N_("Hunan 16"), N_("Winner leads; the last card must be blocked"), _PUBLISHED, _FROM_HUNAN),
    "hunan15": PresetWords(N_("Hunan 15"), N_("Hunan rules with three Ks, one A, one 2"), _PUBLISHED, _FROM_HUNAN),
    "guanpai": PresetWords(
        N_("Jiangzhe Guanpai"),
        N_("Bombs carry a card, and double"),
        N_("Mostly published"),
        N_(
            "These follow a Wenzhou app's help, which is written for two players. Free passing, no duty to stop a last "
            "card, bombs that double and the winner's lead come from two Guanpai servers. Other towns differ on "
            "kickers and near shut-outs."
        ),
    ),
    "chaoshan": PresetWords(
        N_("Chaoshan"),
        N_("♦3 leads; three make a straight"),
        N_("One source"),
        N_(
            "These follow the help of one Chaoshan app. Two points are our own reading of it: a spring and a shut-out "
            "multiply each other, and the duty to stop a last card binds singles only."
        ),
    ),
    "sichuan": PresetWords(
        N_("Sichuan"),
        N_("Triples are bombs; special hands"),
        N_("Composite"),
        N_(
            "Five Sichuan apps share the ♠5's lead, short straights, triples as bombs and special hands. The deck and "
            "the way special hands are paid come from just one. No source gave the rules for a shut-out or a last "
            "card, so those are the usual ones."
        ),
    ),
}
BID_SOURCE = N_("Four servers and apps agree on everything but the price of a failed bid. We take the commonest.")


class Region(NamedTuple):
    """Each of its `presets` has a few words: what tells it from the place's other one, or from other places'."""

    place: Venue
    name: str
    presets: dict[str, str]


REGIONS = (
    Region("teahouse", N_("Classic"), {"classic": N_("must beat"), "classic-free": N_("free pass")}),
    Region("hunan", N_("Hunan"), {"hunan16": N_("16 cards"), "hunan15": N_("15 cards")}),
    Region("jiangnan", N_("Jiangzhe Guanpai"), {"guanpai": N_("Free pass · bombs ×2")}),
    Region("chaoshan", N_("Chaoshan"), {"chaoshan": N_("For four · ♦3 leads")}),
    Region("sichuan", N_("Sichuan"), {"sichuan": N_("For four · ♠5 leads")}),
)


def preset_name(_: Translate, preset: str) -> str:
    return _(PRESET_WORDS[preset].name) if preset in PRESET_WORDS else preset


def rules_name(_: Translate, rules: RuleSet) -> str:
    name = preset_name(_, rules.preset)
    return name if rules == PRESETS[rules.preset] else _("{preset} (house rules)", preset=name)


def passing_text(_: Translate, rules: RuleSet) -> str:
    return _("must beat") if rules.must_play else _("free pass")


def value_text(_: Translate, option: str, value: Any) -> str:
    words = OPTION_WORDS[option]
    if words.choices is None:
        return _("on") if value else _("off")
    values = value if words.several else [value]
    return " ".join(_(words.choices.get(each, str(each))) for each in values) or _("none")


def option_text(_: Translate, option: str, value: Any) -> str:
    return _("{option}: {value}", option=_(OPTION_WORDS[option].name), value=value_text(_, option, value))


def changes(_: Translate, rules: RuleSet) -> list[str]:
    """How house rules differ from their preset."""
    preset = PRESETS[rules.preset].options
    return [option_text(_, option, value) for option, value in rules.options.items() if value != preset[option]]


def changes_text(_: Translate, rules: RuleSet, most: int | None = None) -> str:
    """The same on one line."""
    every = changes(_, rules)
    named = every[:most]
    more = [_("and {count} more", count=len(every) - len(named))] * (named != every)
    return " · ".join(named + more)
