"""A finished deal on the table, which stands still at any of its plays while the coach says what it thinks."""

from collections.abc import Collection, Sequence
from concurrent.futures import Future

from game.coach.fallible import attempt
from game.coach.moments import BID, moments
from game.coach.review import Review
from game.protocol.actions import Action, AskRules
from game.protocol.review import Reviewed, Verdict
from game.protocol.solo import AskAgain, PlayOn, ReplayStatus, ShowStep
from game.protocol.values import Face, Terms, Words
from game.room.solo.room import SoloRoom
from game.rules import Bidding, Record
from game.table.match import Match
from game.table.retries import play_on_from
from game.table.verdicts import reviewed, verdict_on
from game.text.auto_words import auto_remark
from game.text.language import in_both
from game.text.review_words import plain_remark


class ReplayRoom(SoloRoom):
    """Only a play among the `unaided` is stamped as a 妙手, as at the deal's result. Without that list, any is."""

    def __init__(
        self,
        record: Record,
        seat: int,
        faces: Sequence[Face],
        review: Future[Review],
        step: int,
        unaided: Collection[int] | None = None,
    ) -> None:
        self._record, self._faces, self._reviewing, self._deals = record, tuple(faces), review, record.steps()
        self._terms = Terms.of(record.deal.rules, record.stake, deals=1, hints=False)
        self._plays, self._moments = len(self._deals) - 1, moments(record, seat)
        self._step, self._unaided = min(step, self._plays), unaided
        self._review: Review | None = None
        self._reviewed: Reviewed | None = None
        self._shown: ReplayStatus | None = None
        others = [*faces[:seat], *faces[seat + 1 :]]
        super().__init__(self._match_at(self._step), faces[seat], lambda *_asked: Future(), others, seat)

    def send(self, action: Action) -> None:
        if isinstance(action, AskRules | AskAgain):
            super().send(action)
        elif isinstance(action, ShowStep) and action.step <= self._plays and action.step != self._step:
            if action.step == self._step + 1:
                self.table.play_for_seat(self._record.deal.board.history[self._step].cards)
            else:
                self._restart(self._match_at(action.step))
            self._step, self._shown = action.step, None

    def play_on(self) -> PlayOn | None:
        """The player's own choice, if that is shown, is still to be made."""
        deal, bidding = self._deals[self._start], self._step == BID and BID in self._moments
        if deal.winner is not None:
            return None
        return play_on_from(Bidding(deal.as_dealt()) if bidding else deal, self._record, self.seat, self._faces)

    def close(self) -> None:
        self._reviewing.cancel()
        super().close()

    @property
    def _start(self) -> int:
        return self._step - (self._step > 0 and self._deals[self._step - 1].turn == self.seat)

    def _match_at(self, step: int) -> Match:
        match, seats = Match(self._terms, deal=self._deals[max(0, step - 1)]), tuple(range(len(self._faces)))
        return match.played(self._record.deal.board.history[step - 1].cards, seats) if step else match

    def _tick(self, seconds: float) -> None:
        super()._tick(0)
        if self._reviewed is None and self._reviewing.done():
            self._reviewed, self._shown = reviewed(self._record, self._reviewing.result, self._unaided), None
            self._review = None if self._reviewed.failed else self._reviewing.result()

    def _status(self) -> ReplayStatus:
        if self._shown is None:
            decisions = self._review.decisions if self._review else ()
            self._shown = ReplayStatus(
                self._step,
                self._plays,
                self._deals[self._step].hands,
                self._deals[self._start].winner is None,
                self._reviewed,
                tuple(each.number for each in decisions),
                tuple(each.number for each in decisions if each.mistake),
                *self._what_the_coach_says(),
            )
        return self._shown

    def _what_the_coach_says(self) -> tuple[Verdict | None, Words | None]:
        if self._step and self._step in self._record.auto_of(self._deals[self._step - 1].turn):
            return None, in_both(auto_remark, self._deals[self._step - 1].turn == self.seat)
        if self._review is None or self._reviewed is None:
            return None, None
        for verdict in (*self._reviewed.mistakes, *self._reviewed.brilliants):
            if verdict.number == self._step:
                return verdict, None
        decision = next((each for each in self._review.decisions if each.number == self._step), None)
        if decision and decision.number == BID:
            return attempt("a verdict", verdict_on, self._moments[self._step].view, decision, self._record.stake), None
        return None, in_both(plain_remark, self._review, decision) if decision or not self._step else None
