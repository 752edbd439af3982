"""Train the Master's network by self-play on one core. Run it again on the same folder to resume."""

import argparse
import json
import random
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.bots.master.features import INPUT_GROUPS
from game.bots.master.network import Array, Network
from game.rules import PRESETS
from tools.training import native
from tools.training.tables import tables

_FAMILIES = {"all": None, "must-play": True, "free-pass": False}
_SPREADS = {"weights1": 0.08, "weights2": 0.08, "weights3": 0.11, "weights4": 0.02}
_WARM_UP_STEPS = 200


class Learner(NamedTuple):
    """The weights, Adam's two moments, and the running average of the weights, which is what gets exported."""

    weights: Array
    mean: Array
    square: Array
    average: Array


def _arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("folder", type=Path, help="gets checkpoint.npz, weights.npz and curve.jsonl")
    add("--rounds", type=int, default=80, help="in all; each ends with a checkpoint and a point of the curve")
    add("--steps", type=int, default=1500, help="a round")
    add("--seed", type=int, default=0)
    add("--start", type=Path, help="weights to start from, instead of random ones")
    add("--family", choices=_FAMILIES, default="all", help="the rules to practise")
    add("--rate", type=float, nargs=2, default=(2e-3, 2e-5), help="the learning rate, first and last")
    add("--temperature", type=float, nargs=2, default=(1.0, 0.3), help="of exploring, in points, first and last")
    add("--blunders", type=float, default=0.01, help="the share of turns played at random")
    add("--trace", type=float, default=0.65, help="the λ of the returns")
    add("--fresh", type=int, default=1024, help="new examples a step")
    add("--batch", type=int, default=1024)
    add("--hide", choices=INPUT_GROUPS, help="withhold these inputs, to measure what they add")
    add("--measure", nargs="*", choices=PRESETS, default=["classic", "guanpai"], help="the curve's rules")
    add("--measure-deals", type=int, default=1000)
    return parser.parse_args(argv)


def _learner(args: argparse.Namespace) -> tuple[Learner, int, int]:
    """With the rounds and the deals behind it."""
    learner = Learner(*(native.zeros() for _ in Learner._fields))
    if (checkpoint := args.folder / "checkpoint.npz").exists():
        with np.load(checkpoint) as saved:
            for name, array in learner._asdict().items():
                array[:] = saved[name]
            return learner, int(saved["rounds"]), int(saved["deals"])
    if args.start:
        learner.weights[:] = native.flattened(Network.read(args.start))
    else:
        arrays, rng = native.network_of(learner.weights).arrays, np.random.default_rng(args.seed)
        for name, spread in _SPREADS.items():
            arrays[name][:] = rng.normal(0, spread, arrays[name].shape)
    learner.average[:] = learner.weights
    return learner, 0, 0


def _round(args: argparse.Namespace, learner: Learner, number: int) -> tuple[int, float]:
    """Returns the deals played and the mean squared error. A round depends only on the checkpoint before it."""
    rng = random.Random(f"{args.seed} {number}")
    self_play = native.SelfPlay(tables(rng, _FAMILIES[args.family]), rng.getrandbits(63))
    slope, deals, error = native.zeros(), 0, 0.0
    hidden = [*INPUT_GROUPS[args.hide]] if args.hide else []
    rows = [native.network_of(flat).arrays["weights1"] for flat in (learner.weights, learner.average)]
    for step in range(number * args.steps, (number + 1) * args.steps):
        done = step / (args.rounds * args.steps)
        rate = float(np.interp(done, (0, 1), args.rate)) * min(1, (step + 1) / _WARM_UP_STEPS)
        temperature = float(np.interp(done, (0, 1), args.temperature))
        exploring = native.Exploring(temperature, args.blunders, args.trace)
        # The first batches of a round would otherwise come from a handful of deals.
        deals += self_play.play(learner.weights, exploring, args.fresh * (1 if deals else 16))
        error += self_play.gradient(learner.weights, slope, args.batch) / args.steps
        native.descend(learner.weights, slope, learner.mean, learner.square, learner.average, rate)
        for first_layer in rows:
            first_layer[hidden] = 0
    self_play.close()
    return deals, error


def main(argv: list[str] | None = None) -> None:
    args = _arguments(argv)
    args.folder.mkdir(parents=True, exist_ok=True)
    learner, rounds, deals = _learner(args)
    for number in range(rounds, args.rounds):
        began = time.process_time()
        played, error = _round(args, learner, number)
        deals += played
        point = {"round": number + 1, "deals": deals, "seconds": time.process_time() - began, "error": error}
        for name in args.measure:
            results = native.measure(learner.average, None, PRESETS[name], args.measure_deals)
            point[name], point[f"{name} wins"] = results.mean(axis=0).tolist()
        # Written aside and then renamed, so that stopping at any moment leaves a whole checkpoint.
        np.savez(args.folder / "next.npz", rounds=number + 1, deals=deals, **learner._asdict())
        (args.folder / "next.npz").replace(args.folder / "checkpoint.npz")
        native.network_of(learner.average).write(args.folder / "weights.npz")
        line = json.dumps({name: round(value, 3) for name, value in point.items()})
        with (args.folder / "curve.jsonl").open("a", encoding="utf-8") as curve:
            print(line, file=curve)
        print(f"{(number + 1) / args.rounds:4.0%} {line}", flush=True)


if __name__ == "__main__":
    main()
