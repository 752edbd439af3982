"""Whether a play is sure to win, and whether it can lose, from the seat's own view. Often neither can be shown."""

import random
from collections.abc import Iterator
from functools import cached_property

from game.bots.counting import Count
from game.bots.master.endgame import Endgame
from game.bots.master.layouts import Passes
from game.bots.retakes import Retakes, Turns
from game.bots.solver import Solver
from game.rules.cards import RANKS, Card, Cards
from game.rules.combos import Combo
from game.rules.deal import Deal
from game.rules.tally import tally_of
from game.rules.view import View

# The search for a loss: so many tries at a layout, of which so many fit the passes, and the states examined in each.
_TRIES, _LAYOUTS, _WORK = 200, 24, 600


def unseen_cards(view: View) -> list[Card]:
    seen = {*view.hand, *(card for turn in view.board.history for card in turn.cards)}
    return [card for card in view.rules.cards if card not in seen]


class Certainty:
    """A `thorough` search misses hardly any win near the end, but once in some hundred turns it takes a second."""

    def __init__(self, view: View, counted: Count, thorough: bool = False) -> None:
        self._view, self._retakes, self._thorough = view, Retakes(view, counted), thorough

    @cached_property
    def _endgame(self) -> Endgame:
        return Endgame(self._view, self._thorough)

    def win_by(self, combo: Combo) -> Turns | None:
        """The rest of the deal against the best defence, if the play wins however the unseen cards lie."""
        seat, bidder = self._view.seat, self._view.board.bidder
        if bidder not in (None, seat):
            return ((seat, combo),) if combo.tally else None
        return self._retakes.win_by(combo) or (self._endgame.win_by(combo) if bidder is None else None)

    def can_lose_by(self, combo: Combo) -> bool:
        """Whether the cards may lie so that the others, playing together, can then stop the seat."""
        view = self._view
        if self.win_by(combo):
            return False
        deals = (Deal(view.board, hands, hands).play(view.cards_for(combo)) for hands in self._awkward_layouts())
        return self._endgame.exact or not all(Solver(view.rules, view.seat, _WORK).wins(deal) for deal in deals)

    def _awkward_layouts(self) -> Iterator[tuple[Cards, ...]]:
        """The cards of a rank tend to lie together, so that bombs and sets are far commoner than in a fair deal."""
        view, chance, found = self._view, random.Random(0), set[tuple[Cards, ...]]()
        passes = {seat: Passes(view, seat) for seat in range(view.rules.players) if seat != view.seat}
        unseen = unseen_cards(view)
        for _try in range(_TRIES):
            if len(found) == _LAYOUTS:
                return
            places, spread = [chance.random() for _rank in RANKS], chance.choice((0, 0.3, 3))
            pack = sorted(unseen, key=lambda card: places[card.rank] + spread * chance.random())
            hands = {view.seat: view.hand}
            for seat in chance.sample(list(passes), len(passes)):
                hands[seat] = _dealt(pack, view.board.counts[seat], passes[seat])
                pack = [card for card in pack if card not in hands[seat]]
            layout = tuple(hands[seat] for seat in sorted(hands))
            if tuple(map(len, layout)) == view.board.counts and layout not in found:
                found.add(layout)
                yield layout


def _dealt(pack: list[Card], wanted: int, passes: Passes) -> Cards:
    """The first cards that the passes allow, which may be too few."""
    hand: Cards = ()
    for card in pack:
        if len(hand) < wanted and passes.allow(tally_of((*hand, card))):
            hand += (card,)
    return tuple(sorted(hand))
