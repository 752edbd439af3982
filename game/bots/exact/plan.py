"""The plan of a hand, with every cost in whole parts."""

from bisect import bisect
from functools import cache, lru_cache

from game.bots.exact.parts import WHOLE, as_float, in_parts
from game.bots.plan import PAIR, SINGLE, TRIPLE, Planner, Plans, ranks_above
from game.rules.combos import Combo, Kind
from game.rules.ruleset import RuleSet
from game.rules.tally import count, highest, size


@lru_cache(maxsize=1 << 12)
def cost_of(group: Combo, rules: RuleSet) -> int:
    """As `game.bots.plan.cost_of`."""
    if group.kind is Kind.BOMB:
        return -WHOLE
    copies = count(group.body, group.top)
    above = ranks_above(rules)[copies][group.top]
    if group.width > 1:
        return (3 * WHOLE + 13 * min(above, 7) * WHOLE * WHOLE // _length(size(group.body))) // 10
    kicker = highest(group.tally - group.body) * WHOLE // 1000 if copies > 2 else 0
    return in_parts((SINGLE if copies == 1 else PAIR if copies == 2 else TRIPLE)[above]) + kicker


@cache
def _length(cards: int) -> int:
    """The cards to the power of 1.8, in parts."""
    return bisect(range(WHOLE << 8), cards**9 * WHOLE**5, key=lambda root: root**5) - 1


plan: Plans = Planner(lambda group, rules: as_float(cost_of(group, rules))).plan
