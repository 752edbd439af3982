"""The belief network: where the unseen cards lie, given how the other seats have played.

It deals one rival's hand after another, rank by rank from the top. Each step starts from the odds of a fair shuffle,
and corrects them by the evidence and by the cards dealt so far.
"""

from math import comb

import numpy as np

from game.bots.master.bitpack import Words, bits, cards
from game.bots.master.evidence import OWN_WORDS, RIVAL_WORDS
from game.bots.master.layers import Array, Floats, Layers
from game.rules.tally import ONE

RANKS, COPIES, _RIVALS = len(ONE), 5, 3
STEPS, SHIFTS = _RIVALS * RANKS, 4 * np.arange(RANKS, dtype=np.int64)[::-1]
_TAKEN = np.arange(COPIES)

_LOG_WAYS = np.array([[np.log(comb(n, k)) if k <= n else -1e4 for k in range(2 * COPIES)] for n in range(53)], "f")
_LOG_WAYS[:, COPIES:] = -1e4  # Where the index of a negative number of cards lands.


def _shapes(width: int, state: int) -> tuple[tuple[str, tuple[int, ...]], ...]:
    return (
        ("weights1", (64 * (OWN_WORDS + _RIVALS * RIVAL_WORDS), width)),
        ("bias1", (width,)),
        ("weights2", (width, width)),
        ("bias2", (width,)),
        ("start", (width, state)),
        ("direct", (width, STEPS * COPIES)),
        ("dealt", (STEPS, COPIES * COPIES, state)),
        ("scores", (STEPS, state, COPIES)),
    )


class Belief(Layers):
    SHAPES = _shapes(256, 96)

    def hands(self, evidence: Words, unseen: int, held: Words, most: Words, chances: Floats) -> tuple[Words, Floats]:
        """A row of the rivals' hands for each row of `STEPS` uniform `chances`, and the log of how much likelier
        it is than in a fair shuffle.

        `most` has what each rival could hold at most, and then the spare pile. Hands keep to it wherever they can.
        """
        arrays, (shown,) = self.arrays, bits(evidence)
        first = np.maximum(arrays["weights1"][np.flatnonzero(shown)].sum(axis=0) + arrays["bias1"], 0)
        second = np.maximum(np.einsum("i,io->o", first, arrays["weights2"]) + arrays["bias2"], 0)
        direct = np.einsum("i,io->o", second, arrays["direct"]).reshape(STEPS, COPIES)
        state = np.tile(np.einsum("i,io->o", second, arrays["start"]), (len(chances), 1))
        pool, hands = np.full(len(chances), unseen, np.int64), np.zeros((len(chances), len(held)), np.int64)
        likelier, each = np.zeros(len(pool)), np.arange(len(pool))
        for place, size in enumerate(held):
            wanted, others, room = np.full(len(pool), size), cards(pool) - size, most[place + 1 :].sum()
            if not others.any():
                hands[:, place] = pool
                break
            for step, shift in enumerate(SHIFTS, RANKS * place):
                copies = pool >> shift & 15
                fair = fair_odds(copies, wanted, others)
                odds = fair + direct[step]
                odds += np.einsum("ni,io->no", np.maximum(state, 0), arrays["scores"][step])
                odds[(most[place] >> shift & 15 < _TAKEN) | (copies[:, None] - _TAKEN > room >> shift & 15)] -= 100
                odds -= odds.max(axis=1, keepdims=True)
                below = np.exp(odds).cumsum(axis=1)
                taken = (below[:, :-1] <= chances[:, step, None] * below[:, -1:]).sum(axis=1, dtype=np.int64)
                likelier += (odds - fair)[each, taken] - np.log(below[:, -1]) + _LOG_WAYS[wanted + others, copies]
                state += arrays["dealt"][step, COPIES * copies + taken]
                hands[:, place] += taken << shift
                wanted, others = wanted - taken, others - copies + taken
            pool = pool - hands[:, place]
        return hands, likelier


class SmallBelief(Belief):
    """Wide enough for the 40-card deck."""

    SHAPES = _shapes(128, 64)


def fair_odds(copies: Words, wanted: Words, others: Words) -> Array:
    """Log odds that a shuffle puts 0 to 4 of the copies in a hand with `wanted` places left, when `others` remain."""
    odds: Array = _LOG_WAYS[wanted, :COPIES] + _LOG_WAYS[others[..., None], copies[..., None] - _TAKEN]
    return odds
