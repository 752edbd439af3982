"""The hand that a play leaves, as the plays that it still has to make."""

from game.bots.arrange import arranged
from game.coach.bid_deal import line_of
from game.protocol.review import Group
from game.rules import View
from game.rules.cards import Cards
from game.rules.tally import count, take, tally_of


def groups_after(view: View, play: Cards) -> list[Group]:
    """As 理牌 lays them out. Each is one turn."""
    return [Group(combo.kind, cards) for combo, cards in arranged(_left_by(view.hand, play), view.rules)]


def groups_for_a_bid(view: View) -> list[Group]:
    """In the order in which a bidder would play them, if any order has a chance."""
    left, groups = view.hand, []
    for combo in line_of(view):
        cards = take(left, combo.tally)
        places = {card: (not count(combo.body, card.rank), card.rank > combo.top, -card.rank) for card in cards}
        groups.append(Group(combo.kind, tuple(sorted(cards, key=places.__getitem__))))
        left = _left_by(left, cards)
    return groups or groups_after(view, ())


def _left_by(hand: Cards, play: Cards) -> Cards:
    gone = play if set(play) <= set(hand) else take(hand, tally_of(play))
    return tuple(card for card in hand if card not in gone)
