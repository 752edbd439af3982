"""A moment of a deal as the opening of a second try, with what the deal came to."""

from collections.abc import Sequence

from game.coach.moments import BID, moments
from game.protocol.solo import Attempt, PlayOn
from game.protocol.values import Face, Terms
from game.rules import Bidding, Deal, Record
from game.table.public import board_of, turn_of
from game.text.language import in_both
from game.text.retry_words import ending_text
from game.text.review_words import listed_name


def play_on_from(start: Bidding | Deal, record: Record, seat: int, faces: Sequence[Face]) -> PlayOn:
    """`start` is a moment of that record, or of a line that has left it."""
    deal, declined = (start.deal, start.declined) if isinstance(start, Bidding) else (start, None)
    board, plays = board_of(deal.board, declined), len(deal.board.history)
    number = BID if declined is not None else plays + 1 if record.steps()[plays : plays + 1] == [deal] else None
    terms, before = Terms.of(deal.rules, record.stake, deals=1), attempt_of(record, seat, number)
    return PlayOn(terms, board, deal.hands, declined is not None, seat, tuple(faces), before)


def attempt_of(record: Record, seat: int, number: int | None) -> Attempt | None:
    if record.deal.winner is None:
        return None
    won, points, ending = record.deal.winner == seat, record.settlement.points[seat], in_both(ending_text, record, seat)
    if number is None or (moment := moments(Record(record.deal), seat).get(number)) is None:  # 托管's too.
        return Attempt(points, won, ending)
    cards = () if number == BID else turn_of(record.deal.board.history[number - 1]).cards
    return Attempt(points, won, ending, in_both(listed_name, *moment), cards)
