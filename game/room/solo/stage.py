"""A try at a stage of 闯关之旅."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.career.journey.goals import ME, STARS, stars_for, totals
from game.career.journey.setups import Setup, opponents_play
from game.career.journey.stages import Stage
from game.career.puzzles import open_hands_play
from game.coach.fallible import attempt
from game.coach.review import Review
from game.protocol.actions import Action, Auto
from game.protocol.solo import AskAgain, AskCoach, Costliest, Earned, StageOutcome, StageStatus
from game.protocol.values import Face, Terms
from game.room.solo.lost_win import Inquest, lost_win
from game.room.solo.room import SoloRoom, Work, caught_up
from game.rules import Deal, Record, View
from game.rules.cards import Cards
from game.rules.record import AutoTurns
from game.table.match import Match
from game.table.mover import Think
from game.text.journey_words import outcome_line, outcome_note
from game.text.language import in_both


class _ChosenMatch(Match, frozen=True, kw_only=True):
    stage: Stage
    setup: Setup

    def dealt(self, rng: Random, side_bets: tuple[int, ...], leader: int | None, hands: list[Cards] | None) -> Match:
        return replace(self, deal=self.setup.deal(self.stage, [score.winner for score in self.scores]))


class Payment(NamedTuple):
    """The coins that each of the three stars has brought, and how many stars the stage now `holds`."""

    paid: tuple[int, ...]
    holds: int
    earned: Earned


class StagesDeal(NamedTuple):
    record: Record
    seat: int
    faces: Sequence[Face]


def _made_for_me(deal: Deal) -> AutoTurns:
    """The turns before a deal is taken over count as 托管's, so that the coach leaves them out."""
    mine = tuple(number for number, turn in enumerate(deal.board.history, 1) if turn.seat == ME)
    return tuple(mine * (seat == ME) for seat in range(deal.rules.players)) if mine else ()


def costliest_in(reviews: Sequence[Review], points: Sequence[int]) -> Costliest:
    """A mistake comes before any other choice. Where nothing cost anything, it is the deal with the worst points."""
    choices = [
        (each.mistake, each.big, each.cost, deal, each.number)
        for deal, review in enumerate(reviews)
        for each in review.decisions
        if each.mistake or each.cost > 0
    ]
    return Costliest(*max(choices)[-2:]) if choices else Costliest(points.index(min(points)), None)


class StageRoom(SoloRoom):
    """`count` is given each deal of hidden hands as it ends. With the last card, `pay` is given the stars that were
    won. `review` is given each deal of a failed try, if the player asks for the coach."""

    def __init__(
        self,
        stage: Stage,
        setup: Setup,
        me: Face,
        others: Sequence[Face],
        think: Think,
        work: Work,
        count: Callable[[Deal], None],
        pay: Callable[[int], Payment],
        review: Callable[[Record], Future[Review]],
    ) -> None:
        self._stage, self._setup, self._count, self._pay = stage, setup, count, pay
        self._advise, self._work, self._review = think, work, review
        self._inquest: Inquest | None = None
        self._reviews: list[Future[Review]] = []
        self._costliest: Costliest | None = None
        self._start, self.open_hands = setup.deal(stage), stage.open_hands
        self._outcome: StageOutcome | None = None
        self._finished: list[Record] = []
        terms = Terms.of(stage.rules, deals=stage.deals, counter=not self.open_hands, master_hints=True)
        under_way = self._start if self.open_hands or setup.opening else None
        match = _ChosenMatch(terms, deal=under_way, auto=_made_for_me(self._start), stage=stage, setup=setup)
        super().__init__(match, me, self._choose, others)

    def send(self, action: Action) -> None:
        """A star is the player's own work, so there is no 托管."""
        if isinstance(action, AskCoach):
            self._begin_reviews()
        if (self._outcome and not isinstance(action, AskAgain)) or isinstance(action, Auto):
            return
        super().send(action)
        self._settle()

    @property
    def for_the_coach(self) -> StagesDeal | None:
        """The deal with the costliest play, once that is known."""
        if self._costliest is None:
            return None
        return StagesDeal(self._finished[self._costliest.deal], ME, (self._me, *self._others))

    def close(self) -> None:
        if self._inquest:
            self._inquest.close()
        for review in self._reviews:
            review.cancel()
        super().close()

    def _begin_reviews(self) -> None:
        failed = self._outcome and not self._outcome.stars
        if failed and not (self.open_hands or self._reviews or self._costliest):
            self._reviews = [self._review(record) for record in self._finished]

    def _tick(self, seconds: float) -> None:
        super()._tick(seconds)
        self._settle()
        if self._reviews and all(review.done() for review in self._reviews):
            made = [attempt("a review", review.result) or Review("", ME, None, ()) for review in self._reviews]
            points = [record.settlement.points[ME] for record in self._finished]
            self._costliest, self._reviews = costliest_in(made, points), []

    def _settle(self) -> None:
        match, records = self.table.match, self._finished
        if match.deal is None or len(records) == len(match.scores):
            return
        records.append(match.record())
        if not self.open_hands:
            self._count(match.deal)
        if match.finished:
            self._conclude([record.deal for record in records])

    def _conclude(self, deals: Sequence[Deal]) -> None:
        goals = self._setup.goals
        paid, holds, earned = self._pay(stars := stars_for(goals, deals, self.hinted))
        line = in_both(outcome_line, self.open_hands, stars > 0, totals(deals)[ME])
        note = in_both(outcome_note, stars, stars_for(goals, deals), STARS - holds)
        self._outcome = StageOutcome(stars, paid, line, note)
        self._tell(earned)
        if self.open_hands and not stars:
            self._inquest = Inquest(self._work(lost_win, self._start, deals[-1], ME))

    def _status(self) -> StageStatus:
        dealt, lost = self._start.dealt if self.open_hands else (), self._inquest.found if self._inquest else None
        return StageStatus(dealt, self.hinted, self._outcome, lost, bool(self._reviews), self._costliest)

    def _choose(self, level: str, view: View, seed: int) -> Future[Cards]:
        if self.open_hands:
            return self._work(open_hands_play, caught_up(self._start, view))
        if view.seat == ME:
            return self._advise(level, view, seed)
        return self._work(opponents_play, self._stage, self._setup.seed, view)
