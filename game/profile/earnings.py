"""What there is to earn and to buy. Each method is one transaction, and one that pays returns the coins."""

import sqlite3
from collections.abc import Container
from datetime import date, datetime
from typing import NamedTuple

from game.career.achievements import Attainment
from game.career.coins import LEVEL_REWARD
from game.career.cosmetics import Cosmetic, Deed
from game.career.summaries import News, Week
from game.profile.career import Career, watch_for_news
from game.protocol.solo import Earned
from game.store import achievements, rewards
from game.text.language import Translate, in_both


def earned(news: News) -> Earned:
    def lines(_: Translate) -> str:
        said = [_("Task done: {task}", task=_(task.text, goal=task.goal)) for task in news.tasks]
        if news.achievements:
            said.append(_("New medal: {names}", names=_(", ").join(map(_, news.achievements))))
        said += [_("Unlocked: {look}. Find it in the shop.", look=_(name)) for name in news.unlocked]
        if news.level:
            said.append(_("Level {level}! Its coins are waiting on the home screen.", level=news.level))
        if news.relief:
            said.append(_("Out of coins? Here are {coins} to start again.", coins=news.relief))
        return "\n".join(said)

    return Earned(in_both(lines), news.reward)


class Holdings(NamedTuple):
    day: date
    coins: int
    owned: frozenset[str]
    week: Week
    attainments: list[Attainment]
    done: dict[Deed, int]


class Earnings:
    def __init__(self, career: Career) -> None:
        self._career = career

    def holdings(self) -> Holdings:
        day = self._career.today()

        def work(db: sqlite3.Connection) -> Holdings:
            coins, week = rewards.wallet(db).coins, rewards.week(db, day)
            return Holdings(day, coins, rewards.owned(db), week, achievements.attainments(db), rewards.deeds(db))

        return self._career.database.read(work)

    def buy(self, cosmetic: Cosmetic) -> Earned | None:
        """None if the coins do not reach, or it has been bought already."""

        def work(db: sqlite3.Connection, now: datetime) -> News | None:
            told = watch_for_news(db)
            return told(News([], rewards.relieve(db, cosmetic.entry, now))) if rewards.buy(db, cosmetic, now) else None

        news = self._career.write_dated(work)
        return news and earned(news)

    def sign_in(self) -> int:
        return self._career.write_dated(rewards.sign_in)

    def claim_week(self, week: Week) -> int:
        return self._career.claim(week.monday, week.task.task.key)

    def claim_achievements(self, keys: Container[str]) -> int:
        def work(db: sqlite3.Connection, now: datetime) -> int:
            due = [each.achievement for each in achievements.attainments(db) if each.due]
            return sum(
                each.reward * rewards.pay(db, each.entry, each.reward, 0, now) for each in due if each.key in keys
            )

        return self._career.write_dated(work)

    def take_level_up(self) -> tuple[int, int] | None:
        """The level reached, and the coins for every level not yet paid. Only one caller ever gets them."""
        career = self._career
        levels = career.database.read(rewards.levels_owed) and career.write_dated(rewards.pay_levels)
        return (levels[-1], LEVEL_REWARD * len(levels)) if levels else None
