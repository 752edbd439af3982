"""The player's record against each character: sums that are kept up as deals finish."""

import sqlite3
from collections import Counter
from collections.abc import Iterable

import msgspec

from game.bots.characters import CHARACTERS
from game.career.summaries import Rivalry
from game.protocol.values import MASCOTS
from game.rules import Deal, settle

SUMS = "deals, wins, losses, points"


def _characters(guises: Iterable[str]) -> dict[str, int]:
    """With their seats."""
    return {key: seat for seat, key in enumerate(guises) if key.partition(".")[0] not in MASCOTS}


def add_deal(db: sqlite3.Connection, deal: Deal, mine: int, guises: Iterable[str], staged: bool = False) -> None:
    """A `staged` deal is the journey's, and is not in the history."""
    settlement = settle(deal)
    add_result(db, guises, mine, settlement.winner, settlement.points[mine], staged)


def add_result(
    db: sqlite3.Connection, guises: Iterable[str], mine: int, winner: int, points: int, staged: bool = False
) -> None:
    for key, seat in _characters(guises).items():
        db.execute(
            """INSERT INTO rivals VALUES (?, ?, 1, ?, ?, ?) ON CONFLICT (character, staged) DO UPDATE SET
               deals = deals + 1, wins = wins + excluded.wins, losses = losses + excluded.losses,
               points = points + excluded.points""",
            (key, staged, winner == mine, winner == seat, points),
        )


def against(db: sqlite3.Connection, key: str) -> Rivalry:
    found = db.execute(f"SELECT {SUMS} FROM rivals WHERE character = ?", [key]).fetchall()
    rows = msgspec.convert(found, list[Rivalry])
    return Rivalry(*map(sum, zip(*rows, strict=True)))


def latest_guises(db: sqlite3.Connection, most: int) -> list[list[str]]:
    """Who sat at each of that many deals, newest first."""
    rows = db.execute("SELECT mascots FROM deals ORDER BY id DESC LIMIT ?", [most]).fetchall()
    return [mascots.split() for (mascots,) in msgspec.convert(rows, list[tuple[str]])]


def rescue_staged(db: sqlite3.Connection, key: str, sums: object) -> None:
    """A row from a damaged file, if it makes sense and is further on. The other rows are rebuilt from the deals."""
    found = msgspec.convert(sums, Rivalry)
    row = db.execute("SELECT deals FROM rivals WHERE character = ? AND staged = 1", [key]).fetchone()
    possible = min(found.wins, found.losses) >= 0 and found.wins + found.losses <= found.deals
    if key in CHARACTERS and possible and found.deals > (row[0] if row else 0):
        db.execute("INSERT OR REPLACE INTO rivals VALUES (?, 1, ?, ?, ?, ?)", (key, *found))


def agree_with_deals(db: sqlite3.Connection) -> bool:
    """Who won a lost deal is only in its record, so `losses` is left to the comparison with the backup."""
    deals, wins, points = Counter[str](), Counter[str](), Counter[str]()
    for mascots, *sums in db.execute("SELECT mascots, count(*), sum(won), sum(points) FROM deals GROUP BY 1"):
        for key in _characters(mascots.split()):
            for total, amount in zip((deals, wins, points), sums, strict=True):
                total[key] += amount
    stored = db.execute("SELECT character, deals, wins, points FROM rivals WHERE staged IS NOT 1")
    return set(stored) == {(key, deals[key], wins[key], points[key]) for key in deals}
