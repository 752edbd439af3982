"""Check 今日同牌: `python -m tools.same_deals digest` or `strength`. docs/same-deals.md has the results."""

import argparse
import platform
import sys
from datetime import date, timedelta
from functools import partial
from hashlib import sha256
from statistics import mean, stdev

from numpy._core import _multiarray_umath  # type: ignore[attr-defined]

from game.bots.levels import choose
from game.career.same_deals.code import code_of
from game.career.same_deals.day import DEALS, MASTER
from game.career.same_deals.play import par_for, played, points_of
from game.career.stable_shuffle import shuffled
from game.rules import View, write_record
from game.rules.cards import Cards


def at_random(view: View) -> Cards:
    return shuffled(view.legal_plays(), str(len(view.board.history)))[0]


def digest_of(day: date) -> str:
    """Of the deals, of par, of the opponents' answers to it and to a player at random, and of both codes."""
    digest = sha256()
    for records in (par_for(day), [played(day, number, at_random) for number in range(DEALS)]):
        digest.update(b"".join(map(write_record, records)) + code_of(day, 1, MASTER, records).encode())
    return digest.hexdigest()[:12]


def machine() -> str:
    """The vector instructions are those that numpy can switch to, and has not been told to leave alone."""
    found = _multiarray_umath.__cpu_features__
    vectors = [name for name in _multiarray_umath.__cpu_dispatch__ if found[name]]
    numpy = sys.modules["numpy"].__version__
    return f"{sys.platform}, Python {platform.python_version()}, numpy {numpy}, vectors: {' '.join(vectors) or 'none'}"


def print_digests(days: list[date]) -> None:
    print(machine(), file=sys.stderr)
    whole = sha256()
    for day in days:
        print(day, digest := digest_of(day), flush=True)
        whole.update(digest.encode())
    print("all", whole.hexdigest()[:12])


def print_strength(days: list[date], levels: list[str]) -> None:
    par = [points for day in days for points in points_of(par_for(day))]
    print(f"par: {mean(par):+.2f} a deal over {len(par)} deals", flush=True)
    for level in levels:
        theirs = points_of(played(day, number, partial(choose, level)) for day in days for number in range(DEALS))
        gaps = [each - pars for each, pars in zip(theirs, par, strict=True)]
        reached = mean(sum(gaps[start : start + DEALS]) >= 0 for start in range(0, len(gaps), DEALS))
        against = f"{mean(gaps):+.2f} ± {1.96 * stdev(gaps) / len(gaps) ** 0.5:.2f} against par"
        print(f"{level}: {mean(theirs):+.2f} a deal, {against}, which it reaches on {reached:.0%} of days", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("digest", "strength"))
    parser.add_argument("--first", type=date.fromisoformat, default=date(2027, 1, 1), metavar="YYYY-MM-DD")
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--levels", nargs="+", default=["easy", "normal", "master"], help="for strength")
    args = parser.parse_args()
    days = [args.first + timedelta(number) for number in range(args.days)]
    if args.what == "digest":
        print_digests(days)
    else:
        print_strength(days, args.levels)


if __name__ == "__main__":
    main()
