"""记牌训练 for one player: the room's word, and how far the plays of its question have gone by."""

from typing import Literal

from game.client.client import Client
from game.client.session.solo import SoloSession
from game.protocol.counting import (
    AnswerQuiz,
    CountingStatus,
    NextQuestion,
    OpenCounting,
    ShowLadder,
    StartRound,
    Topic,
)
from game.protocol.notices import Told
from game.protocol.values import Words
from game.rules.cards import Cards

Stage = Literal["ready", "watching", "asked"]

_FIRST_PLAY_AFTER, _LAST_PLAY_STAYS = 0.4, 1.3
_LONGEST_STEP = 0.25


class CountingDrill:
    """So many turns have been `shown`. `news` collects what the player has yet to be told."""

    def __init__(self, client: Client) -> None:
        self.rules = client.settings.table.rule_set
        self.session = SoloSession(client, OpenCounting(self.rules.preset, self.rules.options))
        self.news: list[Words] = []
        self.stage: Stage = "ready"
        self.shown, self.paused, self.seen = 0, False, False
        self._step, self._wait = self.status.step, 0.0

    @property
    def status(self) -> CountingStatus:
        return self.session.status(CountingStatus)

    @property
    def hand(self) -> Cards:
        if not (quiz := self.status.quiz):
            return ()
        played = {card for turn in quiz.turns[: self.shown] for card in turn.cards}
        return tuple(card for card in quiz.hand if card not in played)

    @property
    def may_watch_again(self) -> bool:
        return bool(self.status.solution or (self.status.quiz and not self.status.quiz.once))

    def poll(self, seconds: float) -> bool:
        """Says whether anything has changed. However long the computer has slept, no more than one turn goes by."""
        before, happened = (self.stage, self.shown), self.session.poll(0)
        self.news += [each.text for each in happened if isinstance(each, Told)]
        if self.stage == "watching" and not self.paused:
            self._wait -= min(seconds, _LONGEST_STEP)
            if self._wait <= 0:
                self.show_next()
        return bool(happened) or before != (self.stage, self.shown)

    def start(self, focus: Topic | None = None) -> None:
        self._send(StartRound(self.status.step, focus))

    def watch(self) -> None:
        if self.status.quiz and (self.stage == "ready" or (self.stage == "asked" and self.may_watch_again)):
            self.stage, self.shown, self.paused, self._wait = "watching", 0, False, _FIRST_PLAY_AFTER

    def show_next(self) -> None:
        if self.stage != "watching" or not (quiz := self.status.quiz):
            return
        if self.shown == len(quiz.turns):
            self.stage, self.seen = "asked", True
            return
        self.shown += 1
        self._wait = quiz.pace / (1 if quiz.turns[self.shown - 1].cards else 2)
        self._wait *= _LAST_PLAY_STAYS if self.shown == len(quiz.turns) else 1

    def skip(self) -> None:
        """Only what has been `seen` before."""
        if self.seen and self.status.quiz:
            self.stage, self.shown = "asked", len(self.status.quiz.turns)

    def pause(self, on: bool) -> None:
        self.paused = on and self.stage == "watching"

    def answer(self, choice: int) -> None:
        if self.stage == "asked":
            self._send(AnswerQuiz(self.status.step, choice))

    def go_on(self) -> None:
        self._send(NextQuestion(self.status.step))

    def leave_round(self) -> None:
        self._send(ShowLadder())

    def close(self) -> None:
        self.session.close()

    def _send(self, action: StartRound | AnswerQuiz | NextQuestion | ShowLadder) -> None:
        self.session.send(action)
        if self._step != self.status.step:
            self._step, self.stage, self.shown, self.paused, self.seen = self.status.step, "ready", 0, False, False
