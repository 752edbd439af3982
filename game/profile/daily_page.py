"""每日 as a page, for the window and for a phone. No bot thinks here."""

import sqlite3
from calendar import monthrange
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Future
from datetime import date, timedelta

from game.career.coins import STREAK_DAYS, STREAK_GIFT
from game.career.puzzles import GRADE_NAMES, HERO, reward_for
from game.career.same_deals.day import DEALS, table_of
from game.coach.fallible import attempt
from game.profile.career import Career
from game.profile.daily_tables import own_code, same_deals
from game.profile.friends_results import Pasting
from game.profile.profile import Profile
from game.profile.same_deals import find_par, is_open, lead_over
from game.protocol import daily
from game.protocol.group_table import GroupTable
from game.protocol.values import Face
from game.rules import Deal
from game.rules.cards import Cards
from game.store import rewards
from game.store import same_deals as stored
from game.text import daily_words as words
from game.text.language import both, in_both
from game.text.rule_words import preset_name


class DayInView:
    """It sets the day's puzzles, and finds any par that its finished deals still lack."""

    def __init__(self, profile: Profile, day: date) -> None:
        self.day, self._profile, self._career = day, profile, profile.career
        self._setting: Future[list[Deal]] = profile.puzzles(day)
        self._hands: list[Cards | None] = []
        self._made: object = None
        self._taking_in: Pasting | None = None
        self._tried: set[str] = set()
        if self._career.database.read(lambda db: stored.points(db, day)):
            find_par(profile, day)

    @property
    def is_stale(self) -> bool:
        """Whether the page may have changed since it was last made."""
        return self._made != self._edition()

    def page(self, me: Face) -> daily.DailyPage:
        self._made, group = self._edition(), self._look_at_the_group(me)
        day, today, hands = self.day, self._career.today(), self._puzzle_hands()

        def work(db: sqlite3.Connection) -> daily.DailyPage:
            left = stored.left_over(db, today)
            return daily.DailyPage(
                day.isoformat(),
                today.isoformat(),
                in_both(words.deals_title, day, today),
                _almanac(day),
                same_deals(db, day, today, me, group),
                _puzzles(db, day, today, hands),
                _streak(db, today),
                _marks(db, day),
                daily.LeftOver(left.isoformat(), in_both(words.left_over_text, left)) if left else None,
            )

        return self._career.database.read(work)

    def close(self) -> None:
        self._setting.cancel()
        if self._taking_in:
            self._taking_in.cancel()

    def _edition(self) -> object:
        work = self._setting.done(), self._taking_in and self._taking_in.is_checked
        return self._career.changes, self._career.today(), self._profile.groups.changes, work

    def _look_at_the_group(self, me: Face) -> GroupTable:
        """The codes that the server gives are taken in as pasted ones are, so that their play can be replayed."""
        read, today = self._career.database.read, self._career.today()
        if self._taking_in and self._taking_in.answer():
            self._taking_in = None
        group = self._profile.groups.look(
            self.day,
            today,
            lambda day: len(read(lambda db: stored.points(db, day))) == DEALS,
            lambda day: read(lambda db: own_code(db, day, me)),
        )
        known = {each.player for each in read(lambda db: stored.friends(db, self.day))}
        codes = {each.code for each in group.results if each.code and each.player not in known} - self._tried
        if codes and not self._taking_in:
            self._taking_in = Pasting(self._profile, ", ".join(sorted(codes)))
            self._tried |= codes
        return group

    def _puzzle_hands(self) -> list[Cards | None]:
        if self._setting.done() and not self._hands:
            deals = attempt("setting the puzzles", self._setting.result)
            self._hands = [deals[grade].dealt[HERO] if deals else None for grade in range(len(GRADE_NAMES))]
        return self._hands or [()] * len(GRADE_NAMES)


def day_asked_for(career: Career, text: str) -> date:
    """Today, unless the text is another day that is open."""
    today = career.today()
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return today
    return day if career.database.read(lambda db: is_open(db, day, today)) else today


def marks_of(career: Career, month: date) -> tuple[daily.DayMark, ...]:
    return career.database.read(lambda db: _marks(db, month))


def _almanac(day: date) -> daily.Almanac:
    table = table_of(day)
    sayings = (
        in_both(write, day) for write in (words.month_name, words.weekday_name, words.good_today, words.bad_today)
    )
    month, weekday, good, bad = sayings
    name, line = in_both(preset_name, table.preset), in_both(words.rules_line, table.rules)
    return daily.Almanac(month, weekday, good, bad, table.preset, name, line, table.venue)


def _puzzles(
    db: sqlite3.Connection, day: date, today: date, hands: Sequence[Cards | None]
) -> tuple[daily.DailyPuzzle, ...]:
    stars = rewards.stars(db, day)

    def puzzle(grade: int) -> daily.DailyPuzzle:
        pays = day <= today and not rewards.paid(db, f"puzzle {day} {grade}")
        full, less = (reward_for(grade, hinted) * pays for hinted in (False, True))
        return daily.DailyPuzzle(both(GRADE_NAMES[grade]), stars.get((day, grade), 0), full, less, hands[grade])

    return tuple(map(puzzle, range(len(GRADE_NAMES))))


def _streak(db: sqlite3.Connection, today: date) -> daily.Streak:
    """The string of lanterns begins again on the day after it is full."""
    days, done = rewards.streak(db, today), rewards.has_checked_in(db, today)
    before_today = (days - done) % STREAK_DAYS
    dates = (today + timedelta(place - before_today) for place in range(STREAK_DAYS))
    lanterns = (
        daily.Lantern(
            in_both(words.near_day_name, each, today), each < today or (each == today and done), each == today
        )
        for each in dates
    )
    return daily.Streak(days, tuple(lanterns), STREAK_GIFT)


def _marks(db: sqlite3.Connection, month: date) -> tuple[daily.DayMark, ...]:
    solved = Counter(day for day, _grade in rewards.stars(db, month))

    def mark(day: date) -> daily.DayMark:
        if len(points := stored.points(db, day)) < DEALS:
            return daily.DayMark(solved[day], begun=stored.is_begun(db, day))
        return daily.DayMark(solved[day], sum(points), (lead_over(stored.par(db, day), points) or 0) > 0, True)

    return tuple(mark(month.replace(day=number + 1)) for number in range(monthrange(month.year, month.month)[1]))
