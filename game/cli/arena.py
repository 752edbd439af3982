"""`paodekuai arena A B`"""

import os
import sys
from argparse import Namespace

from game.bots.master import weights_problem
from game.cli.rules_flags import chosen_rules
from game.rules import Malformed
from game.rules.errors import N_
from game.runtime.arena import Contest, report, results
from game.text.words import error_text

_BAR = 30
_MOST = {"--deals": 1_000_000, "--jobs": 256}


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _show_progress(done: int, deals: int) -> None:
    """Drawn only when it grows, so that a log of standard error stays short."""
    if done in (0, deals) or 100 * done // deals > 100 * (done - 1) // deals:
        print(f"\r[{'#' * (_BAR * done // deals):.<{_BAR}}] {done}/{deals}", end="", file=sys.stderr, flush=True)


def run(args: Namespace) -> None:
    _ = args.translate
    contest = Contest(args.a, args.b, chosen_rules(args), args.seed)
    jobs = min(_cores(), _MOST["--jobs"]) if args.jobs is None else args.jobs
    for flag, value in (("--deals", args.deals), ("--jobs", jobs)):
        if not 1 <= value <= _MOST[flag]:
            template = N_("{option} must be a whole number from {low} to {high}, not {value}")
            raise Malformed(template, option=flag, low=1, high=_MOST[flag], value=value)
    if "master" in (args.a, args.b) and (problem := weights_problem()):
        print(f"paodekuai: {error_text(_, problem)}", file=sys.stderr)
    found = []
    try:
        _show_progress(0, args.deals)
        for result in results(contest, args.deals, jobs):
            found.append(result)
            _show_progress(len(found), args.deals)
    finally:
        print(file=sys.stderr)
    print(report(_, contest, found))
