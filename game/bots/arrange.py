from game.rules import RuleSet
from game.rules.cards import Cards


def arrange(hand: Cards, rules: RuleSet) -> list[Cards]:
    return [hand]
