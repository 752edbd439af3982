"""The plays that imagined seats choose from, listed for many hands at once: every body, with its likely kickers.

This trades a little exactness for speed. `Position.legal` has the last word on what a real seat may play.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.master.bitpack import FLAG_OF, Words, at_least, cards, in_runs, word_of
from game.bots.master.observed_play import Shape, shape_of
from game.rules.board import cash_for
from game.rules.cards import ACE
from game.rules.combos import FOURS, PASS, Combo, Kind, beats, bomb_of, bombs_in, low_straights_in, readings
from game.rules.ruleset import RuleSet
from game.rules.tally import EACH, ONE, Tally, contains, highest, ranks_and_runs, size, tally_of
from game.rules.tally import at_least as ranks_with

Flags = NDArray[np.bool_]

# The row of a pass, which also stands for the empty table that a leader faces.
NOTHING = 0
_TOP_BITS = 8 * EACH
_LOADED = (Kind.TRIPLE_TWO, Kind.PLANE)


class Options(NamedTuple):
    """One entry for each option: whose it is, in rising order, its row in `Moves`, and its cards."""

    hand: Words
    row: Words
    tally: Words


class Moves:
    """A row for each body and number of kickers that the rules allow."""

    def __init__(self, rules: RuleSet) -> None:
        deck, self._rules = tally_of(rules.cards), rules
        shapes = [(PASS, 0), *(s for s in _shapes(rules) if contains(deck, s[0].body) and s[0].size <= rules.hand_size)]
        combos = [combo for combo, _ in shapes]
        self._rows = {word_of(combo): row for row, combo in enumerate(combos)}
        self.words, self.declined = (np.array([*map(of, combos)], np.int64) for of in (word_of, _declined))
        self.bodies = np.array([combo.body for combo in combos], np.int64)
        self.is_bomb = self.words & FLAG_OF[Kind.BOMB] > 0
        self.cash = np.array([cash_for(combo, rules) for combo in combos], np.int64)
        self._in_runs = sum(ONE[: rules.top_of_runs + 1])
        self._is_single = self.words & FLAG_OF[Kind.SINGLE] > 0
        self._carries = np.array([kickers for _, kickers in shapes], np.int64)
        self._only_pairs = np.array([combo.kind in _LOADED and rules.carry.two == "pair" for combo in combos])
        self._short = np.array([[_may_go_short(c, follows, rules) for c in combos] for follows in (False, True)])
        # Only a bomb or a play of the same kind and width is worth asking about.
        alike, self._beats = self.words & ~15 & 2 * FLAG_OF[Kind.PASS] - 1, np.zeros((len(combos), len(combos)), bool)
        for over, row in np.argwhere((alike[:, None] == alike) | self.is_bomb).tolist():
            self._beats[over, row] = beats(combos[row], combos[over])
        self._beats[NOTHING], self._beats[:, NOTHING] = True, np.arange(len(combos)) != NOTHING

    def row_of(self, combo: Combo | None) -> int:
        """A short play has no row, but it ends the deal, so nothing needs to beat it."""
        return self._rows.get(word_of(combo), NOTHING) if combo else NOTHING

    def options(self, hands: Words, over: Words, guarding: Flags) -> Options:
        """A seat goes out when it can, unless it holds a bomb, and never lets a one-card player through."""
        rules = self._rules
        held = ((hands | _TOP_BITS)[:, None] - self.bodies) & _TOP_BITS == _TOP_BITS
        hand, row = np.divmod(np.flatnonzero(held & self._beats[over]), len(self.bodies))
        bombs = hands & (15 * at_least(hands, 3) if rules.triple_bomb else 4 * EACH)
        if rules.ace_bomb:
            bombs += 3 * ONE[ACE] * (hands >> 4 * ACE & 15 == 3)
        tally = self.bodies[row]
        if len(carrying := np.flatnonzero(self._carries[row])):
            whose = hand[carrying]
            kickers, fits = self._kickers(hands[whose] - tally[carrying], row[carrying], over[whose] != NOTHING)
            ways = np.ones(len(row), np.int64)
            ways[carrying] = fits.sum(axis=1)
            hand, row, tally = hand.repeat(ways), row.repeat(ways), tally.repeat(ways)
            tally[self._carries[row] > 0] += kickers[fits]
        allowed, alone = np.ones(len(row), bool), hands
        if not rules.split_bombs:
            loose = tally - self.bodies[row] * (self.is_bomb[row] | (self.bodies[row] & 4 * EACH > 0))
            allowed, alone = at_least(loose, 1) & at_least(bombs, 1)[hand] == 0, hands - bombs
        if rules.ace_bomb and rules.bomb_kicker == "must":  # As a last hand, a bare AAA is no triple.
            allowed &= self.is_bomb[row] | (tally != hands[hand]) | (tally != 3 * ONE[ACE])
        if rules.guard != "none" and guarding.any():
            single = np.where(tally > 0, row, over[hand])
            allowed &= ~(guarding[hand] & self._is_single[single] & (alone[hand] >= 16 * self.bodies[single]))
        if rules.must_play:
            allowed &= (tally > 0) | ~_any_of(hand, allowed & (tally > 0), len(hands))
        if (goes_out := allowed & (tally == hands[hand]) & (bombs[hand] == 0)).any():
            allowed &= goes_out | ~_any_of(hand, goes_out, len(hands))
        return Options(hand[allowed], row[allowed], tally[allowed])

    def words_of(self, options: Options, hands: Words, over: Words) -> Words:
        """For each option, the hand that it leaves and its word. A pass is told by the play that it leaves standing."""
        standing = self.words[over] | FLAG_OF[Kind.PASS]
        word = np.where(options.tally > 0, self.words[options.row], standing[options.hand])
        return np.column_stack([hands[options.hand] - options.tally, word])

    def _kickers(self, rest: Words, row: Words, following: Flags) -> tuple[Words, Flags]:
        """A few ways to take low, loose kickers from each rest of a hand, and which of them are legal and new."""
        wanted, spare = self._carries[row], rest & ~(15 * at_least(self.bodies[row], 1))
        both = np.stack([spare, spare - in_runs(at_least(spare, 1) & self._in_runs, self._rules.shortest_straight)])
        paired = at_least(both, 2)
        lone, pairs = at_least(both, 1) - paired, 2 * (paired - at_least(both, 3))
        chains, only_pairs = 2 * in_runs(paired & self._in_runs, 2), self._only_pairs[row]
        lowest = np.where(only_pairs, np.where(wanted > 2, chains[0], 2 * paired[0]), spare)
        # Each way takes from its first pool, and from its second when that runs out.
        first = np.stack([lowest, lone[0], lone[1], pairs[0], pairs[1] & ~chains[1]], axis=1)
        second = np.stack([0 * rest, pairs[0], pairs[1], lone[0], lone[1]], axis=1)
        kickers = np.zeros_like(first)
        for taken in range(int(wanted.max())):
            first, second = np.where(first, first, second), second * (first > 0)
            card = at_least(first, 1) * (wanted > taken)[:, None]
            card &= -card
            first, kickers = first - card, kickers + card
        kickers[:, 0] = np.where(~only_pairs & (cards(rest) <= wanted), rest, kickers[:, 0])
        kickers.sort(axis=1)
        fits = cards(kickers) == wanted[:, None]
        short = self._short[following.astype(int), row] & (cards(rest) < wanted)
        fits |= (kickers == rest[:, None]) & short[:, None]
        if self._rules.carry.two == "pair":
            mask = at_least(kickers, 1)
            carry = 15 * mask + (mask & -mask)  # A single bit, if the ranks are in a row.
            # A lone pair may be 2s, even where a run may not end there.
            in_range = (mask & ~self._in_runs == 0) | (wanted[:, None] == 2)
            fits &= ~only_pairs[:, None] | (kickers == 2 * mask) & (carry & carry - 1 == 0) & in_range
        fits[:, 1:] &= kickers[:, 1:] != kickers[:, :-1]
        return kickers, fits


@lru_cache(maxsize=8)
def moves_of(rules: RuleSet) -> Moves:
    return Moves(rules)


def _may_go_short(combo: Combo, following: bool, rules: RuleSet) -> bool:
    """Whether a last hand may have too few kickers for this body."""
    if combo.kind is Kind.BOMB:
        return rules.bomb_kicker == "must"
    return combo.kind in _LOADED and rules.carry.short and rules.allows_short(combo.width, following)


def _any_of(hand: Words, marked: Flags, hands: int) -> Flags:
    """For each option, whether any option of its hand is marked."""
    found = np.zeros(hands, bool)
    found[hand[marked]] = True
    return found[hand]


def _declined(combo: Combo) -> int:
    """What a seat shows by passing on it: 13 bits each for singles, pairs and triples, then one for any pass."""
    if not combo.tally:
        return 0
    shape, ranks = shape_of(combo), len(ONE)
    return ((1 << ranks) - (1 << combo.top) << ranks * shape if shape <= Shape.TRIPLE else 0) | 1 << 3 * ranks


def _shapes(rules: RuleSet) -> Iterator[tuple[Combo, int]]:
    """Each body, read as it would be with that many kickers."""
    masks = ranks_and_runs(EACH, 2, rules.top_of_runs)
    bare: list[Tally] = [copies * mask for copies in (1, 2, 3) for mask in masks] + [4 * one for one in ONE]
    bare += [run for run, _top in low_straights_in(EACH, rules.shortest_straight)] if rules.low_straights else []
    for body in dict.fromkeys(body for body in bare if size(body) <= rules.hand_size):
        for combo in readings(body, rules)[:1]:
            if not combo.short and combo.body == body:
                yield combo, 0
        carries_one = bool(rules.bomb_kicker) and bombs_in(body, rules) == body and size(body) <= 4
        if carries_one:
            yield bomb_of(body, rules), 1
        mask = ranks_with(body, 1)
        width, top = mask.bit_count(), highest(mask)
        if body == 4 * mask:
            yield from ((Combo(FOURS[n - 1], 1, top, body, body), n) for n in rules.four_with if n > carries_one)
        elif body == 3 * mask and (rules.carry.two if width == 1 else rules.carry.wings):
            yield Combo(Kind.PLANE if width > 1 else Kind.TRIPLE_TWO, width, top, body, body), 2 * width
            if width == 1 and rules.carry.one and not carries_one:
                yield Combo(Kind.TRIPLE_ONE, 1, top, body, body), 1
