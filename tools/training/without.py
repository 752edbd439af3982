"""Measure what a part of the Master adds: it plays the arena's deals against `normal` with the part, and without."""

import argparse
from collections.abc import Iterable
from contextlib import ExitStack
from typing import Any
from unittest.mock import patch

from game.rules import PRESETS
from game.runtime.arena import Contest, Interval, Result, play_deal, report
from game.text.language import translator

# What stands in for each part while it is left out.
_PARTS: dict[str, tuple[str, Any]] = {
    "search": ("game.bots.master.search.Search.revised", lambda _search, guesses, _allowed, _work: guesses),
    "reading": ("game.bots.master.reading._past", lambda _view: None),
    "proof": ("game.bots.master.certainty.Certainty.win_by", lambda _certainty, _combo: None),
    "kickers": ("game.bots.master.judgement.wasteful", lambda _position, _legal: set()),
}


def _played(contest: Contest, deals: int, left_out: Iterable[str]) -> list[Result]:
    with ExitStack() as stack:
        for part in left_out:
            stack.enter_context(patch(*_PARTS[part]))
        return [play_deal(contest, number) for number in range(deals)]


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=_PARTS)
    parser.add_argument("--never", nargs="+", choices=_PARTS, default=[], help="parts to leave out of both runs")
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    parser.add_argument("--deals", type=int, default=500)
    args = parser.parse_args(argv)
    contest = Contest("master", "normal", PRESETS[args.rules], 0)
    whole, less = (_played(contest, args.deals, parts) for parts in (args.never, [*args.never, args.part]))
    gain = Interval.of([a.points - b.points for a, b in zip(whole, less, strict=True)])
    print(
        report(translator("en"), contest, whole),
        f"{args.part} adds {gain.mean:+z.3f} ± {gain.margin:.3f} points",
        sep="\n",
    )


if __name__ == "__main__":
    main()
