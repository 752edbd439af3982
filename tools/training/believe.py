"""Teach the belief network where the unseen cards lie. Run it again on the same folder to resume."""

import argparse
import random
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from game.bots.master.belief import COPIES, RANKS, SHIFTS, Belief, SmallBelief, fair_odds
from game.bots.master.bitpack import Words, bits, cards
from game.bots.master.evidence import evidence
from game.bots.master.layers import Array
from game.bots.master.network import Network
from game.bots.master.observed_play import rival_steps
from game.bots.master.rule_inputs import rule_word
from game.rules import RuleSet
from game.rules.tally import tally_of
from tools.training import native
from tools.training.learner import Learner, at_random
from tools.training.tables import FAMILIES, tables

_SPREADS = {"weights1": 0.04, "weights2": 0.08, "start": 0.06, "dealt": 0.15, "scores": 0.02}
# The turns of one deal hide the same hands, so some of them teach nearly as much as all.
_SHARE_ASKED = 0.6


class Questions(NamedTuple):
    """What a seat knew, and the hands that its rivals held."""

    evidence: Words
    unseen: Words
    hands: Words


def questions(weights: Array, normals: float, rules: list[RuleSet], deals: int, rng: np.random.Generator) -> Questions:
    """From turns with a choice, in fresh deals under rules that all have the same number of seats."""
    seats, self_play = rules[0].players, native.SelfPlay(rules, int(rng.integers(2**63)))
    played = self_play.watch(weights, deals, normals)
    self_play.close()
    deal, now = np.nonzero(played.choices & (rng.random(played.choices.shape) < _SHARE_ASKED))
    held = played.hands[deal, now]
    hand, hands = held[:, 0], held[:, rival_steps(seats)]
    deck, told = np.array([(tally_of(each.cards), rule_word(each)) for each in rules])[played.rules[deal]].T
    unseen = deck - played.turns.tally.cumsum(axis=1)[deal, now] + played.turns.tally[deal, now] - hand
    return Questions(evidence(played.turns, (deal, now), (hand, unseen, told), cards(hands)), unseen, hands)


def learn(belief: Belief, batch: Questions, slope: Belief) -> float:
    """Writes the slope of the loss. Returns how many nats likelier the true hands are than in a fair shuffle."""
    arrays, slopes, size = belief.arrays, slope.arrays, len(batch.unseen)
    pools = batch.unseen[:, None] - batch.hands.cumsum(axis=1) + batch.hands
    places = batch.hands.shape[1] - bool((pools == batch.hands)[:, -1].all())  # The last hand may be what is left.
    steps = places * RANKS
    copies, taken = (each.T[:places, None] >> SHIFTS[:, None] & 15 for each in (pools, batch.hands))
    wanted, others = (each[:, ::-1].cumsum(axis=1)[:, ::-1].reshape(steps, size) for each in (taken, copies - taken))
    copies, taken = copies.reshape(steps, size), taken.reshape(steps, size)

    shown, dealt = bits(batch.evidence), np.eye(COPIES * COPIES, dtype=np.float32)[COPIES * copies + taken]
    first = np.maximum(shown @ arrays["weights1"][: shown.shape[1]] + arrays["bias1"], 0)
    second = np.maximum(first @ arrays["weights2"] + arrays["bias2"], 0)
    states = np.concatenate([(second @ arrays["start"])[None], dealt[:-1] @ arrays["dealt"][: steps - 1]])
    for step in range(1, steps):
        states[step] += states[step - 1]
    direct, fair = arrays["direct"][:, : steps * COPIES], fair_odds(copies, wanted, others)
    scores = np.maximum(states, 0, out=states) @ arrays["scores"][:steps]
    chances = _softmax(fair + scores + (second @ direct).reshape(size, steps, COPIES).swapaxes(0, 1))

    truth = np.eye(COPIES, dtype=np.float32)[taken]
    at_scores = (chances - truth) / size
    at_states = at_scores @ arrays["scores"][:steps].swapaxes(1, 2) * (states > 0)
    for step in reversed(range(1, steps)):
        at_states[step - 1] += at_states[step]
    at_direct = at_scores.swapaxes(0, 1).reshape(size, -1)
    at_second = (at_states[0] @ arrays["start"].T + at_direct @ direct.T) * (second > 0)
    at_first = at_second @ arrays["weights2"].T * (first > 0)
    slopes["scores"][:steps] = states.swapaxes(1, 2) @ at_scores
    slopes["dealt"][: steps - 1] = dealt[:-1].swapaxes(1, 2) @ at_states[1:]
    slopes["start"][:], slopes["direct"][:, : steps * COPIES] = second.T @ at_states[0], second.T @ at_direct
    slopes["weights2"][:], slopes["bias2"][:] = first.T @ at_second, at_second.sum(axis=0)
    slopes["weights1"][: shown.shape[1]], slopes["bias1"][:] = shown.T @ at_first, at_first.sum(axis=0)
    return float(np.log(chances[truth > 0] / _softmax(fair)[truth > 0]).sum() / size)


def _softmax(odds: Array) -> Array:
    across = np.ascontiguousarray(np.moveaxis(odds, -1, 0))  # numpy is slow along a short last axis.
    raised = np.exp(np.maximum(across - across.max(axis=0), -30))
    chances: Array = np.moveaxis(raised / raised.sum(axis=0), 0, -1)
    return chances


def _batches(
    weights: Array, normals: float, rules: list[RuleSet], deals: int, size: int, seed: int
) -> Iterator[Questions]:
    rng = np.random.default_rng(seed)
    for seats in sorted({each.players for each in rules}):
        alike = [each for each in rules if each.players == seats]
        asked = questions(weights, normals, alike, 1 + deals * len(alike) // len(rules), rng)
        order = rng.permutation(len(asked.unseen))
        for picked in order[: len(order) // size * size].reshape(-1, size):
            yield Questions(*(part[picked] for part in asked))


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("folder", type=Path, help="gets checkpoint.npz, belief.npz and curve.jsonl")
    add("players", type=Path, help="the weights of the network whose play is to be read")
    add("--family", choices=FAMILIES, default="must-play", help="the rules to practise")
    add("--start", type=Path, help="a belief network to start from, instead of random weights")
    add("--small", action="store_true", help="train the narrower network")
    add("--normals", type=float, default=0.0, help="the share of seats that play as `normal`, below 1")
    add("--rounds", type=int, default=60, help="in all; each ends with a checkpoint and a point of the curve")
    add("--deals", type=int, default=12_000, help="a round")
    add("--batch", type=int, default=256)
    add("--rate", type=float, nargs=2, default=(1.5e-3, 1e-5), help="the learning rate, first and last")
    add("--seed", type=int, default=0)
    args = parser.parse_args(argv)
    weights = native.flattened(Network.read(args.players))
    kind = SmallBelief if args.small else Belief
    start = kind.read(args.start) if args.start else at_random(kind, _SPREADS, args.seed)
    learner = Learner(start, args.folder, "belief.npz")
    belief, slope = native.shaped(kind, learner.weights), native.shaped(kind, learner.slope)
    for number in range(learner.rounds, args.rounds):
        began, rng = time.process_time(), random.Random(f"{args.seed} {number}")
        rules, nats = tables(rng, args.family), 0.0
        batches = list(_batches(weights, args.normals, rules, args.deals, args.batch, rng.getrandbits(64)))
        rng.shuffle(batches)
        with threadpool_limits(1):
            for step, batch in enumerate(batches, number * len(batches)):
                nats += learn(belief, batch, slope) / len(batches)
                learner.descend(step, args.rounds * len(batches), args.rate)
        learner.end_round(args.rounds, args.deals, {"seconds": time.process_time() - began, "nats": nats})


if __name__ == "__main__":
    main()
