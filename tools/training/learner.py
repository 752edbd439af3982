"""A network in training, and the folder that lets a stopped run resume."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from game.bots.master.layers import Layers
from tools.training import native

_WARM_UP_STEPS = 200
_SAVED = ("weights", "mean", "square", "average")


def at_random(kind: type[Layers], spreads: Mapping[str, float], seed: int) -> Layers:
    """Arrays without a spread start at zero."""
    network, rng = native.shaped(kind, native.zeros(kind)), np.random.default_rng(seed)
    for name, spread in spreads.items():
        network.arrays[name][:] = rng.normal(0, spread, network.arrays[name].shape)
    return network


class Learner:
    """The weights, their slope, Adam's two moments, and the running average of the weights, which gets exported."""

    def __init__(self, start: Layers, folder: Path, export: str) -> None:
        self._kind, self._folder, self._export = type(start), folder, export
        self.weights, self.average = native.flattened(start), native.flattened(start)
        self.slope, self.mean, self.square = (native.zeros(self._kind) for _ in range(3))
        self.rounds = self.deals = 0
        folder.mkdir(parents=True, exist_ok=True)
        if (checkpoint := folder / "checkpoint.npz").exists():
            with np.load(checkpoint) as saved:
                for name in _SAVED:
                    getattr(self, name)[:] = saved[name]
                self.rounds, self.deals = int(saved["rounds"]), int(saved["deals"])

    def descend(self, step: int, steps: int, rates: Sequence[float]) -> None:
        """Spends the slope, at a rate that runs from the first to the last over the steps."""
        rate = float(np.interp(step / steps, (0, 1), rates)) * min(1, (step + 1) / _WARM_UP_STEPS)
        native.descend(self.weights, self.slope, self.mean, self.square, self.average, rate)

    def end_round(self, of_rounds: int, deals: int, point: Mapping[str, float]) -> None:
        """Saves, and adds the point to the curve."""
        self.rounds, self.deals = self.rounds + 1, self.deals + deals
        # Written aside and then renamed, so that stopping at any moment leaves a whole checkpoint.
        arrays = {name: getattr(self, name) for name in _SAVED}
        np.savez(self._folder / "next.npz", rounds=self.rounds, deals=self.deals, **arrays)
        (self._folder / "next.npz").replace(self._folder / "checkpoint.npz")
        native.shaped(self._kind, self.average).write(self._folder / self._export)
        rounded = {name: round(value, 3) for name, value in point.items()}
        line = json.dumps({"round": self.rounds, "deals": self.deals, **rounded})
        with (self._folder / "curve.jsonl").open("a", encoding="utf-8") as curve:
            print(line, file=curve)
        print(f"{self.rounds / of_rounds:4.0%} {line}", flush=True)
