"""Cards that illustrate a rule."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.cards import Cards
from game.ui.engine.canvas import Canvas
from game.ui.widgets.cards import INDEX_SHARE, card_row

_ARROW, _SHOWING = 40, 0.55


def draw_plays(canvas: Canvas, box: FRect, plays: Sequence[Cards], width: float) -> None:
    """Centred, with an arrow from each play to the one that beats it. Cards shrink so that every index shows."""
    arrows, covered = _ARROW * (len(plays) - 1), sum(len(cards) - 1 for cards in plays)
    width = min(width, int((box.width - arrows) / (len(plays) + covered * INDEX_SHARE)))
    fixed = len(plays) * width + arrows
    step = min(width * _SHOWING, (box.width - fixed) / max(1, covered))
    x = box.centerx - (fixed + step * covered) / 2
    for place, cards in enumerate(plays):
        if place:
            canvas.sprite("icons/next", 16, (x - _ARROW / 2, box.centery))
        card_row(canvas, cards, (x, box.centery), width, step)
        x += width + step * (len(cards) - 1) + _ARROW
