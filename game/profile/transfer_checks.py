"""A career's file may come from a stranger. Nothing passes here that a screen, a drill or the audit would fail on."""

import zlib
from collections.abc import Iterable
from datetime import date, datetime

import msgspec
from msgspec.structs import replace

from game.bots.interruption import stop_if_unwanted
from game.career.facts import Facts
from game.career.summaries import Played
from game.career.tasks import POOLS, WEEKLY
from game.coach.moments import BID, Moment, moments
from game.coach.review import Decision, Review
from game.protocol.limits import plain
from game.protocol.values import LONGEST_NAME
from game.rules import IllegalPlay, Malformed
from game.rules.errors import N_
from game.rules.record import record_from
from game.rules.tally import tally_of
from game.store import achievements, contest_kinds, history, reviews
from game.store.career_format import (
    CountingLine,
    DealLine,
    Heading,
    Line,
    MistakeLine,
    Payment,
    PuzzleLine,
    RivalLine,
    TaskLine,
    damaged,
)
from game.store.contests import Entry
from game.store.merging import LOCAL_KEYS, CareerFile

_GOALS = {task.key: task.goal for pool in (*POOLS, WEEKLY) for task in pool}
_MOST_POINTS = 10**6
_MOST_OPTIONS = 6


def checked_career(heading: Heading, lines: Iterable[Line]) -> CareerFile:
    owner = replace(heading.owner, name=plain(heading.owner.name, LONGEST_NAME))
    reader = _Reader(CareerFile(replace(heading, owner=owner), [], {}, [], [], [], [], [], []))
    for number, line in enumerate(lines, 2):
        stop_if_unwanted()
        try:
            reader.take(line)
        except (IllegalPlay, ValueError) as cause:
            raise damaged(Malformed(N_("line {line}: {cause}"), line=number, cause=cause)) from None
    if reader.file.deals != heading.deals:
        raise damaged(Malformed(N_("it lacks some of its deals")))
    return reader.finished()


class _Reader:
    def __init__(self, file: CareerFile) -> None:
        self.file = file
        self._deals: dict[str, history.Row] = {}
        self._choices: dict[str, set[int]] = {}
        self._feats: dict[str, str] = {}
        self._seen: set[tuple[object, ...]] = set()

    def take(self, line: Line) -> None:
        file = self.file
        match line:
            case DealLine():
                self._once("deal", line.key)
                _require(file.deals < file.heading.deals)
                self._deal(line)
            case Payment():
                self._once("payment", line.key)
                datetime.fromisoformat(line.at)
                _require(not line.key.startswith(LOCAL_KEYS))
                file.payments[line.key] = line
            case TaskLine():
                self._once("task", date.fromisoformat(line.day), line.task)
                file.tasks.append(replace(line, progress=min(line.progress, _GOALS.get(line.task, line.progress))))
            case PuzzleLine():
                self._once("puzzle", date.fromisoformat(line.day), line.grade)
                file.puzzles.append(line)
            case MistakeLine():
                self._once("mistake", line.deal, line.number)
                _require(line.rights <= line.answers)
                if line.answers and line.number != BID and line.number in self._choices_in(line.deal):
                    file.mistakes.append(line)
            case RivalLine():
                self._once("rival", line.character)
                _require(line.wins + line.losses <= line.deals)
                file.rivals.append(line)
            case CountingLine():
                self._once("counting", line.key)
                file.rounds.append(line)
            case Entry():
                self._once("contest", line.kind, line.key)
                contest_kinds.check(line)
                file.entries.append(line)

    def finished(self) -> CareerFile:
        """A career from before feats were noted has them only in its deals."""
        for key, at in self._feats.items():
            self.file.payments.setdefault(key, Payment(key, 0, at))
        return self.file

    def _once(self, *key: object) -> None:
        _require(key not in self._seen)
        self._seen.add(key)

    def _deal(self, line: DealLine) -> None:
        record, at = record_from(line.record), datetime.fromisoformat(line.at)
        _require(record.deal.winner is not None and line.seat < record.deal.rules.players)
        _require(line.mascots.isprintable())
        unaided = None if line.unaided is None else frozenset(line.unaided)
        played = Played(line.key, record, line.seat, line.opponents, tuple(line.mascots.split()), unaided)
        facts, review = Facts.of(record, line.seat), None
        as_written = zlib.compress(msgspec.json.encode(line.record))  # A record of an older format stays in it.
        self._deals[line.key] = row = history.Row.of(played, facts, at)._replace(record=as_written, origin=line.number)
        if line.review is not None and (fitting := _review(line.review, played, facts)):
            review = reviews.row_of(played, fitting)
        self.file.played.append((row, review))
        for feat in achievements.feats_of(facts, run=0):
            self._feats.setdefault(f"feat {feat}", at.isoformat(timespec="seconds"))

    def _choices_in(self, key: str) -> set[int]:
        if key not in self._choices and (row := self._deals.get(key)):
            self._choices[key] = set(moments(record_from(history.json_of(row.record)), row.seat))
        return self._choices.get(key, set())


def _require(possible: bool) -> None:
    if not possible:
        raise Malformed(N_("no game could have written this"))


def _review(stored: object, played: Played, facts: Facts) -> Review | None:
    """One that does not fit its deal is left out, as one that cannot be read is in the database. It is made again."""
    try:
        review = msgspec.convert(stored, reviews.StoredReview).review()
    except ValueError:
        return None
    choices, numbers = moments(played.record, played.seat), [each.number for each in review.decisions]
    fits = (
        (review.seat, review.points) == (played.seat, facts.points)
        and review.master == plain(review.master, 64)
        and numbers == sorted(choices.keys() & numbers)
        and all(_could_be(each, choices[each.number]) for each in review.decisions)
    )
    return review if fits else None


def _could_be(decision: Decision, moment: Moment) -> bool:
    view, options = moment.view, (decision.played, *decision.top)
    legal = {tally_of(view.hand), 0} if decision.number == BID else {combo.tally for combo in view.legal_combos()}
    figures = (decision.error, decision.skill, *(figure for each in options for figure in each[1:]))
    return (
        0 < len(decision.top) <= _MOST_OPTIONS
        and not (decision.brilliant and decision.mistake)
        and all(len(set(each.cards) & set(view.hand)) == len(each.cards) for each in options)
        and tally_of(decision.played.cards) == tally_of(moment.made)
        and all(tally_of(each.cards) in (*legal, tally_of(moment.made)) for each in decision.top)
        and all(abs(figure) <= _MOST_POINTS for figure in figures)
    )
