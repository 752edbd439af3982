"""闯关之旅 for one player: what the map shows, and a try at a stage."""

import sqlite3
from collections.abc import Sequence
from concurrent.futures import Future
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.characters import CHARACTERS
from game.career.coins import REWARD_XP
from game.career.cosmetics import Cosmetic, cosmetics_from
from game.career.journey.goals import ME, Goal, stars_for, totals
from game.career.journey.lessons import LESSONS
from game.career.journey.progress import Progress
from game.career.journey.setups import Setup, best_defence, opponents_play, setups_of
from game.career.journey.stages import LESSON_REWARD, Region, Stage, lesson_key, stages_of, star_key
from game.career.puzzles import winning_play
from game.career.summaries import News
from game.client.client import Client
from game.client.session.local import LocalRoom, LocalSession
from game.client.training.drill import Lesson
from game.profile.career import Career, watch_for_news
from game.profile.opponents import count_stage_deal
from game.protocol.actions import Action
from game.protocol.notices import Finished
from game.protocol.values import AUTO_LEVEL, LEVELS, Terms
from game.rules import Deal, View
from game.rules.cards import Cards
from game.store import rewards
from game.table.match import Match


def read_progress(db: sqlite3.Connection) -> Progress:
    return Progress({f"{word} {rest}" for word in ("stage", "lesson") for rest in rewards.keys_under(db, word)})


def earn(career: Career, worth: dict[str, int]) -> tuple[dict[str, int], News]:
    """Those of the keys that had not been paid before. They are paid together or not at all."""

    def work(db: sqlite3.Connection) -> tuple[dict[str, int], News]:
        told, now = watch_for_news(db), career.now()
        return {key: coins for key, coins in worth.items() if rewards.pay(db, key, coins, REWARD_XP, now)}, told(
            News([])
        )

    return career.write(work) if worth else ({}, News([]))


def worth_of(stage: Stage) -> dict[str, int]:
    return {star_key(stage, star): coins for star, coins in enumerate(stage.star_rewards, 1)}


def rivals_level(stage: Stage) -> str:
    """That of the strongest."""
    return max((CHARACTERS[key].level for key in stage.opponents), key=LEVELS.index)


class Journey:
    """Each stage offers the same hands until the player asks for others."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self._turned: dict[Stage, int] = {}
        self._loaded: object = None
        self.poll()

    def poll(self) -> bool:
        """Says whether anything has changed."""
        career, coaching = self.client.career, self.client.coaching
        if self._loaded == (wanted := (career.changes, coaching.changes)):
            return False
        self._loaded, self.coins, self.standing = wanted, career.wallet().coins, coaching.standing()
        self.progress = career.database.read(read_progress)
        return True

    def setup(self, stage: Stage) -> Setup:
        setups = setups_of(stage)
        return setups[self._turned.get(stage, 0) % len(setups)]

    def change_hands(self, stage: Stage) -> None:
        self._turned[stage] = self._turned.get(stage, 0) + 1

    def begin(self, stage: Stage) -> "StageTry":
        return StageTry(self.client, stage, self.setup(stage))


class PlaceLesson(Lesson):
    """The place's host teaches it."""

    def __init__(self, client: Client, place: Region) -> None:
        self._place, self.opponents = place, stages_of(place)[-1].opponents
        super().__init__(client, LESSONS[place], self.opponents)

    def _pay(self) -> News:
        paid, news = earn(self._client.career, {lesson_key(self._place): LESSON_REWARD})
        return news._replace(reward=sum(paid.values()))


class Outcome(NamedTuple):
    """`paid` has the coins that this try brought for each star, and `looks` what it unlocked."""

    stars: int
    points: int
    paid: tuple[int, ...]
    looks: Sequence[Cosmetic]


class _ChosenMatch(Match, frozen=True, kw_only=True):
    stage: Stage
    setup: Setup

    def dealt(self, rng: Random, side_bets: tuple[int, ...], leader: int | None) -> Match:
        return replace(self, deal=self.setup.deal(self.stage, [score.winner for score in self.scores]))


class StageTry(LocalSession):
    """Its deals stay out of the history and the rating, since their cards can be learnt.

    The stars are paid, in one transaction, as the last card is played. `outcome` is set then.
    """

    def __init__(self, client: Client, stage: Stage, setup: Setup) -> None:
        self._client, self.stage, self.setup = client, stage, setup
        self.outcome: Outcome | None = None
        self._finished: list[Deal] = []
        self._opening, self.open_hands = setup.deal(stage), stage.kind == "endgame"
        terms = Terms.of(stage.rules, deals=stage.deals, counter=not self.open_hands, master_hints=True)
        under_way = self._opening if self.open_hands or setup.opening else None
        match = _ChosenMatch(terms, deal=under_way, stage=stage, setup=setup)
        room = LocalRoom(match, client.settings.face, AUTO_LEVEL, self._think, opponents=stage.opponents)
        super().__init__(room, None, client.translate)
        self.seat.quick_hints = not self.open_hands

    @property
    def goals(self) -> Sequence[Goal]:
        return self.setup.goals

    @property
    def dealt(self) -> Sequence[Cards]:
        """For a stage with `open_hands`."""
        return self._opening.dealt

    def set_auto(self, on: bool) -> None:
        """A star is the player's own work."""

    def go_on(self) -> None:
        if self.outcome is None:
            super().go_on()

    def send(self, action: Action) -> None:
        super().send(action)
        self._take_in(0)

    def finish_deal(self, finished: Finished) -> None:
        super().finish_deal(finished)
        self._finished.append(self.deals[finished.number].record.deal)
        if not self.open_hands:
            count_stage_deal(self._client.career, self._finished[-1], ME, finished.players)
        if len(self._finished) == self.stage.deals:
            self.outcome = self._settle()

    def _settle(self) -> Outcome:
        stage, deals = self.stage, self._finished
        stars = stars_for(self.goals, deals, self.seat.hinted)
        worth = worth_of(stage)
        new, news = earn(self._client.career, dict(list(worth.items())[:stars]))
        self.news.append(news)
        paid = tuple(new.get(key, 0) for key in worth)
        return Outcome(stars, totals(deals)[ME], paid, cosmetics_from(stage.number) if paid[0] else ())

    def _think(self, level: str, view: View, seed: int) -> Future[Cards]:
        thinker = self._client.thinker
        if self.open_hands:
            deal = self._opening
            for turn in view.board.history:
                deal = deal.play(turn.cards)
            return thinker.submit(winning_play if view.seat == ME else best_defence, deal)
        if view.seat == ME:
            return self._client.think(level, view, seed)
        return thinker.submit(opponents_play, self.stage, self.setup.seed, view)
