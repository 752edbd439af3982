"""练一练: old mistakes, each as one decision at the table."""

from collections.abc import Iterator
from concurrent.futures import Future
from itertools import islice
from typing import NamedTuple

from game.career.summaries import Played
from game.client.client import Client
from game.client.session.local import LocalRoom, LocalSession
from game.client.session.session import SessionEvent
from game.coach.claims import Code
from game.coach.fallible import attempt
from game.coach.habits import Schedule, Slip, to_practise
from game.coach.review import Decision
from game.protocol.actions import Action, Play
from game.protocol.values import AUTO_LEVEL, Terms
from game.rules import Combo
from game.table.match import Match

SITTING = 5


class Question(NamedTuple):
    slip: Slip
    schedule: Schedule
    played: Played


class Sitting:
    """A few puzzles: what is due of one habit, or of all. `rights` has the first answer to each so far."""

    def __init__(self, client: Client, reason: Code | None = None) -> None:
        self._client = client
        self.questions = list(islice(self._offered(reason), SITTING))
        self.rights: list[bool] = []

    @property
    def over(self) -> bool:
        return len(self.rights) == len(self.questions)

    def next(self) -> "Exercise":
        return Exercise(self._client, self, len(self.rights))

    def mark(self, place: int, right: bool) -> None:
        """Only the first answer counts."""
        if place == len(self.rights):
            question = self.questions[place]
            when = question.schedule.after(right, self._client.career.today())
            self._client.coaching.reschedule(question.slip, when)
            self.questions[place] = question._replace(schedule=when)
            self.rights.append(right)

    def _offered(self, reason: Code | None) -> Iterator[Question]:
        book = self._client.coaching.book()
        for slip in to_practise(book, self._client.career.today(), reason):
            if played := self._client.coaching.deal_of(slip):
                yield Question(slip, book[slip], played)


class Exercise(LocalSession):
    """The table just before a mistake. It stands still after one play, and `verdict` is then the coach's.

    An answer that the coach has `failed` to judge does not count.
    """

    def __init__(self, client: Client, sitting: Sitting, place: int) -> None:
        self._client, self.sitting, self.place = client, sitting, place
        slip, _schedule, played = sitting.questions[place]
        deal, self.stake = played.record.steps()[slip.number - 1], played.record.stake
        self.view = deal.view()
        self.verdict: Decision | None = None
        self.failed = False
        self._judging: Future[Decision] | None = None
        match = Match(Terms.of(deal.rules, self.stake, deals=1, hints=False), deal=deal)
        room = LocalRoom(match, client.settings.face, AUTO_LEVEL, lambda *_asked: Future(), seat=played.seat)
        super().__init__(room, None, client.translate)

    @property
    def answered(self) -> bool:
        return self._judging is not None

    @property
    def question(self) -> Question:
        return self.sitting.questions[self.place]

    @property
    def days_to_wait(self) -> int | None:
        """None once it is learnt."""
        due = self.question.schedule.due
        return None if due is None else (due - self._client.career.today()).days

    def send(self, action: Action) -> None:
        if isinstance(action, Play) and not self.answered and isinstance(self.view.judge(action.cards), Combo):
            self._judging = self._client.reviews.judge(self.view, action.cards)
        super().send(action)

    def poll(self, seconds: float) -> list[SessionEvent]:
        if not (self.verdict or self.failed) and self._judging and self._judging.done():
            self.verdict = attempt("a verdict", self._judging.result)
            self.failed = self.verdict is None
            if self.verdict:
                self.sitting.mark(self.place, not self.verdict.mistake)
        return super().poll(0)

    def again(self) -> "Exercise":
        return Exercise(self._client, self.sitting, self.place)

    def close(self) -> None:
        if self._judging:
            self._judging.cancel()
        super().close()
