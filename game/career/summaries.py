"""What the screens are told of a career."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.career.standing import Gist
from game.career.tasks import Task
from game.rules import Record

LAN = "lan"


class Played(NamedTuple):
    """A finished deal from one seat. `key` makes storing it twice harmless. `opponents` is a level, or `LAN`.

    `mascots` has a character's key in place of its mascot. `unaided` numbers the plays that the player chose alone, and
    is None where that was not recorded.
    """

    key: str
    record: Record
    seat: int
    opponents: str
    mascots: tuple[str, ...]
    unaided: frozenset[int] | None = None


class Filter(NamedTuple):
    """Which deals to list. None lets any through, and `days` is the first and the last."""

    preset: str | None = None
    opponents: str | None = None
    won: bool | None = None
    days: tuple[date, date] | None = None


class MatchLine(NamedTuple):
    """A match or a card night, whole. `points` is as its tables showed them."""

    id: str
    deals: int
    points: int


class Line(NamedTuple):
    """One deal in the list. `played` is None where its record is damaged, and `gist` until it is reviewed."""

    id: int
    at: str
    preset: str
    opponents: str
    won: bool
    match: MatchLine
    played: Played | None
    gist: Gist | None


class Totals(NamedTuple):
    deals: int = 0
    wins: int = 0
    points: int = 0
    bombs: int = 0
    shutouts: int = 0
    liabilities: int = 0

    @classmethod
    def of(cls, parts: Iterable["Totals"]) -> "Totals":
        return cls(*map(sum, zip(*parts, strict=True)))


class Rivalry(NamedTuple):
    """The deals shared with one character: how many the player won, how many it won, and the player's stakes."""

    deals: int = 0
    wins: int = 0
    losses: int = 0
    points: int = 0


class Wallet(NamedTuple):
    coins: int
    xp: int


class TaskProgress(NamedTuple):
    task: Task
    done: int
    claimed: bool


class Today(NamedTuple):
    """`solved` counts the day's puzzles, and the rest says what waits to be claimed."""

    day: date
    wallet: Wallet
    tasks: list[TaskProgress]
    solved: int
    gifts_due: int
    medals_due: int
    level_up: bool


class Week(NamedTuple):
    """Of the seven gifts, `opened` are. `task` is that of the week from `monday`: an earlier one, if still owed."""

    opened: int
    signed_in: bool
    monday: date
    task: TaskProgress

    @property
    def due(self) -> int:
        return (not self.signed_in) + (self.task.done >= self.task.task.goal and not self.task.claimed)


class Figures(NamedTuple):
    """`totals` is by preset and opponents. The others are running totals, each with its date."""

    totals: dict[tuple[str, str], Totals]
    by_deal: list[tuple[str, int]]
    by_day: list[tuple[str, int]]


class News(NamedTuple):
    """What a deal or a puzzle brought, for the player to be told.

    `achievements` are names, as are the things in the shop that it has `unlocked`, and `level` is new.
    """

    tasks: list[Task]
    relief: int = 0
    reward: int = 0
    achievements: tuple[str, ...] = ()
    level: int = 0
    unlocked: tuple[str, ...] = ()
