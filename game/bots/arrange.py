"""理牌: a hand sorted by combination, for display."""

from collections.abc import Iterable

from game.bots.plan import plan
from game.rules.cards import Cards
from game.rules.combos import Combo, Kind
from game.rules.ruleset import RuleSet
from game.rules.tally import take, tally_of


def arrange(hand: Cards, rules: RuleSet) -> list[Cards]:
    """The plan's groups from left to right: bombs, then bigger before smaller, and high before low."""
    return [cards for _group, cards in arranged(hand, plan(tally_of(hand), rules).groups)]


def arranged(hand: Cards, groups: Iterable[Combo]) -> list[tuple[Combo, Cards]]:
    left, shown = sorted(hand), []
    for group in sorted(groups, key=_prominence, reverse=True):
        body = take(left, group.body)
        kickers = take([card for card in left if card not in body], group.tally - group.body)
        left = [card for card in left if card not in body + kickers]
        # An A or a 2 above its straight's top stands below the 3.
        ordered = sorted(body, key=lambda card: (card.rank > group.top, -card.rank))
        shown.append((group, (*ordered, *sorted(kickers, key=lambda card: -card.rank))))
    return shown


def _prominence(group: Combo) -> tuple[bool, int, int]:
    is_bomb = group.kind is Kind.BOMB
    return is_bomb, 0 if is_bomb else group.size, group.power
