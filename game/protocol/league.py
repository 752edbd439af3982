"""联赛, as its page shows it. Wherever a `face` is None, it is the player's own."""

from typing import Annotated, Literal

import msgspec

from game.protocol.values import Face, Message, Part, Words

Cup = Literal["gold", "silver", "bronze", "jade"]
Move = Literal["up", "stay", "down"]


class AskLeague(Message, frozen=True, tag="ask_league"):
    pass


class BeginSeason(Message, frozen=True, tag="begin_season"):
    """The one of that number, if the season before it is over."""

    number: Annotated[int, msgspec.Meta(ge=1)]


class LeagueRow(Part, frozen=True):
    """`form` has the places in the latest fixtures, oldest first. `move` is where this line of the table leads."""

    face: Face | None
    form: tuple[int, ...]
    firsts: int
    league_points: int
    move: Move
    plays_next: bool


class Contestant(Part, frozen=True):
    """`points` has one for each deal that the player has finished. `place` is in the fixture, and `standing` in the
    table, or 0 before any round counts. A rival `says` something before the fixture and after it, and before it has
    the `last_meeting`."""

    face: Face | None
    points: tuple[int, ...]
    total: int
    place: int
    league_points: int
    standing: int
    says: Words | None = None
    last_meeting: Words | None = None


class LeagueFixture(Part, frozen=True):
    """`round` is from 1, and `key` opens its table. The player is the first of the `contestants`, and has finished
    that many `deals`. Once it is decided it has `coins`."""

    round: int
    key: str
    deals: int
    contestants: tuple[Contestant, ...]
    headline: Words
    line: Words
    coins: int = 0


class ShelfTrophy(Part, frozen=True):
    cup: Cup
    label: Words


class SeasonEnding(Part, frozen=True):
    """`next_level` is the division that the next season is played in."""

    move: Move
    next_level: int
    cup: Cup | None
    coins: int
    headline: Words
    line: Words


class LeagueRule(Part, frozen=True):
    heading: Words
    text: Words


class LeaguePage(Message, frozen=True, tag="league_page"):
    """`level` is the place of its `division` among the `divisions`, from the lowest. Its champion gets the `cup` and
    the `purse`. The first few of its `rounds` have `results`.

    With neither a `next` fixture nor an `ending`, the last round's other tables are still playing. `terms` are a
    fixture's. The `shelf` is oldest first, and `rules` is 赛制. Until the league
    has `begun`, the first two of those are told before the table opens.
    """

    begun: bool
    season: int
    level: int
    division: Words
    divisions: tuple[Words, ...]
    cup: Cup
    purse: int
    rounds: int
    terms: Words
    scoring: Words
    rows: tuple[LeagueRow, ...]
    results: tuple[LeagueFixture, ...]
    next: LeagueFixture | None
    ending: SeasonEnding | None
    shelf: tuple[ShelfTrophy, ...]
    rules: tuple[LeagueRule, ...]
