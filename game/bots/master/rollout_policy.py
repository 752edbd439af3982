"""The rollout policy: a small network that imitates the large one, and chooses for every seat in the playouts."""

import numpy as np

from game.bots.master.bitpack import Words, bits
from game.bots.master.layers import Array, Layers
from game.bots.master.rollout_features import PLAY_WORDS, TABLE_WORDS, inputs

_FIRST, _SECOND = 192, 96
# OpenBLAS starts its threads above 2**18 multiplications.
_TILE_ROWS, _TILE_COLUMNS = 24, 32
# More would not stay in the processor's cache.
_SEATS_AT_ONCE = 120


class RolloutPolicy(Layers):
    SHAPES = (
        ("table", (64 * TABLE_WORDS, _FIRST)),
        ("play", (64 * PLAY_WORDS, _FIRST)),
        ("bias1", (_FIRST,)),
        ("weights2", (_FIRST, _SECOND)),
        ("bias2", (_SECOND,)),
        ("weights3", (_SECOND,)),
    )

    def scores(self, tables: Words, plays: Words, sizes: Words) -> Array:
        """A score for each option, from `Playouts.table_words` and `Moves.words_of`."""
        (table, play), ends, parts = inputs(tables, plays, sizes), sizes.cumsum(), []
        for start in range(0, len(sizes), _SEATS_AT_ONCE):
            seats = slice(start, start + _SEATS_AT_ONCE)
            options = slice(ends[start] - sizes[start], ends[seats][-1])
            parts.append(self.layers(bits(table[seats]), bits(play[options]), sizes[seats])[-1])
        return np.concatenate(parts)

    def choices(self, tables: Words, plays: Words, sizes: Words) -> Words:
        """Which of its options each seat takes."""
        scores = self.scores(tables, plays, sizes)
        padded = np.full((len(sizes), sizes.max()), -np.inf, np.float32)
        padded[np.arange(padded.shape[1]) < sizes[:, None]] = scores
        chosen: Words = padded.argmax(axis=1)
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
