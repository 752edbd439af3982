"""每日: a date's 今日同牌 and puzzles, as the window and a phone are both shown them. A day is as 2027-01-31."""

from typing import Annotated

import msgspec

from game.protocol.values import Face, Message, Part, Venue, Words
from game.rules.cards import Cards

LONGEST_PASTE = 3600


class AskDaily(Message, frozen=True, tag="ask_daily"):
    """`day` is empty for today."""

    day: Annotated[str, msgspec.Meta(max_length=64)] = ""


class PasteResults(Message, frozen=True, tag="paste_results"):
    """Any text that has friends' codes in it. The answer is `Pasted`."""

    text: Annotated[str, msgspec.Meta(max_length=LONGEST_PASTE)]


class Pasted(Message, frozen=True, tag="pasted"):
    """`day` is the one whose table has the result, or is empty if none was taken or that day has not come."""

    text: Words
    day: str = ""


class Almanac(Part, frozen=True):
    """`good` and `bad` are 宜 and 忌. They go by the date, and say nothing of its cards."""

    month: Words
    weekday: Words
    good: Words
    bad: Words
    preset: str
    rules: Words
    line: Words
    place: Venue


class DailyEntrant(Part, frozen=True):
    """`points` has None for a deal that is unplayed, or that the reader has yet to finish.

    `rank` is 0 and `total` None while there is none. The reader may open the first `replays` of the deals: by
    `OpenBeside` with that `holder`, or as their `own`.
    """

    face: Face
    name: Words
    points: tuple[int | None, ...]
    total: int | None
    rank: int = 0
    replays: int = 0
    holder: int = 0
    own: bool = False


class DailyRanking(Part, frozen=True):
    """A month's entrants have no `points`, but a `notes` each. `empty` is for when nobody else is in it."""

    title: Words
    entrants: tuple[DailyEntrant, ...]
    empty: Words
    notes: tuple[Words, ...] = ()


class SameDeals(Part, frozen=True):
    """So many deals are `played`, and par is still being worked out for any of those that `par` lacks.

    `crowns` marks those in which par was beaten. `way_on` names the button that plays, and once the day is finished
    gives way to the text to `share`. `reward` is what finishing still pays. `past` has the career's number for each
    deal that is played, by which its replay is opened.
    """

    mine: DailyEntrant
    par: DailyEntrant
    played: int
    past: tuple[int, ...]
    crowns: tuple[bool, ...]
    headline: Words
    way_on: Words | None
    share: Words | None
    reward: int
    rankings: tuple[DailyRanking, ...]


class DailyPuzzle(Part, frozen=True):
    """`reward` is what it still pays. `hand` is empty while it is being set, and None if that has failed."""

    name: Words
    stars: int
    reward: int
    hint_reward: int
    hand: Cards | None


class Lantern(Part, frozen=True):
    name: Words
    lit: bool
    today: bool


class Streak(Part, frozen=True):
    """The last of the `lanterns` pays the `gift`."""

    days: int
    lanterns: tuple[Lantern, ...]
    gift: int


class DayMark(Part, frozen=True):
    """A day on the calendar: its solved puzzles, and the `points` of its finished 今日同牌."""

    solved: int
    points: int | None = None
    crowned: bool = False
    begun: bool = False


class LeftOver(Part, frozen=True):
    """Another day, whose deals are begun and not finished."""

    day: str
    text: Words


class DailyPage(Message, frozen=True, tag="daily_page"):
    """`month` has each day of that `day`'s month."""

    day: str
    today: str
    title: Words
    almanac: Almanac
    deals: SameDeals
    puzzles: tuple[DailyPuzzle, ...]
    streak: Streak
    month: tuple[DayMark, ...]
    left_over: LeftOver | None
