"""A month of half an hour a day, through the real career: `python -m tools.month`. docs/rewards.md has its table."""

import argparse
import random
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path
from unittest.mock import patch

from game.bots import choose, master
from game.career.coins import TIERS, level_of
from game.career.cosmetics import COSMETICS
from game.career.journey.goals import ME, stars_for
from game.career.journey.setups import setups_of
from game.career.journey.stages import LESSON_REWARD, STAGES, Stage, lesson_key
from game.career.summaries import Played
from game.profile.career import Career, deal_key
from game.profile.career_match import new_match
from game.profile.earnings import Earnings
from game.profile.solo import worth_of
from game.protocol.values import MASCOTS, Level
from game.rules import Deal, Record
from game.rules.ruleset import PRESETS
from game.store.database import Database
from tests.rigs.journey import playing

FIRST_EVENING = datetime(2027, 3, 1, 19)
SECONDS_A_DAY, ON_THE_JOURNEY = 1800, 600
A_CHOICE, A_TURN, A_DEAL, A_PUZZLE, A_LESSON, CLAIMING = 5.0, 1.3, 15, 90, 90, 30
"""In seconds: the player's turn with a choice, any other turn, and the dealing with the result."""
DEALS_A_MATCH, TRIES_AT_ONE_SET = 6, 2
KEPT_BACK = TIERS["normal"].entry


@dataclass
class Week:
    """`stage` is the furthest passed, and `task_on` the day of the week on which its task was finished."""

    deals: int = 0
    earned: int = 0
    level: int = 1
    stage: int = 0
    stars: int = 0
    task_on: int = 0
    looks: list[str] = field(default_factory=list)
    medals: list[str] = field(default_factory=list)


def _seconds(deals: Sequence[Deal]) -> float:
    turns = ((before, before.turn) for deal in deals for before in Record(deal).steps()[:-1])
    return A_DEAL * len(deals) + sum(A_CHOICE if seat == ME and not at.view().stuck else A_TURN for at, seat in turns)


class Player:
    """It plays as `normal` but slips on that share of its turns, claims all that is due, and buys the cheapest look."""

    def __init__(self, career: Career, seed: int, slips: float) -> None:
        self.career, self.earnings = career, Earnings(career)
        self._chance, self._choose = random.Random(seed), playing.slipping(str(seed), slips)
        self._tries = dict.fromkeys(STAGES, 0)
        self._deals = self._table_deals()
        self.spent = 0

    def spend_evening(self, seconds: float = SECONDS_A_DAY) -> None:
        self.earnings.sign_in()
        left = seconds - CLAIMING - self._solve_puzzles()
        for_tables = left - ON_THE_JOURNEY
        while left > for_tables and (stage := self._next_stage()):
            left -= self._try(stage)
        while left > 0:
            left -= next(self._deals)
        self._collect()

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
        wanted = (look for look in COSMETICS.values() if look.price and look.key not in now.owned)
        look = min(wanted, key=lambda each: each.price, default=None)
        if look and now.coins >= look.price + KEPT_BACK and earnings.buy(look):
            self.spent += look.price
        earnings.claim_achievements([each.achievement.key for each in now.attainments])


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
        week.stage = sum(bool(progress.stars(stage)) for stage in STAGES)
        week.task_on = week.task_on or (day % 7 + 1) * after.week.task.claimed
        week.looks += [look.name for key, look in COSMETICS.items() if key in after.owned - before.owned]
        pairs = zip(before.attainments, after.attainments, strict=True)
        week.medals += [now.achievement.name for was, now in pairs if now.earned and not was.earned]
    return weeks


def table(weeks: Sequence[Week]) -> Iterator[str]:
    yield "| week | deals | coins earned | level | stage | stars | weekly task done on day | new looks | new medals |"
    yield "|---" * 9 + "|"
    for number, week in enumerate(weeks, 1):
        figures = (number, week.deals, f"{week.earned:,}", week.level, week.stage, week.stars, week.task_on or "–")
        yield f"| {' | '.join(map(str, (*figures, ', '.join(week.looks) or '–', ', '.join(week.medals) or '–')))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1])
    parser.add_argument("--days", type=int, default=35)
    parser.add_argument("--slips", type=float, default=playing.SLIPS, help="the share of turns on which it slips")
    args = parser.parse_args()
    for seed in args.seeds:
        with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder) / "career.db")) as database:
            # The Master's network answers without a search, and a career that is thrown away needs no backup.
            with patch.object(master, "PLAY", master.Budget(0)), patch.object(database, "back_up"):
                weeks = simulate(Career(database), seed, args.days, args.slips)
            print(f"seed {seed}", *table(weeks), sep="\n", flush=True)


if __name__ == "__main__":
    main()
