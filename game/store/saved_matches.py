"""Unfinished matches against bots."""

import sqlite3
from typing import Any

import msgspec

from game.protocol.table import Phase
from game.protocol.values import Level
from game.rules import IllegalPlay, Malformed
from game.rules.documents import convert
from game.rules.errors import N_
from game.store.match_format import Stored, StoredMatch, deal_record
from game.table.match import Match


class SavedMatch(msgspec.Struct, frozen=True):
    id: str
    level: Level
    for_coins: bool
    match: Match

    @property
    def owes_a_deal(self) -> bool:
        """A deal for coins, once seen, has to be played out."""
        return self.for_coins and self.match.phase is Phase.PLAYING

    @property
    def progress(self) -> tuple[int, int]:
        """It only ever grows."""
        match, playing = self.match, self.match.phase is Phase.PLAYING
        return len(match.scores), 1 + len(match.deal.board.history) if match.deal and playing else 0


class _Sitting(Stored):
    id: str
    level: Level
    for_coins: bool
    match: StoredMatch


class _Row(Stored):
    sitting: _Sitting
    record: Any


def decode(data: bytes) -> SavedMatch | Malformed:
    """Damage raises. JSON that is whole but cannot be played on, such as a newer version's, gives the reason."""
    value = msgspec.json.decode(data)
    try:
        row = convert(value, _Row)
        return SavedMatch(row.sitting.id, row.sitting.level, row.sitting.for_coins, row.sitting.match.match(row.record))
    except Malformed as cause:
        return cause
    except IllegalPlay:
        return Malformed(N_("The saved match does not fit its rules"))


def save(db: sqlite3.Connection, saved: SavedMatch) -> None:
    row = _Row(_Sitting(saved.id, saved.level, saved.for_coins, StoredMatch.of(saved.match)), deal_record(saved.match))
    db.execute("INSERT OR REPLACE INTO sittings VALUES (?, ?)", (saved.id, msgspec.json.encode(row)))


def delete(db: sqlite3.Connection, match: str) -> None:
    db.execute("DELETE FROM sittings WHERE id = ?", [match])


def unfinished(db: sqlite3.Connection) -> list[SavedMatch | Malformed]:
    return [decode(data) for (data,) in db.execute("SELECT data FROM sittings")]
