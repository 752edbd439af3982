"""What a click or a sweep over the hand selects."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.bots import hints
from game.rules import Card, Combo, Kind, View
from game.rules.combos import bombs_in, readings
from game.rules.position import Position
from game.rules.tally import ONE, at_least, contains, count, take, tally_of

Selection = frozenset[Card]


def after_click(view: View, selected: Selection, card: Card) -> Selection:
    """When following, the first click takes the whole pair or run that the card beats with."""
    top = view.board.to_beat
    if selected or not view.my_turn or top is None or top.combo.kind is Kind.SINGLE:
        return selected ^ {card}
    legal = {combo.tally: combo for combo in view.position.legal()}
    suggested = [legal[tally_of(cards)] for cards in hints(view)]
    for combo in (*suggested, *legal.values()):
        if count(combo.body, card.rank):
            others = [held for held in view.hand if held != card]
            return frozenset((card, *take(others, combo.tally - ONE[card.rank])))
    return frozenset((card,))


def after_sweep(view: View, selected: Selection, swept: Sequence[Card]) -> Selection:
    """A fresh sweep on the player's turn keeps the best play among the cards; any other sweep adds or removes them."""
    if selected.issuperset(swept):
        return selected.difference(swept)
    cards, position = tally_of(swept), view.position
    # A bare triple or plane stays selected: its kickers are still to come.
    is_body = any(combo.body == cards for combo in readings(cards, view.rules))
    if selected or not view.my_turn or (is_body and position.over is None):
        return selected.union(swept)
    inside = [combo for combo in position.legal() if combo.size > 1 and contains(cards, combo.tally)]
    if not inside:
        return frozenset(swept)
    return frozenset(take(sorted(swept), max(inside, key=lambda combo: _merit(combo, cards, position)).tally))


def _merit(combo: Combo, swept: int, position: Position) -> tuple[int, ...]:
    bomb_ranks = at_least(bombs_in(position.hand, position.rules), 1)
    keeps_bombs = combo.kind is Kind.BOMB or not at_least(combo.tally, 1) & bomb_ranks
    return (combo.tally == swept, keeps_bombs, combo.size, combo.width, -combo.tally)


def selection_kind(view: View, selected: Selection) -> Kind | None:
    """The name for the tag above the selection, on anyone's turn."""
    play = tally_of(selected)
    for position in (view.position, replace(view.position, over=None, guarding=False, opening=None)):
        if play and isinstance(verdict := position.judge(play), Combo):
            return verdict.kind
    return None


def last_hand_goes_out(view: View) -> bool:
    """Whether the whole hand is one legal play, with no bomb inside it that could score if played apart."""
    verdict = view.judge(view.hand)
    if not isinstance(verdict, Combo):
        return False
    return verdict.kind is Kind.BOMB or not bombs_in(verdict.tally, view.rules)
