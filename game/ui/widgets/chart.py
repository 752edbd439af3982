"""A line chart of points."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.text.statement import signed
from game.ui import theme
from game.ui.canvas import LEFT, RIGHT, Canvas, Point
from game.ui.pictures import Picture
from game.ui.shapes import rasterise

_PAD = 8


class _Curve(Picture, frozen=True):
    width: float
    height: float
    points: tuple[Point, ...]
    baseline: float

    def render(self, scale: float) -> Surface:
        line = " ".join(f"{x + _PAD:.1f},{y + _PAD:.1f}" for x, y in self.points)
        foot, (x, y) = self.baseline + _PAD, self.points[-1]
        body = (
            f'<polygon points="{_PAD},{foot} {line} {x + _PAD},{foot}" fill="#FFB03C" opacity="0.25"/>'
            f'<polyline points="{line}" fill="none" stroke="#E0641E" stroke-width="3.5" stroke-linejoin="round"/>'
            f'<circle cx="{x + _PAD}" cy="{y + _PAD}" r="6" fill="#FFFFFF" stroke="#E0641E" stroke-width="3"/>'
        )
        return rasterise(body, round((self.width + 2 * _PAD) * scale), round((self.height + 2 * _PAD) * scale), scale)


def line_chart(canvas: Canvas, box: FRect, series: Sequence[tuple[str, int]]) -> None:
    """At least two labelled values."""
    values = [value for _label, value in series]
    low, high = min(values), max(max(values), min(values) + 2)
    plot = FRect(box.left + 84, box.top + 12, box.width - 100, box.height - 52)

    def down(value: float) -> float:
        return plot.height * (high - value) / (high - low)

    for value in (low, (low + high) // 2, high):
        canvas.plate(FRect(plot.left, plot.top + down(value), plot.width, 1.5), theme.HAIRLINE)
        canvas.text(signed(value), theme.NOTE, (plot.left - 12, plot.top + down(value)), RIGHT, 76)
    points = tuple((plot.width * n / (len(values) - 1), down(value)) for n, value in enumerate(values))
    canvas.draw(_Curve(plot.width, plot.height, points, down(min(high, max(low, 0)))), plot.center)
    canvas.text(series[0][0], theme.NOTE, (plot.left, box.bottom - 14), LEFT)
    canvas.text(series[-1][0], theme.NOTE, (plot.right, box.bottom - 14), RIGHT)
