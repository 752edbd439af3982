"""A variant is data: one frozen set of options, and the presets."""

import json
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, get_args

import msgspec

from game.rules.cards import ACE, DECKS, HAND_SIZES, TWO, Cards
from game.rules.errors import N_, Malformed

MOST_SIDE_BETS = 6
HIGHEST_SIDE_BET = 100

# Which whole hands may carry too few kickers: all, none, or only triples or only planes.
Short = bool | Literal["triple", "plane"]
Triples = Literal["any-two", "up-to-two", "pair", "one-or-pair", "bare-or-pair", "bare-or-two", "bare"]
FirstLead = Literal["lowest", "spade", "diamond", "random"]


class Carry(NamedTuple):
    """What a triple may carry at any time, and a plane for each of its triples. `short` allows less in a last hand."""

    bare: bool
    one: bool
    two: Literal["any", "pair"] | None
    wings: Literal["any", "pair"] | None
    short: bool = False


CARRIES: Mapping[Triples, Carry] = {
    "any-two": Carry(False, False, "any", "any", short=True),
    "up-to-two": Carry(True, True, "any", "any"),
    "pair": Carry(True, False, "pair", "pair"),
    "one-or-pair": Carry(True, True, "pair", None),
    "bare-or-pair": Carry(True, False, "pair", None),
    "bare-or-two": Carry(True, False, "any", None),
    "bare": Carry(True, False, None, None),
}

CHOICES: Mapping[str, tuple[object, ...]] = {
    "deck": (40, 45, 48, 52),
    "first_lead": get_args(FirstLead),
    "shortest_straight": (3, 4, 5),
    "triples": get_args(Triples),
    "short_lead": (True, False, "triple", "plane"),
    "short_follow": (True, False, "triple", "plane"),
    "bomb_kicker": (True, False, "must"),
    "guard": ("liable", "forced", "none"),
    "bombs": ("cash", "double"),
}
_RANGES = {
    "players": (2, 4),
    "shutout": (1, 4),
    "shutout_at": (0, 16),
    "bomb_value": (1, 100),
    "bomb_cap": (0, 13),
    "special_value": (0, 100),
}
_LISTS = {"four_with": (3, 3), "side_bets": (MOST_SIDE_BETS, HIGHEST_SIDE_BET)}


class RuleSet(msgspec.Struct, frozen=True, kw_only=True, cache_hash=True):
    """Every option of one table; docs/rules.md explains each. `preset` is a label and decides nothing."""

    preset: str = "classic"
    deck: int = 48
    players: int = 3
    must_play: bool = True
    first_lead: FirstLead = "lowest"
    winner_leads: bool = False
    open_with_lowest: bool = False
    shortest_straight: int = 5
    twos_in_runs: bool = False
    triples: Triples = "any-two"
    triple_chain: bool = True
    short_lead: Short = True
    short_follow: Short = False
    four_with: tuple[int, ...] = (3,)
    bomb_kicker: bool | Literal["must"] = False
    ace_bomb: bool = False
    triple_bomb: bool = False
    split_bombs: bool = True
    low_straights: bool = False
    guard: Literal["liable", "forced", "none"] = "liable"
    last_card_free: bool = False
    shutout: int = 2
    shutout_at: int = 0
    near_shutout: bool = False
    reverse_shutout: bool = False
    spring: bool = False
    shutout_bid: bool = False
    bombs: Literal["cash", "double"] = "cash"
    bomb_value: int = 10
    bomb_cap: int = 3
    heart_ten: bool = False
    special_value: int = 0
    side_bets: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        for option, value in self.options.items():
            _check(option, value)
        for clash in CLASHES:
            if clash.holds(self):
                named = (f"{option}={str(getattr(self, option)).lower()}" for option in clash.options)
                raise Malformed(N_("{clash} ({options})"), clash=Malformed(clash.sentence), options=", ".join(named))

    @property
    def hand_size(self) -> int:
        return HAND_SIZES[self.deck]

    @property
    def cards(self) -> Cards:
        return DECKS[self.deck]

    @property
    def options(self) -> dict[str, Any]:
        return {option: getattr(self, option) for option in OPTIONS}

    @property
    def carry(self) -> Carry:
        return CARRIES[self.triples]

    @property
    def top_of_runs(self) -> int:
        return TWO if self.twos_in_runs else ACE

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


class Clash(NamedTuple):
    """Two options whose values cannot go together, if it `holds` for something that has them as attributes."""

    options: tuple[str, str]
    sentence: str
    holds: Callable[[Any], object]


CLASHES = (
    Clash(
        ("players", "deck"),
        N_("Four players need the 40-card or the 52-card deck"),
        lambda r: r.players * HAND_SIZES[r.deck] > r.deck,
    ),
    Clash(("ace_bomb", "deck"), N_("AAA is a bomb only with the 48-card deck"), lambda r: r.ace_bomb and r.deck != 48),
    Clash(
        ("special_value", "deck"), N_("Special hands need the 40-card deck"), lambda r: r.special_value and r.deck != 40
    ),
    Clash(
        ("twos_in_runs", "low_straights"),
        N_("In a straight the 2 cannot stand both above the A and below the 3"),
        lambda r: r.twos_in_runs and r.low_straights,
    ),
    Clash(
        ("bomb_kicker", "split_bombs"),
        N_("Bombs that must carry a card must be free to be split"),
        lambda r: r.bomb_kicker == "must" and not r.split_bombs,
    ),
    Clash(
        ("triple_bomb", "triples"),
        N_("Where three of a kind is a bomb, a triple carries nothing"),
        lambda r: r.triple_bomb and r.triples != "bare",
    ),
    Clash(
        ("triple_bomb", "split_bombs"),
        N_("Where three of a kind is a bomb, bombs must be free to be split"),
        lambda r: r.triple_bomb and not r.split_bombs,
    ),
    Clash(
        ("triple_bomb", "bomb_kicker"),
        N_("Where three of a kind is a bomb, a bomb carries nothing"),
        lambda r: r.triple_bomb and r.bomb_kicker,
    ),
    Clash(
        ("triple_bomb", "ace_bomb"),
        N_("Where three of a kind is a small bomb, AAA cannot be the highest"),
        lambda r: r.triple_bomb and r.ace_bomb,
    ),
)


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
        choices = CHOICES.get(option, (True, False))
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
        first_lead="spade",
        winner_leads=True,
        low_straights=True,
        triples="bare-or-two",
        four_with=(),
        bomb_kicker="must",
        ace_bomb=True,
        guard="none",
        shutout_at=15,
        bombs="double",
    ),
    RuleSet(
        preset="chaoshan",
        deck=52,
        players=4,
        must_play=False,
        first_lead="diamond",
        shortest_straight=3,
        twos_in_runs=True,
        triples="bare-or-pair",
        four_with=(1,),
        guard="forced",
        last_card_free=True,
        spring=True,
        bombs="double",
        bomb_cap=13,
    ),
    RuleSet(
        preset="sichuan",
        deck=40,
        players=4,
        winner_leads=True,
        shortest_straight=3,
        triples="bare",
        four_with=(),
        triple_bomb=True,
        guard="forced",
        special_value=10,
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
