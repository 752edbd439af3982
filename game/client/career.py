"""One player's coins, tasks and history. Each method is one transaction."""

import sqlite3
from collections.abc import Callable
from concurrent.futures import Future
from datetime import date, datetime
from hashlib import sha256
from typing import NamedTuple

from game.career.coins import DEAL_XP, REWARD_XP, WIN_XP
from game.career.facts import Facts
from game.career.puzzles import GRADES
from game.career.tasks import PUZZLE_TASK, Task
from game.rules import Deal
from game.store import history, rewards, saved_matches
from game.store.database import Database
from game.store.history import Played
from game.store.rewards import Wallet
from game.store.saved_matches import Sitting

LAN = "lan"
DEALS_A_BACKUP = 1000
"""The history is backed up after every deal until it holds this many, then after every second deal, and so on."""


class News(NamedTuple):
    """What a deal or a puzzle brought, for the player to be told."""

    tasks: list[Task]
    relief: int = 0
    reward: int = 0


def deal_key(table: str, deal: Deal) -> str:
    return f"{table} {sha256(repr(deal.dealt).encode()).hexdigest()[:16]}"


class Career:
    """`changes` goes up whenever something that a screen shows may have changed."""

    def __init__(self, database: Database, now: Callable[[], datetime] = datetime.now) -> None:
        self.database, self.now = database, now
        self.changes = 0
        self._saving: Future[None] | None = None

    def today(self) -> date:
        return self.now().date()

    def wallet(self) -> Wallet:
        return self.database.read(rewards.wallet)

    def keep(self, sitting: Sitting) -> None:
        """Does not wait for the disk."""
        if self._saving and self._saving.done():
            self._saving.result()
        self._saving = self.database.write(lambda db: saved_matches.save(db, sitting))

    def forget(self, sitting: str) -> None:
        self.database.write(lambda db: saved_matches.delete(db, sitting)).result()

    def finish_deal(self, played: Played, sitting: Sitting | None = None) -> News:
        """The record, the coins, the tasks and the match commit together. Without a sitting, it is a LAN deal."""
        now, facts = self.now(), Facts.of(played.record, played.seat)

        def work(db: sqlite3.Connection) -> tuple[News, int | None]:
            if sitting and sitting.match.finished:
                saved_matches.delete(db, sitting.id)
            elif sitting:
                saved_matches.save(db, sitting)
            number = history.add_deal(db, played, facts, now)
            if number is None or (sitting and not sitting.for_coins):
                return News([]), number
            rewards.add_xp(db, DEAL_XP + WIN_XP * facts.won)
            if sitting:
                rewards.pay(db, f"deal {played.key}", played.record.settlement.points[played.seat], 0, now)
            tasks = rewards.advance(db, now.date(), lambda task: task.counts(facts))
            return News(tasks, rewards.relieve(db, played.key, now)), number

        news, number = self.database.write(work).result()
        self._changed(back_up=number is not None and number % (1 + number // DEALS_A_BACKUP) == 0)
        return news

    def claim(self, day: date, key: str) -> int:
        """The reward, or 0 if the task is not done or was already claimed."""

        def work(db: sqlite3.Connection) -> int:
            for task, done, _claimed in rewards.progress(db, day):
                if task.key == key and done >= task.goal:
                    return task.reward * rewards.pay(
                        db, rewards.task_key(day, task), task.reward, REWARD_XP, self.now()
                    )
            return 0

        paid = self.database.write(work).result()
        self._changed()
        return paid

    def solve(self, day: date, grade: int, stars: int) -> News:
        """A day that has not come yet can be played, but earns nothing."""
        now, reward = self.now(), GRADES[grade].reward

        def work(db: sqlite3.Connection) -> News:
            if day > now.date():
                return News([])
            rewards.award_stars(db, day, grade, stars, now.date())
            first_time = rewards.pay(db, f"puzzle {day} {grade}", reward, REWARD_XP, now)
            tasks = rewards.advance(db, now.date(), lambda task: task.key == PUZZLE_TASK)
            return News(tasks, reward=reward * first_time)

        news = self.database.write(work).result()
        self._changed()
        return news

    def _changed(self, back_up: bool = True) -> None:
        self.changes += 1
        if back_up:
            self.database.back_up()
