"""A stand-in for the Master's reviews, which take seconds: it answers at once, and counts only the turns left."""

from concurrent.futures import Future
from contextlib import ExitStack
from typing import TypeVar
from unittest.mock import patch

from game.bots import choose, hints
from game.bots.shutout import Splits
from game.coach.claims import Code
from game.coach.groups import groups_after
from game.coach.moments import BID, moments, number_of
from game.coach.review import MISTAKE, Decision, Option, Review, judge
from game.profile.reviews import Reviews
from game.rules import Record, View
from game.rules.bidding import BidView
from game.rules.cards import Cards
from game.rules.tally import tally_of

T = TypeVar("T")

_A_TURN = 3.1
_WORTH_PRAISE = 5


def done(answer: T) -> Future[T]:
    future: Future[T] = Future()
    future.set_result(answer)
    return future


def judged(view: View, made: Cards) -> Decision:
    """One turn more than the best is a small mistake, and two a big one. A best play of five cards is a 妙手."""
    if isinstance(view, BidView):
        return _judged_answer(view, made)
    if view.board.bidder is not None:  # There the Master needs no search.
        return judge(view, made)

    def option(cards: Cards) -> Option:
        turns = len(groups_after(view, cards))
        return Option(
            cards, 16.3 - _A_TURN * turns - 0.02 * max(cards).rank if cards else 16 - _A_TURN * turns, 0.9**turns
        )

    played = option(made)
    others = [option(cards) for cards in hints(view)[:3] if tally_of(cards) != tally_of(made)]
    top = tuple(sorted([played, *others], key=lambda each: -each.points)[:3])
    cost = top[0].points - played.points
    brilliant, reason = not cost and len(made) >= _WORTH_PRAISE, Code.UNCLEAR if cost >= MISTAKE else None
    return Decision(number_of(view), played, top, 0, 2 * MISTAKE if brilliant else -cost / 2, reason, brilliant)


def _judged_answer(view: BidView, made: Cards) -> Decision:
    """Every ordinary deal is worth the same."""
    bid, declined = Option(view.hand, *Splits(view, 0).best()[0]), Option((), _A_TURN, 0.4)
    played, top = bid if made else declined, tuple(sorted((declined, bid), key=lambda each: -each.points))
    cost, fault = top[0].points - played.points, Code.RASH_BID if made else Code.MISSED_BID
    return Decision(BID, played, top, 0, -cost, fault if cost >= MISTAKE else None)


def reviewed(record: Record, seat: int) -> Review:
    points = None if record.deal.winner is None else record.settlement.points[seat] // record.stake
    return Review("quick", seat, points, tuple(judged(*each) for each in moments(record, seat).values()))


def sample_review(record: Record, seat: int) -> Future[Review]:
    """For a room. Its skill is made up."""
    made, skill = Option((), 0, 0), sum(record.deal.dealt[seat]) % 9 - 4
    return done(Review("sample", seat, None, tuple(Decision(n, made, (made,), 0, skill * (n == 1)) for n in (1, 2, 3))))


def _line(record: Record, seat: int, number: int, cards: Cards) -> Record:
    """After a 不抢, nobody bids."""
    if number == BID:
        deal = record.deal.as_dealt().bid_by(seat) if cards else record.deal.as_dealt()
    else:
        deal = record.steps()[number - 1].play(cards)
    while deal.winner is None:
        deal = deal.play(choose("normal", deal.view()))
    return Record(deal, record.stake, record.names)


def stand_in_for(reviews: Reviews, until: ExitStack) -> None:
    until.enter_context(
        patch.multiple(
            reviews,
            of=lambda record, seat: done(reviewed(record, seat)),
            judge=lambda view, made: done(judged(view, made)),
            judge_again=lambda view, made, first: done(judged(view, made)),
            line=lambda *asked: done(_line(*asked)),
        )
    )
