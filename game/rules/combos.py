"""Combinations: how a set of cards is read, and what beats what."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache

import msgspec

from game.rules.cards import ACE, TWO
from game.rules.ruleset import RuleSet
from game.rules.tally import EACH, ONE, Tally, at_least, count, highest, ranks_and_runs, runs_in, size

SHORTEST_STRAIGHT = 5
_FOUR_OF_EACH = 4 * EACH


class Kind(StrEnum):
    SINGLE = "single"
    PAIR = "pair"
    STRAIGHT = "straight"
    PAIR_CHAIN = "pair_chain"
    TRIPLE_CHAIN = "triple_chain"
    TRIPLE = "triple"
    TRIPLE_ONE = "triple_one"
    TRIPLE_TWO = "triple_two"
    PLANE = "plane"
    FOUR_ONE = "four_one"
    FOUR_TWO = "four_two"
    FOUR_THREE = "four_three"
    BOMB = "bomb"
    PASS = "pass"


TRIPLES = (Kind.TRIPLE, Kind.TRIPLE_ONE, Kind.TRIPLE_TWO)
FOURS = (Kind.FOUR_ONE, Kind.FOUR_TWO, Kind.FOUR_THREE)


class Combo(msgspec.Struct, frozen=True, gc=False, cache_hash=True):
    """One reading of some cards: `width` ranks in the body, the highest being `top`.

    `short` marks a triple or plane with too few kickers, which only a whole hand may be.
    """

    kind: Kind
    width: int
    top: int
    tally: Tally
    body: Tally
    short: bool = False

    @property
    def size(self) -> int:
        return size(self.tally)


PASS = Combo(Kind.PASS, 0, -1, 0, 0)


def bombs_in(hand: Tally, rules: RuleSet) -> Tally:
    """The cards of the hand that belong to bombs."""
    fours = hand & _FOUR_OF_EACH
    return fours + 3 * ONE[ACE] if rules.ace_bomb and count(hand, ACE) == 3 else fours


@cache
def low_straights_in(mask: Tally) -> tuple[tuple[Tally, int], ...]:
    """Each straight in which the 2, or the A and the 2, stand below the 3, with its top rank."""
    found = []
    for foot in (ONE[TWO], ONE[TWO] + ONE[ACE]):
        run = foot
        for rank in range(ACE + 1):
            if run & ONE[rank] or (run := run + ONE[rank]) & ~mask:
                break
            if run.bit_count() >= SHORTEST_STRAIGHT:
                found.append((run, rank))
    return tuple(found)


@lru_cache(maxsize=1 << 16)
def readings(tally: Tally, rules: RuleSet) -> tuple[Combo, ...]:
    """Every way to read the cards, in the order that a lead prefers them."""
    bomb = bombs_in(tally, rules)
    if 0 < size(bomb) <= 4 and size(tally - bomb) <= rules.bomb_kicker:
        return (Combo(Kind.BOMB, 1, highest(bomb), tally, bomb),)
    return (*_without_kickers(tally, rules), *_fours(tally, rules), *_triples(tally, rules))


def _without_kickers(tally: Tally, rules: RuleSet) -> Iterator[Combo]:
    mask = at_least(tally, 1)
    width, top = mask.bit_count(), highest(tally)
    if width == 1 and size(tally) <= 2:
        yield Combo(Kind.SINGLE if tally == mask else Kind.PAIR, 1, top, tally, tally)
    elif mask in runs_in(mask, 2):
        if tally == mask and width >= SHORTEST_STRAIGHT:
            yield Combo(Kind.STRAIGHT, width, top, tally, tally)
        elif tally == 2 * mask:
            yield Combo(Kind.PAIR_CHAIN, width, top, tally, tally)
        elif tally == 3 * mask and rules.triple_chain:
            yield Combo(Kind.TRIPLE_CHAIN, width, top, tally, tally)
    elif rules.low_straights and (tops := [top for run, top in low_straights_in(mask) if run == tally]):
        yield Combo(Kind.STRAIGHT, width, max(tops), tally, tally)


def _fours(tally: Tally, rules: RuleSet) -> Iterator[Combo]:
    kickers = size(tally) - 4
    if kickers in rules.four_with and (four := tally & _FOUR_OF_EACH):
        yield Combo(FOURS[kickers - 1], 1, highest(four), tally, four)


def triple_bodies(tally: Tally) -> tuple[Tally, ...]:
    """The mask of each triple and of each run of triples."""
    return ranks_and_runs(at_least(tally, 3), 2)


def _triples(tally: Tally, rules: RuleSet) -> list[Combo]:
    found: dict[int, Combo] = {}
    for mask in sorted(triple_bodies(tally)):  # Of two bodies of one width, the higher comes later and stays.
        width, kickers = mask.bit_count(), tally - 3 * mask
        if _may_carry(width, kickers, rules):
            kind = Kind.PLANE if width > 1 else TRIPLES[size(kickers)]
            short = rules.triples == "any-two" and size(kickers) < 2 * width
            found[width] = Combo(kind, width, highest(mask), tally, 3 * mask, short)
    return sorted(found.values(), key=lambda combo: (combo.short, -combo.width))


def _may_carry(width: int, kickers: Tally, rules: RuleSet) -> bool:
    if rules.triples == "any-two":
        return size(kickers) <= 2 * width
    pairs = at_least(kickers, 2)
    only_pairs = kickers == 2 * pairs and pairs.bit_count() == width
    if width > 1:
        return rules.triples == "pair" and only_pairs and pairs in runs_in(pairs, 2)
    return not kickers or only_pairs or (rules.triples == "one-or-pair" and size(kickers) == 1)


def answers(combo: Combo, over: Combo) -> bool:
    """Whether the two are of one kind and width. A short triple answers a full one."""
    same_kind = combo.kind is over.kind or (combo.short and over.kind is Kind.TRIPLE_TWO)
    return same_kind and combo.width == over.width


def beats(combo: Combo, over: Combo) -> bool:
    if combo.kind is Kind.BOMB and over.kind is not Kind.BOMB:
        return True
    return combo.top > over.top and answers(combo, over)
