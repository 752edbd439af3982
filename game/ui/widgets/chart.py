"""A line chart of points."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.text.statement import signed
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, Point
from game.ui.engine.pictures import Picture
from game.ui.engine.shapes import Finish, rasterise

_PAD, _LABELS_APART = 8, 30
_ZERO = Finish((theme.FADED_INK,), 0)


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
    canvas.draw(_Curve(plot.width, plot.height, points, down(0)), plot.center)
    canvas.text(series[0][0], theme.NOTE, (plot.left, box.bottom - 14), LEFT)
    canvas.text(series[-1][0], theme.NOTE, (plot.right, box.bottom - 14), RIGHT)
