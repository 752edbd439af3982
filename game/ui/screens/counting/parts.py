"""What the ladder and the table of 记牌训练 both draw: coloured sentences, and a round's marks."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace
from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, Point, box_at
from game.ui.engine.lettering import LARGE_PRINT, SMALLEST, Style
from game.ui.engine.shapes import Finish
from game.ui.widgets.coloured_line import Line

_SPACING = 1.25
_RIGHT = Finish(("#43C584", "#12775F"), border="#D8FFE8", shadow=True)
_WRONG = Finish(("#FF6A58", "#C81E2A"), border="#FFE0D8", shadow=True)
_IN_HAND = Finish(("#FFE878", "#FBAA28"), border="#FFF6E0", shadow=True)


def draw_marked(
    canvas: Canvas, marked: str, style: Style, box: FRect, anchor: Point = LEFT, stress: str = theme.RED
) -> None:
    """In the largest type up to the style's that fits. What stands between stars takes the colour of `stress`."""
    text = marked.replace("*", "")
    stressed = [bool(place % 2) for place, part in enumerate(marked.split("*")) for _letter in part]
    smallest = canvas.sized(SMALLEST, LARGE_PRINT)
    styles = [style.but(size=size) for size in range(max(smallest, int(style.size)), smallest - 1, -2)]
    styles += [replace(style.but(size=smallest), narrowed=share) for share in (1, 0.9, 0.8, 0.7)]
    fitting = (
        each for each in styles if len(canvas.wrapped(text, each, box.width)) * each.size * _SPACING <= box.height
    )
    style, end = next(fitting, styles[-1]), 0
    for row, line in enumerate(lines := canvas.wrapped(text, style, box.width)):
        start = text.index(line, end)
        end = start + len(line)
        runs = groupby(zip(line, stressed[start:end], strict=True), key=lambda pair: pair[1])
        stretches = tuple(("".join(pair[0] for pair in pairs), stress if lit else style.colour) for lit, pairs in runs)
        y = box.centery + (row - (len(lines) - 1) / 2) * style.size * _SPACING
        canvas.draw(Line(stretches, style), (box.left + box.width * anchor[0], y), anchor)


def draw_mark(canvas: Canvas, right: bool, at: Point, size: float) -> None:
    canvas.plate(box_at(*at, size, size), _RIGHT if right else _WRONG)
    canvas.sprite("icons/check" if right else "icons/close", round(size * (0.56 if right else 0.44)), at)


def draw_marks(canvas: Canvas, marks: Sequence[bool], length: int, at: Point, asking: bool = False) -> None:
    """While it is `asking`, the next one is lit."""
    for place in range(length):
        spot = (at[0] + (place - (length - 1) / 2) * 52, at[1])
        if place < len(marks):
            draw_mark(canvas, marks[place], spot, 44)
            continue
        lit = asking and place == len(marks)
        canvas.plate(box_at(*spot, 44, 44), _IN_HAND if lit else theme.BAR_WELL)
        canvas.text(str(place + 1), Style(24, theme.INK if lit else theme.BRASS, True), spot, CENTRE)
