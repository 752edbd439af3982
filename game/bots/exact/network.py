"""The Master's inputs and its network, in whole numbers."""

from collections.abc import Sequence
from functools import cache
from math import isqrt
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.exact.counting import none_of
from game.bots.exact.parts import BITS, WHOLE, as_float, in_parts
from game.bots.exact.plan import plan
from game.bots.master.features import Features, Inputs
from game.bots.master.network import Network
from game.bots.plan import Plan
from game.rules.errors import N_, Malformed
from game.rules.tally import Tally

# A weight is a whole number of 4096ths. No sum then comes near 2**63.
_WEIGHT_BITS = 12


class ExactFeatures(Features):
    def _plan(self, hand: Tally) -> Plan:
        return plan(hand, self._rules)

    def _odds(self, chance: float) -> int:
        return 1 + isqrt(987**2 * in_parts(chance) // WHOLE) // 100 if chance else 0

    def _none_of(self, chances: list[float], percent: int) -> float:
        return as_float(none_of([percent * in_parts(chance) // 100 for chance in chances]))


class Answer(NamedTuple):
    """In parts: the gain, the loss and the bomb cash to come, in tens of stakes, and the chance to win."""

    gain: int
    loss: int
    cash: int
    win: int


class ExactNetwork:
    """numpy multiplies integers itself, without BLAS, and their sum is the same in any order."""

    def __init__(self, network: Network) -> None:
        self._arrays = {
            name: np.rint(array * (WHOLE if "bias" in name else 1 << _WEIGHT_BITS)).astype(np.int64)
            for name, array in network.arrays.items()
        }

    def answers(self, table: Inputs, plays: Sequence[Inputs]) -> list[Answer]:
        arrays = self._arrays
        units = (np.array([self._sum(play) for play in plays]) + self._sum(table) >> _WEIGHT_BITS) + arrays["bias1"]
        for layer in "23":
            units = (np.maximum(units, 0) @ arrays["weights" + layer] >> _WEIGHT_BITS) + arrays["bias" + layer]
        return [Answer(*row) for row in (np.maximum(units, 0) @ arrays["weights4"].T >> _WEIGHT_BITS).tolist()]

    def _sum(self, inputs: Inputs) -> NDArray[np.int64]:
        values = np.ldexp(np.array(inputs.values, np.float64), BITS).astype(np.int64)
        total: NDArray[np.int64] = np.einsum("i,io->o", values, self._arrays["weights1"][inputs.indices])
        return total


@cache
def network_in(file: Path) -> ExactNetwork:
    """There is no stand-in for a missing network, since any other player would make other plays."""
    try:
        return ExactNetwork(Network.read(file))
    except Exception as error:  # zipfile, zlib and numpy each fail in several ways of their own.
        template = N_("The Master's file {file} cannot be read. Reinstall the game to restore it")
        raise Malformed(template, file=file.name) from error
