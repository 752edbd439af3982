"""What the rollout policy is shown: the bits of a few 64-bit words, worked out for all the playouts at once.

A change to them, here or in moves.py and playout.py, needs new weights for the rollout policy.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.master.layers import Array
from game.bots.master.moves import WORD_FLAGS
from game.rules.cards import TWO
from game.rules.combos import SHORTEST_STRAIGHT
from game.rules.tally import EACH, ONE

Words = NDArray[np.int64]

TABLE_WORDS, PLAY_WORDS = 5, 3
_IN_RUNS = EACH - ONE[TWO]


class _Groups(NamedTuple):
    """A rough plan without straights: masks of the loose cards, the plays needed, and how many of them are weak."""

    lone: Words
    pairs: Words
    turns: Words
    weak: Words


def inputs(tables: Words, plays: Words, sizes: Words) -> tuple[Array, Array]:
    """Zeros and ones: a row for each `Playout.words`, and one for each of its `sizes` pairs of `Options.words`."""
    unseen, (rest, word) = np.repeat(tables[:, 0], sizes), plays.T
    held, paired = _at_least(rest, 1), _at_least(rest, 2)
    outranked = _below_the_top(_at_least(unseen, 1)), _below_the_top(_at_least(unseen, 2))
    straights = _in_runs(held, SHORTEST_STRAIGHT)
    whole, split = _groups(rest, *outranked), _groups(rest - straights, *outranked)
    split = split._replace(turns=split.turns + (straights > 0))
    keep_whole = whole.turns <= split.turns
    groups = _Groups(*np.where(keep_whole, whole, split))
    answers, own_answers = _answers(unseen, word), _answers(rest, word)
    above_the_hand = unseen & ~(15 * (_below_the_top(held) << 4 | 1))
    hand = _stacked(rest) | _unary((groups.turns, 7), (_ranks(held & ~outranked[0]), 4)) << 52
    plan = straights | _in_runs(paired, 2) << 1 | groups.lone << 2 | groups.pairs << 3
    plan |= _unary((groups.weak, 6), (_cards(above_the_hand), 5)) << 52
    trick = _unary(
        (_ranks(answers), 7),
        ((word >> 4 & 15) - 1, 6),
        (_cards(rest), 12),
        (_ranks(own_answers), 2),
        (own_answers & ~_below_the_top(answers), 1),
        (_ranks(paired & ~outranked[1]), 2),
        (_ranks(_at_least(rest, 4)), 2),
        (_ranks(_at_least(rest, 3)), 2),
        (np.where(answers == 0, groups.turns <= 1, 0), 1),
        (keep_whole.astype(np.int64), 1),
    )
    return _bits(_stacked(tables[:, 0]), tables[:, 1:]), _bits(hand, plan, word >> WORD_FLAGS | trick << 27)


def _groups(hands: Words, outranked_singles: Words, outranked_pairs: Words) -> _Groups:
    paired, triples = _at_least(hands, 2), _at_least(hands, 3)
    chains = _in_runs(paired - triples, 2)
    lone, pairs = _at_least(hands, 1) - paired, paired - triples - chains
    kickers = 2 * _ranks(triples - _at_least(hands, 4))

    def not_carried(lone: Words, pairs: Words) -> Words:
        room = kickers - _ranks(lone)
        left: Words = np.maximum(-room, 0) + np.maximum(_ranks(pairs) - np.maximum(room, 0) // 2, 0)
        return left

    turns = not_carried(lone, pairs) + _ranks(triples) + _ranks(chains & ~(chains << 4))
    return _Groups(lone, pairs, turns, not_carried(lone & outranked_singles, pairs & outranked_pairs))


def _answers(tallies: Words, words: Words) -> Words:
    """The tops of the higher plays of the same shape that the cards could make."""
    top, width, copies = words & 15, words >> 4 & 15, words >> 8 & 15
    tops = _at_least(tallies, copies) & np.where(width > 1, _IN_RUNS, EACH)
    for step in range(1, int(width.max())):
        tops &= np.where(width > step, tops << 4, EACH)
    return tops & -16 << 4 * top


def _at_least(tallies: Words, copies: int | Words) -> Words:
    return (tallies + (8 - copies) * EACH) >> 3 & EACH


def _stacked(tallies: Words) -> Words:
    """A bit for each card."""
    return _at_least(tallies, 1) | _at_least(tallies, 2) << 1 | _at_least(tallies, 3) << 2 | _at_least(tallies, 4) << 3


def _in_runs(masks: Words, shortest: int) -> Words:
    starts = masks = masks & _IN_RUNS
    for step in range(1, shortest):
        starts = starts & masks >> 4 * step
    covered = starts
    for step in range(1, shortest):
        covered = covered | starts << 4 * step
    return covered


def _below_the_top(masks: Words) -> Words:
    for bits in (4, 8, 16, 32):
        masks = masks | masks >> bits
    return masks >> 4


def _ranks(masks: Words) -> Words:
    """Every rank is a digit in base 16, so this product adds them all up in the digit of the top rank."""
    return masks * EACH >> 4 * TWO & 15


def _cards(tallies: Words) -> Words:
    return _ranks(tallies & EACH) + 2 * _ranks(tallies >> 1 & EACH) + 4 * _ranks(tallies >> 2 & EACH)


def _unary(*fields: tuple[Words, int]) -> Words:
    """Each number as that many ones, in a field of the given width. The first field is the lowest."""
    word = np.zeros_like(fields[0][0])
    for numbers, width in reversed(fields):
        word = word << width | (1 << np.minimum(numbers, width)) - 1
    return word


def _bits(*columns: Words) -> Array:
    octets = np.column_stack(columns).astype("<i8").view(np.uint8)
    return np.unpackbits(octets, axis=1, bitorder="little").astype(np.float32)
