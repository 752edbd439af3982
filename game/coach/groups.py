"""The hand that a play leaves, as the plays that it still has to make."""

from typing import NamedTuple

from game.bots.arrange import arranged
from game.rules import Kind, View
from game.rules.cards import Cards
from game.rules.tally import take, tally_of


class Group(NamedTuple):
    kind: Kind
    cards: Cards


def groups_after(view: View, play: Cards) -> list[Group]:
    """As 理牌 lays them out. Each is one turn."""
    return [Group(combo.kind, cards) for combo, cards in arranged(_left_by(view.hand, play), view.rules)]


def _left_by(hand: Cards, play: Cards) -> Cards:
    gone = play if set(play) <= set(hand) else take(hand, tally_of(play))
    return tuple(card for card in hand if card not in gone)
