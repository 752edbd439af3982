"""Careers with reviews that are made up, for screens, tests and benchmarks that cannot wait for the Master."""

import random
import sqlite3
from datetime import timedelta
from functools import cache

from game.career.facts import Facts
from game.career.summaries import LAN, Played
from game.coach.claims import Code
from game.coach.review import Decision, Option, Review
from game.profile.career import Career, deal_key
from game.protocol.values import MASCOTS
from game.rules import Deal, Record, rule_set
from game.store import history, reviews
from tests.rigs.screens.career_screens import NOW, played_out

MASTER = "master-0-canned"
_HABITS = (Code.BREAKS_RUN, Code.BREAKS_RUN, Code.CONTROL_EARLY, Code.CONTROL_EARLY, Code.UNGUARDED, Code.UNCLEAR)
# Each table's preset, opponents and stake, and the deals of a match there.
_TABLES = (
    ("classic", "normal", 30, 6),
    ("chaoshan", LAN, 1, 2),
    ("classic-free", "easy", 10, 4),
    ("guanpai", "master", 100, 1),
)
_NAMES = ("小虎", "奶奶", "二叔", "Ann")


@cache
def _deal(preset: str, seed: int) -> Deal:
    return played_out(Deal.shuffled(rule_set(preset), random.Random(seed)))


@cache
def _choices(deal: Deal) -> list[tuple[int, Option, Option]]:
    """Seat 0's: the number, what it played, and something else."""
    found = []
    for number, (before, turn) in enumerate(zip(Record(deal).steps(), deal.board.history, strict=False), 1):
        if turn.seat == 0 and len(plays := before.view().legal_plays()) > 1:
            other = next(play for play in plays if play != before.view().cards_for(turn.combo))
            found.append((number, Option(turn.cards, 0.0, 0.4), Option(other, 0.0, 0.5)))
    return found


@cache
def _facts(record: Record) -> Facts:
    return Facts.of(record, 0)


def canned(record: Record, skill: float = 0.0, reason: Code | None = None, cost: float = 4.0) -> Review:
    """For seat 0. Each choice has that skill, and with a reason the first is a mistake."""
    decisions = [
        Decision(number, made, (other._replace(points=-skill), made) if skill < 0 else (made,), 0.0, skill)
        for number, made, other in _choices(record.deal)
    ]
    if reason and decisions:
        better = _choices(record.deal)[0][2]._replace(points=cost)
        decisions[0] = decisions[0]._replace(top=(better, decisions[0].played), reason=reason)
    return Review(MASTER, 0, record.settlement.points[0] // record.stake, tuple(decisions))


def with_a_brilliant(review: Review, choice: int = -1) -> Review:
    decisions = list(review.decisions)
    decisions[choice] = decisions[choice]._replace(top=(decisions[choice].played,), skill=3.4, brilliant=True)
    return review._replace(decisions=tuple(decisions))


def fill(
    career: Career,
    deals: int,
    recorded: bool = True,
    unreviewed: int = 0,
    apart: timedelta = timedelta(hours=5),
    brilliants: bool = False,
) -> None:
    """A player who slowly improves, up to `NOW`. The oldest `unreviewed` deals have no review.

    With `brilliants`, every other deal without a mistake has one.
    """
    chance, tables = random.Random(4), [table for table in _TABLES for _deal in range(table[-1])]

    def work(db: sqlite3.Connection) -> None:
        for number in range(deals):
            lap, place = divmod(deals - 1 - number + 3, len(tables))
            preset, opponents, stake, _length = tables[place]
            deal = _deal(preset, place + len(tables) * (lap % 2))
            record = Record(deal, stake, _NAMES[: deal.rules.players] if opponents == LAN else ())
            unaided = frozenset(range(1, len(deal.board.history) + 1)) if recorded else None
            played = Played(deal_key(f"{preset}{lap}", deal), record, 0, opponents, MASCOTS, unaided)
            stored = history.add_deal(db, played, _facts(record), NOW - apart * (deals - 1 - number))
            if stored and number >= unreviewed:
                skill = chance.gauss(0.22 * number / deals - 0.05, 0.16)
                reason = chance.choice(_HABITS) if chance.random() < 0.5 else None
                review = canned(record, skill, reason, chance.uniform(1.5, 7))
                if brilliants and review.decisions and not reason and number % 2:
                    review = with_a_brilliant(review, number // 2 % len(review.decisions))
                reviews.save(db, stored, played, review)

    career.now = lambda: NOW
    career.database.write(work)
