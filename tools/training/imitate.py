"""Teach the rollout policy to choose as the network does. Run it again on the same folder to resume."""

import argparse
import random
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from game.bots.master.bitpack import bits
from game.bots.master.layers import Array
from game.bots.master.network import Network
from game.bots.master.rollout_features import inputs
from game.bots.master.rollout_policy import RolloutPolicy
from tools.training import native
from tools.training.learner import Learner, at_random
from tools.training.native import Lessons
from tools.training.tables import FAMILIES, tables

_SPREADS = {"table": 0.05, "play": 0.12, "weights2": 0.1, "weights3": 0.1}
_EXPLORING = native.Exploring(temperature=0.5, blunders=0.02, trace=0.0)
_OPTIONS = 8
# The loss is the cross-entropy with a softmax of the teacher's points, plus a share of the points given up.
_TEMPERATURE, _COST = 2.0, 0.5


def batches(lessons: Lessons, size: int, rng: np.random.Generator) -> Iterator[Lessons]:
    starts = lessons.sizes.cumsum() - lessons.sizes
    for picked in rng.permutation(len(starts)).reshape(-1, size):
        sizes = lessons.sizes[picked]
        rows = np.repeat(starts[picked] - (sizes.cumsum() - sizes), sizes) + np.arange(sizes.sum())
        yield Lessons(lessons.tables[picked], sizes, lessons.plays[rows], lessons.points[rows])


def learn(policy: RolloutPolicy, batch: Lessons, slope: RolloutPolicy) -> float:
    """Writes the slope of the loss. Returns the teacher's points that a choice gives up, on average."""
    sizes, arrays, slopes = batch.sizes, policy.arrays, slope.arrays
    starts, (table, play) = sizes.cumsum() - sizes, map(bits, inputs(batch.tables, batch.plays, sizes))
    first, second, scores = policy.layers(table, play, sizes)

    def over_each_choice(combine: np.ufunc, values: Array) -> Array:
        return np.repeat(combine.reduceat(values, starts), sizes)

    def below_the_best(values: Array) -> Array:
        return values - over_each_choice(np.maximum, values)

    def softmax(values: Array) -> Array:
        raised: Array = np.exp(np.maximum(below_the_best(values), -30))
        return raised / over_each_choice(np.add, raised)

    chances, cost = softmax(scores), -below_the_best(batch.points)
    expected = over_each_choice(np.add, chances * cost)
    at_scores = (chances - softmax(batch.points / _TEMPERATURE) + _COST * chances * (cost - expected)) / len(sizes)
    at_second = np.outer(at_scores, arrays["weights3"]) * (second > 0)
    at_first = at_second @ arrays["weights2"].T * (first > 0)
    slopes["weights3"][:] = at_scores @ second
    slopes["weights2"][:], slopes["bias2"][:] = first.T @ at_second, at_second.sum(axis=0)
    at_table = np.add.reduceat(at_first, starts)
    slopes["play"][:], slopes["table"][:], slopes["bias1"][:] = (
        play.T @ at_first,
        table.T @ at_table,
        at_table.sum(axis=0),
    )
    chosen = np.where(below_the_best(scores) == 0, below_the_best(batch.points), -np.inf)
    return -float(np.maximum.reduceat(chosen, starts).mean())


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("folder", type=Path, help="gets checkpoint.npz, rollout_policy.npz and curve.jsonl")
    add("teacher", type=Path, help="the network's weights")
    add("--rounds", type=int, default=60, help="in all; each ends with a checkpoint and a point of the curve")
    add("--steps", type=int, default=2000, help="a round")
    add("--batch", type=int, default=128, help="choices a step")
    add("--rate", type=float, nargs=2, default=(2e-3, 2e-5), help="the learning rate, first and last")
    add("--seed", type=int, default=0)
    add("--family", choices=FAMILIES, default="must-play", help="the rules to practise")
    add("--start", type=Path, help="a policy to start from, instead of random weights")
    add("--normals", type=float, default=0.0, help="the share of turns that are played as `normal` would")
    add("--lift", type=float, default=0.0, help="teach `normal`'s choice as this many points better than the best")
    args = parser.parse_args(argv)
    teacher, exploring = native.flattened(Network.read(args.teacher)), _EXPLORING._replace(normals=args.normals)
    start = RolloutPolicy.read(args.start) if args.start else at_random(RolloutPolicy, _SPREADS, args.seed)
    learner = Learner(start, args.folder, "rollout_policy.npz")
    policy, slope = native.shaped(RolloutPolicy, learner.weights), native.shaped(RolloutPolicy, learner.slope)
    for number in range(learner.rounds, args.rounds):
        began, rng = time.process_time(), random.Random(f"{args.seed} {number}")
        self_play = native.SelfPlay(tables(rng, args.family), rng.getrandbits(63))
        lessons, deals = self_play.teach(teacher, exploring, args.steps * args.batch, _OPTIONS, args.lift)
        self_play.close()
        regret, shuffled = 0.0, batches(lessons, args.batch, np.random.default_rng(rng.getrandbits(64)))
        with threadpool_limits(1):  # On a busy machine, more threads make these small products far slower.
            for step, batch in enumerate(shuffled, number * args.steps):
                regret += learn(policy, batch, slope) / args.steps
                learner.descend(step, args.rounds * args.steps, args.rate)
        learner.end_round(args.rounds, deals, {"seconds": time.process_time() - began, "regret": regret})


if __name__ == "__main__":
    main()
