"""`paodekuai arena A B`"""

import os
import sys
from argparse import Namespace

from tqdm import tqdm

from game.bots.master import weights_problem
from game.cli.output import warn
from game.cli.room_flags import check_range
from game.cli.rules_flags import chosen_rules
from game.runtime.arena import Contest, report, results

_MOST_DEALS, _MOST_JOBS = 1_000_000, 256


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(args: Namespace) -> None:
    _ = args.translate
    contest = Contest(args.a, args.b, chosen_rules(args), args.seed)
    jobs = min(_cores(), _MOST_JOBS) if args.jobs is None else args.jobs
    check_range("--deals", args.deals, 1, _MOST_DEALS)
    check_range("--jobs", jobs, 1, _MOST_JOBS)
    if "master" in (args.a, args.b):
        warn(_, filter(None, [weights_problem()]))
    # In a log, the bar is drawn seldom.
    pause = 0.1 if sys.stderr and sys.stderr.isatty() else 30
    bar = tqdm(results(contest, args.deals, jobs), total=args.deals, mininterval=pause, disable=not sys.stderr, unit="")
    print(report(_, contest, list(bar)))
