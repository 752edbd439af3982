"""A line of words in which the numbers stand out."""

import re

from game.ui.engine.canvas import CENTRE, LEFT, Canvas, Point
from game.ui.engine.lettering import Style

_NUMBER = re.compile(r"([+−]?\d(?:[\d,.]*\d)?%?)")
_GAP = 1


def with_figures(
    canvas: Canvas, text: str, plain: Style, lit: Style, at: Point, anchor: Point = CENTRE, room: float = 0
) -> float:
    """Made smaller to fit `room`, if that is given. Returns its width."""
    runs = [(run, lit if place % 2 else plain) for place, run in enumerate(_NUMBER.split(text)) if run]

    def width() -> float:
        return sum(canvas.width_of(*run) + _GAP for run in runs)

    if room and (zoom := room / width()) < 1:
        runs = [(run, style.but(size=int(style.size * zoom))) for run, style in runs]
    if canvas.large_print and room and width() > room:
        return canvas.text(text, plain, at, anchor, room)
    x = at[0] - width() * anchor[0]
    for run, style in runs:
        x += canvas.text(run, style, (x, at[1]), LEFT) + _GAP
    return width()
