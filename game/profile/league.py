"""One person's league: the season under way, the characters' results and the prizes. See docs/league.md."""

import secrets
import sqlite3
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from game.career.league.divisions import DIVISIONS, FIXTURE_PRIZES
from game.career.league.hands import SEAT, round_played_by
from game.career.league.season import ME, ROUNDS, Fixture, Season
from game.profile.bot_tables import BotTable, BotTables
from game.profile.career import Career
from game.protocol.league import Cup
from game.rules import Deal, settle
from game.runtime.workers import Workers
from game.store import contest_deals, league, rewards

SEASONS_REMEMBERED = 12
"""By a rival, before the one under way."""

_UNBEGUN = Season(1, 0, "")


class Won(NamedTuple):
    """A place on the shelf."""

    season: int
    level: int
    place: int
    trophy: Cup


class League:
    """The first season is stored when its first table opens, so that merely looking writes nothing."""

    def __init__(self, career: Career, workers: Workers) -> None:
        self._career = career
        self.tables = BotTables(career, workers, self._wanted, brief=True)

    def season(self) -> Season:
        """The latest. One that is over stays until `begin` is asked for the next."""
        return self._career.database.read(league.latest) or _UNBEGUN

    def begin(self, number: int) -> None:
        """Asking twice, or for a season that is not due, changes nothing."""
        seed = secrets.token_hex(8)

        def work(db: sqlite3.Connection, now: datetime) -> None:
            if (last := league.latest(db)) and not last.over:
                return
            season = last.following(seed) if last else _UNBEGUN._replace(seed=seed)
            if season.number == number:
                league.save(db, season)
                rewards.pay(db, f"division {season.level + 1}", 0, 0, now)

        self._career.write_dated(work, back_up=False)

    def catch_up(self) -> None:
        """Goes on with the characters' rounds. A repaired file may also have deals that its season has yet to count."""
        season = self.season()
        if season.seed and season.played < ROUNDS:
            table = league.table_of(season, season.played)
            finished = self._career.database.read(partial(contest_deals.points, table=table))
            if len(finished) > len(season.points(season.played, ME)):
                self._career.write_dated(partial(count_deals, season, season.played))
        self.tables.catch_up()

    def last_meeting(self, season: Season, rival: str, before: int) -> Fixture | None:
        """In the rounds before that one, or in an earlier season."""

        def work(db: sqlite3.Connection) -> Fixture | None:
            numbers = range(season.number - 1, 0, -1)[:SEASONS_REMEMBERED]
            earlier = filter(None, (league.load(db, number) for number in numbers))
            return next(filter(None, (each.last_meeting(rival) for each in earlier)), None)

        return season.last_meeting(rival, before) or self._career.database.read(work)

    def shelf(self) -> list[Won]:
        """Oldest first. It reads only the ledger, so a trophy outlives a season that a merge has replaced."""
        shelf = []
        for key in self._career.database.read(lambda db: rewards.keys_under(db, "trophy")):
            figures = [int(word) for word in key.split() if word.isascii() and word.isdigit()]
            match figures:
                case [season, level, place] if level < len(DIVISIONS) and (cup := DIVISIONS[level].trophy(place)):
                    shelf.append(Won(season, level, place, cup))
        return sorted(shelf)

    def _wanted(self, db: sqlite3.Connection) -> dict[tuple[str, int, str], BotTable]:
        if (season := league.latest(db)) is None:
            return {}
        return {
            (season.seed, round_, key): BotTable(
                (round_played_by, key, season.seed, round_),
                partial(_keep, season, round_, key),
                awaited=round_ < season.played or key in season.rivals(round_),
            )
            for round_, key in season.unplayed()
        }


def count_deals(season: Season, round_: int, db: sqlite3.Connection, now: datetime) -> int:
    """Takes in the player's finished deals of that round. Returns the coins that it has paid."""
    points = [each[SEAT] for each in contest_deals.points(db, league.table_of(season, round_))]
    return _count(season, round_, ME, points, db, now)


def _keep(season: Season, round_: int, key: str, deals: Sequence[Deal], db: sqlite3.Connection, now: datetime) -> None:
    if key in season.rivals(round_):
        league.save_plays(db, league.table_of(season, round_), key, deals)
    _count(season, round_, key, [settle(each).points[SEAT] for each in deals], db, now)


def _count(known: Season, round_: int, key: str, points: Sequence[int], db: sqlite3.Connection, now: datetime) -> int:
    """Into the season as it is stored now. A career that was imported meanwhile may have brought another."""
    season = league.load(db, known.number)
    if season is None or season.seed != known.seed or len(points) <= len(season.points(round_, key)):
        return 0
    league.save(db, season := season.with_points(round_, key, points))
    return sum(coins * rewards.pay(db, entry, coins, 0, now) for entry, coins in _prizes(season, round_).items())


def _prizes(season: Season, round_: int) -> dict[str, int]:
    """By their keys in the ledger: what that round has decided. Those without coins are marks of honour."""
    prizes, number = {}, season.number
    if (fixture := season.fixture(round_)).decided:
        prizes[f"fixture {number} {round_ + 1}"] = FIXTURE_PRIZES[fixture.place(ME) - 1]
    if season.over:
        place = season.place
        prizes[f"season {number}"] = season.division.prize(place)
        prizes[f"division {season.level + season.move(place) + 1}"] = 0
        if season.division.trophy(place):
            prizes[f"trophy {number} {season.level} {place}"] = 0
        if place == 1:
            prizes[f"title {number}"] = 0
    return prizes
