"""练一练: the table just before an old mistake. It stands still after one play, which the coach judges."""

from collections.abc import Callable
from concurrent.futures import Future

from msgspec.structs import replace

from game.career.summaries import Played
from game.coach.claims import Code
from game.coach.fallible import attempt
from game.coach.habits import Slip
from game.coach.review import Decision
from game.protocol.actions import Action, AskRules, Play
from game.protocol.notices import Told
from game.protocol.solo import AskAgain, DrillStatus, StartAgain
from game.protocol.values import Face, Terms, Words
from game.room.solo.room import SoloRoom
from game.room.solo.sparring import Judge
from game.table.match import Match
from game.table.verdicts import verdict_on
from game.text.habit_words import HABITS
from game.text.language import in_both


class DrillRoom(SoloRoom):
    """`mark` is told whether the first answer was right, and returns the `rights` and the `days_to_wait` after it.

    An answer that the coach fails to judge does not count, and is asked for again.
    """

    def __init__(
        self, slip: Slip, played: Played, me: Face, judge: Judge, mark: Callable[[bool], tuple[int, int | None]]
    ) -> None:
        deal, self._stake = played.record.steps()[slip.number - 1], played.record.stake
        self._view, self._habit, self._judge, self._mark = deal.view(), slip.reason, judge, mark
        self._state = DrillStatus(played.record.deal.board.history[slip.number - 1].cards, None, 0, None)
        self._judging: Future[Decision] | None = None
        self._question = Match(Terms.of(deal.rules, self._stake, deals=1, hints=False), deal=deal)
        super().__init__(self._question, me, lambda *_asked: Future(), seat=played.seat)

    def send(self, action: Action) -> None:
        if isinstance(action, StartAgain):
            self.close()
            self._state, self._judging = replace(self._state, answered=False, verdict=None), None
            self._restart(self._question)
        elif isinstance(action, Play) and not self._state.answered:
            super().send(action)
            if self.table.match != self._question:
                self._state, self._judging = replace(self._state, answered=True), self._judge(self._view, action.cards)
        elif isinstance(action, AskRules | AskAgain):
            super().send(action)

    def close(self) -> None:
        if self._judging:
            self._judging.cancel()
        super().close()

    def _tick(self, seconds: float) -> None:
        super()._tick(0)
        if not (judging := self._judging) or not judging.done():
            return
        self._judging = None
        if (verdict := attempt("a verdict", lambda: verdict_on(self._view, judging.result(), self._stake))) is None:
            self.send(StartAgain())
            self._tell(Told(in_both(lambda _: _("The coach could not judge that play, so it does not count."))))
            return
        if self._state.first_right is None:
            rights, days = self._mark(not verdict.mistake)
            self._state = replace(self._state, first_right=not verdict.mistake, rights=rights, days_to_wait=days)
        self._state = replace(self._state, verdict=verdict, habit=_name_of(judging.result().reason or self._habit))

    def _status(self) -> DrillStatus:
        return self._state


def _name_of(reason: Code) -> Words | None:
    habit = HABITS.get(reason)
    return habit and in_both(lambda _: _(habit.name))
