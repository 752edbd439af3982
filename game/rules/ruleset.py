"""A variant is data: one frozen set of options, and the presets."""

import json
from types import MappingProxyType
from typing import Any, Literal

import msgspec

from game.rules.cards import DECKS, HAND_SIZES, Cards
from game.rules.errors import N_, Malformed

MOST_SIDE_BETS = 6
HIGHEST_SIDE_BET = 100
TOO_FEW_CARDS = N_("{players} players need the 52-card deck (players={players}, deck={deck})")
NO_ACE_BOMB = N_("AAA is a bomb only with the 48-card deck (ace_bomb=true, deck={deck})")

# Which whole hands may carry too few kickers: all, none, or only triples or only planes.
Short = bool | Literal["triple", "plane"]

_CHOICES: dict[str, tuple[object, ...]] = {
    "deck": (45, 48, 52),
    "triples": ("any-two", "pair", "one-or-pair"),
    "short_lead": (True, False, "triple", "plane"),
    "short_follow": (True, False, "triple", "plane"),
    "guard": ("liable", "forced", "none"),
    "bombs": ("cash", "double"),
}
_RANGES = {"players": (2, 4), "shutout": (1, 4), "bomb_value": (1, 100), "bomb_cap": (0, 13)}
_LISTS = {"four_with": (3, 3), "side_bets": (MOST_SIDE_BETS, HIGHEST_SIDE_BET)}


class RuleSet(msgspec.Struct, frozen=True, kw_only=True, cache_hash=True):
    """Every option of one table; docs/rules.md explains each. `preset` is a label and decides nothing."""

    preset: str = "classic"
    deck: int = 48
    players: int = 3
    must_play: bool = True
    winner_leads: bool = False
    open_with_lowest: bool = False
    triples: Literal["any-two", "pair", "one-or-pair"] = "any-two"
    triple_chain: bool = True
    short_lead: Short = True
    short_follow: Short = False
    four_with: tuple[int, ...] = (3,)
    bomb_kicker: bool = False
    ace_bomb: bool = False
    split_bombs: bool = True
    low_straights: bool = False
    guard: Literal["liable", "forced", "none"] = "liable"
    last_card_free: bool = False
    shutout: int = 2
    near_shutout: bool = False
    reverse_shutout: bool = False
    bombs: Literal["cash", "double"] = "cash"
    bomb_value: int = 10
    bomb_cap: int = 3
    heart_ten: bool = False
    side_bets: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        for option, value in self.options.items():
            _check(option, value)
        if self.players * self.hand_size > self.deck:
            raise Malformed(TOO_FEW_CARDS, players=self.players, deck=self.deck)
        if self.ace_bomb and self.deck != 48:
            raise Malformed(NO_ACE_BOMB, deck=self.deck)

    @property
    def hand_size(self) -> int:
        return HAND_SIZES[self.deck]

    @property
    def cards(self) -> Cards:
        return DECKS[self.deck]

    @property
    def options(self) -> dict[str, Any]:
        return {option: getattr(self, option) for option in OPTIONS}

    def allows_short(self, width: int, following: bool) -> bool:
        """Whether a whole hand of that many triples may carry too few kickers."""
        return (self.short_follow if following else self.short_lead) in (True, "plane" if width > 1 else "triple")

    def but(self, /, **options: Any) -> "RuleSet":
        """These rules with some options changed. Raises `Malformed` for a bad option or mix."""
        for option, value in options.items():
            _check(option, value)
            if option in _LISTS:
                options[option] = tuple(sorted(set(value)))
        return RuleSet(preset=self.preset, **self.options | options) if options else self


OPTIONS = tuple(name for name in RuleSet.__struct_fields__ if name != "preset")


def _is_whole(value: object, low: int, high: int) -> bool:
    return type(value) is int and low <= value <= high


def _check(option: str, value: object) -> None:
    if option not in OPTIONS:
        raise Malformed(N_("There is no option '{option}'"), option=option)
    limits: dict[str, object]
    if option in _RANGES:
        low, high = _RANGES[option]
        fits, limits = _is_whole(value, low, high), {"low": low, "high": high}
        template = N_("{option} must be a whole number from {low} to {high}, not {value}")
    elif option in _LISTS:
        most, high = _LISTS[option]
        fits = isinstance(value, list | tuple) and len(value) <= most and all(_is_whole(n, 1, high) for n in value)
        limits = {"most": most, "high": high}
        template = N_("{option} must list at most {most} whole numbers from 1 to {high}, not {value}")
    else:
        choices = _CHOICES.get(option, (True, False))
        fits = any(type(value) is type(choice) and value == choice for choice in choices)
        limits = {"choices": ", ".join(str(choice).lower() for choice in choices)}
        template = N_("{option} must be one of {choices}, not {value}")
    if not fits:
        raise Malformed(template, option=option, value=json.dumps(value, default=str, ensure_ascii=False), **limits)


_HUNAN: dict[str, Any] = {
    "winner_leads": True,
    "triple_chain": False,
    "four_with": (2,),
    "guard": "forced",
    "last_card_free": True,
}
_PRESETS = (
    RuleSet(preset="classic"),
    RuleSet(preset="classic-free", must_play=False),
    RuleSet(preset="hunan16", **_HUNAN),
    RuleSet(preset="hunan15", deck=45, **_HUNAN),
    RuleSet(
        preset="guanpai",
        must_play=False,
        winner_leads=True,
        triples="pair",
        four_with=(),
        bomb_kicker=True,
        ace_bomb=True,
        low_straights=True,
        guard="forced",
        last_card_free=True,
        shutout=3,
        near_shutout=True,
    ),
    RuleSet(
        preset="chaoshan",
        deck=52,
        players=4,
        must_play=False,
        winner_leads=True,
        triples="one-or-pair",
        four_with=(1,),
        low_straights=True,
        guard="none",
        bombs="double",
    ),
)
PRESETS = MappingProxyType({rules.preset: rules for rules in _PRESETS})
DEFAULT_PRESET = _PRESETS[0].preset


def rule_set(preset: str = DEFAULT_PRESET, /, **options: Any) -> RuleSet:
    """A preset, with any options changed."""
    if preset not in PRESETS:
        raise Malformed(
            N_("There are no rules '{preset}'; choose from {known}"), preset=preset, known=", ".join(PRESETS)
        )
    return PRESETS[preset].but(**options)
