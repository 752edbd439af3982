"""妙手集: the player's 妙手, newest first, each with the cards that it was played from."""

import math
import sqlite3
from typing import NamedTuple

from game.career.summaries import Played
from game.coach.credit import Honours
from game.coach.moments import moments
from game.rules import View
from game.rules.cards import Cards
from game.store import history, honours, reviews


class Exhibit(NamedTuple):
    """The `cards` of the play of that `number`, in the career's `deal`. `place` counts from the player's first 妙手.

    Its `gain` over the obvious play is in the table's points.
    """

    place: int
    deal: int
    number: int
    at: str
    played: Played
    view: View
    cards: Cards
    gain: float


class Collection(NamedTuple):
    """One `page`, from 0. `best` is the recent share of best plays."""

    honours: Honours
    best: float | None
    page: int
    pages: int
    exhibits: list[Exhibit]


def collection_in(db: sqlite3.Connection, page: int, size: int) -> Collection:
    earned, best = honours.honours(db)
    pages = max(1, math.ceil(len(earned.brilliants) / size))
    page = max(0, min(page, pages - 1))
    places = range(len(earned.brilliants), 0, -1)[page * size :][:size]
    found = (_exhibit(db, place, *earned.brilliants[place - 1]) for place in places)
    return Collection(earned, best, page, pages, [each for each in found if each])


def _exhibit(db: sqlite3.Connection, place: int, key: str, number: int) -> Exhibit | None:
    """None where its record or its review is damaged."""
    deal = history.number_of(db, key) or 0
    played, review, when = history.find(db, deal), reviews.load(db, deal), history.place_of(db, deal)
    decision = review and next((each for each in review.brilliants if each.number == number), None)
    if not (played and decision and when and (moment := moments(played.record, played.seat).get(number))):
        return None
    gain = decision.gain * played.record.stake
    return Exhibit(place, deal, number, when[0], played, moment.view, moment.made, gain)
