"""What the rollout policy is shown: the bits of a few 64-bit words, worked out for all the playouts at once.

A change to them, here or in words.py and playout.py, needs new weights for the rollout policy.
"""

from typing import NamedTuple

import numpy as np

from game.bots.master.bitpack import WORD_FLAGS, Words, at_least, below_the_top, cards, in_runs, ranks, stacked, unary
from game.bots.master.rule_inputs import REGIONAL_BIT
from game.rules.cards import TWO
from game.rules.tally import EACH, ONE

TABLE_WORDS, PLAY_WORDS = 5, 3


class _Groups(NamedTuple):
    """A rough plan without straights: masks of the loose cards, the plays needed, and how many of them are weak."""

    lone: Words
    pairs: Words
    turns: Words
    weak: Words


class _Rules(NamedTuple):
    """For each option: the mask of the ranks that runs may use, the shortest straight, and a triple's kickers."""

    in_runs: Words
    shortest: Words
    kickers: Words


def inputs(tables: Words, plays: Words, sizes: Words) -> tuple[Words, Words]:
    """A row for each `Playouts.table_words`, and one for each of its `sizes` of `Moves.words_of`."""
    unseen, (rest, word) = np.repeat(tables[:, 0], sizes), plays.T
    held, paired = at_least(rest, 1), at_least(rest, 2)
    outranked = below_the_top(at_least(unseen, 1)), below_the_top(at_least(unseen, 2))
    rules = _rules(tables[:, 1], sizes)
    straights, plays_of_straights = _straights(held & rules.in_runs, rules.shortest)
    whole, split = _groups(rest, rules, *outranked), _groups(rest - straights, rules, *outranked)
    split = split._replace(turns=split.turns + plays_of_straights)
    keep_whole = whole.turns <= split.turns
    groups = _Groups(*np.where(keep_whole, whole, split))
    answers, own_answers = _answers(unseen, word, rules), _answers(rest, word, rules)
    above_the_hand = unseen & ~(15 * (below_the_top(held) << 4 | 1))
    hand = stacked(rest) | unary((groups.turns, 7), (ranks(held & ~outranked[0]), 4)) << 52
    plan = straights | in_runs(paired & rules.in_runs, 2) << 1 | groups.lone << 2 | groups.pairs << 3
    plan |= unary((groups.weak, 6), (cards(above_the_hand), 5)) << 52
    trick = unary(
        (ranks(answers), 7),
        ((word >> 4 & 15) - 1, 6),
        (cards(rest), 12),
        (ranks(own_answers), 2),
        (own_answers & ~below_the_top(answers), 1),
        (ranks(paired & ~outranked[1]), 2),
        (ranks(at_least(rest, 4)), 2),
        (ranks(at_least(rest, 3)), 2),
        (np.where(answers == 0, groups.turns <= 1, 0), 1),
        (keep_whole.astype(np.int64), 1),
    )
    table = np.column_stack([stacked(tables[:, 0]), tables[:, 1:]])
    return table, np.column_stack([hand, plan, word >> WORD_FLAGS | trick << 27])


def _rules(told: Words, sizes: Words) -> _Rules:
    twos, fours, threes, bare = (
        told & REGIONAL_BIT[fact] > 0 for fact in ("twos_in_runs", "straights_of_four", "straights_of_three", "bare")
    )
    return _Rules(*np.repeat([EACH - ONE[TWO] * ~twos, 5 - fours - threes, 2 * ~bare], sizes, axis=1))


def _straights(held: Words, shortest: Words) -> tuple[Words, Words]:
    """The ranks that lie in straights, and roughly how many plays they make: a hand seldom holds two long ones."""
    straights = in_runs(held, 5)
    if shortest.min() == 5:
        return straights, np.sign(straights)
    for width in range(shortest.min(), 5):
        straights = np.where(shortest == width, in_runs(held, width), straights)
    return straights, np.where(shortest < 5, ranks(straights & ~(straights << 4)), np.sign(straights))


def _groups(hands: Words, rules: _Rules, outranked_singles: Words, outranked_pairs: Words) -> _Groups:
    paired, triples = at_least(hands, 2), at_least(hands, 3)
    chains = in_runs(paired - triples & rules.in_runs, 2)
    lone, pairs = at_least(hands, 1) - paired, paired - triples - chains
    kickers = rules.kickers * ranks(triples - at_least(hands, 4))

    def not_carried(lone: Words, pairs: Words) -> Words:
        room = kickers - ranks(lone)
        left: Words = np.maximum(-room, 0) + np.maximum(ranks(pairs) - np.maximum(room, 0) // 2, 0)
        return left

    turns = not_carried(lone, pairs) + ranks(triples) + ranks(chains & ~(chains << 4))
    return _Groups(lone, pairs, turns, not_carried(lone & outranked_singles, pairs & outranked_pairs))


def _answers(tallies: Words, words: Words, rules: _Rules) -> Words:
    """The tops of the higher plays of the same shape that the cards could make."""
    top, width, copies = words & 15, words >> 4 & 15, words >> 8 & 15
    tops = at_least(tallies, copies) & np.where(width > 1, rules.in_runs, EACH)
    for step in range(1, int(width.max())):
        tops &= np.where(width > step, tops << 4, EACH)
    return tops & -16 << 4 * top
