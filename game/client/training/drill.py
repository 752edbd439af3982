"""Prepared deals with every hand known: the puzzles and the lessons."""

from collections.abc import Sequence
from concurrent.futures import Future
from datetime import date

from game.career import lessons
from game.career.puzzles import HERO, best_play, reward_for, stars_for, winning_play
from game.career.summaries import News
from game.client.client import Client
from game.client.session.local import LocalRoom, LocalSession
from game.client.session.session import SessionEvent
from game.protocol.actions import Action, Play
from game.protocol.values import AUTO_LEVEL, Terms
from game.rules import Combo, Deal, View
from game.rules.cards import Cards
from game.rules.tally import tally_of
from game.table.match import Match
from game.table.mover import decided


class Drill(LocalSession):
    """Every move and every hint comes from `_prepared`, which sees the whole deal."""

    def __init__(self, client: Client, deal: Deal, opponents: Sequence[str] = ()) -> None:
        self._client, self._opponents = client, opponents
        super().__init__(self._room_at(deal, 0), None, client.translate)
        self.seat.quick_hints = False

    @property
    def deal(self) -> Deal:
        return self.link.table.match.deal or self._opening

    def _prepared(self, deal: Deal) -> Future[Cards]:
        raise NotImplementedError

    def _restart(self, deal: Deal) -> None:
        self.link.close()
        self.link = self._room_at(deal, self.link.table.step + 1)

    def _room_at(self, deal: Deal, step: int) -> LocalRoom:
        self._opening = deal
        match = Match(Terms.of(deal.rules, deals=1, counter=False, master_hints=True), deal=deal)
        return LocalRoom(
            match, self._client.settings.face, AUTO_LEVEL, self._think, step=step, opponents=self._opponents
        )

    def _think(self, _level: str, view: View, _seed: int) -> Future[Cards]:
        deal = self._opening
        for turn in view.board.history[len(deal.board.history) :]:
            deal = deal.play(turn.cards)
        return self._prepared(deal)


class Puzzle(Drill):
    """`earned` is the stars and the coins, once it is solved."""

    def __init__(self, client: Client, day: date, puzzles: Sequence[Deal], grade: int) -> None:
        self.day, self.puzzles, self.grade = day, puzzles, grade
        self.earned: tuple[int, int] | None = None
        # Points play no part in a puzzle, so there is no liability to warn of.
        self.start = Deal.of(puzzles[grade].rules.but(guard="none"), puzzles[grade].dealt, HERO)
        self._before: list[Deal] = []
        self._went_back, self._pays = False, client.career.puzzle_pays(day, grade)
        super().__init__(client, self.start)

    @property
    def at_stake(self) -> tuple[int, int] | None:
        """What solving it would pay without a hint and with one, while it pays anything."""
        pays = self._pays and self.earned is None
        return (reward_for(self.grade, False), reward_for(self.grade, True)) if pays else None

    @property
    def can_undo(self) -> bool:
        return bool(self._before) and self.earned is None

    def send(self, action: Action) -> None:
        before = self.deal
        super().send(action)
        if isinstance(action, Play) and self.deal != before:
            self._before.append(before)

    def poll(self, seconds: float) -> list[SessionEvent]:
        happened = super().poll(seconds)
        if self.deal.winner == HERO and self.earned is None:
            won = stars_for(self.seat.hinted, self._went_back)
            self.news.append(news := self._client.career.solve(self.day, self.grade, won))
            self.earned = won, news.reward
        return happened

    @property
    def has_next(self) -> bool:
        return self.grade + 1 < len(self.puzzles)

    def next(self) -> "Puzzle":
        return Puzzle(self._client, self.day, self.puzzles, self.grade + 1)

    def undo(self) -> None:
        self._went_back = True
        self._restart(self._before.pop() if self._before else self.start)

    def retry(self) -> None:
        self._before.clear()
        self.undo()

    def _prepared(self, deal: Deal) -> Future[Cards]:
        return self._client.thinker.submit(winning_play if deal.turn == HERO else best_play, deal)


class Lesson(Drill):
    """A legal play that is not the lesson's is held back, and `wanted` is set to the right one.

    `reward` is what finishing it has paid.
    """

    def __init__(self, client: Client, script: lessons.Lesson, opponents: Sequence[str] = ()) -> None:
        self.script = script
        self.wanted: Cards | None = None
        self.reward: int | None = None
        super().__init__(client, script.deal, opponents)

    @property
    def next_play(self) -> Cards:
        return self._prepared(self.deal).result()

    def send(self, action: Action) -> None:
        legal = isinstance(action, Play) and isinstance(self.deal.view().judge(action.cards), Combo)
        if legal and isinstance(action, Play) and tally_of(action.cards) != tally_of(self.next_play):
            self.wanted = self.next_play
            self.seat.unanswer()
        else:
            super().send(action)

    def poll(self, seconds: float) -> list[SessionEvent]:
        happened = super().poll(seconds)
        if self.deal.winner is not None and self.reward is None:
            self.news.append(news := self._pay())
            self.reward = news.reward
        return happened

    def _pay(self) -> News:
        return self._client.career.finish_tutorial() if self.script is lessons.LESSONS[-1] else News([])

    def _prepared(self, deal: Deal) -> Future[Cards]:
        return decided(deal.after(self.script.plays[len(deal.board.history)]).board.history[-1].cards)
