"""The opponents' plays, and par. Each function can be sent to a worker."""

from collections.abc import Callable, Iterable
from datetime import date

from game.bots.characters import CHARACTERS
from game.bots.interruption import stop_if_unwanted
from game.bots.styles import Style
from game.career.same_deals.day import DEALS, ME, deals_of, table_of
from game.rules import Record, View
from game.rules.cards import Cards

# The points that an opponent gives up for a play in its character's style.
_PULL = 3


def _choose(view: View, style: Style, pull: int) -> Cards:
    from game.bots.exact.choice import choose_exactly  # numpy loads with it.

    return view.cards_for(choose_exactly(view, style, pull))


def opponents_play(day: date, view: View) -> Cards:
    """From the seat's own view alone, so the same plays get the same answers."""
    return _choose(view, CHARACTERS[table_of(day).characters[view.seat - 1]].style, _PULL)


def masters_play(view: View) -> Cards:
    return _choose(view, "reads", 0)


def played(day: date, number: int, choose: Callable[[View], Cards]) -> Record:
    """That deal of the day, counted from 0, when `choose` plays the player's seat."""
    deal = deals_of(day)[number]
    while deal.winner is None:
        stop_if_unwanted()
        deal = deal.play(choose(deal.view()) if deal.turn == ME else opponents_play(day, deal.view()))
    return Record(deal)


def par_of(day: date, number: int) -> Record:
    """The Master sees only its own hand, like the player."""
    return played(day, number, masters_play)


def par_for(day: date) -> tuple[Record, ...]:
    return tuple(par_of(day, number) for number in range(DEALS))


def points_of(records: Iterable[Record]) -> tuple[int, ...]:
    """The player's, deal by deal."""
    return tuple(record.settlement.points[ME] for record in records)
