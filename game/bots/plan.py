"""The cheapest way to split a hand into plays, judged without a look at the table."""

import math
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

import msgspec

from game.rules.cards import TWO
from game.rules.combos import TRIPLES, Combo, Kind, bomb_of, bombs_in, low_straights_in, triple_bodies
from game.rules.ruleset import RuleSet
from game.rules.tally import ONE, Tally, at_least, count, highest, lowest, runs_in, size, subsets, tally_of

# What a group costs, in turns, by how many ranks in the deck could outrank it. A group that
# nothing outranks wins the lead back, and so pays for another.
SINGLE = (-0.75, -0.1, 0.35, 0.6, 0.75, 0.85, 0.92, 0.98, 1.03, 1.07, 1.1, 1.13, 1.15)
PAIR = (-0.45, -0.05, 0.25, 0.45, 0.6, 0.7, 0.78, 0.85, 0.9, 0.95, 0.98, 1.0, 1.02)
TRIPLE = (-0.2, 0.0, 0.15, 0.3, 0.4, 0.5, 0.57, 0.63, 0.68, 0.72, 0.76, 0.8, 0.82)
_BOMB = -1.0
_KICKER = 0.001  # Only a tie-break: of two kickers, spend the lower.

# Enough for one deal's hands. Larger caches only lengthen the garbage collector's pauses, which the window would feel.
_REMEMBERED = 1 << 12


class Plan(msgspec.Struct, frozen=True, gc=False):
    cost: float
    groups: tuple[Combo, ...]

    def plus(self, group: Combo, cost: float) -> "Plan":
        return Plan(self.cost + cost, (group, *self.groups))


_NOTHING = Plan(0, ())


@lru_cache(maxsize=_REMEMBERED)
def cost_of(group: Combo, rules: RuleSet) -> float:
    if group.kind is Kind.BOMB:
        return _BOMB
    copies = count(group.body, group.top)
    above = ranks_above(rules)[copies][group.top]
    if group.width == 1:
        kicker = _KICKER * highest(group.tally - group.body)
        return SINGLE[above] if copies == 1 else PAIR[above] if copies == 2 else TRIPLE[above] + kicker
    # The longer a run, the less often it is beaten, but the less often it can follow, too.
    return 0.3 + 1.3 * min(above, 7) / math.pow(size(group.body), 1.8)


@cache
def ranks_above(rules: RuleSet) -> tuple[tuple[int, ...], ...]:
    deck = tally_of(rules.cards)
    masks = [at_least(deck, max(copies, 1)) for copies in range(5)]
    return tuple(tuple((mask >> 4 * (rank + 1)).bit_count() for rank in range(TWO + 1)) for mask in masks)


class Planner:
    """`plan` puts every card in exactly one group. Bombs stay whole, unless one has nothing else to carry."""

    def __init__(self, cost: Callable[[Combo, RuleSet], float]) -> None:
        self._cost, remembered = cost, lru_cache(maxsize=_REMEMBERED)
        self.plan, self._with_runs = remembered(self._with_bombs), remembered(self._best_with_runs)
        self._with_triples, self._runs = remembered(self._best_with_triples), remembered(self._priced_runs)
        self._single_or_pair = remembered(self._priced_single_or_pair)

    def _with_bombs(self, hand: Tally, rules: RuleSet) -> Plan:
        bombs = bombs_in(hand, rules)
        if not bombs:
            return self._with_runs(hand, rules)
        body = bombs & 15 * ONE[highest(bombs)]
        rest = hand - body
        kickers = subsets(rest - bombs_in(rest, rules), 1)[::-1] if rules.bomb_kicker else ()
        kickers = (kickers or (lowest(rest, 1),)) if rules.bomb_kicker == "must" else (0, *kickers)
        kicker = min(kickers, key=lambda kicker: self.plan(rest - kicker, rules).cost)
        bomb = bomb_of(body, rules, kicker)
        return self.plan(rest - kicker, rules).plus(bomb, self._cost(bomb, rules))

    def _best_with_runs(self, hand: Tally, rules: RuleSet) -> Plan:
        best = self._with_triples(hand, rules)
        for copies, shortest in ((1, rules.shortest_straight), (2, 2)):
            for price, run in self._runs(at_least(hand, copies), copies, shortest, rules):
                rest = self._with_runs(hand - run.tally, rules)
                if rest.cost + price < best.cost:
                    best = rest.plus(run, price)
        return best

    def _priced_runs(self, mask: Tally, copies: int, shortest: int, rules: RuleSet) -> tuple[tuple[float, Combo], ...]:
        kind = Kind.STRAIGHT if copies == 1 else Kind.PAIR_CHAIN
        found = [(run, highest(run)) for run in runs_in(mask, shortest, rules.top_of_runs)]
        if copies == 1 and rules.low_straights:
            found += low_straights_in(mask, shortest)
        runs = (Combo(kind, run.bit_count(), top, copies * run, copies * run) for run, top in found)
        return tuple((self._cost(run, rules), run) for run in runs)

    def _best_with_triples(self, hand: Tally, rules: RuleSet) -> Plan:
        best: tuple[float, Plan, Combo, float] | None = None
        for group in _triples(hand, rules) if at_least(hand, 3) else ():
            rest, price = self._with_triples(hand - group.tally, rules), self._cost(group, rules)
            if best is None or rest.cost + price < best[0]:
                best = rest.cost + price, rest, group, price
        if best is not None:
            return best[1].plus(*best[2:])
        if not hand:
            return _NOTHING
        rank = highest(hand)
        group, price = self._single_or_pair(rank, count(hand, rank), rules)
        return self._with_triples(hand - group.tally, rules).plus(group, price)

    def _priced_single_or_pair(self, rank: int, copies: int, rules: RuleSet) -> tuple[Combo, float]:
        cards = min(copies, 2) * ONE[rank]  # A triple is left only where it may not go without kickers.
        group = Combo(Kind.SINGLE if copies == 1 else Kind.PAIR, 1, rank, cards, cards)
        return group, self._cost(group, rules)


Plans = Callable[[Tally, RuleSet], Plan]
plan: Plans = Planner(cost_of).plan


def _triples(hand: Tally, rules: RuleSet) -> Iterator[Combo]:
    for mask in triple_bodies(hand, rules):
        body, width, top = 3 * mask, mask.bit_count(), highest(mask)
        if width > 1 and rules.triple_chain:
            yield Combo(Kind.TRIPLE_CHAIN, width, top, body, body)
        for kickers in _kickers(hand - body, width, rules):
            kind = Kind.PLANE if width > 1 else TRIPLES[size(kickers)]
            short = rules.carry.short and size(kickers) < 2 * width
            if not short or rules.allows_short(width, following=False):
                yield Combo(kind, width, top, body + kickers, body, short)


def _kickers(rest: Tally, width: int, rules: RuleSet) -> list[Tally]:
    """The few choices of kickers that could be the best: the lowest singles and the lowest pairs."""
    carry, paired = rules.carry, at_least(rest, 2)
    if carry.short:
        return sorted(lowest_kickers(rest, 2 * width))
    full = carry.two if width == 1 else carry.wings
    if full == "any":
        found = sorted(kickers for kickers in lowest_kickers(rest, 2 * width) if size(kickers) == 2 * width)
    elif full and width > 1:
        found = [2 * run for run in runs_in(paired, 2, rules.top_of_runs) if run.bit_count() == width]
    else:
        found = [2 * lowest(paired - at_least(rest, 3), 1)] if full else []
    if width > 1:
        return found
    return [0, *filter(None, (*found, lowest(at_least(rest, 1) - paired, 1) * carry.one))]


def lowest_kickers(rest: Tally, cards: int) -> set[Tally]:
    """The lowest cards, even if too few, and each full mix of the lowest pairs and the lowest lone cards."""
    paired = at_least(rest, 2)
    lone, pairs = at_least(rest, 1) - paired, paired - at_least(rest, 3)
    enough = range(max(0, cards - lone.bit_count() + 1) // 2, min(cards // 2, pairs.bit_count()) + 1)
    return {lowest(rest, cards), *[2 * lowest(pairs, taken) + lowest(lone, cards - 2 * taken) for taken in enough]}
