"""A practice match. With 陪练 the coach judges each choice before anybody replies, and a big mistake can be undone."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple

from game.coach.fallible import attempt
from game.coach.moments import BID
from game.coach.review import Decision
from game.protocol.actions import Action, Bid, Play
from game.protocol.notices import Advice, Notice
from game.protocol.review import Verdict
from game.protocol.solo import Consider, LetStand, SetSparring, SparringStatus, TakeBack
from game.room.solo.room import SoloRoom
from game.rules import Combo, View
from game.rules.bidding import BidView
from game.rules.cards import Cards
from game.rules.tally import tally_of
from game.table.match import Match
from game.table.verdicts import verdict_on

Judge = Callable[[View, Cards], Future[Decision]]

_NOTICEABLE_WAIT = 1.2


class _Judging(NamedTuple):
    view: View
    cards: Cards
    decision: Future[Decision]


def _can_be_taken_back(view: View, cards: Cards) -> bool:
    """A play that ends the deal is scored at once."""
    combo = view.judge(cards)
    return isinstance(combo, Combo) and view.board.after(cards, combo).winner is None and len(view.legal_combos()) > 1


class SparringRoom(SoloRoom):
    """No time passes at the table until the verdict is in. Then the wait is made up, so a quick one delays nobody."""

    def __init__(self, judge: Judge, *room: Any) -> None:
        self._ask_coach, self._on, self._held = judge, False, 0.0
        self._advice: Advice | None = None
        self._judging: _Judging | None = None
        self._before: Match | None = None
        self._mistake: Verdict | None = None
        super().__init__(*room)

    def send(self, action: Action) -> None:
        before = self.table.match
        super().send(action)
        match action:
            case SetSparring(on):
                self._on = on
            case Consider(cards) if self._on and not (self._before or before.bidding) and before.turn == self.seat:
                assert before.deal
                self._judge(before.deal.view(), cards)
            case Play(step, cards) if self._on and before.deal and self.table.match is not before:
                # The coach never faults the Master's own choice. A bidder who leads still gets the verdict on the bid.
                advised = self._advice and (self._advice.step, tally_of(self._advice.cards)) == (step, tally_of(cards))
                if not (advised or self._before) and self._judge(before.deal.view(), cards):
                    self._before = before
            case Bid(_, yes) if self._on and before.bidding and self.table.match is not before:
                self._judge(view := before.bidding.view(), view.hand * yes)
                self._before = before
            case TakeBack() if self._mistake and self._before:
                self.table.go_back_to(self._before)
                self._drop_verdict()
            case LetStand() if self._mistake:
                self._drop_verdict()

    def close(self) -> None:
        self._drop_verdict()
        super().close()

    def _tick(self, seconds: float) -> None:
        if self._before and self._judging and not self._mistake:
            if self._on and not self._judging.decision.done():
                self._held += seconds
            elif not self._on or not (mistake := attempt("a verdict", self._big_mistake, self._judging)):
                seconds += self._held
                self._drop_verdict()
            else:
                self._mistake = mistake
        super()._tick(0 if self._before else seconds)
        if not self.table.match.phase.has_hands:  # The deal has been scored, or given up.
            self._drop_verdict()
        bidding = self.table.match.bidding
        if self._on and bidding and bidding.turn == self.seat and not self._before:
            self._judge(bidding.view(), ())  # Most answers are 不抢.

    def _status(self) -> SparringStatus:
        return SparringStatus(self._on, self._held > _NOTICEABLE_WAIT and not self._mistake, self._mistake)

    def _tell(self, notice: Notice) -> None:
        if isinstance(notice, Advice):
            self._advice = notice
        super()._tell(notice)

    def _drop_verdict(self) -> None:
        if self._judging:
            self._judging.decision.cancel()
        self._mistake = self._before = self._judging = None
        self._held = 0.0

    def _big_mistake(self, judged: _Judging) -> Verdict | None:
        decision, match = judged.decision.result(), self.table.match
        if not decision.big or match.deal is None:
            return None
        # A play may have been judged in other suits.
        made = judged.cards if decision.number == BID else match.deal.board.history[decision.number - 1].cards
        as_made = decision._replace(played=decision.played._replace(cards=made))
        return verdict_on(judged.view, as_made, match.terms.stake)

    def _judge(self, view: View, cards: Cards) -> bool:
        """Says whether the choice is one to judge."""
        judging = self._judging
        if judging and judging.view == view and tally_of(judging.cards) == tally_of(cards):
            return True
        if not (isinstance(view, BidView) or _can_be_taken_back(view, cards)):
            return False
        self._drop_verdict()
        self._judging = _Judging(view, cards, self._ask_coach(view, cards))
        return True
