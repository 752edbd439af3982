"""今日同牌 as a career plays it: a day's table, with par and the friends' play beside it."""

import secrets
import sqlite3
from concurrent.futures import Future
from datetime import date
from functools import partial

from game.career.same_deals.day import DEALS, FIRST_DAY, LAST_DAY, MASTER, ME, deals_of, table_of
from game.career.same_deals.play import opponents_play, par_for
from game.coach.fallible import attempt
from game.profile.career import Career
from game.profile.contest_match import Beside, Contest
from game.profile.profile import Profile
from game.protocol.values import Words
from game.rules import Record, View
from game.rules.cards import Cards
from game.rules.errors import N_
from game.runtime.workers import Priority
from game.store import same_deals as stored
from game.text.daily_words import deals_title, standing_text
from game.text.language import Translate, both, in_both
from game.text.words import player_name

PARS_NAME = N_("Master's par")
_IN_THE_RESULT = 3


def is_open(db: sqlite3.Connection, day: date, today: date) -> bool:
    """A day that is begun stays open, whatever becomes of the clock."""
    return FIRST_DAY <= day <= min(today, LAST_DAY) or stored.is_begun(db, day)


def days_table(profile: Profile, key: str, _: Translate) -> Contest:
    """`key` is the date."""
    career, today = profile.career, profile.career.today()
    try:
        day = date.fromisoformat(key)
    except ValueError:
        raise LookupError(key) from None
    if not career.database.read(lambda db: is_open(db, day, today)):
        raise LookupError(key)

    def think(_number: int, view: View) -> Future[Cards]:
        return profile.workers.submit(Priority.TABLE, opponents_play, day, view)

    find_par(profile, day)
    signature = secrets.token_hex(8)
    return Contest(
        stored.table_of(day),
        in_both(deals_title, day, today),
        deals_of(day),
        ME,
        table_of(day).opponents,
        "master",
        think,
        lambda db, now: stored.settle(db, day, now, signature),
        partial(_beside, career, day),
        partial(_note, career, day),
        most_shown=_IN_THE_RESULT,
    )


def find_par(profile: Profile, day: date) -> None:
    """Unless it is stored. It is worked out beside the tables, and holds up no opponent."""
    career = profile.career

    def keep(records: tuple[Record, ...]) -> None:
        career.write_dated(lambda db, now: stored.keep_par(db, day, records, now), back_up=False)

    if career.database.read(lambda db: stored.par(db, day)) is None:
        finding = profile.workers.submit(Priority.VERDICT, par_for, day, then=keep)
        finding.add_done_callback(lambda done: done.cancelled() or attempt("finding par", done.result))


def lead_over(par: stored.DayPlayed | None, mine: tuple[int, ...]) -> int | None:
    """In the deals that are played."""
    return sum(mine) - sum(par.points[: len(mine)]) if par else None


def _beside(career: Career, day: date, number: int) -> list[Beside]:
    """The Master, and once the day is finished the friends, in the order of their coming."""
    par, mine, friends = career.database.read(
        lambda db: (stored.par(db, day), stored.points(db, day), stored.friends(db, day))
    )
    master = Beside(MASTER, both(PARS_NAME), None)
    if par:
        master = master._replace(points=par.points[number], record=par.record(number))
    others = (
        Beside(each.face, in_both(player_name, each.face), each.played.points[number], each.played.record(number))
        for each in friends
    )
    return [master, *(others if len(mine) == DEALS else ())]


def _note(career: Career, day: date, number: int) -> Words:
    par, mine = career.database.read(lambda db: (stored.par(db, day), stored.points(db, day)[: number + 1]))
    return in_both(standing_text, sum(mine), lead_over(par, mine))
