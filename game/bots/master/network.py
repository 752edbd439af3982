"""The network that values a play."""

from collections.abc import Mapping, Sequence

import numpy as np

from game.bots.master.features import COMMON_INPUTS, INPUTS, Inputs
from game.bots.master.layers import Array, Layers

_FIRST, _SECOND, _THIRD, HEADS = 256, 128, 64, 4


class Network(Layers):
    SHAPES = (
        ("bias1", (_FIRST,)),
        ("weights2", (_FIRST, _SECOND)),
        ("bias2", (_SECOND,)),
        ("weights3", (_SECOND, _THIRD)),
        ("bias3", (_THIRD,)),
        ("weights4", (HEADS, _THIRD)),
        ("weights1", (INPUTS, _FIRST)),
    )

    def __init__(self, arrays: Mapping[str, Array]) -> None:
        """Weights for the common rules need no rows for the regional inputs."""
        first = arrays["weights1"]
        if len(first) == COMMON_INPUTS:
            first = np.pad(first, ((0, INPUTS - COMMON_INPUTS), (0, 0)))
        super().__init__({**arrays, "weights1": first})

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
