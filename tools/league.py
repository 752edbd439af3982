"""Simulates the league for each level, on real deals: `python -m tools.league [--fixtures N] [--keep FILE]`.

The Master's search takes 0.4 s a deal, so the deals are played once, into a bank, and the seasons draw on that.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from math import copysign, sqrt
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from game.bots.characters import CHARACTERS
from game.bots.levels import LEVELS
from game.career.league.divisions import DIVISIONS
from game.career.league.hands import DEALS, NO_SEARCH, SEAT, deals_of, played_by
from game.career.league.season import ME, ROUNDS, Fixture, Season
from game.rules import settle
from game.runtime.arena import Interval

CAREERS, SEASONS = 10, 20
SETTLED_AFTER = 10
"""Seasons of a career. The top is four promotions away."""
DEALS_FOR_SEASONS = 800
"""The characters play only so many of the bank's deals. The rest narrow the intervals of the fixtures."""
_SEED = "simulation"
_HOUSE_SEATS = (1, 2)

Played = dict[str, list[int]]
"""One deal: for each level and character that held the seat, the points of all three seats."""


def bank_of(fixtures: int, keep: Path | None) -> list[Played]:
    """A run that is stopped goes on from the deals in `keep`."""
    bank: list[Played] = [json.loads(line) for line in keep.read_text().splitlines()] if keep and keep.exists() else []
    deals = (deal for round_ in range(fixtures) for deal in deals_of(_SEED, round_))
    for deal in tqdm(islice(deals, len(bank), None), total=fixtures * DEALS, initial=len(bank), disable=None):
        efforts = dict.fromkeys(CHARACTERS if len(bank) < DEALS_FOR_SEASONS else (), NO_SEARCH)
        efforts |= dict.fromkeys(LEVELS, 1.0)
        bank.append({key: list(settle(played_by(key, deal, effort)).points) for key, effort in efforts.items()})
        if keep:
            with keep.open("a") as file:
                print(json.dumps(bank[-1]), file=file)
    return bank[: fixtures * DEALS]


def career(level: str, bank: Sequence[Played], seed: str) -> Iterator[Season]:
    """Season after season from the village. All levels meet the same deals and draws under one seed."""
    chance, season = random.Random(seed), Season(1, 0, f"{seed} 1")
    while True:
        drawn = chance.sample(bank, ROUNDS * DEALS)
        for round_ in range(ROUNDS):
            deals = drawn[round_ * DEALS :][:DEALS]
            for key in season.players:
                season = season.with_points(round_, key, [deal[level if key == ME else key][SEAT] for deal in deals])
        yield season
        season = season.following(f"{seed} {season.number + 1}")


def _share(lead: float) -> float:
    """A tie is half a win."""
    return 0.5 if lead == 0 else float(lead > 0)


def wins_in_the_league(better: str, worse: str, deals: Sequence[Played]) -> float:
    fixture = Fixture(0, {level: tuple(deal[level][SEAT] for deal in deals) for level in (better, worse)})
    return _share(fixture.place(worse) - fixture.place(better))


def wins_compressed(better: str, worse: str, deals: Sequence[Played]) -> float:
    """By the square root of each deal's difference, which the league might have used."""
    leads = [deal[better][SEAT] - deal[worse][SEAT] for deal in deals]
    return _share(round(sum(copysign(sqrt(abs(lead)), lead) for lead in leads), 9))


def wins_plainly(better: str, worse: str, deals: Sequence[Played]) -> float:
    """At one table, each with their own cards. The house is `normal`, so the other level's table is such a one."""
    guest, sign = (better, 1) if worse == "normal" else (worse, -1)
    totals = [sum(points) for points in zip(*(deal[guest] for deal in deals), strict=True)]
    return fmean(_share(sign * (totals[SEAT] - totals[seat])) for seat in _HOUSE_SEATS)


def _percent(shares: Sequence[float]) -> str:
    mean, margin = Interval.of(shares)
    return f"{100 * mean:.1f}% ± {100 * margin:.1f}"


def fixtures_report(bank: Sequence[Played]) -> Iterator[str]:
    """No deal is in two of these fixtures, so the intervals are those of independent trials."""
    fixtures = [bank[first : first + DEALS] for first in range(0, len(bank), DEALS)]
    yield f"| better, in {len(fixtures)} fixtures | league | plain scoring | difference | league, swings compressed |"
    yield "|---|---|---|---|---|"
    for worse, better in pairwise(LEVELS):
        league, plain, compressed = (
            [wins(better, worse, deals) for deals in fixtures]
            for wins in (wins_in_the_league, wins_plainly, wins_compressed)
        )
        gains = [one - other for one, other in zip(league, plain, strict=True)]
        yield f"| `{better}` than `{worse}` | {' | '.join(map(_percent, (league, plain, gains, compressed)))} |"


def seasons_report(bank: Sequence[Played]) -> Iterator[str]:
    yield f"| level | {' | '.join(each.name for each in DIVISIONS)} | settles in | titles |"
    yield "|---" * (len(DIVISIONS) + 3) + "|"
    for level in LEVELS:
        careers = [list(islice(career(level, bank, str(number)), SEASONS)) for number in range(CAREERS)]
        seasons = [season for each in careers for season in each]
        spent = Counter(season.level for season in seasons)
        settled = Interval.of([fmean(season.level + 1 for season in each[SETTLED_AFTER:]) for each in careers])
        counts = " | ".join(str(spent[place]) for place in range(len(DIVISIONS)))
        titles = sum(season.place == 1 for season in seasons)
        yield f"| `{level}` | {counts} | {settled.mean:.1f} ± {settled.margin:.1f} | {titles} |"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fixtures", type=int, default=200, help=f"the bank's size, at {DEALS} deals each")
    parser.add_argument("--keep", type=Path, help="a file for the bank, so that a run can be stopped and resumed")
    args = parser.parse_args(arguments)
    if args.fixtures < ROUNDS:
        parser.error(f"a season needs {ROUNDS} fixtures")
    bank = bank_of(args.fixtures, args.keep)
    print(*seasons_report(bank[:DEALS_FOR_SEASONS]), "", *fixtures_report(bank), sep="\n")


if __name__ == "__main__":
    main()
