"""Measure the coach.

reasons: whether all that a verdict says is true, whether any thrown sure win is missed, and who earns a 妙手.
rating: whether 40 deals put the levels in order, and whether the margin covers a level's long-run rating.
"""

import argparse
import random
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from game.bots import LEVELS
from game.coach.rating import PER_STAKE_A_CHOICE, YARDSTICK_RATING, Sample, rate
from game.coach.review import review
from game.rules import PRESETS, read_record
from tools.coach.deals import played_by, with_bids
from tools.coach.placement import report_placement, sample_of
from tools.coach.verdicts import Audit

_RULES = ("classic", "classic-free", "guanpai", "hunan16", "chaoshan", "sichuan")
_DEALS_A_TRIAL, _RESAMPLES = 40, 2000


def _long_run(samples: Sequence[Sample]) -> float:
    """The rating that such play would settle at."""
    skill, choices = sum(each.skill for each in samples), sum(each.choices for each in samples)
    return YARDSTICK_RATING + PER_STAKE_A_CHOICE * skill / choices


def check_rating(trials: int, seed: int) -> None:
    """Coverage is also shown over resamples of the same deals, since twenty trials alone tell little of it."""
    by_level, rng = [], random.Random(seed)
    for level in LEVELS:
        records = islice(played_by(level, seed, _RULES[:1]), trials * _DEALS_A_TRIAL)
        pool = [sample_of(review(each, 0)) for each in tqdm(records, level, disable=None)]
        found = [rate(pool[at : at + _DEALS_A_TRIAL]) for at in range(0, len(pool), _DEALS_A_TRIAL)]
        again, truth = [rate(rng.choices(pool, k=_DEALS_A_TRIAL)) for _each in range(_RESAMPLES)], _long_run(pool)
        covered, often = (sum(abs(each.rating - truth) <= each.margin for each in some) for some in (found, again))
        margin = sum(each.margin for each in found) / trials
        print(f"{level}: {truth:.0f} in the long run; the margin, {margin:.0f} on average, covers that", end=" ")
        print(f"in {covered} of {trials} trials and {often / _RESAMPLES:.1%} of resamples")
        report_placement(pool, truth, rng)
        by_level.append([each.rating for each in found])
    print(f"in order {sum(low < middle < high for low, middle, high in zip(*by_level, strict=True))} times in {trials}")


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=("reasons", "rating"))
    parser.add_argument("records", type=Path, nargs="*", help="for reasons: other players' deals, seen from seat 0")
    parser.add_argument("--deals", type=int, default=67, help="for reasons: by each level")
    parser.add_argument("--rules", nargs="+", choices=PRESETS, default=_RULES, help="for reasons")
    parser.add_argument("--bids", type=int, default=0, help="for reasons: further deals with shutout_bid")
    parser.add_argument("--sheet", type=Path, help="for reasons: where to write each mistake for a judge to read")
    parser.add_argument("--trials", type=int, default=20, help="for rating")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)
    if args.what == "rating":
        check_rating(args.trials, args.seed)
        return
    deals = [(level, each) for level in LEVELS for each in islice(played_by(level, args.seed, args.rules), args.deals)]
    deals += [("bidders", each) for each in islice(with_bids(args.seed, args.rules), args.bids)]
    deals += [("records", read_record(path.read_bytes())) for path in args.records]
    audit = Audit()
    for player, record in tqdm(deals, disable=None):
        audit.add(player, record, review(record, 0))
    print(audit.summary())
    if args.sheet:
        args.sheet.write_text("\n\n".join(audit.sheet), encoding="utf-8")


if __name__ == "__main__":
    main()
