"""A mistake beside the better play, with the hand that each leaves."""

from typing import NamedTuple

from game.coach.groups import Group, groups_after, groups_for_a_bid
from game.coach.review import Decision, Option
from game.rules import Kind, View
from game.rules.bidding import BidView
from game.rules.cards import Cards
from game.rules.tally import tally_of
from game.table.public import as_played


class Side(NamedTuple):
    """`cards` are in the order in which they are laid down. The two hands differ in their `marked` groups."""

    option: Option
    kind: Kind
    cards: Cards
    groups: tuple[Group, ...]
    marked: tuple[Group, ...] = ()


class Comparison(NamedTuple):
    view: View
    decision: Decision
    stake: int
    played: Side
    better: Side

    @classmethod
    def of(cls, view: View, decision: Decision, stake: int) -> "Comparison":
        """Where the mistake costs turns, the groups that it broke are marked, and so are their pieces."""
        if isinstance(view, BidView):
            return cls(view, decision, stake, _answer(view, decision.played), _answer(view, decision.best))
        played, better = _side(view, decision.played), _side(view, decision.best)
        if len(played.groups) > len(better.groups):
            whole = {tally_of(played.cards), *(tally_of(group.cards) for group in played.groups)}
            broken = tuple(group for group in better.groups if tally_of(group.cards) not in whole and group.cards[1:])
            ranks = {card.rank for group in broken for card in group.cards}
            intact = {tally_of(better.cards), *(tally_of(group.cards) for group in better.groups)}
            pieces = (g for g in played.groups if tally_of(g.cards) not in intact and g.cards[0].rank in ranks)
            played, better = played._replace(marked=tuple(pieces)), better._replace(marked=broken)
        return cls(view, decision, stake, played, better)


def _answer(view: BidView, option: Option) -> Side:
    """It lays nothing down, and its groups are how the hand would then be played."""
    return Side(option, Kind.PASS, (), tuple(groups_for_a_bid(view) if option.cards else groups_after(view, ())))


def _side(view: View, option: Option) -> Side:
    combo = next(combo for combo in view.legal_combos() if combo.tally == tally_of(option.cards))
    return Side(option, combo.kind, as_played(option.cards, combo), tuple(groups_after(view, option.cards)))
