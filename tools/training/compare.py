"""Measure one network against a table of another, in the training engine, each deal from every seat."""

import argparse
from pathlib import Path

from game.bots.master.network import Network
from game.rules import PRESETS
from game.runtime.arena import Interval
from tools.training import native


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("rival", nargs="?", default="plain", help="weights, or the engine's `plain` or `normal`")
    parser.add_argument("--rules", nargs="+", choices=PRESETS, default=["classic"])
    parser.add_argument("--deals", type=int, default=10_000)
    args = parser.parse_args(argv)
    weights = native.flattened(Network.read(args.weights))
    rival = args.rival if args.rival in ("plain", "normal") else native.flattened(Network.read(Path(args.rival)))
    for name in args.rules:
        points, wins = map(Interval.of, native.measure(weights, rival, PRESETS[name], args.deals).T.tolist())
        print(f"{name}: {points.mean:+z.2f} ± {points.margin:.2f} points, wins {wins.mean:.1%} ± {wins.margin:.1%}")


if __name__ == "__main__":
    main()
