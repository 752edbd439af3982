"""Every play that may be legal, and a few that are not: `Position.judge` has the last word."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from itertools import chain

from game.rules.combos import FOURS, Combo, Kind, bombs_in, low_straights_in, triple_bodies
from game.rules.ruleset import RuleSet
from game.rules.tally import ONE, Tally, at_least, ranks_and_runs, ranks_in, subsets

_COPIES = {Kind.SINGLE: 1, Kind.STRAIGHT: 1, Kind.PAIR: 2, Kind.PAIR_CHAIN: 2, Kind.TRIPLE_CHAIN: 3}
_WITH_TRIPLES = frozenset((Kind.TRIPLE, Kind.TRIPLE_ONE, Kind.TRIPLE_TWO, Kind.PLANE))

_Kickers = Callable[[Tally, int], tuple[Tally, ...]]


def candidates(hand: Tally, over: Combo | None, rules: RuleSet, kickers: _Kickers = subsets) -> Collection[Tally]:
    """Each once. `kickers` lists the ways to take a number of loose kickers, for a caller that wants only some."""
    found: Sequence[Tally] = ()
    triples = at_least(hand, 3)
    if over is None:
        found = _sets(at_least(hand, 1), 1, 0, rules) + _sets(at_least(hand, 2), 2, 0, rules)
    elif copies := _COPIES.get(over.kind):
        lowest = max(0, over.top + 2 - over.width)
        found = _sets(at_least(hand, copies) >> 4 * lowest << 4 * lowest, copies, over.width, rules)
    if not (triples or rules.low_straights):
        return found
    more: list[Tally] = []
    if over is None:
        more += _sets(triples, 3, 0, rules)
        more += _with_wings(hand, triple_bodies(hand, rules), rules, kickers)
    elif over.kind in _WITH_TRIPLES:
        bodies = triple_bodies(hand, rules)
        higher = [mask for mask in bodies if mask.bit_count() == over.width and mask >> 4 * (over.top + 1)]
        more += _with_wings(hand, higher, rules, kickers)
    if rules.low_straights and (over is None or over.kind is Kind.STRAIGHT):
        more += [run for run, _top in low_straights_in(at_least(hand, 1), rules.shortest_straight)]
    if bombs := bombs_in(hand, rules):
        four_with = rules.four_with if over is None or over.kind in FOURS else ()
        counts = sorted({0, int(bool(rules.bomb_kicker)), *four_with})
        for rank in ranks_in(at_least(bombs, 1)):
            bomb = bombs & 15 * ONE[rank]
            more += [bomb + carried for n in counts for carried in kickers(hand - bomb, n)]
            more += [3 * ONE[rank]] * rules.triple_bomb
    return dict.fromkeys(chain(found, more)) if more else found


@lru_cache(maxsize=1 << 15)
def _sets(mask: Tally, copies: int, width: int, rules: RuleSet) -> tuple[Tally, ...]:
    """That many copies of each rank, and of each run of ranks: of one width, or with 0 of any."""
    masks = ranks_and_runs(mask, rules.shortest_straight if copies == 1 else 2, rules.top_of_runs)
    return tuple(copies * each for each in masks if width in (0, each.bit_count()))


def _with_wings(hand: Tally, bodies: Sequence[Tally], rules: RuleSet, kickers: _Kickers) -> list[Tally]:
    return [3 * mask + wings for mask in bodies for wings in _wings(hand - 3 * mask, mask.bit_count(), rules, kickers)]


def _wings(rest: Tally, width: int, rules: RuleSet, kickers: _Kickers) -> tuple[Tally, ...]:
    carry = rules.carry
    if carry.short:
        return kickers(rest, 2 * width) or (rest,)
    any_cards = (carry.two if width == 1 else carry.wings) == "any"
    full = kickers(rest, 2 * width) if any_cards else _sets(at_least(rest, 2), 2, width, rules)
    return (0, *full, *(kickers(rest, 1) if width == 1 else ()))
