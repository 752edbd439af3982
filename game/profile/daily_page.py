"""每日 as a page, for the window and for a phone. No bot thinks here."""

import sqlite3
from calendar import monthrange
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Future
from datetime import date, timedelta

from msgspec.structs import replace

from game.career.coins import SAME_DEALS_REWARD, STREAK_DAYS, STREAK_GIFT
from game.career.puzzles import GRADE_NAMES, HERO, reward_for
from game.career.same_deals.code import code_of
from game.career.same_deals.day import DEALS, MASTER, deals_of, table_of
from game.coach.fallible import attempt
from game.profile.career import Career, deal_key
from game.profile.friends_results import own_number
from game.profile.profile import Profile
from game.profile.same_deals import PARS_NAME, find_par, is_open, lead_over
from game.protocol import daily
from game.protocol.values import Face, Words
from game.rules import Deal
from game.rules.cards import Cards
from game.rules.errors import N_
from game.store import history, rewards
from game.store import same_deals as stored
from game.text import daily_words as words
from game.text.language import Translate, both, in_both
from game.text.rule_words import preset_name
from game.text.words import player_name

_ALONE = N_("Send your result to the family's chat, and paste theirs here to see who made the most of the same cards.")


class DayInView:
    """It sets the day's puzzles, and finds any par that its finished deals still lack."""

    def __init__(self, profile: Profile, day: date) -> None:
        self.day, self._career = day, profile.career
        self._setting: Future[list[Deal]] = profile.puzzles(day)
        self._hands: list[Cards | None] = []
        self._made: object = None
        if self._career.database.read(lambda db: stored.points(db, day)):
            find_par(profile, day)

    @property
    def is_stale(self) -> bool:
        """Whether the page may have changed since it was last made."""
        return self._made != self._edition()

    def page(self, me: Face) -> daily.DailyPage:
        self._made = self._edition()
        day, today, hands = self.day, self._career.today(), self._puzzle_hands()

        def work(db: sqlite3.Connection) -> daily.DailyPage:
            left = stored.left_over(db, today)
            return daily.DailyPage(
                day.isoformat(),
                today.isoformat(),
                in_both(words.deals_title, day, today),
                _almanac(day),
                _same_deals(db, day, today, me),
                _puzzles(db, day, today, hands),
                _streak(db, today),
                _marks(db, day),
                left and daily.LeftOver(left.isoformat(), in_both(words.left_over_text, left)),
            )

        return self._career.database.read(work)

    def close(self) -> None:
        self._setting.cancel()

    def _edition(self) -> object:
        return self._career.changes, self._career.today(), self._setting.done()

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


def ranked(
    entrants: Sequence[daily.DailyEntrant], unplaced: Sequence[daily.DailyEntrant] = ()
) -> tuple[daily.DailyEntrant, ...]:
    """The best first. Equal totals share a place."""
    totals = [each.total or 0 for each in entrants]
    placed = (replace(each, rank=1 + sum(other > (each.total or 0) for other in totals)) for each in entrants)
    return (*sorted(placed, key=lambda each: each.rank), *unplaced)


def names_of(faces: Sequence[Face]) -> list[Words]:
    """The second of one name is 小明 (2)."""

    def numbered(_: Translate) -> list[str]:
        seen, names = Counter[str](), []
        for name in (player_name(_, face) for face in faces):
            seen[name] += 1
            names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
        return names

    return [in_both(lambda _, place: numbered(_)[place], place) for place in range(len(faces))]


def shown(points: Sequence[int], played: int) -> tuple[int | None, ...]:
    """What others made of a deal hints at its cards, so it waits until the reader has played it."""
    return (*points[:played], *[None] * (DEALS - played))


def _almanac(day: date) -> daily.Almanac:
    table = table_of(day)
    sayings = (
        in_both(write, day) for write in (words.month_name, words.weekday_name, words.good_today, words.bad_today)
    )
    month, weekday, good, bad = sayings
    name, line = in_both(preset_name, table.preset), in_both(words.rules_line, table.rules)
    return daily.Almanac(month, weekday, good, bad, table.preset, name, line, table.venue)


def _same_deals(db: sqlite3.Connection, day: date, today: date, me: Face) -> daily.SameDeals:
    points, par, friends = stored.points(db, day), stored.par(db, day), stored.friends(db, day)
    played, lead = len(points), lead_over(par, points)
    finished, (my_name, *names) = played == DEALS, names_of([me, *(each.face for each in friends)])
    keys = [deal_key(stored.table_of(day), deal) for deal in deals_of(day)[:played]] if played else []
    past = tuple(history.number_of(db, key) or 0 for key in keys)
    kept = past.index(0) if 0 in past else played
    mine = daily.DailyEntrant(
        me, my_name, shown(points, played), sum(points) if played else None, replays=kept, own=True
    )
    masters = par.points[:played] if par else ()
    total = sum(masters) if masters else None
    others = [
        daily.DailyEntrant(each.face, name, shown(scores, played), sum(scores), 0, DEALS * finished, holder)
        for holder, (each, name) in enumerate(zip(friends, names, strict=True), 1)
        for scores in [each.played.points]
    ]
    family = ranked([mine, *others]) if finished else ranked(others, [mine])
    way_on = in_both(words.way_on_text, played, stored.is_begun(db, day))
    playable = not finished and is_open(db, day, today)
    return daily.SameDeals(
        mine,
        daily.DailyEntrant(MASTER, both(PARS_NAME), shown(masters, len(masters)), total, replays=len(masters)),
        played,
        past,
        tuple(number < len(masters) and points[number] > masters[number] for number in range(DEALS)),
        in_both(words.progress_text, played, DEALS, lead),
        way_on if playable else None,
        _share(db, day, me, lead) if finished else None,
        SAME_DEALS_REWARD * (playable and not stored.is_paid(db, day)),
        (daily.DailyRanking(both(N_("Best in the family")), family, both(_ALONE)),),
    )


def _share(db: sqlite3.Connection, day: date, me: Face, lead: int | None) -> Words:
    code, total = code_of(day, own_number(db) or 0, me, stored.records(db, day)), sum(stored.points(db, day))
    return in_both(lambda _: words.share_text(_, day, table_of(day).preset, player_name(_, me), total, lead, code))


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
