"""The league's documents. A season is one, so that two careers unite into seasons that were each played whole."""

import re
import sqlite3
from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from game.career.league.divisions import DIVISIONS
from game.career.league.hands import DEALS, SEAT, deals_of
from game.career.league.season import ME, PLAYERS, ROUNDS, Season
from game.rules import Deal, Record
from game.rules.record import record_fields, record_from
from game.store import contests
from game.store.match_format import Stored

SEASON, PLAYS = "league-season", "league-plays"
_NUMBER = re.compile(r"(?!0+\Z)[0-4][0-9]{4}\Z")
_PLAYS_KEY = re.compile(r"league [0-9]{1,5} ([0-9a-f]{16}) ([0-9]) [a-z_]+\Z")

_Points = Annotated[tuple[Annotated[int, Meta(ge=-10_000, le=10_000)], ...], Meta(max_length=DEALS)]


class StoredSeason(Stored):
    """`hands` has for each round the points of everybody's deals, by character, or under `me`."""

    level: Annotated[int, Meta(ge=0, lt=len(DIVISIONS))]
    seed: Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]
    hands: Annotated[tuple[dict[str, _Points], ...], Meta(min_length=ROUNDS, max_length=ROUNDS)]


class StoredPlays(Stored):
    """A rival's deals of one of the player's fixtures."""

    records: Annotated[tuple[Any, ...], Meta(min_length=DEALS, max_length=DEALS)]


def table_of(season: Season, round_: int) -> str:
    """What the player's own deals of that round are stored under."""
    return f"league {season.number} {season.seed} {round_}"


def save(db: sqlite3.Connection, season: Season) -> None:
    """The copy in which the player has played more deals stands, whatever the characters have played."""
    mine, theirs = (sum(len(each.get(ME, ())) for each in season.hands), sum(map(len, season.hands)))
    holds = StoredSeason(season.level, season.seed, tuple(map(dict, season.hands)))
    contests.put(db, SEASON, f"{season.number:05}", mine * (ROUNDS * PLAYERS + 1) + theirs, holds)


def load(db: sqlite3.Connection, number: int) -> Season | None:
    stored = contests.get(db, SEASON, f"{number:05}", StoredSeason)
    return Season(number, stored.level, stored.seed, stored.hands) if stored else None


def latest(db: sqlite3.Connection) -> Season | None:
    (key,) = db.execute("SELECT max(key) FROM contests WHERE kind = ?", [SEASON]).fetchone()
    return load(db, int(key)) if key else None


def save_plays(db: sqlite3.Connection, table: str, rival: str, deals: Sequence[Deal]) -> None:
    contests.put(db, PLAYS, f"{table} {rival}", 1, StoredPlays(tuple(record_fields(Record(each)) for each in deals)))


def play_of(db: sqlite3.Connection, table: str, rival: str, number: int) -> Record | None:
    stored = contests.get(db, PLAYS, f"{table} {rival}", StoredPlays)
    return record_from(stored.records[number]) if stored else None


def check_season(key: str, holds: Any) -> None:
    stored = msgspec.convert(holds, StoredSeason)
    mine = [len(each.get(ME, ())) for each in stored.hands]
    theirs = [(rival, len(points)) for each in stored.hands for rival, points in each.items() if rival != ME]
    in_order = mine == sorted(mine, reverse=True) and sum(0 < deals < DEALS for deals in mine) <= 1
    whole = all(rival in DIVISIONS[stored.level].rivals and deals == DEALS for rival, deals in theirs)
    if not (_NUMBER.match(key) and in_order and whole):
        raise ValueError("season")


def check_plays(key: str, holds: Any) -> None:
    deals = [record_from(each).deal for each in msgspec.convert(holds, StoredPlays).records]
    named = _PLAYS_KEY.match(key)
    dealt = [each.dealt[SEAT] for each in deals_of(named[1], int(named[2]))] if named else None
    if [each.dealt[SEAT] for each in deals] != dealt or any(each.winner is None for each in deals):
        raise ValueError("plays")
