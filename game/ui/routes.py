"""Where a screen can lead. A click or a key returns one of these, and the `Navigator` opens it.

A route without fields is its own click: `button(canvas, "rank", label, box, routes.Rank)`.
"""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from game.protocol.contest import ContestKind
from game.protocol.values import MASCOTS, Level
from game.rules import Record, RuleSet

if TYPE_CHECKING:  # The first frame waits for this module.
    from game.client.lan.new_room import RoomPlan
    from game.coach.claims import Code
    from game.protocol.addresses import RoomAddress, ServerLink


class Route(msgspec.Struct, frozen=True): ...


Click = Callable[[], Route | None]


class Unfinished(Route, frozen=True):
    """The offer of a room, a seat or a match that was left behind, if there is one."""


# Against bots.


class SoloSetup(Route, frozen=True):
    """Or the offer of a match that is waiting."""


class QuickDeal(Route, frozen=True):
    """Back to the match that is waiting, or to a new one as the last was set up."""


class NewMatch(Route, frozen=True):
    """As the last table was set up, but for what is given. A `plain` one seats bots instead of characters."""

    rules: RuleSet | None = None
    level: Level | None = None
    seed: int | None = None
    plain: bool = False


class ResumeMatch(Route, frozen=True):
    """With `play_out`, 托管 finishes its deal at once."""

    play_out: bool = False


class Knockout(Route, frozen=True): ...


class League(Route, frozen=True):
    """With `play`, it leads straight on to the table of the next fixture."""

    play: bool = False


class ContestTable(Route, frozen=True):
    """A table of 今日同牌, the league or the knockout, from where it was left."""

    kind: ContestKind
    key: str


# Training.


class Tutorial(Route, frozen=True):
    lesson: int = 0


class Daily(Route, frozen=True):
    day: date | None = None


class Puzzle(Route, frozen=True):
    day: date
    grade: int


class Counting(Route, frozen=True): ...


class Journey(Route, frozen=True): ...


class Stage(Route, frozen=True):
    number: int
    briefing: bool = True


class RegionLesson(Route, frozen=True):
    """It leads on to the stage numbered `then`, or back to the map."""

    region: str
    then: int | None = None


class MistakeBook(Route, frozen=True):
    """What is due of one habit, or of all."""

    reason: "Code | None" = None


class Replay(Route, frozen=True):
    """It opens just after the seat's choice with that `number`, or else with the deal as dealt."""

    record: Record
    seat: int = 0
    mascots: Sequence[str] = MASCOTS
    number: int | None = None


class DroppedFile(Route, frozen=True):
    """A record or a career."""

    path: Path


# With friends. Without a `name`, the player goes by the one in the settings.


class Friends(Route, frozen=True): ...


class Server(Route, frozen=True):
    """Where the server's link is pasted."""


class OpenRoom(Route, frozen=True):
    """On this computer, or on that `server`."""

    plan: "RoomPlan"
    name: str | None = None
    port: int | None = None
    server: "ServerLink | None" = None


class JoinRoom(Route, frozen=True):
    address: "RoomAddress"
    pin: str = ""
    name: str | None = None
    room: str = ""
    secret: str = ""
    watch: bool = False


class TakeOver(Route, frozen=True):
    """Reopen that night, or the newest, from this computer's copy."""

    night: str = ""


# The career.


class Players(Route, frozen=True): ...


class Profile(Route, frozen=True):
    """The name and mascot of whoever is playing."""


class Rank(Route, frozen=True): ...


class Brilliants(Route, frozen=True):
    """妙手集."""


class Gifts(Route, frozen=True): ...


class Medals(Route, frozen=True): ...


class Shop(Route, frozen=True): ...


class Statistics(Route, frozen=True): ...


class PastDeals(Route, frozen=True): ...


# Rules and settings.


class Rules(Route, frozen=True):
    """Without `rules`, those last chosen, with the other presets and the way to the tutorial."""

    rules: RuleSet | None = None


class HouseRules(Route, frozen=True): ...


class Settings(Route, frozen=True): ...


class OtherLanguage(Route, frozen=True): ...


class Keys(Route, frozen=True):
    """It closes the list of keys if that is open."""
