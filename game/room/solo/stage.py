"""A try at a stage of 闯关之旅."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from random import Random

from msgspec.structs import replace

from game.career.journey.goals import ME, stars_for, totals
from game.career.journey.setups import Setup, opponents_play
from game.career.journey.stages import Stage
from game.career.puzzles import open_hands_play
from game.protocol.actions import Action, Auto
from game.protocol.solo import AskAgain, Earned, StageOutcome, StageStatus
from game.protocol.values import Face, Terms
from game.room.solo.room import SoloRoom, Work, caught_up
from game.rules import Deal, View
from game.rules.cards import Cards
from game.table.match import Match
from game.table.mover import Think


class _ChosenMatch(Match, frozen=True, kw_only=True):
    stage: Stage
    setup: Setup

    def dealt(self, rng: Random, side_bets: tuple[int, ...], leader: int | None, hands: list[Cards] | None) -> Match:
        return replace(self, deal=self.setup.deal(self.stage, [score.winner for score in self.scores]))


class StageRoom(SoloRoom):
    """`count` is given each deal of hidden hands as it ends. With the last card, `pay` is given the stars that were
    won, and returns what each of the three has brought."""

    def __init__(
        self,
        stage: Stage,
        setup: Setup,
        me: Face,
        others: Sequence[Face],
        think: Think,
        work: Work,
        count: Callable[[Deal], None],
        pay: Callable[[int], tuple[tuple[int, ...], Earned]],
    ) -> None:
        self._stage, self._setup, self._count, self._pay = stage, setup, count, pay
        self._advise, self._work = think, work
        self._start, self.open_hands = setup.deal(stage), stage.open_hands
        self._outcome: StageOutcome | None = None
        self._finished: list[Deal] = []
        terms = Terms.of(stage.rules, deals=stage.deals, counter=not self.open_hands, master_hints=True)
        under_way = self._start if self.open_hands or setup.opening else None
        super().__init__(_ChosenMatch(terms, deal=under_way, stage=stage, setup=setup), me, self._choose, others)

    def send(self, action: Action) -> None:
        """A star is the player's own work, so there is no 托管."""
        if (self._outcome and not isinstance(action, AskAgain)) or isinstance(action, Auto):
            return
        super().send(action)
        self._settle()

    def _tick(self, seconds: float) -> None:
        super()._tick(seconds)
        self._settle()

    def _settle(self) -> None:
        match, deals = self.table.match, self._finished
        if match.deal is None or len(deals) == len(match.scores):
            return
        deals.append(match.deal)
        if not self.open_hands:
            self._count(match.deal)
        if match.finished:
            paid, earned = self._pay(stars := stars_for(self._setup.goals, deals, self.hinted))
            self._outcome = StageOutcome(stars, totals(deals)[ME], paid)
            self._tell(earned)

    def _status(self) -> StageStatus:
        return StageStatus(self._start.dealt if self.open_hands else (), self.hinted, self._outcome)

    def _choose(self, level: str, view: View, seed: int) -> Future[Cards]:
        if self.open_hands:
            return self._work(open_hands_play, caught_up(self._start, view))
        if view.seat == ME:
            return self._advise(level, view, seed)
        return self._work(opponents_play, self._stage, self._setup.seed, view)
