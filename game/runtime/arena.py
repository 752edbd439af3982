"""One level against a table of another. Each deal is played from every seat, so that the luck of the cards cancels."""

import multiprocessing
import random
import signal
import time
from collections.abc import Iterator, Sequence
from functools import partial
from math import inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.bots import choose
from game.rules import Deal, RuleSet, settle
from game.text.language import Translate

_Z_95 = 1.96
_DEALS_A_TASK = 5


class Contest(NamedTuple):
    a: str
    b: str
    rules: RuleSet
    seed: int


class Result(NamedTuple):
    """Level A's points and wins in one deal, averaged over the seats, and the seconds that each choice took it."""

    points: float
    wins: float
    thinking: list[float]


class Interval(NamedTuple):
    """A mean, and half the width of its 95% interval."""

    mean: float
    margin: float

    @classmethod
    def of(cls, values: Sequence[float]) -> "Interval":
        return cls(fmean(values), _Z_95 * stdev(values) / sqrt(len(values)) if len(values) > 1 else inf)


def play_deal(contest: Contest, number: int) -> Result:
    """The cards depend only on the seed and the number, so the result does not depend on how the work is shared."""
    rng, seats = random.Random(f"{contest.seed} {number}"), range(contest.rules.players)
    # Where the last winner leads, most deals of a match do not start with the lowest card.
    dealt = Deal.shuffled(contest.rules, rng, rng.choice(seats) if contest.rules.winner_leads else None)
    points, wins, thinking = [], [], []
    for seat in seats:
        deal = dealt
        while deal.winner is None:
            began = time.perf_counter()
            cards = choose(contest.a if deal.turn == seat else contest.b, deal.view(), contest.seed)
            if deal.turn == seat:
                thinking.append(time.perf_counter() - began)
            deal = deal.play(cards)
        points.append(settle(deal).points[seat])
        wins.append(deal.winner == seat)
    return Result(fmean(points), fmean(wins), thinking)


def results(contest: Contest, deals: int, jobs: int) -> Iterator[Result]:
    """Each deal's result in order, as soon as it is known."""
    play, jobs = partial(play_deal, contest), min(jobs, -(-deals // _DEALS_A_TASK))
    if jobs == 1:
        yield from map(play, range(deals))
        return
    # The workers leave Ctrl+C to this process, which ends them on its way out.
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, range(deals), _DEALS_A_TASK)


def report(_: Translate, contest: Contest, found: Sequence[Result]) -> str:
    """The seats of one deal are not independent, so the intervals count deals."""
    points, wins = Interval.of([r.points for r in found]), Interval.of([100 * r.wins for r in found])
    thinking = [1000 * seconds for result in found for seconds in result.thinking] or [0.0]
    lines = (
        _(
            "{a} against {b}, {rules}: {deals} deals, each from every seat",
            a=contest.a,
            b=contest.b,
            rules=contest.rules.preset,
            deals=len(found),
        ),
        _(
            "Points a deal: {mean} ± {margin} (95% interval)",
            mean=f"{points.mean:+z.2f}",
            margin=f"{points.margin:.2f}",
        ),
        _(
            "Wins: {mean} ± {margin}, where an even share is {even}",
            mean=f"{wins.mean:.1f}%",
            margin=f"{wins.margin:.1f}%",
            even=f"{1 / contest.rules.players:.1%}",
        ),
        _(
            "Thinking: {mean} ms on average, {worst} ms at worst",
            mean=f"{fmean(thinking):.1f}",
            worst=f"{max(thinking):.0f}",
        ),
    )
    return "\n".join(lines)
