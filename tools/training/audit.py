"""Hold the review's figures against long playouts by the full network, on layouts that the review did not see."""

import argparse
import random
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game.bots import choose, master
from game.bots.master.layouts import Dealer
from game.coach.review import judge, review
from game.rules import PRESETS, Combo, Deal, Record, RuleSet, View, read_record
from game.rules.cards import Cards
from game.runtime.arena import Interval
from tools.training import native

_HARMLESS = 0.5


class Flag(NamedTuple):
    """A play that the review called a mistake: the cost that it claimed, the playouts', and another seed's verdict."""

    claimed: float
    supported: float
    repeats: bool


def supported_cost(view: View, better: Cards, made: Cards, layouts: int) -> float:
    """The training engine plays both plays out. It counts no 扎鸟 and no side bets."""
    values, _own, rivals, belief = master.networks_for(view.rules)
    dealer = Dealer(view, belief, rivals, np.random.default_rng(2**40))
    distinct, times = np.unique(dealer.draw(layouts).layouts, axis=0, return_counts=True)
    plays = [combo for combo in map(view.judge, (better, made)) if isinstance(combo, Combo)]
    best, played = native.play_on(native.flattened(values), view, plays, distinct)
    return float(np.average(best - played, weights=times)) if len(times) else 0.0


def audited(record: Record, seat: int, layouts: int) -> tuple[list[Flag], float]:
    """With the processor time that the review took."""
    began, reviewed = time.process_time(), review(record, seat)
    seconds, steps, flags = time.process_time() - began, record.steps(), []
    for mistake in reviewed.mistakes:
        view, made = steps[mistake.number - 1].view(), mistake.played.cards
        supported = supported_cost(view, mistake.best.cards, made, layouts)
        flags.append(Flag(mistake.cost, supported, judge(view, made, seed=1).mistake))
    return flags, seconds


def report(deals: Sequence[tuple[list[Flag], float]]) -> str:
    flags, seconds = [flag for found, _ in deals for flag in found], fmean(spent for _, spent in deals)
    lines = [f"{len(deals)} deals, {len(flags)} flags, {seconds:.2f} s a review"]
    if flags:
        claimed, supported = sum(flag.claimed for flag in flags), sum(flag.supported for flag in flags)
        margin = Interval.of([flag.claimed - flag.supported for flag in flags]).margin * len(flags)
        harmless = Interval.of([flag.supported < _HARMLESS for flag in flags])
        repeats = Interval.of([flag.repeats for flag in flags])
        lines += [
            f"claimed {claimed:.0f} points, supported {supported:.0f} ± {margin:.0f}",
            f"{harmless.mean:.1%} ± {harmless.margin:.1%} of the flags cost under {_HARMLESS}",
            f"{repeats.mean:.1%} ± {repeats.margin:.1%} repeat under another seed",
        ]
    return "\n".join(lines)


def _by_normal(rules: RuleSet, deals: int) -> Iterator[Record]:
    for number in range(deals):
        deal = Deal.shuffled(rules, random.Random(number))
        while deal.winner is None:
            deal = deal.play(choose("normal", deal.view()))
        yield Record(deal)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("records", type=Path, nargs="*", help="without any, `normal` plays the deals")
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seat", type=int, default=0, help="the seat to review")
    parser.add_argument("--layouts", type=int, default=1000, help="for each flagged play")
    args = parser.parse_args(argv)
    records = [read_record(path.read_bytes()) for path in args.records] or _by_normal(PRESETS[args.rules], args.deals)
    print(report([audited(record, args.seat, args.layouts) for record in records]))


if __name__ == "__main__":
    main()
