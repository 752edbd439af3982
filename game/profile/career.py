"""One player's coins, tasks and history. Each method is one transaction."""

import sqlite3
from collections.abc import Callable, Iterator
from datetime import date, datetime
from functools import partial
from typing import Any, TypeVar

from game.career.coins import DEAL_XP, REWARD_XP, WIN_XP, level_of
from game.career.cosmetics import COMPETED_FOR, COSMETICS
from game.career.facts import Facts
from game.career.journey.progress import Progress
from game.career.puzzles import reward_for
from game.career.summaries import Figures, News, Played, Today, Wallet
from game.career.tasks import PUZZLE_TASK, task_of_the_week, tasks_for
from game.rules import Deal, Malformed
from game.rules.errors import N_
from game.store import achievements, figures, history, rewards, saved_matches
from game.store.database import Database
from game.store.saved_matches import SavedMatch

T = TypeVar("T")

CHART_POINTS = 100
_DEALS_A_READ = 500
DEALS_A_BACKUP = 1000
"""The history is backed up after every deal until it holds this many, then after every second deal, and so on."""


def deal_key(table: str, deal: Deal) -> str:
    return f"{table} {history.digest_of(deal)}"


def watch_for_news(db: sqlite3.Connection) -> Callable[[News], News]:
    """What it returns adds to some news the achievements, the level and the competitions' gifts reached since."""

    def reached() -> tuple[list[str], int]:
        earned = [each.achievement.name for each in achievements.attainments(db) if each.earned]
        return earned, level_of(rewards.wallet(db).xp)[0]

    (had, was), owned = reached(), rewards.owned(db)

    def told(news: News) -> News:
        earned, level = reached()
        new = tuple(name for name in earned if name not in had)
        gifts = (COSMETICS[key] for key in sorted(rewards.owned(db) - owned))
        unlocked = tuple(each.name for each in gifts if each.deed in COMPETED_FOR)
        return news._replace(achievements=new, level=level * (level > was), unlocked=unlocked)

    return told


class Career:
    """`problems` collects what the player has yet to be told. `on_deal` is called after each new deal is stored."""

    def __init__(self, database: Database, now: Callable[[], datetime] = datetime.now) -> None:
        self.database, self.now = database, now
        self.problems: list[Malformed] = []
        self.on_deal: Callable[[], object] = lambda: None
        self._changes = 0
        self._reported: set[str] = set()

    @property
    def changes(self) -> int:
        """It goes up whenever something that a screen shows may have changed."""
        return self._changes + self.database.restores

    def today(self) -> date:
        return self.now().date()

    def wallet(self) -> Wallet:
        return self.database.read(rewards.wallet)

    def owned(self) -> frozenset[str]:
        return self.database.read(rewards.owned)

    def journey(self) -> Progress:
        def work(db: sqlite3.Connection) -> set[str]:
            return {f"{word} {rest}" for word in ("stage", "lesson") for rest in rewards.keys_under(db, word)}

        return Progress(self.database.read(work))

    def so_far_today(self) -> Today:
        day = self.today()

        def work(db: sqlite3.Connection) -> Today:
            solved = sum(solved_on == day for solved_on, _grade in rewards.stars(db, day))
            due = rewards.week(db, day).due, sum(each.due for each in achievements.attainments(db))
            tasks = rewards.progress(db, day, tasks_for(day))
            return Today(day, rewards.wallet(db), tasks, solved, *due, bool(rewards.levels_owed(db)))

        return self.database.read(work)

    def puzzle_pays(self, day: date, grade: int) -> bool:
        return day <= self.today() and not self.database.read(lambda db: rewards.paid(db, f"puzzle {day} {grade}"))

    def puzzle_stars(self) -> int:
        return self.database.read(rewards.all_stars)

    def figures(self, practice: bool = False) -> Figures:
        return self.database.read(lambda db: figures.figures(db, CHART_POINTS, practice))

    def deals(self) -> int:
        return self.database.read(history.last_id)

    def deal(self, number: int) -> Played:
        return self.database.read(lambda db: history.load(db, number))

    def every_deal(self) -> Iterator[tuple[str, int, Any]]:
        """Oldest first: the time, the seat and the record as JSON."""
        self.database.check()
        number = 0
        while rows := self.database.read(partial(history.after, number=number, most=_DEALS_A_READ)):
            for number, at, seat, record in rows:
                if record is None:
                    self.problems.append(Malformed(N_("The record of deal {number} is damaged"), number=number))
                else:
                    yield at, seat, record

    def unfinished(self) -> list[SavedMatch]:
        """One that this version cannot play on stays in the database, and the player is told once."""
        found = self.database.read(saved_matches.unfinished)
        for cause in found:
            if isinstance(cause, Malformed) and str(cause) not in self._reported:
                self._reported.add(str(cause))
                problem = Malformed(N_("A saved match cannot be opened by this version, and is left as it is."))
                self.problems += [problem, cause]
        return [saved for saved in found if isinstance(saved, SavedMatch)]

    def keep(self, saved: SavedMatch) -> None:
        """Does not wait for the disk."""
        self.database.write_later(lambda db: saved_matches.save(db, saved))

    def forget(self, match: str) -> None:
        self.database.write(lambda db: saved_matches.delete(db, match))

    def keep_deal(self, played: Played, saved: SavedMatch | None = None, at: datetime | None = None) -> News:
        """The record, the coins, the tasks and the match commit together. Without a match, it is a LAN deal."""

        def beside(db: sqlite3.Connection, _now: datetime) -> int:
            if saved and saved.match.finished:
                saved_matches.delete(db, saved.id)
            elif saved:
                saved_matches.save(db, saved)
            return 0

        coins = played.record.settlement.points[played.seat] if saved and saved.for_coins else None
        return self.file_deal(played, beside, coins, practice=bool(saved and not saved.for_coins), at=at)

    def file_deal(
        self,
        played: Played,
        beside: Callable[[sqlite3.Connection, datetime], int],
        coins: int | None,
        practice: bool = False,
        at: datetime | None = None,
    ) -> News:
        """`beside` is done in the same transaction, and returns what it has paid. Only a deal against bots that is
        no `practice` has `coins`, which may be 0: the ledger's row is what tells the two apart."""
        now, facts = at or self.now(), Facts.of(played.record, played.seat)

        def work(db: sqlite3.Connection) -> tuple[News, int | None]:
            figures.keep_up(db)
            told, reward = watch_for_news(db), beside(db, now)
            if (number := history.add_deal(db, played, facts, now)) is None:
                return News([], reward=reward), None
            achievements.note_feats(db, achievements.feats_in(db, number, facts), now)
            if practice:
                return told(News([])), number
            rewards.add_xp(db, DEAL_XP + WIN_XP * facts.won)
            if coins is not None:
                rewards.pay(db, f"deal {played.key}", coins, 0, now)
            tasks = rewards.advance(db, now.date(), lambda task: task.counts(facts))
            return told(News(tasks, rewards.relieve(db, played.key, now), reward=reward)), number

        news, number = self.database.write(work)
        self._changed(back_up=number is not None and number % (1 + number // DEALS_A_BACKUP) == 0)
        if number is not None:
            self.on_deal()
        return news

    def claim(self, day: date, key: str) -> int:
        """The reward, or 0 if the task is not done or was already claimed. A week's goes by its Monday."""

        def work(db: sqlite3.Connection, now: datetime) -> int:
            for task, done, _claimed in rewards.progress(db, day, [*tasks_for(day), task_of_the_week(day)]):
                if task.key == key and done >= task.goal:
                    paid = rewards.pay(db, rewards.task_key(day, task), task.reward, REWARD_XP, now)
                    return task.reward * paid
            return 0

        return self.write_dated(work)

    def solve(self, day: date, grade: int, stars: int) -> News:
        """A day that has not come yet can be played, but earns nothing."""
        now, reward = self.now(), reward_for(grade, hinted=stars == 1)

        def work(db: sqlite3.Connection) -> News:
            if day > now.date():
                return News([])
            told = watch_for_news(db)
            rewards.award_stars(db, day, grade, stars, day == now.date())
            first_time = rewards.pay(db, f"puzzle {day} {grade}", reward, REWARD_XP, now)
            tasks = rewards.advance(db, now.date(), lambda task: task.key == PUZZLE_TASK)
            gift = rewards.pay_for_streak(db, now) if day == now.date() else 0
            return told(News(tasks, reward=reward * first_time + gift))

        return self.write(work)

    def earn(self, worth: dict[str, int]) -> tuple[dict[str, int], News]:
        """Those of the keys that had not been paid before. They are paid together or not at all."""

        def work(db: sqlite3.Connection, now: datetime) -> tuple[dict[str, int], News]:
            told = watch_for_news(db)
            paid = {key: coins for key, coins in worth.items() if rewards.pay(db, key, coins, REWARD_XP, now)}
            return paid, told(News([], reward=sum(paid.values())))

        return self.write_dated(work) if worth else ({}, News([]))

    def write(self, work: Callable[[sqlite3.Connection], T], back_up: bool = True) -> T:
        """A change that screens should notice."""
        result = self.database.write(work)
        self._changed(back_up)
        return result

    def write_dated(self, work: Callable[[sqlite3.Connection, datetime], T], back_up: bool = True) -> T:
        """Work must not read the clock itself: after a full disk it is done again, perhaps on another day."""
        now = self.now()
        return self.write(lambda db: work(db, now), back_up)

    def _changed(self, back_up: bool = True) -> None:
        self._changes += 1
        if back_up:
            self.database.back_up()
