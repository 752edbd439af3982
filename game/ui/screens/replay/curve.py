"""The points that the seat could expect through the deal, which the timeline shows among the figures."""

from pygame import FRect

from game.client.replay.replay import Replay
from game.client.replay.replay_frames import ReplayFrames
from game.text.review_words import figure
from game.ui.engine import theme
from game.ui.engine.canvas import RIGHT, Canvas, Point
from game.ui.engine.language import _
from game.ui.engine.shapes import Drawing, gradient

_NOTE = theme.LIGHT.but(size=18, colour="#E8C08A")
_PAD = 6


def share_of(frames: ReplayFrames, step: float) -> float:
    return (step - frames.first) / max(1, frames.last - frames.first)


def draw_curve(canvas: Canvas, box: FRect, plot: FRect, replay: Replay) -> dict[int, float]:
    """It falls at a mistake from what the best play would have kept. Returns its height at each choice."""
    known, stake = replay.expectations(), replay.record.stake
    if not known or replay.review is None:
        return {}
    if not canvas.large_print:
        canvas.block(_("Expected\npoints"), _NOTE, (box.left + 18, box.centery), 90)
    mistakes = dict(zip(replay.mistakes, replay.review.mistakes, strict=True))
    drops = {step - 0.7: each.best.points for step, each in mistakes.items()}
    values = sorted([*known, *drops.items()])
    values.insert(0, (replay.real.first, values[0][1]))
    high, low = max(0.5, *(value for _step, value in values)), min(0, *(value for _step, value in values))

    def point(step: float, value: float) -> Point:
        return plot.width * share_of(replay.real, step), plot.height * (high - value) / (high - low)

    zero = point(0, 0)[1]
    line = " ".join("{:.1f},{:.1f}".format(*point(*each)) for each in values)
    body = (
        f"{gradient('area', '#FFC93C/0.4', '#FFC93C/0.14')}"
        f'<path d="M0 {zero}H{plot.width}" stroke="#7A5238" stroke-width="1.5"/>'
        f'<polygon points="0,{zero} {line} {point(*values[-1])[0]},{zero}" fill="url(#area)"/>'
        f'<polyline points="{line}" fill="none" stroke="#FFD34E" stroke-width="3.5" stroke-linejoin="round"/>'
    )
    for step, each in mistakes.items():
        (x1, y1), (x2, y2) = point(step - 0.7, each.best.points), point(step, each.played.points)
        colour = "#F8544A" if each.big else "#FF9A2A"
        body += f'<path d="M{x1} {y1}L{x2} {y2}" stroke="{colour}" stroke-width="5" stroke-linecap="round"/>'
    canvas.draw(Drawing(plot.width, plot.height, body, _PAD), plot.center)
    marks = [
        (0.0, zero),
        *((value, y) for value in (high, low) if abs((y := point(0, value)[1]) - zero) > canvas.sized(17, 28)),
    ]
    for value, y in marks:
        canvas.text(figure(round(value), stake), _NOTE, (plot.left - 10, plot.top + y), RIGHT, canvas.sized(66, 100))
    return {step: plot.top + point(step, value)[1] for step, value in known}
