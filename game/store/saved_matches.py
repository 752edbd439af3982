"""Unfinished matches against bots."""

import sqlite3
from typing import Any

import msgspec

from game.bots.characters import CHARACTERS
from game.protocol.values import Level
from game.rules import IllegalPlay, Malformed
from game.rules.documents import convert
from game.rules.errors import N_
from game.store.match_format import Stored, StoredMatch, deal_record
from game.table.match import Match


class SavedMatch(msgspec.Struct, frozen=True):
    """`opponents` are the characters in the other seats. Without them, those hold plain bots of the `level`."""

    id: str
    level: Level
    for_coins: bool
    match: Match
    opponents: tuple[str, ...] = ()

    @property
    def owes_a_deal(self) -> bool:
        """A deal for coins, once seen, has to be played out."""
        return self.for_coins and self.match.phase.has_hands

    @property
    def progress(self) -> tuple[int, int]:
        """It only ever grows."""
        match, deal = self.match, self.match.deal if self.match.phase.has_hands else None
        return len(match.scores), 1 + len(match.asked) + (not match.bidding) + len(deal.board.history) if deal else 0


class _Sitting(Stored, omit_defaults=True):
    id: str
    level: Level
    for_coins: bool
    match: StoredMatch
    opponents: tuple[str, ...] = ()


class _Row(Stored):
    sitting: _Sitting
    record: Any


def decode(data: bytes) -> SavedMatch | Malformed:
    """Damage raises. JSON that is whole but cannot be played on, such as a newer version's, gives the reason."""
    value = msgspec.json.decode(data)
    try:
        row = convert(value, _Row)
        sitting, match = row.sitting, row.sitting.match.match(row.record)
        if sitting.opponents and len(CHARACTERS.keys() & sitting.opponents) != match.terms.rules.players - 1:
            return Malformed(N_("The saved match has opponents that this version does not know"))
        return SavedMatch(sitting.id, sitting.level, sitting.for_coins, match, sitting.opponents)
    except Malformed as cause:
        return cause
    except IllegalPlay:
        return Malformed(N_("The saved match does not fit its rules"))


def save(db: sqlite3.Connection, saved: SavedMatch) -> None:
    sitting = _Sitting(saved.id, saved.level, saved.for_coins, StoredMatch.of(saved.match), saved.opponents)
    row = _Row(sitting, deal_record(saved.match))
    db.execute("INSERT OR REPLACE INTO sittings VALUES (?, ?)", (saved.id, msgspec.json.encode(row)))


def delete(db: sqlite3.Connection, match: str) -> None:
    db.execute("DELETE FROM sittings WHERE id = ?", [match])


def unfinished(db: sqlite3.Connection) -> list[SavedMatch | Malformed]:
    return [decode(data) for (data,) in db.execute("SELECT data FROM sittings")]
