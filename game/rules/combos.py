"""Combinations: how a set of cards is read, and what beats what."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache

import msgspec

from game.rules.cards import ACE, RANKS, TWO
from game.rules.ruleset import RuleSet
from game.rules.tally import EACH, ONE, Tally, at_least, count, highest, ranks_and_runs, runs_in, size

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

    `short` marks a triple or plane with too few kickers, which only a whole hand may be. A `small` bomb is one of three
    cards, below every bomb of four.
    """

    kind: Kind
    width: int
    top: int
    tally: Tally
    body: Tally
    short: bool = False
    small: bool = False

    @property
    def power(self) -> int:
        """What decides between two of one kind and width."""
        return self.top - len(RANKS) * self.small

    @property
    def size(self) -> int:
        return size(self.tally)


PASS = Combo(Kind.PASS, 0, -1, 0, 0)


def bombs_in(hand: Tally, rules: RuleSet) -> Tally:
    """The cards of the hand that belong to bombs."""
    fours = hand & _FOUR_OF_EACH
    if rules.triple_bomb:
        return hand & 15 * at_least(hand, 3)
    return fours + 3 * ONE[ACE] if rules.ace_bomb and count(hand, ACE) == 3 else fours


def bomb_of(body: Tally, rules: RuleSet, kicker: Tally = 0) -> Combo:
    return Combo(Kind.BOMB, 1, highest(body), body + kicker, body, small=rules.triple_bomb and size(body) == 3)


@cache
def low_straights_in(mask: Tally, shortest: int) -> tuple[tuple[Tally, int], ...]:
    """Each straight in which the 2, or the A and the 2, stand below the 3, with its top rank."""
    found = []
    for foot in (ONE[TWO], ONE[TWO] + ONE[ACE]):
        run = foot
        for rank in range(ACE + 1):
            if run & ONE[rank] or (run := run + ONE[rank]) & ~mask:
                break
            if run.bit_count() >= shortest:
                found.append((run, rank))
    return tuple(found)


@lru_cache(maxsize=1 << 16)
def readings(tally: Tally, rules: RuleSet, last_hand: bool = False) -> tuple[Combo, ...]:
    """Every way to read the cards, in the order that a lead prefers them."""
    bomb = bombs_in(tally, rules)
    if 0 < size(bomb) <= 4 and size(tally - bomb) <= bool(rules.bomb_kicker):
        if tally != bomb or last_hand or rules.bomb_kicker != "must":
            return (bomb_of(bomb, rules, tally - bomb),)
        if size(bomb) == 4:
            return ()
    return (*_without_kickers(tally, rules), *_fours(tally, rules), *_triples(tally, rules))


def _without_kickers(tally: Tally, rules: RuleSet) -> Iterator[Combo]:
    mask = at_least(tally, 1)
    width, top = mask.bit_count(), highest(tally)
    if width == 1 and size(tally) <= 2:
        yield Combo(Kind.SINGLE if tally == mask else Kind.PAIR, 1, top, tally, tally)
    elif mask in runs_in(mask, 2, rules.top_of_runs):
        if tally == mask and width >= rules.shortest_straight:
            yield Combo(Kind.STRAIGHT, width, top, tally, tally)
        elif tally == 2 * mask:
            yield Combo(Kind.PAIR_CHAIN, width, top, tally, tally)
        elif tally == 3 * mask and rules.triple_chain:
            yield Combo(Kind.TRIPLE_CHAIN, width, top, tally, tally)
    elif rules.low_straights:
        tops = [top for run, top in low_straights_in(mask, rules.shortest_straight) if run == tally]
        yield from (Combo(Kind.STRAIGHT, width, highest_top, tally, tally) for highest_top in sorted(tops)[-1:])


def _fours(tally: Tally, rules: RuleSet) -> Iterator[Combo]:
    kickers = size(tally) - 4
    if kickers in rules.four_with and (four := tally & _FOUR_OF_EACH):
        yield Combo(FOURS[kickers - 1], 1, highest(four), tally, four)


def triple_bodies(tally: Tally, rules: RuleSet) -> tuple[Tally, ...]:
    """The mask of each triple and of each run of triples."""
    return ranks_and_runs(at_least(tally, 3), 2, rules.top_of_runs)


def _triples(tally: Tally, rules: RuleSet) -> list[Combo]:
    found: dict[int, Combo] = {}
    for mask in sorted(triple_bodies(tally, rules)):  # Of two bodies of one width, the higher comes later and stays.
        width, kickers = mask.bit_count(), tally - 3 * mask
        if _may_carry(width, kickers, rules):
            kind = Kind.PLANE if width > 1 else TRIPLES[size(kickers)]
            short = rules.carry.short and size(kickers) < 2 * width
            found[width] = Combo(kind, width, highest(mask), tally, 3 * mask, short)
    return sorted(found.values(), key=lambda combo: (combo.short, -combo.width))


def _may_carry(width: int, kickers: Tally, rules: RuleSet) -> bool:
    carry, cards = rules.carry, size(kickers)
    if cards != 2 * width:
        return (carry.short and cards < 2 * width) or (width == 1 and cards < 2 and (carry.bare, carry.one)[cards])
    pairs, full = at_least(kickers, 2), carry.two if width == 1 else carry.wings
    in_a_row = kickers == 2 * pairs and pairs in ranks_and_runs(pairs, 2, rules.top_of_runs)
    return full == "any" or (full == "pair" and in_a_row)


def answers(combo: Combo, over: Combo) -> bool:
    """Whether the two are of one kind and width. A short triple answers a full one."""
    same_kind = combo.kind is over.kind or (combo.short and over.kind is Kind.TRIPLE_TWO)
    return same_kind and combo.width == over.width


def beats(combo: Combo, over: Combo) -> bool:
    if combo.kind is Kind.BOMB and over.kind is not Kind.BOMB:
        return True
    return combo.power > over.power and answers(combo, over)
