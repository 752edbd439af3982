"""A scripted deal, of the tutorial or of the journey."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future

from game.career.lessons import Lesson
from game.protocol.actions import Action, Play
from game.protocol.solo import Corrected, Earned, LessonStatus
from game.protocol.values import Face
from game.room.solo.room import OpenHandsRoom
from game.rules import Combo, Deal
from game.rules.cards import Cards
from game.rules.tally import tally_of
from game.table.mover import decided


class LessonRoom(OpenHandsRoom):
    """A legal play that is not the lesson's is held back. `pay` is called when it is finished."""

    def __init__(self, script: Lesson, me: Face, others: Sequence[Face], pay: Callable[[], Earned]) -> None:
        self._script, self._pay = script, pay
        self._reward: int | None = None
        super().__init__(script.deal, me, others)

    def send(self, action: Action) -> None:
        if isinstance(action, Play) and action.step == self.table.step and self.table.match.turn == self.seat:
            wanted = self._next_play(self.deal)
            if isinstance(self.deal.view().judge(action.cards), Combo) and tally_of(action.cards) != tally_of(wanted):
                self._tell(Corrected(wanted))
                return
        super().send(action)

    def _tick(self, seconds: float) -> None:
        super()._tick(seconds)
        if self.deal.winner is not None and self._reward is None:
            self._tell(earned := self._pay())
            self._reward = earned.coins

    def _status(self) -> LessonStatus:
        return LessonStatus(self._next_play(self.deal) if self.table.match.turn == self.seat else (), self._reward)

    def _choose(self, deal: Deal) -> Future[Cards]:
        return decided(self._next_play(deal))

    def _next_play(self, deal: Deal) -> Cards:
        return deal.after(self._script.plays[len(deal.board.history)]).board.history[-1].cards
