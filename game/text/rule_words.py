"""Presets and options in players' words."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.rules import PRESETS, Malformed, RuleSet
from game.rules.errors import N_
from game.text.language import Translate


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
        N_("AAA is a bomb; a shut-out pays triple"),
        N_("Composite"),
        N_("This is a composite: three sources agree on the deck, and differ on kickers, bombs and passing."),
    ),
    "chaoshan": PresetWords(
        N_("Chaoshan"),
        N_("Four players, 52 cards; bombs double"),
        N_("Reconstructed"),
        N_(
            "This is reconstructed from one Chaoshan app's room options and combinations. Its deck, lead and "
            "scoring could not be sourced."
        ),
    ),
}

Options = Mapping[str, Any]


class OptionWords(NamedTuple):
    """An option without `choices` is on or off. With `several`, its value is any subset of the choices."""

    name: str
    explanation: str
    choices: Mapping[Any, str] | None = None
    several: bool = False
    matters: Callable[[Options], bool] = lambda _options: True


def _numbers(*values: int, before: str = "") -> dict[int, str]:
    return {value: f"{before}{value}" for value in values}


_SHORT = {True: N_("Both"), "triple": N_("Triple"), "plane": N_("Plane"), False: N_("Neither")}

OPTION_WORDS = {
    "deck": OptionWords(N_("Cards each"), N_("From a deck of 48, 45 or 52 cards"), {48: "16", 45: "15", 52: "13"}),
    "players": OptionWords(N_("Players"), N_("Spare cards stay hidden; four play with 13 each"), _numbers(2, 3, 4)),
    "must_play": OptionWords(N_("Must beat"), N_("No passing with a play that beats, even a bomb")),
    "winner_leads": OptionWords(N_("Winner leads"), N_("From the second deal, the last winner leads")),
    "open_with_lowest": OptionWords(N_("Open with ♠3"), N_("When the lowest card leads, it must be played")),
    "triples": OptionWords(
        N_("A triple carries"),
        N_("'1 or pair' has no planes"),
        {"any-two": N_("Any 2"), "pair": N_("A pair"), "one-or-pair": N_("1 or pair")},
    ),
    "triple_chain": OptionWords(N_("Triple chains"), N_("Triples in a row may go without wings")),
    "short_lead": OptionWords(
        N_("Short last lead"),
        N_("Last cards with too few kickers may lead"),
        _SHORT,
        matters=lambda options: options["triples"] == "any-two",
    ),
    "short_follow": OptionWords(
        N_("Short last follow"),
        N_("Last cards with too few kickers may follow"),
        _SHORT,
        matters=lambda options: options["triples"] == "any-two",
    ),
    "four_with": OptionWords(
        N_("Four may carry"), N_("With kickers it is no bomb"), _numbers(1, 2, 3, before="+"), several=True
    ),
    "low_straights": OptionWords(N_("Low straights"), N_("In a straight, A and 2 may stand below the 3")),
    "bomb_kicker": OptionWords(N_("Bomb with a kicker"), N_("A bomb may carry one card and stay a bomb")),
    "ace_bomb": OptionWords(
        N_("AAA is a bomb"),
        N_("Three aces are the highest bomb"),
        # It stays in sight while it is on, or a clash with the deck could not be undone.
        matters=lambda options: options["deck"] == 48 or options["ace_bomb"],
    ),
    "split_bombs": OptionWords(
        N_("Splitting bombs"), N_("Whether a bomb's cards may leave apart"), {True: N_("Allowed"), False: N_("Never")}
    ),
    "guard": OptionWords(
        N_("Next player on one card"),
        N_("Your duty to stop that card"),
        {"liable": N_("Pay all"), "forced": N_("Block"), "none": N_("No duty")},
    ),
    "bombs": OptionWords(
        N_("Bombs score"), N_("Cash from each player, or double the deal"), {"cash": N_("Cash"), "double": N_("Double")}
    ),
    "bomb_value": OptionWords(
        N_("Cash for a bomb"),
        N_("What each other player pays for it"),
        _numbers(1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25, 30, 40, 50, 100),
        matters=lambda options: options["bombs"] == "cash",
    ),
    "bomb_cap": OptionWords(
        N_("Bombs that double"),
        N_("Further bombs add nothing"),
        _numbers(*range(14)),
        matters=lambda options: options["bombs"] == "double",
    ),
    "shutout": OptionWords(N_("Shut-out"), N_("For a loser who played no card"), _numbers(1, 2, 3, 4, before="×")),
    "reverse_shutout": OptionWords(N_("Reverse shut-out"), N_("A first leader who never plays again is shut out")),
    "near_shutout": OptionWords(
        N_("Near shut-out"),
        N_("13 or more cards left pay double"),
        matters=lambda options: options["deck"] != 52,
    ),
    "last_card_free": OptionWords(N_("Last card is free"), N_("A loser with one card pays nothing for it")),
    "heart_ten": OptionWords(N_("♥10 doubles"), N_("Whoever is dealt it wins or loses double")),
    "side_bets": OptionWords(
        N_("Side bets"), N_("Amounts on offer before the deal"), _numbers(1, 2, 3, 5, 10), several=True
    ),
}


def clash_text(_: Translate, error: Malformed) -> str:
    """For a screen, which shows the options by their names in words rather than as flags."""
    clash = error.details.get("clash", error)
    assert isinstance(clash, Malformed)
    return _(clash.template, **clash.details)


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


def changes(_: Translate, rules: RuleSet) -> list[str]:
    """How house rules differ from their preset."""
    preset = PRESETS[rules.preset].options
    return [
        _("{option}: {value}", option=_(OPTION_WORDS[option].name), value=value_text(_, option, value))
        for option, value in rules.options.items()
        if value != preset[option]
    ]


def changes_text(_: Translate, rules: RuleSet, most: int | None = None) -> str:
    """The same on one line."""
    every = changes(_, rules)
    named = every[:most]
    more = [_("and {count} more", count=len(every) - len(named))] * (named != every)
    return " · ".join(named + more)
