"""Settings that last. docs/files.md describes the file."""

from typing import Annotated, Any, Literal

import msgspec

from game.protocol import values
from game.protocol.values import Back, Clock, DealCount, Face, Format, Level, Mascot, Name, Stake, Terms, Venue
from game.rules import RuleSet, rule_set
from game.rules.ruleset import DEFAULT_PRESET

FORMAT = 2
MOST_MIXES = 50
LONGEST_MIX_NAME = 16

Volume = Annotated[int, msgspec.Meta(ge=0, le=100)]
Speed = Literal["slow", "normal", "fast", "turbo"]

COMPUTERS = frozenset(
    {"window", "maximised", "full_screen", "volume", "voice_volume", "music_volume", "server", "known_hosts", "mixes"}
)
"""The settings that all the players at a computer share. Each has the others to themselves."""


class Mix(msgspec.Struct, frozen=True):
    """A preset and the options that override it. One that the player saved has a name."""

    rules: str = DEFAULT_PRESET
    options: dict[str, Any] = {}
    name: Annotated[str, msgspec.Meta(max_length=LONGEST_MIX_NAME)] = ""

    @classmethod
    def of(cls, rules: RuleSet, name: str = "") -> "Mix":
        return cls(rules.preset, msgspec.json.decode(msgspec.json.encode(rules.options)), name)

    @property
    def rule_set(self) -> RuleSet:
        return rule_set(self.rules, **self.options)


class Settings(msgspec.Struct, frozen=True):
    """`language` is None to follow the system, and `place` to follow the rules.

    `welcome_due` is set while a first start's questions are unanswered. `server` is a server's link, and `known_hosts`
    are the addresses on local networks whose rooms have lately admitted this computer.
    """

    format: Literal[2] = 2
    language: Literal["zh", "en"] | None = None
    name: Name = ""
    mascot: Mascot = values.MASCOTS[0]
    volume: Volume = 80
    voice_volume: Volume = 80
    music_volume: Volume = 50
    four_colours: bool = False
    reduced_motion: bool = False
    large_print: bool = False
    window: tuple[int, int] | None = None
    maximised: bool = False
    speed: Speed = "normal"
    full_screen: bool = False
    counter: bool = True
    counts: bool = True
    auto_last_hand: bool = True
    auto_next_deal: bool = False
    low_first: bool = False
    place: Venue | None = None
    card_back: Back = values.BACKS[0]
    costume: values.LookKey = ""
    frame: values.LookKey = ""
    victory: values.LookKey = ""
    sort: Literal["rank", "combination"] = "rank"
    level: Level = "easy"
    opponents: tuple[Name, ...] = ()
    practice: bool = False
    sparring: bool = False
    stake: Stake = 1
    deals: DealCount = 10
    clock: Clock = 30
    room_counter: bool = True
    room_hints: bool = True
    room_master_hints: bool = False
    room_counts: bool = True
    room_face_down: bool = False
    room_format: Format = "fixed"
    room_phones: bool = True
    server: Annotated[str, msgspec.Meta(max_length=2000)] = ""
    known_hosts: tuple[str, ...] = ()
    asked_for_name: bool = False
    welcome_due: bool = False
    table: Mix = Mix()
    mixes: Annotated[tuple[Mix, ...], msgspec.Meta(max_length=MOST_MIXES)] = ()

    @property
    def face(self) -> Face:
        return Face(self.mascot, self.name, look=values.Look(self.costume, self.frame, self.victory))

    @property
    def room_terms(self) -> Terms:
        aids = {"counter": self.room_counter, "hints": self.room_hints, "master_hints": self.room_master_hints}
        aids |= {"counts": self.room_counts, "face_down": self.room_face_down}
        return Terms.of(self.table.rule_set, self.stake, self.deals, self.clock, **aids)
