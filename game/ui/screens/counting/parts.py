"""What the ladder and the table of 记牌训练 both draw: coloured sentences, and a round's marks."""

from collections.abc import Sequence
from itertools import groupby

import pygame
from msgspec.structs import replace
from pygame import FRect, Surface

from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, Point, box_at
from game.ui.engine.lettering import LARGE_PRINT, SMALLEST, Style, Text
from game.ui.engine.pictures import Picture
from game.ui.engine.shapes import Finish

_SPACING = 1.25
_RIGHT = Finish(("#43C584", "#12775F"), border="#D8FFE8", shadow=True)
_WRONG = Finish(("#FF6A58", "#C81E2A"), border="#FFE0D8", shadow=True)
_IN_HAND = Finish(("#FFE878", "#FBAA28"), border="#FFF6E0", shadow=True)


class _Line(Picture, frozen=True):
    """Each stretch has its colour. They are joined as they are drawn, since measured widths would leave gaps."""

    stretches: tuple[tuple[str, str], ...]
    style: Style

    def render(self, scale: float) -> Surface:
        parts = [Text(text, self.style.but(colour=colour)).render(scale) for text, colour in self.stretches]
        line, x = Surface((sum(part.width for part in parts), parts[0].height), pygame.SRCALPHA), 0
        for part in parts:
            x += line.blit(part, (x, 0), special_flags=pygame.BLEND_RGBA_MAX).width
        return line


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
        canvas.draw(_Line(stretches, style), (box.left + box.width * anchor[0], y), anchor)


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
