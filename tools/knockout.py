"""What each level wins back for its entry in each knockout: `python -m tools.knockout [--draws N] [--tables N]`.

A level plays every round of each draw, whether or not it won the one before, against those who really reached it. Each
table is played from all three seats, so that the luck of the cards cancels. `master` plays without search.
"""

import argparse
import random
from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import mul
from statistics import fmean, stdev

from game.career.knockout.bots_table import play_table
from game.career.knockout.bracket import Result, Table
from game.career.knockout.run import MY_SEAT, Run, my_table
from game.career.knockout.tiers import DEALS, ROUNDS, SEATS, TIERS, Tier
from game.protocol.values import LEVELS

_RESAMPLES, _Z_95 = 400, 1.96
_WALKOVER = (Result(MY_SEAT, tuple(int(seat == MY_SEAT) for seat in range(SEATS))),) * DEALS


def opponents_in(run: Run) -> list[list[str]]:
    """By round."""
    while not run.ended:
        for table in run.unplayed:
            run = run.with_results(table, play_table(run.id, table, run.players(table)))
        if run.table.full:
            run = run.with_results(my_table(run.round), _WALKOVER)
    seated = (run.players(my_table(number)) for number in range(ROUNDS))
    return [[key for seat, key in enumerate(keys) if seat != MY_SEAT] for keys in seated]


def share_won(level: str, others: Sequence[str], cards: str) -> float:
    def wins_from(seat: int) -> bool:
        results = play_table(cards, 0, (*others[:seat], level, *others[seat:]))
        return Table(tuple(range(SEATS)), results, over=True).winner == seat

    return fmean(map(wins_from, range(SEATS)))


def winnings(tier: Tier, shares: Sequence[Sequence[float]]) -> float:
    reached: Iterable[float] = accumulate(map(fmean, shares), mul)
    return sum(share * prize for share, prize in zip(reached, tier.prizes, strict=True))


def row(tier: Tier, level: str, shares: Sequence[Sequence[float]]) -> str:
    chance, rates = random.Random(0), [fmean(each) for each in shares]
    again = [winnings(tier, [chance.choices(each, k=len(each)) for each in shares]) for _ in range(_RESAMPLES)]
    cup, back = list(accumulate(rates, mul))[-1], f"{winnings(tier, shares):,.0f} ± {_Z_95 * stdev(again):,.0f}"
    cells = [f"`{tier.level}`", f"{tier.fee:,}", f"`{level}`", *(f"{rate:.0%}" for rate in rates), f"{cup:.1%}", back]
    return f"| {' | '.join(cells)} |"


def shares_of(level: str, draws: Sequence[list[list[str]]], tables: int) -> list[list[float]]:
    """By round, and then by table."""
    return [
        [share_won(level, draws[table % len(draws)][number], f"{number} {table}") for table in range(tables)]
        for number in range(ROUNDS)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draws", type=int, default=15)
    parser.add_argument("--tables", type=int, default=30, help="in each round")
    args = parser.parse_args()
    print("| tier | entry | player | round 1 | round 2 | final | cups | coins back |", "|---" * 8 + "|", sep="\n")
    for tier in TIERS.values():
        draws = [opponents_in(Run.drawn(str(number), tier.level)) for number in range(args.draws)]
        for level in LEVELS:
            print(row(tier, level, shares_of(level, draws, args.tables)), flush=True)


if __name__ == "__main__":
    main()
