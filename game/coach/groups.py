"""The hand that a play leaves, as the plays that it still has to make."""

from collections.abc import Iterable

from game.bots.arrange import arranged
from game.bots.plan import plan
from game.protocol.review import Group
from game.rules import Combo, RuleSet, View
from game.rules.cards import ACE, Cards
from game.rules.combos import readings
from game.rules.tally import ONE, Tally, take, tally_of

_HIGH = -ONE[ACE]
"""A mask of the aces and the 2s."""


def shown_plan(hand: Tally, rules: RuleSet) -> tuple[Combo, ...]:
    """The plan, except that an A or a 2 is a kicker only where the hand goes in one play, or has no other."""
    groups, kept = plan(hand, rules).groups, 0
    apart = groups
    while len(groups) > 1 and (high := sum((group.tally - group.body) & _HIGH for group in apart)):
        kept += high
        apart = plan(hand - kept, rules).groups
    if not kept:
        return groups
    apart += plan(kept, rules).groups
    only_as_the_last = sum(group.short or not readings(group.tally, rules) for group in apart)
    return apart if only_as_the_last <= 1 else groups


def groups_after(view: View, play: Cards) -> list[Group]:
    """In the order of 理牌. Each is one turn."""
    left = _left_by(view.hand, play)
    return [Group(combo.kind, cards) for combo, cards in arranged(left, shown_plan(tally_of(left), view.rules))]


def groups_in_order(hand: Cards, line: Iterable[Combo]) -> list[Group]:
    groups = []
    for combo in line:
        ((_combo, cards),) = arranged(take(hand, combo.tally), [combo])
        groups.append(Group(combo.kind, cards))
        hand = _left_by(hand, cards)
    return groups


def _left_by(hand: Cards, play: Cards) -> Cards:
    gone = play if set(play) <= set(hand) else take(hand, tally_of(play))
    return tuple(card for card in hand if card not in gone)
