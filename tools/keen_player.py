"""Three months of half an hour a day, through the real career: `python -m tools.keen_player`.

docs/rewards.md has its table.
"""

import argparse
import random
import secrets
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path
from typing import Any, TypeVar
from unittest.mock import patch

from game.bots import choose, master
from game.bots.characters import choose_as
from game.career.coins import TIERS, level_of
from game.career.cosmetics import COSMETICS, Cosmetic
from game.career.journey.goals import ME, stars_for
from game.career.journey.setups import setups_of
from game.career.journey.stages import LESSON_REWARD, STAGES, Stage, lesson_key
from game.career.knockout import tiers as knockouts
from game.career.league.divisions import DIVISIONS
from game.career.summaries import Played
from game.profile.career import Career, deal_key
from game.profile.career_match import new_match
from game.profile.earnings import Earnings
from game.profile.profile import Profile
from game.profile.solo import open_room, worth_of
from game.protocol.contest import OpenContest
from game.protocol.values import MASCOTS, Face, Level
from game.rules import Deal, Record, View
from game.rules.cards import Cards
from game.rules.ruleset import PRESETS
from game.runtime.workers import Priority
from game.store.database import Database
from game.text.language import translator
from tests.rigs import contest, knockout, league
from tests.rigs.journey import playing

FIRST_EVENING = datetime(2027, 3, 1, 19)
SECONDS_A_DAY, ON_THE_JOURNEY = 1800, 600
A_CHOICE, A_TURN, A_DEAL, A_PUZZLE, A_LESSON, CLAIMING = 5.0, 1.3, 15, 90, 90, 30
"""In seconds: the player's turn with a choice, any other turn, and the dealing with the result."""
DEALS_A_MATCH, TRIES_AT_ONE_SET = 6, 2
KEPT_BACK = TIERS["normal"].entry
FIXTURES_ON, KNOCKOUTS_ON = (0, 1, 3, 4), (2, 5)
"""Weekdays, from Monday."""

T = TypeVar("T")


class InProcess:
    """Workers that are not `apart`, so that a seed decides everything and no deal is reviewed."""

    apart = False

    def __init__(self) -> None:
        self._waiting: list[Callable[[], None]] = []

    def think(self, level: str, view: View, seed: int) -> Future[Cards]:
        return self.submit(Priority.TABLE, choose_as, level, view, seed)

    def submit(
        self, priority: Priority, work: Callable[..., T], *args: Any, then: Callable[[T], object] = lambda _answer: None
    ) -> Future[T]:
        result: Future[T] = Future()

        def run() -> None:
            if not result.cancelled():
                then(answer := work(*args))
                result.set_result(answer)

        run() if priority is Priority.TABLE else self._waiting.append(run)
        return result

    def wait(self) -> None:
        while self._waiting:
            self._waiting.pop(0)()


@dataclass
class Week:
    """`division` is the highest reached, from 1, and `to_buy` counts what is left in the shop for coins."""

    deals: int = 0
    earned: int = 0
    level: int = 1
    stars: int = 0
    division: int = 0
    cups: int = 0
    to_buy: int = 0
    looks: list[str] = field(default_factory=list)
    medals: list[str] = field(default_factory=list)


def _seconds(deals: Sequence[Deal], mine: int = ME) -> float:
    turns = ((before, before.turn) for deal in deals for before in Record(deal).steps()[:-1])
    return A_DEAL * len(deals) + sum(A_CHOICE if seat == mine and not at.view().stuck else A_TURN for at, seat in turns)


class Player:
    """It plays as `normal` but slips on that share of its turns. It claims what is due, and buys the cheapest."""

    def __init__(self, career: Career, seed: int, slips: float) -> None:
        self.career, self.earnings = career, Earnings(career)
        self._chance, self._choose = random.Random(seed), playing.slipping(str(seed), slips)
        self._tries = dict.fromkeys(STAGES, 0)
        self._deals = self._table_deals()
        self._workers = InProcess()
        self._profile = Profile(career, self._workers)
        self.spent, self._overtime = 0, 0.0

    def spend_evening(self, seconds: float = SECONDS_A_DAY) -> None:
        """One that runs over, as a knockout's may, is made up for by the next."""
        self.earnings.sign_in()
        left = seconds - self._overtime - CLAIMING - self._solve_puzzles()
        left -= self._compete()
        for_tables = max(0, left - ON_THE_JOURNEY)
        while left > for_tables and (stage := self._next_stage()):
            left -= self._try(stage)
        while left > 0:
            left -= next(self._deals)
        self._overtime = -left
        self._collect()

    def _compete(self) -> float:
        """今日同牌, and a fixture or a knockout on their days. With a cup, it moves up a knockout."""
        career, profile, today, before = self.career, self._profile, self.career.today(), self.career.deals()
        with closing(open_room(profile, OpenContest("daily", str(today)), Face("tiger"), translator("zh"))) as link:
            contest.play(link, self._choose)
        if today.weekday() in FIXTURES_ON:
            league.play_fixture(profile, self._choose)
        elif today.weekday() in KNOCKOUTS_ON:
            held = self.earnings.holdings()
            bold = held.done["cups"] and held.coins >= knockouts.TIERS["normal"].needs
            knockout.play_through(profile, "normal" if bold else "easy", self._choose)
        self._workers.wait()
        played = map(career.deal, range(before + 1, career.deals() + 1))
        return sum(_seconds([each.record.deal], each.seat) for each in played)

    def _solve_puzzles(self) -> float:
        """The first alone, the second with an undo, and the third with a hint on most days."""
        for grade, stars in enumerate((3, 2, self._chance.choice((1, 1, 1, 3)))):
            self.career.solve(self.career.today(), grade, stars)
        return 3 * A_PUZZLE

    def _next_stage(self) -> Stage | None:
        """The furthest, and after the last the one with stars left that it has tried least."""
        progress = self.career.journey()
        if not progress.stars(progress.furthest):
            return progress.furthest
        return min(filter(progress.coins_left, STAGES), key=self._tries.__getitem__, default=None)

    def _try(self, stage: Stage) -> float:
        lesson = stage.opens_place and not self._tries[stage]
        if lesson:
            self.career.earn({lesson_key(stage.place): LESSON_REWARD})
        setups = setups_of(stage)
        setup = setups[self._tries[stage] // TRIES_AT_ONE_SET % len(setups)]
        self._tries[stage] += 1
        deals = playing.play(stage, setup, self._choose)
        self.career.earn(dict(list(worth_of(stage).items())[: stars_for(setup.goals, deals)]))
        return _seconds(deals) + A_LESSON * lesson

    def _table_deals(self) -> Iterator[float]:
        """Every third match is against `normal`, and every fourth under other rules than the first."""
        presets = list(PRESETS.values())
        for number in count(1):
            rules = self._chance.choice(presets) if number % 4 == 0 else presets[0]
            level: Level = "normal" if number % 3 == 0 and self.career.wallet().coins >= KEPT_BACK else "easy"
            saved = new_match(rules, level, DEALS_A_MATCH, for_coins=True)
            for _deal in range(DEALS_A_MATCH):
                deal = Deal.shuffled(rules, self._chance)
                while deal.winner is None:
                    view, seed = deal.view(), self._chance.getrandbits(32)
                    deal = deal.play(self._choose(view) if deal.turn == ME else choose(level, view, seed))
                record = Record(deal, TIERS[level].stake)
                self.career.keep_deal(Played(deal_key(saved.id, deal), record, ME, level, MASCOTS), saved)
                yield _seconds([deal])
            self.career.forget(saved.id)

    def _collect(self) -> None:
        today, earnings = self.career.so_far_today(), self.earnings
        for task, _done, _claimed in today.tasks:
            self.career.claim(today.day, task.key)
        earnings.claim_week(earnings.holdings().week)
        earnings.take_level_up()
        now = earnings.holdings()
        earnings.claim_achievements([each.achievement.key for each in now.attainments])
        for ware in for_sale(now.owned):
            if self.career.wallet().coins >= ware.price + KEPT_BACK and earnings.buy(ware):
                self.spent += ware.price


def for_sale(owned: frozenset[str]) -> list[Cosmetic]:
    """Cheapest first."""
    return sorted(
        (each for each in COSMETICS.values() if each.price and each.key not in owned), key=lambda each: each.price
    )


def simulate(career: Career, seed: int, days: int, slips: float = playing.SLIPS) -> list[Week]:
    player, weeks = Player(career, seed, slips), []
    for day in range(days):
        career.now = (FIRST_EVENING + timedelta(day)).replace
        if day % 7 == 0:
            weeks.append(Week())
        week, before, deals, spent = weeks[-1], player.earnings.holdings(), career.deals(), player.spent
        player.spend_evening()
        after, progress = player.earnings.holdings(), career.journey()
        week.deals += career.deals() - deals
        week.earned += after.coins - before.coins + player.spent - spent
        week.level, week.stars = level_of(career.wallet().xp)[0], progress.all_stars
        week.division, week.cups, week.to_buy = after.done["division"], after.done["cups"], len(for_sale(after.owned))
        week.looks += [look.name for key, look in COSMETICS.items() if key in after.owned - before.owned]
        pairs = zip(before.attainments, after.attainments, strict=True)
        week.medals += [now.achievement.name for was, now in pairs if now.earned and not was.earned]
    return weeks


def table(weeks: Sequence[Week]) -> Iterator[str]:
    heads = ["week", "deals", "coins earned", "level", "stars", "division", "cups"]
    heads += ["new in the shop", "new medals", "left to buy"]
    yield f"| {' | '.join(heads)} |"
    yield "|---" * len(heads) + "|"
    for number, week in enumerate(weeks, 1):
        figures = number, week.deals, f"{week.earned:,}", week.level, week.stars, DIVISIONS[week.division - 1].name
        news = ", ".join(week.looks) or "–", ", ".join(week.medals) or "–"
        yield f"| {' | '.join(map(str, (*figures, week.cups, *news, week.to_buy)))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1])
    parser.add_argument("--days", type=int, default=91)
    parser.add_argument("--slips", type=float, default=playing.SLIPS, help="the share of turns on which it slips")
    args = parser.parse_args()
    for seed in args.seeds:
        seeded = patch.object(secrets, "token_bytes", random.Random(seed).randbytes)
        with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder) / "career.db")) as database:
            # The Master's network answers without a search, and a career that is thrown away needs no backup.
            with patch.object(master, "PLAY", master.Budget(0)), patch.object(database, "back_up"), seeded:
                weeks = simulate(Career(database), seed, args.days, args.slips)
            print(f"seed {seed}", *table(weeks), sep="\n", flush=True)


if __name__ == "__main__":
    main()
