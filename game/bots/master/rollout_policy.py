"""The rollout policy: a small network that imitates the large one, and chooses for every seat in the playouts."""

from collections.abc import Sequence

import numpy as np

from game.bots.master.layers import Array, Layers
from game.bots.master.rollout_features import PLAY_WORDS, TABLE_WORDS, Words, inputs

_FIRST, _SECOND = 192, 96
# OpenBLAS starts its threads above 2**18 multiplications.
_TILE_ROWS, _TILE_COLUMNS = 24, 32


class RolloutPolicy(Layers):
    SHAPES = (
        ("table", (64 * TABLE_WORDS, _FIRST)),
        ("play", (64 * PLAY_WORDS, _FIRST)),
        ("bias1", (_FIRST,)),
        ("weights2", (_FIRST, _SECOND)),
        ("bias2", (_SECOND,)),
        ("weights3", (_SECOND,)),
    )

    def choices(self, tables: Sequence[int], plays: Sequence[int], options: Sequence[int]) -> list[int]:
        """Which of its options each seat takes, from `Playout.words` and `Options.words` laid end to end."""
        sizes, seen, offered = np.array(options), np.array(tables, np.int64), np.array(plays, np.int64)
        *_, scores = self.layers(*inputs(seen.reshape(-1, TABLE_WORDS), offered.reshape(-1, 2), sizes), sizes)
        padded = np.full((len(sizes), sizes.max()), -np.inf, np.float32)
        padded[np.arange(padded.shape[1]) < sizes[:, None]] = scores
        chosen: list[int] = padded.argmax(axis=1).tolist()
        return chosen

    def layers(self, table: Array, play: Array, sizes: Words) -> tuple[Array, Array, Array]:
        """The two hidden layers and the score, with a row for each option."""
        arrays = self.arrays
        first = _product(play, arrays["play"])
        first += np.repeat(_product(table, arrays["table"]) + arrays["bias1"], sizes, axis=0)
        second = _product(np.maximum(first, 0, out=first), arrays["weights2"])
        second += arrays["bias2"]
        return first, second, np.einsum("pi,i->p", np.maximum(second, 0, out=second), arrays["weights3"])


def _product(rows: Array, weights: Array) -> Array:
    """`rows @ weights` in tiles so small that OpenBLAS keeps to one thread. More would fight the window for cores."""
    (length, inner), width = rows.shape, weights.shape[1]
    padded = np.concatenate([rows, np.zeros((-length % _TILE_ROWS, inner), np.float32)])
    product = np.empty((len(padded), width), np.float32)
    np.matmul(
        padded.reshape(-1, 1, _TILE_ROWS, inner),
        weights.reshape(inner, -1, _TILE_COLUMNS).swapaxes(0, 1),
        out=product.reshape(-1, _TILE_ROWS, width // _TILE_COLUMNS, _TILE_COLUMNS).swapaxes(1, 2),
    )
    return product[:length]
