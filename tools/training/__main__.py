"""Train the Master's network by self-play on one core. Run it again on the same folder to resume."""

import argparse
import random
import time
from pathlib import Path

import numpy as np

from game.bots.master.features import INPUT_GROUPS
from game.bots.master.network import Network
from game.rules import PRESETS
from tools.training import native
from tools.training.learner import Learner, at_random
from tools.training.tables import FAMILIES, tables

_SPREADS = {"weights1": 0.08, "weights2": 0.08, "weights3": 0.11, "weights4": 0.02}


def _arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("folder", type=Path, help="gets checkpoint.npz, weights.npz and curve.jsonl")
    add("--rounds", type=int, default=80, help="in all; each ends with a checkpoint and a point of the curve")
    add("--steps", type=int, default=1500, help="a round")
    add("--seed", type=int, default=0)
    add("--start", type=Path, help="weights to start from, instead of random ones")
    add("--family", choices=FAMILIES, default="common", help="the rules to practise")
    add("--rate", type=float, nargs=2, default=(2e-3, 2e-5), help="the learning rate, first and last")
    add("--temperature", type=float, nargs=2, default=(1.0, 0.3), help="of exploring, in points, first and last")
    add("--blunders", type=float, default=0.01, help="the share of turns played at random")
    add("--normals", type=float, default=0.0, help="the share of opponents that play as `normal`")
    add("--trace", type=float, default=0.65, help="the λ of the returns")
    add("--fresh", type=int, default=1024, help="new examples a step")
    add("--batch", type=int, default=1024)
    add("--hide", choices=INPUT_GROUPS, help="withhold these inputs, to measure what they add")
    add("--measure", nargs="*", choices=PRESETS, default=["classic", "classic-free"], help="the curve's rules")
    add("--measure-against", choices=("plain", "normal"), default="plain")
    add("--measure-deals", type=int, default=1000)
    return parser.parse_args(argv)


def _round(args: argparse.Namespace, learner: Learner, number: int) -> tuple[int, float]:
    """Returns the deals played and the mean squared error. A round depends only on the checkpoint before it."""
    rng = random.Random(f"{args.seed} {number}")
    self_play = native.SelfPlay(tables(rng, args.family), rng.getrandbits(63))
    deals, error = 0, 0.0
    hidden = [*INPUT_GROUPS[args.hide]] if args.hide else []
    rows = [native.shaped(Network, flat).arrays["weights1"] for flat in (learner.weights, learner.average)]
    for step in range(number * args.steps, (number + 1) * args.steps):
        temperature = float(np.interp(step / (args.rounds * args.steps), (0, 1), args.temperature))
        exploring = native.Exploring(temperature, args.blunders, args.trace, args.normals)
        # The first batches of a round would otherwise come from a handful of deals.
        deals += self_play.play(learner.weights, exploring, args.fresh * (1 if deals else 16))
        error += self_play.gradient(learner.weights, learner.slope, args.batch) / args.steps
        learner.descend(step, args.rounds * args.steps, args.rate)
        for first_layer in rows:
            first_layer[hidden] = 0
    self_play.close()
    return deals, error


def main(argv: list[str] | None = None) -> None:
    args = _arguments(argv)
    start = Network.read(args.start) if args.start else at_random(Network, _SPREADS, args.seed)
    learner = Learner(start, args.folder, "weights.npz")
    for number in range(learner.rounds, args.rounds):
        began = time.process_time()
        deals, error = _round(args, learner, number)
        point = {"seconds": time.process_time() - began, "error": error}
        for name in args.measure:
            results = native.measure(learner.average, args.measure_against, PRESETS[name], args.measure_deals)
            point[name], point[f"{name} wins"] = results.mean(axis=0).tolist()
        learner.end_round(args.rounds, deals, point)


if __name__ == "__main__":
    main()
