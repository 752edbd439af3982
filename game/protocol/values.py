"""The values that many messages share."""

from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal, get_args

import msgspec

from game.rules import RuleSet, rule_set
from game.rules.record import HIGHEST_STAKE

PROTOCOL = 3
MOST_DEALS = 100
MOST_PEOPLE = 16
LONGEST_NAME = 16
LONGEST_PIN = 8

Mascot = Literal["tiger", "panda", "fox", "rabbit", "cat", "lion"]
MASCOTS: tuple[Mascot, ...] = get_args(Mascot)
Level = Literal["easy", "normal", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)
AUTO_LEVEL: Level = "normal"
Format = Literal["fixed", "loser-out", "rotate", "duplicate", "knockout"]
FORMATS: tuple[Format, ...] = get_args(Format)
FILLED_BY_BOTS: tuple[Format, ...] = ("duplicate", "knockout")
"""Under these nobody sits out, and bots take the seats that are left."""
Venue = Literal["teahouse", "hunan", "jiangnan", "chaoshan", "summit", "sichuan"]
PLACES: tuple[Venue, ...] = get_args(Venue)
Back = Literal["fortune", "porcelain", "papercut", "waves", "jade", "dragon"]
BACKS: tuple[Back, ...] = get_args(Back)
Clock = Literal[0, 15, 20, 30, 60]
CLOCKS: tuple[Clock, ...] = get_args(Clock)
Stake = Annotated[int, msgspec.Meta(ge=1, le=HIGHEST_STAKE)]
DealCount = Annotated[int, msgspec.Meta(ge=1, le=MOST_DEALS)]
Name = Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)]
Token = Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{32}$")]
Pin = Annotated[str, msgspec.Meta(max_length=LONGEST_PIN)]
Secret = Annotated[str, msgspec.Meta(pattern="^[0-9a-z]{0,32}$")]
DeviceKey = Annotated[str, msgspec.Meta(pattern="^([0-9a-f]{32})?$")]
PersonId = Annotated[str, msgspec.Meta(pattern="^(p[0-9a-f]{15})?$")]
LookKey = Annotated[str, msgspec.Meta(pattern="^[a-z_]{0,16}$")]
RoomId = Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{0,16}$")]


class Part(msgspec.Struct, frozen=True, omit_defaults=True):
    """A field that has its default is left out of the message."""


class Message(Part, frozen=True, tag_field="type"):
    pass


class Words(Part, frozen=True):
    """A text that takes the rules to write, in each language."""

    zh: str
    en: str


@lru_cache(maxsize=32)
def _rules(preset: str, options: bytes) -> RuleSet:
    """Checking a mix of options costs more than all else in reading a message."""
    return rule_set(preset, **msgspec.json.decode(options))


Options = dict[str, bool | int | str | tuple[int, ...]]


class Terms(Part, frozen=True, dict=True):
    """What a match is played under. `clock` is the seconds for a turn, or 0 for no limit.

    Without `counts`, screens do not show how many cards another seat holds until it has one left. It is no secret,
    since anyone may count what is played. Under `face_down` (首轮盖牌) nobody sees their hand before its first turn.
    """

    preset: str
    options: Options
    stake: Stake = 1
    deals: DealCount = 10
    clock: Clock = 0
    counter: bool = True
    hints: bool = True
    master_hints: bool = False
    counts: bool = True
    face_down: bool = False

    def __post_init__(self) -> None:
        _checked = self.rules

    @classmethod
    def of(cls, rules: RuleSet, stake: int = 1, deals: int = 10, clock: Clock = 0, **aids: Any) -> "Terms":
        return cls(rules.preset, rules.options, stake, deals, clock, **aids)

    @cached_property
    def rules(self) -> RuleSet:
        return _rules(self.preset, msgspec.json.encode(self.options))


class Look(Part, frozen=True):
    """What somebody wears from the shop. A key that only another version has shows as the plain look."""

    costume: LookKey = ""
    frame: LookKey = ""
    victory: LookKey = ""


PLAIN = Look()


class Face(Part, frozen=True):
    """Someone without a name goes by the mascot's, in each reader's language. A bot may be a `character`."""

    mascot: Mascot
    name: Name = ""
    character: Name = ""
    look: Look = PLAIN

    @property
    def guise(self) -> str:
        """What names its sprites, and stands for it in a stored deal: `granny`, `tiger` or `tiger.chef.lotus`."""
        return self.character or ".".join(filter(None, (self.mascot, self.look.costume, self.look.frame)))


class Score(Part, frozen=True):
    """One deal, by seat. `members` says who held each seat, and so whose points they are."""

    winner: int
    points: tuple[int, ...]
    members: tuple[int, ...]


def total_of(scores: tuple[Score, ...], member: int) -> int:
    return sum(score.points[score.members.index(member)] for score in scores if member in score.members)
