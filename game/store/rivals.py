"""The player's record against each character. It is a sum over the deals, kept up as they are added."""

import sqlite3
from collections import Counter
from collections.abc import Iterable

import msgspec

from game.career.summaries import Played, Rivalry
from game.protocol.values import MASCOTS


def _characters(mascots: Iterable[str]) -> dict[str, int]:
    """With their seats."""
    return {key: seat for seat, key in enumerate(mascots) if key not in MASCOTS}


def add_deal(db: sqlite3.Connection, played: Played, points: int) -> None:
    winner = played.record.deal.winner
    db.executemany(
        """INSERT INTO rivals VALUES (?, 1, ?, ?, ?) ON CONFLICT (character) DO UPDATE SET deals = deals + 1,
           wins = wins + excluded.wins, losses = losses + excluded.losses, points = points + excluded.points""",
        [(key, winner == played.seat, winner == seat, points) for key, seat in _characters(played.mascots).items()],
    )


def against(db: sqlite3.Connection, key: str) -> Rivalry:
    row = db.execute("SELECT deals, wins, losses, points FROM rivals WHERE character = ?", [key]).fetchone()
    return msgspec.convert(row, Rivalry) if row else Rivalry()


def agree_with_deals(db: sqlite3.Connection) -> bool:
    """Who won a lost deal is only in its record, so `losses` is left to the comparison with the backup."""
    deals, wins, points = Counter[str](), Counter[str](), Counter[str]()
    for mascots, *sums in db.execute("SELECT mascots, count(*), sum(won), sum(points) FROM deals GROUP BY 1"):
        for key in _characters(mascots.split()):
            for total, amount in zip((deals, wins, points), sums, strict=True):
                total[key] += amount
    stored = db.execute("SELECT character, deals, wins, points FROM rivals")
    return set(stored) == {(key, deals[key], wins[key], points[key]) for key in deals}
