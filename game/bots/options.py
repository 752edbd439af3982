"""The legal plays that are worth a thought: one choice of kickers for each body."""

from game.bots.plan import plan
from game.rules.cards import ACE
from game.rules.combos import FOURS, Combo, Kind, bombs_in
from game.rules.position import Position
from game.rules.ruleset import RuleSet
from game.rules.tally import Tally, at_least, count, highest, ranks_in

_KICKERS_TRIED = 3
_PRICE_OF_BREAKING = {Kind.SINGLE: 0, Kind.PAIR: 2, Kind.BOMB: 200}
_PRICE_OF_BREAKING_MORE = 9
_PRICE_OF_A_TOP_CARD = 20


def options(position: Position) -> list[Combo]:
    """Each legal body with its cheapest kickers, and the pass where it is allowed."""
    by_body: dict[tuple[Kind, Tally], list[Combo]] = {}
    for combo in position.legal():
        by_body.setdefault((combo.kind, combo.body), []).append(combo)
    return [same[0] if len(same) == 1 else _cheapest(same, position) for same in by_body.values()]


def spoils_a_bomb(combo: Combo, hand: Tally, rules: RuleSet) -> bool:
    """Whether the play spends a card of a bomb as anything but that bomb."""
    whole = combo.kind is Kind.BOMB and count(combo.body, combo.top) == count(hand, combo.top)
    spent = combo.tally - combo.body if whole else combo.tally
    return combo.kind in FOURS or bool(at_least(spent, 1) & at_least(bombs_in(hand, rules), 1))


def _cheapest(same: list[Combo], position: Position) -> Combo:
    rules, hand, body = position.rules, position.hand, same[0].body
    prices: dict[int, int] = {}
    for group in plan(hand - body, rules).groups:
        for rank in ranks_in(at_least(group.tally, 1)):
            in_body = count(group.body, rank)
            breaking = _PRICE_OF_BREAKING.get(group.kind, _PRICE_OF_BREAKING_MORE) if in_body else 0
            price = rank + breaking + _PRICE_OF_A_TOP_CARD * (rank >= ACE)
            prices[rank] = min(price, prices.get(rank, price))

    def price_of(combo: Combo) -> int:
        kickers = combo.tally - body
        return sum([prices[rank] * count(kickers, rank) for rank in ranks_in(at_least(kickers, 1))])

    def harm(combo: Combo) -> tuple[bool, bool, float]:
        spends_a_top_card = highest(combo.tally - body) >= ACE and combo.tally != hand
        return spoils_a_bomb(combo, hand, rules), spends_a_top_card, plan(hand - combo.tally, rules).cost

    return min(sorted(same, key=price_of)[:_KICKERS_TRIED], key=harm)
