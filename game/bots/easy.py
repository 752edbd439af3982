"""The `easy` level, a beginner: low cards first, the obvious combinations, no counting and no plan."""

from game.bots.options import spoils_a_bomb
from game.rules.cards import ACE
from game.rules.combos import PASS, Combo, Kind
from game.rules.tally import Tally, at_least, count, highest, ranks_in
from game.rules.view import View

# With this few cards in any hand, a beginner stops saving anything for later.
_NEARLY_OUT = 5


def choose_easy(view: View) -> Combo:
    position = view.position
    hand, legal = position.hand, position.legal()
    for combo in legal:
        if combo.tally == hand:
            return combo
    # The table warns about 包赔, so even a beginner avoids it.
    legal = [combo for combo in legal if not view.risks_liability(combo)] or legal
    plays = [combo for combo in legal if combo.tally]
    plays = [combo for combo in plays if not spoils_a_bomb(combo, hand, view.rules)] or plays
    if position.over is None:
        return min(plays, key=lambda combo: _as_a_lead(combo, hand))
    cheapest = min(plays, key=lambda combo: _as_a_follow(combo, hand), default=PASS)
    too_good = cheapest.kind is Kind.BOMB or (cheapest.top >= ACE and cheapest.top - position.over.top > 2)
    too_good = too_good or highest(cheapest.tally - cheapest.body) >= ACE
    return PASS if too_good and PASS in legal and min(view.board.counts) > _NEARLY_OUT else cheapest


def _as_a_lead(combo: Combo, hand: Tally) -> tuple[int, ...]:
    """The biggest play that starts from the lowest card, unless it tears up more than it tidies."""
    kickers = combo.tally - combo.body
    wasteful = highest(kickers) >= ACE or highest(combo.body) > combo.top  # An A or a 2 as a kicker, or below a 3.
    tidied = combo.size - 2 * _torn(combo.tally, hand)
    lowest = ranks_in(at_least(combo.tally, 1))[0]
    return combo.kind is Kind.BOMB, wasteful, lowest, -tidied, combo.top, kickers


def _as_a_follow(combo: Combo, hand: Tally) -> tuple[int, ...]:
    kickers = combo.tally - combo.body
    dear = highest(kickers) >= ACE
    return (
        combo.kind is Kind.BOMB,
        _torn(combo.body, hand),
        combo.power,
        dear,
        _torn(kickers, hand),
        not kickers,
        kickers,
    )


def _torn(cards: Tally, hand: Tally) -> int:
    """How many pairs and triples the cards leave incomplete."""
    return sum(count(cards, rank) < count(hand, rank) for rank in ranks_in(at_least(cards, 1)))
