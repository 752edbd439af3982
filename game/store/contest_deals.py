"""The player's own deals at a competition's table, each saved at every play."""

import sqlite3
from typing import Any

from game.rules import Bidding, Record
from game.rules.record import record_fields, record_from
from game.store import contests
from game.store.match_format import Stored

KIND = "deal"
_FINISHED = 10_000
"""More progress than any deal under way has."""


class ContestDeal(Stored, omit_defaults=True):
    """While bids are asked for, that many seats have `declined`. A finished deal has its `points`, by seat."""

    record: Any
    declined: int | None = None
    points: tuple[int, ...] = ()

    def read(self) -> Record:
        record = record_from(self.record)
        if self.declined is not None:
            Bidding.check(record.deal.board, self.declined)
        if self.points != (() if record.deal.winner is None else record.settlement.points):
            raise ValueError("points")
        return record


def save(db: sqlite3.Connection, table: str, number: int, record: Record, declined: int | None = None) -> None:
    """`number` is the deal's at that table, from 0."""
    deal = record.deal
    points = () if deal.winner is None else record.settlement.points
    under_way = deal.rules.players + len(deal.board.history) if declined is None else declined
    holds = ContestDeal(record_fields(record), declined, points)
    contests.put(db, KIND, f"{table}#{number:02}", _FINISHED if points else under_way, holds)


def begun(db: sqlite3.Connection, table: str) -> list[ContestDeal]:
    """In order, up to the first that is under way."""
    stored, found = contests.under(db, KIND, f"{table}#", ContestDeal), list[ContestDeal]()
    while (not found or found[-1].points) and (deal := stored.get(f"{table}#{len(found):02}")):
        found.append(deal)
    return found


def points(db: sqlite3.Connection, table: str) -> list[tuple[int, ...]]:
    """Of each finished deal, by seat. It plays none of them through."""
    return [deal.points for deal in begun(db, table) if deal.points]


def records(db: sqlite3.Connection, table: str) -> list[Record]:
    """The finished deals."""
    return [deal.read() for deal in begun(db, table) if deal.points]
