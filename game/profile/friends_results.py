"""How others come into a day's table: by a pasted code, or by having played at the same computer."""

import sqlite3
from concurrent.futures import Future
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from game.career.same_deals.code import Result, player_of, replayed, sender_of
from game.career.same_deals.day import DEALS
from game.career.same_deals.envelope import find_codes
from game.coach.fallible import attempt
from game.profile.career import Career
from game.profile.profile import Profile
from game.protocol.daily import Pasted
from game.protocol.values import Face
from game.rules import Malformed
from game.rules.errors import N_, Plural
from game.runtime.workers import Priority
from game.store import same_deals as stored
from game.text.daily_words import date_text
from game.text.language import Translate, in_both
from game.text.statement import signed
from game.text.words import error_text, player_name

MOST_FRIENDS = 60

_Refusal = tuple[str, dict[str, Malformed | str]]


class Fate(Enum):
    """Of several codes in one message, the first of these is told first."""

    ADDED = auto()
    KNOWN = auto()
    SECOND_TRY = auto()
    FULL = auto()
    OWN = auto()


class _Taken(NamedTuple):
    fate: Fate
    result: Result


def own_number(db: sqlite3.Connection) -> int | None:
    return player_of(signature) if (signature := stored.signature(db)) else None


def add_housemate(career: Career, other: Career, face: Face, day: date) -> None:
    """If they have finished that day."""
    player, points = other.database.read(lambda db: (own_number(db), stored.points(db, day)))
    if player is None or len(points) < DEALS:
        return
    known = career.database.read(lambda db: [own_number(db), *(each.player for each in stored.friends(db, day))])
    if player not in known:
        result = Result(day, player, face, tuple(other.database.read(lambda db: stored.records(db, day))))
        career.write(lambda db: add_result(db, result), back_up=False)


def add_result(db: sqlite3.Connection, result: Result) -> Fate:
    """A day is played once, so a person's first result stands."""
    day, player, face, records = result
    if player == own_number(db):
        return Fate.OWN
    friends = stored.friends(db, day)
    if known := next((each for each in friends if each.player == player), None):
        return Fate.KNOWN if known.played.points == result.points else Fate.SECOND_TRY
    if len(friends) >= MOST_FRIENDS:
        return Fate.FULL
    stored.keep_friend(
        db, day, stored.Friend(player, face.name, face.mascot, len(friends), stored.DayPlayed.of(records))
    )
    return Fate.ADDED


class Pasting:
    """A worker replays each code in the text, and none counts before that."""

    def __init__(self, profile: Profile, text: str) -> None:
        self._career = profile.career
        self._refused: list[Malformed] = []
        self._checks: list[Future[Result | _Refusal]] = []
        for code in find_codes(text):
            try:
                sender_of(code)
            except Malformed as error:
                self._refused.append(error)
            else:
                self._checks.append(profile.workers.submit(Priority.VERDICT, _checked, code))

    @property
    def is_checked(self) -> bool:
        return all(check.done() for check in self._checks)

    def answer(self) -> Pasted | None:
        """None until every code has been checked. The call that answers also stores the results."""
        if not self.is_checked:
            return None
        results, refused = [], list(self._refused)
        for check in self._checks:
            match attempt("checking a code", check.result):
                case Result() as result:
                    results.append(result)
                case (str(template), dict(details)):
                    refused.append(Malformed(template, **details))
                case _:
                    refused.append(Malformed(N_("This code could not be checked just now. Try again")))
        taken = (
            self._career.write(lambda db: [_Taken(add_result(db, each), each) for each in results]) if results else []
        )
        taken.sort(key=lambda each: (each.fate.value, -each.result.day.toordinal()))
        today, listed = self._career.today(), (Fate.ADDED, Fate.KNOWN)
        days = (str(result.day) for fate, result in taken if fate in listed and result.day <= today)
        return Pasted(in_both(_report, taken, refused, today), next(days, ""))

    def cancel(self) -> None:
        for check in self._checks:
            check.cancel()


def _checked(code: str) -> Result | _Refusal:
    """A refusal is an answer, and no failure of the worker."""
    try:
        return replayed(code)
    except Malformed as error:
        return error.template, dict(error.details)


def _report(_: Translate, taken: list[_Taken], refused: list[Malformed], today: date) -> str:
    if not taken:
        nothing = N_(
            "There is no code in what you pasted. Copy your friend's whole message, with the code that begins PDK."
        )
        return error_text(_, refused[0]) if refused else _(nothing)
    added = sum(each.fate is Fate.ADDED for each in taken)
    several = Plural("{count} result has been added.", "{count} results have been added.")
    lines = [_(several, count=added) if added > 1 else _fate_text(_, *taken[0], today)]
    if refused:
        unread = Plural("{count} other code was refused: {why}", "{count} other codes were refused: {why}")
        lines.append(_(unread, count=len(refused), why=error_text(_, refused[0])))
    return "\n".join(lines)


def _fate_text(_: Translate, fate: Fate, result: Result, today: date) -> str:
    about = {"name": player_name(_, result.face), "date": date_text(_, result.day), "total": signed(sum(result.points))}
    match fate:
        case Fate.ADDED if result.day > today:
            return _("{name} has played {date}, which has not come here yet. The result is kept for that day.", **about)
        case Fate.ADDED if result.day < today:
            return _("That is from {date}. {name} is now in that day's table, with {total}.", **about)
        case Fate.ADDED:
            return _("{name} is now in today's table, with {total}.", **about)
        case Fate.KNOWN:
            return _("{name} is already in the table for {date}.", **about)
        case Fate.SECOND_TRY:
            return _(
                "{name} already has another result for {date}. A day is played once, so the first stands.", **about
            )
        case Fate.FULL:
            return _("The table for {date} is full.", **about)
    return _("That is your own result. Paste one that a friend has sent.")
