"""记牌训练. Nobody plays here, so it has no table: it sets questions, marks them, and says how the player stands."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol

from msgspec.structs import replace

from game.career.counting.findings import Question
from game.career.counting.ladder import QUESTIONS, Progress, Round
from game.career.counting.messages import caption_of, ladder_of, quiz_of, solution_of
from game.career.counting.questions import set_question
from game.coach.fallible import attempt
from game.protocol.actions import Action
from game.protocol.counting import AnswerQuiz, CountingStatus, NextQuestion, ShowLadder, StartRound, Topic
from game.protocol.notices import Notice, Told
from game.protocol.solo import AskAgain
from game.protocol.values import Face
from game.room.solo.room import strangers_to
from game.rules import RuleSet
from game.rules.errors import N_
from game.text.language import both, in_both


class Keeper(Protocol):
    def progress(self) -> Progress: ...

    def begin(self, focus: Topic | None) -> Round:
        """The unfinished one, if there is one."""

    def keep(self, answered: Round) -> None: ...


class CountingRoom:
    """It is its player's `Link`. `work` runs a function somewhere that holds up no screen.

    A question follows from its round and its place there, so leaving and coming back brings the same one.
    """

    def __init__(self, rules: RuleSet, me: Face, keeper: Keeper, work: Callable[..., Future[Question]]) -> None:
        self._rules, self._keeper, self._work = rules, keeper, work
        self._players = (me, *strangers_to(me))[: rules.players]
        self._round: Round | None = None
        self._question: Question | None = None
        self._setting: Future[Question] | None = None
        self._told: CountingStatus | None = None
        self._outbox: list[Notice] = []
        self._status = self._at_the_ladder(0)

    def send(self, action: Action) -> None:
        status, playing = self._status, self._round
        match action:
            case AskAgain():
                self._told = None
            case ShowLadder() if playing:
                self._leave_round()
            case StartRound(status.step, focus) if not playing:
                self._set_next(playing := self._keeper.begin(focus))
                self._wait_for(playing)
            case AnswerQuiz(status.step, choice) if playing and self._question and not status.solution:
                self._mark(playing, self._question, choice)
            case NextQuestion(status.step) if playing and status.solution:
                self._leave_round() if playing.finished else self._wait_for(playing)

    def poll(self, _seconds: float) -> list[Notice]:
        if self._round and not self._question and self._setting and self._setting.done():
            self._ask(self._round, self._setting)
        if self._status is not self._told:
            self._told = self._status
            self._outbox.append(self._status)
        notices, self._outbox = self._outbox, []
        return notices

    def close(self) -> None:
        if self._setting:
            self._setting.cancel()

    def _at_the_ladder(self, step: int, ended: Round | None = None) -> CountingStatus:
        ladder = ladder_of(self._keeper.progress(), self._rules, ended)
        return CountingStatus(step, ladder.terms, QUESTIONS, ended.marks if ended else (), ladder)

    def _leave_round(self) -> None:
        self.close()
        ended = self._round if self._round and self._round.finished else None
        self._round = self._question = self._setting = None
        self._status = self._at_the_ladder(self._status.step + 1, ended)

    def _set_next(self, playing: Round) -> None:
        topic = playing.topics()[len(playing.answers)]
        self._setting = self._work(set_question, self._rules, topic, playing.difficulty.later, _key_of(playing))

    def _wait_for(self, playing: Round) -> None:
        self._round, self._question = playing, None
        self._status = CountingStatus(self._status.step + 1, in_both(caption_of, playing), QUESTIONS, playing.marks)

    def _ask(self, playing: Round, setting: Future[Question]) -> None:
        self._question, self._setting = attempt("setting a question", setting.result), None
        if self._question:
            quiz = quiz_of(self._question, _key_of(playing), playing.difficulty, self._players)
            self._status = replace(self._status, quiz=quiz)
        else:
            self._leave_round()
            self._outbox.append(Told(both(N_("No question could be set. Try again, or with other rules."))))

    def _mark(self, playing: Round, question: Question, choice: int) -> None:
        if choice not in range(len(question.choices)):
            return
        self._round = playing = playing.after(question.topic, question.choices[choice] == question.answer)
        self._keeper.keep(playing)
        if not playing.finished:  # While the solution is being read.
            self._set_next(playing)
        self._status = replace(self._status, marks=playing.marks, solution=solution_of(question, choice, self._players))


def _key_of(playing: Round) -> str:
    return f"{playing.key} {len(playing.answers)}"
