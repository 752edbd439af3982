"""The moments of a deal at which a seat chooses: its answer to 抢关, and its plays.

An answer is given as cards too: the whole hand, which a bid undertakes to play, or none for 不抢.
"""

from typing import NamedTuple

from game.rules import Record, View
from game.rules.bidding import BidView, biddings
from game.rules.cards import Cards

BID = 0
"""The number of the answer. Plays count from 1."""


class Moment(NamedTuple):
    view: View
    made: Cards


def number_of(view: View) -> int:
    return BID if isinstance(view, BidView) else len(view.board.history) + 1


def moments(record: Record, seat: int) -> dict[int, Moment]:
    """By number. A turn with only one legal play is no choice, and one that 托管 took is not the seat's own."""
    return {number: each for number, each in _choices(record, seat).items() if number not in record.auto_of(seat)}


def left_to_auto(record: Record, seat: int) -> tuple[int, ...]:
    """The numbers of the choices that 托管 or the clock made for the seat."""
    auto = record.auto_of(seat)
    return tuple(number for number in _choices(record, seat) if number in auto) if auto else ()


def _choices(record: Record, seat: int) -> dict[int, Moment]:
    asked = [Moment(view := bidding.view(), view.hand * bid) for bidding, bid in biddings(record.deal)]
    turns = zip(record.steps(), record.deal.board.history, strict=False)
    played = (Moment(before.view(), turn.cards) for before, turn in turns if turn.seat == seat)
    choices = (*asked, *(each for each in played if len(each.view.legal_combos()) > 1))
    return {number_of(each.view): each for each in choices if each.view.seat == seat}
