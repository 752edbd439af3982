"""Round trained weights so that their file takes about half the room."""

import argparse
from pathlib import Path

import numpy as np

from game.bots.master.belief import Belief, SmallBelief
from game.bots.master.layers import Layers
from game.bots.master.network import Network
from game.bots.master.rollout_policy import RolloutPolicy
from tools.training import native

_KINDS = {"network": Network, "policy": RolloutPolicy, "belief": Belief, "small-belief": SmallBelief}
# Biases and last layers take no room to speak of, and every answer leans on them.
_FEWEST_ROUNDED = 1000
# Adam's mean square sinks to just under this where a weight gets no slope.
_UNUSED = 6e-12


def shrunk(network: Layers, steps: int, checkpoint: Path | None = None) -> Layers:
    """In `steps` to the unit. With the checkpoint, the weights that training never needed become zero."""
    flat = native.flattened(network)
    if checkpoint:
        with np.load(checkpoint) as saved:
            flat[saved["square"] < _UNUSED] = 0
    network = native.shaped(type(network), flat)
    for array in network.arrays.values():
        if array.size >= _FEWEST_ROUNDED:
            array[:] = np.round(array * steps).astype(int) / steps  # Through integers, which have no second zero.
    return network


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("kind", choices=_KINDS)
    parser.add_argument("trained", type=Path)
    parser.add_argument("shipped", type=Path)
    parser.add_argument("--steps", type=int, default=64, help="to the unit; a power of two")
    parser.add_argument("--prune", action="store_true", help="drop what the checkpoint beside it shows to be unused")
    args = parser.parse_args(argv)
    checkpoint = args.trained.with_name("checkpoint.npz") if args.prune else None
    shrunk(_KINDS[args.kind].read(args.trained), args.steps, checkpoint).write(args.shipped)
    print(f"{args.shipped}: {args.shipped.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
