"""Charts of running totals: one person's, and several people's together."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.text.statement import signed
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, Point
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Drawing, Finish

_COLOURS = ("#2E9E48", "#F07F1A", "#E8559A", "#8A52DC", "#1E98D8", "#4452C4")
_OTHERS = "#C9B696"
_PAD, _LEGEND, _LEGEND_ROW = 8, 170, 28
_LABELS_APART = 30
_ZERO = Finish((theme.FADED_INK,), 0)


class Curve(NamedTuple):
    """`totals` starts before the first step, and `took_part` has an entry for each step."""

    name: str
    mascot: str
    totals: Sequence[float]
    took_part: Sequence[bool]


def listed(points: Iterable[Point]) -> str:
    """As SVG has them."""
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _markup(points: Sequence[Point], dots: Sequence[bool], colour: str, width: float) -> str:
    line, paint = listed(points), f'stroke="{colour}" stroke-width="{width}"'
    marks = (
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="#FFF" {paint}/>'
        for (x, y), dot in zip(points[1:], dots, strict=False)
        if dot
    )
    return f'<polyline points="{line}" fill="none" stroke-linejoin="round" {paint}/>' + "".join(marks)


def _round_step(span: float) -> int:
    power = 10 ** max(0, math.floor(math.log10(max(span, 4) / 4)))
    return int(next(step * power for step in (1, 2, 3, 5, 10) if step * power * 4 >= span))


def draw_curves(canvas: Canvas, box: FRect, curves: Sequence[Curve], unit: str, first: int = 1) -> None:
    """The first six are coloured and named. The steps are numbered from `first`."""
    values = [0, *(total for curve in curves for total in curve.totals)]
    step, steps = _round_step(max(values) - min(values)), max([1, *(len(curve.totals) - 1 for curve in curves)])
    low, high = math.floor(min(values) / step) * step, max(step, math.ceil(max(values) / step) * step)
    widths = (canvas.width_of(signed(end), theme.NOTE.but(size=18)) + 14 for end in (low, high))
    labels = max(canvas.sized(74, 110), *widths)
    plot = FRect(box.left + labels, box.top + 10, box.width - labels - _LEGEND, box.height - canvas.sized(44, 56))

    def point(number: int, total: float) -> Point:
        return plot.width * number / steps, plot.height * (high - total) / (high - low)

    for value in range(low, high + 1, step):
        y = plot.top + point(0, value)[1]
        canvas.plate(FRect(plot.left, y, plot.width, 1.5 if value else 3), theme.HAIRLINE)
        canvas.text(signed(value), theme.NOTE.but(size=18), (plot.left - 10, y), RIGHT, labels - 10)
    canvas.text(unit, theme.NOTE.but(size=18), (plot.left - 10, box.bottom - 12), RIGHT, labels - 10)
    for number in range(steps, 0, -math.ceil(steps / 12)):
        at = (plot.left + point(number, 0)[0], box.bottom - 12)
        canvas.text(str(first + number - 1), theme.NOTE.but(size=18), at)
    lines = [[point(number, total) for number, total in enumerate(curve.totals)] for curve in curves]
    body = [_markup(line, (), _OTHERS, 1.5) for line in lines[len(_COLOURS) :]]
    for place in reversed(range(min(len(curves), len(_COLOURS)))):
        dots = curves[place].took_part if steps <= 40 else ()
        body.append(_markup(lines[place], dots, _COLOURS[place], 2.5 if place else 4))
    canvas.draw(Drawing(plot.width, plot.height, "".join(body), _PAD), plot.center)
    named = sorted(range(min(len(curves), len(_COLOURS))), key=lambda place: lines[place][-1][1])
    y, lowest = -_LEGEND_ROW * 1.0, box.bottom - _LEGEND_ROW / 2 - plot.top
    for row, place in enumerate(named):
        y = min(max(lines[place][-1][1], y + _LEGEND_ROW), lowest - (len(named) - 1 - row) * _LEGEND_ROW)
        canvas.sprite(f"mascots/{curves[place].mascot}-face", 30, (plot.right + 30, plot.top + y))
        canvas.text(curves[place].name, Style(19, _COLOURS[place]), (plot.right + 50, plot.top + y), LEFT, _LEGEND - 56)


def line_chart(canvas: Canvas, box: FRect, series: Sequence[tuple[str, int]]) -> None:
    """At least two labelled values. Zero is always in sight."""
    values = [value for _label, value in series]
    low = min(0, *values)
    high = max(0, *values, low + 2)
    plot = FRect(box.left + 104, box.top + 12, box.width - 120, box.height - 56)

    def down(value: float) -> float:
        return plot.height * (high - value) / (high - low)

    for value in (0, *(end for end in (low, high) if abs(down(end) - down(0)) > _LABELS_APART)):
        y, style = plot.top + down(value), theme.NOTE if value else theme.BODY
        canvas.plate(FRect(plot.left, y - 1, plot.width, 1.5 if value else 3), theme.HAIRLINE if value else _ZERO)
        canvas.text(signed(value), style, (plot.left - 12, y), RIGHT, 92)
    points = tuple((plot.width * n / (len(values) - 1), down(value)) for n, value in enumerate(values))
    line, foot, (x, y) = listed(points), down(0), points[-1]
    body = (
        f'<polygon points="0,{foot} {line} {x},{foot}" fill="#FFB03C" opacity="0.25"/>'
        f'<polyline points="{line}" fill="none" stroke="#E0641E" stroke-width="3.5" stroke-linejoin="round"/>'
        f'<circle cx="{x}" cy="{y}" r="6" fill="#FFFFFF" stroke="#E0641E" stroke-width="3"/>'
    )
    canvas.draw(Drawing(plot.width, plot.height, body, _PAD), plot.center)
    canvas.text(series[0][0], theme.NOTE, (plot.left, box.bottom - 14), LEFT)
    canvas.text(series[-1][0], theme.NOTE, (plot.right, box.bottom - 14), RIGHT)
