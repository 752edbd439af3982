"""Tallies and plays as arrays of 64-bit words, so that hundreds of imagined deals take one step together."""

import numpy as np
from numpy.typing import NDArray

from game.bots.master.layers import Array
from game.rules.cards import TWO
from game.rules.combos import Combo, Kind
from game.rules.tally import EACH, count

Words = NDArray[np.int64]

# A play's word holds three numbers of four bits (the top, the width and the copies of a rank), then flags.
WORD_FLAGS = 12
FLAG_OF = {kind: 1 << WORD_FLAGS + place for place, kind in enumerate(Kind)}


def word_of(combo: Combo) -> int:
    """It differs between any two plays that are beaten differently. A pass has 0."""
    if not combo.tally:
        return 0
    flags = FLAG_OF[combo.kind] | 1 << WORD_FLAGS + len(Kind) + combo.top | FLAG_OF[Kind.TRIPLE] * combo.small
    return combo.top | combo.width << 4 | count(combo.body, combo.top) << 8 | flags


def at_least(tallies: Words, copies: int | Words) -> Words:
    return (tallies + (8 - copies) * EACH) >> 3 & EACH


def stacked(tallies: Words) -> Words:
    """A bit for each card."""
    return at_least(tallies, 1) | at_least(tallies, 2) << 1 | at_least(tallies, 3) << 2 | at_least(tallies, 4) << 3


def in_runs(masks: Words, shortest: int) -> Words:
    """The caller leaves out a 2 that may not stand in a run."""
    starts = masks
    for step in range(1, shortest):
        starts = starts & masks >> 4 * step
    covered = starts
    for step in range(1, shortest):
        covered = covered | starts << 4 * step
    return covered


def below_the_top(masks: Words) -> Words:
    for shift in (4, 8, 16, 32):
        masks = masks | masks >> shift
    return masks >> 4


def ranks(masks: Words) -> Words:
    """Every rank is a digit in base 16, so this product adds them all up in the digit of the top rank."""
    return masks * EACH >> 4 * TWO & 15


def cards(tallies: Words) -> Words:
    return ranks(tallies & EACH) + 2 * ranks(tallies >> 1 & EACH) + 4 * ranks(tallies >> 2 & EACH)


def unary(*fields: tuple[Words, int]) -> Words:
    """Each number as that many ones, in a field of the given width. The first field is the lowest."""
    word = np.zeros_like(fields[0][0])
    for numbers, width in reversed(fields):
        word = word << width | (1 << np.minimum(numbers, width)) - 1
    return word


def bits(words: Words) -> Array:
    """A row of zeros and ones for each row of words."""
    octets = np.ascontiguousarray(words, "<i8").view(np.uint8)
    return np.unpackbits(octets, axis=1, bitorder="little").astype(np.float32)
