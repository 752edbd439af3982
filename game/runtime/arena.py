"""One level against a table of another. Each deal is played from every seat, so that the luck of the cards cancels."""

import multiprocessing
import random
import time
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from itertools import islice
from math import inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.bots import bids, choose
from game.rules import Bidding, Deal, Malformed, RuleSet, settle
from game.rules.errors import N_, Plural
from game.runtime.worker_process import follow_parent
from game.text.language import Translate

_Z_95 = 1.96
_DEALS_A_TASK, _TASKS_AHEAD = 5, 4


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
        deal: Deal | Bidding = Bidding(dealt) if contest.rules.shutout_bid else dealt
        while isinstance(deal, Bidding):
            deal = deal.answer(bids(contest.a if deal.turn == seat else contest.b, deal.view(), contest.seed))
        while deal.winner is None:
            began = time.perf_counter()
            cards = choose(contest.a if deal.turn == seat else contest.b, deal.view(), contest.seed)
            if deal.turn == seat:
                thinking.append(time.perf_counter() - began)
            deal = deal.play(cards)
        points.append(settle(deal).points[seat])
        wins.append(deal.winner == seat)
    return Result(fmean(points), fmean(wins), thinking)


def _play_deals(contest: Contest, numbers: range) -> list[Result]:
    return [play_deal(contest, number) for number in numbers]


def results(contest: Contest, deals: int, jobs: int) -> Iterator[Result]:
    """Each deal's result in order, as soon as it is known."""
    tasks = [range(deals)[first : first + _DEALS_A_TASK] for first in range(0, deals, _DEALS_A_TASK)]
    if (jobs := min(jobs, len(tasks))) == 1:
        yield from map(partial(play_deal, contest), range(deals))
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), follow_parent)
    try:
        begun = (pool.submit(_play_deals, contest, numbers) for numbers in tasks)
        running = deque(islice(begun, _TASKS_AHEAD * jobs))
        while running:
            yield from running.popleft().result()
            running.extend(islice(begun, 1))
    except BrokenExecutor:
        raise Malformed(N_("A worker process died, perhaps for want of memory. Try fewer --jobs")) from None
    finally:
        pool.shutdown(cancel_futures=True)


def report(_: Translate, contest: Contest, found: Sequence[Result]) -> str:
    """The seats of one deal are not independent, so the intervals count deals."""
    points, wins = Interval.of([r.points for r in found]), Interval.of([100 * r.wins for r in found])
    thinking = [1000 * seconds for result in found for seconds in result.thinking] or [0.0]
    sides = {"a": contest.a, "b": contest.b, "rules": contest.rules.preset, "deals": len(found)}
    share = {"mean": f"{wins.mean:.1f}%", "margin": f"{wins.margin:.1f}%", "even": f"{1 / contest.rules.players:.1%}"}
    gain = {"mean": f"{points.mean:+z.2f}", "margin": f"{points.margin:.2f}"}
    times = {"mean": f"{fmean(thinking):.1f}", "worst": f"{max(thinking):.0f}"}
    lines = (
        _(
            Plural(
                "{a} against {b}, {rules}: {deals} deal, each from every seat",
                "{a} against {b}, {rules}: {deals} deals, each from every seat",
                by="deals",
            ),
            **sides,
        ),
        _("Points a deal: {mean} ± {margin} (95% interval)", **gain),
        _("Wins: {mean} ± {margin}, where an even share is {even}", **share),
        _("Thinking: {mean} ms on average, {worst} ms at worst", **times),
    )
    return "\n".join(lines)
