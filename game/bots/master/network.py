"""The network that values a play, and its file. This is the only module of the game that imports numpy."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.bots.master.features import INPUTS, Inputs

Array = NDArray[np.float32]

_FIRST, _SECOND, _THIRD, HEADS = 256, 128, 64, 4
SHAPES = {
    "bias1": (_FIRST,),
    "weights2": (_FIRST, _SECOND),
    "bias2": (_SECOND,),
    "weights3": (_SECOND, _THIRD),
    "bias3": (_THIRD,),
    "weights4": (HEADS, _THIRD),
    "weights1": (INPUTS, _FIRST),
}


class Network:
    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self.arrays = {name: np.asarray(arrays[name], np.float32) for name in SHAPES}
        for name, array in self.arrays.items():
            if array.shape != SHAPES[name] or not np.isfinite(array).all():
                raise ValueError(f"{name} does not fit the network")

    @classmethod
    def read(cls, path: Path) -> "Network":
        with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
            return cls(arrays)

    def write(self, path: Path) -> None:
        """In half precision, which halves the file."""
        halves = {name: array.astype(np.float16) for name, array in self.arrays.items()}
        np.savez_compressed(path, allow_pickle=False, **halves)

    def answers(self, table: Inputs, plays: Sequence[Inputs]) -> list[list[float]]:
        """For each play: the gain, the loss and the bomb cash to come, in tens of stakes, and the chance to win."""
        arrays = self.arrays
        units = np.array([self._sum(play) for play in plays]) + self._sum(table) + arrays["bias1"]
        # einsum never calls BLAS, whose threads would fight the window for cores and cost more than they save here.
        for layer in "23":
            units = np.einsum("pi,io->po", np.maximum(units, 0), arrays["weights" + layer]) + arrays["bias" + layer]
        answers: list[list[float]] = np.einsum("pi,oi->po", np.maximum(units, 0), arrays["weights4"]).tolist()
        return answers

    def _sum(self, inputs: Inputs) -> Array:
        total: Array = np.einsum(
            "i,io->o", np.array(inputs.values, np.float32), self.arrays["weights1"][inputs.indices]
        )
        return total
