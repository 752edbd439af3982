"""Unfinished matches against bots."""

import sqlite3
from typing import Any

import msgspec
from msgspec.structs import replace

from game.rules import IllegalPlay, Malformed
from game.rules.documents import convert, parse_json
from game.store.matches import with_deal, without_deal
from game.table.match import Match, Phase


class Sitting(msgspec.Struct, frozen=True):
    id: str
    level: str
    for_coins: bool
    match: Match

    @property
    def owes_a_deal(self) -> bool:
        """A deal for coins, once seen, has to be played out."""
        return self.for_coins and self.match.phase is Phase.PLAYING


class _Stored(msgspec.Struct):
    sitting: Sitting
    record: Any


def save(db: sqlite3.Connection, sitting: Sitting) -> None:
    match, record = without_deal(sitting.match)
    data = msgspec.json.encode(_Stored(replace(sitting, match=match), record))
    db.execute("INSERT OR REPLACE INTO sittings VALUES (?, ?)", (sitting.id, data))


def delete(db: sqlite3.Connection, sitting: str) -> None:
    db.execute("DELETE FROM sittings WHERE id = ?", [sitting])


def unfinished(db: sqlite3.Connection) -> list[Sitting]:
    """One that cannot be read stays in the table, and is not offered."""
    found = []
    for (data,) in db.execute("SELECT data FROM sittings"):
        try:
            stored = convert(parse_json(data), _Stored)
            found.append(replace(stored.sitting, match=with_deal(stored.sitting.match, stored.record)))
        except (Malformed, IllegalPlay):
            continue
    return found
