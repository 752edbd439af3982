"""A lesson's arrows: on the cards that are still to be picked, and then on the button that plays them."""

import math
from collections import Counter

from game.client.session.picking import Selection
from game.rules.cards import Cards
from game.ui.engine.canvas import Canvas, Hit
from game.ui.engine.motion import Span, Timeline

_ARROW = 56


def pointed_at(wanted: Cards, hand: Cards, selected: Selection) -> list[str]:
    """The names of what is to be clicked next. Suits do not matter, and a wrong card is lowered first."""
    missing, wrong = Counter(card.rank for card in wanted), []
    for card in sorted(selected):
        missing[card.rank] -= 1
        wrong += [card] * (missing[card.rank] < 0)
    lower = [card for card in hand if card not in selected]
    to_pick = [card for rank in +missing for card in [each for each in lower if each.rank == rank][: missing[rank]]]
    return [f"card:{card!r}" for card in wrong or to_pick] or ["play" if wanted else "pass"]


class Arrows:
    """They bounce for a while whenever they move."""

    def __init__(self, timeline: Timeline) -> None:
        self.names: list[str] = []
        self._timeline, self._bounce = timeline, Span(timeline)

    def point_at(self, names: list[str]) -> None:
        if names != self.names:
            self.names, self._bounce = names, self._timeline.span(2.4)

    def draw(self, canvas: Canvas) -> None:
        """After the controls, whose places it reads from the canvas."""
        lift = 14 * abs(math.sin(4 * math.pi * canvas.flourish(self._bounce.progress)))
        hits: dict[str, Hit] = {hit.name: hit for hit in canvas.hits}
        for hit in (hits[name] for name in self.names if name in hits):
            box = hit.ring or hit.box
            canvas.sprite("icons/pointer", _ARROW, (box.centerx, box.top - _ARROW / 2 - lift))
