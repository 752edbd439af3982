"""The points that the seat could expect through the deal, with its mistakes. Dragging along it moves the replay."""

from functools import partial

from pygame import FRect

from game.client.replay.replay import Replay
from game.client.replay.replay_frames import ReplayFrames
from game.coach.review import Decision
from game.rules.errors import Plural
from game.text.review_words import figure, points_text
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, Hit, Point, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.motion import clamp
from game.ui.engine.shapes import Drawing, Finish, gradient
from game.ui.widgets.buttons import pressable
from game.ui.widgets.panels import progress_bar

BIG = Finish(("#F8544A", "#D8262E"), border="#FFFFFF", border_width=2.5)
SMALL = Finish(("#FFB040", "#F58A1A"), border="#FFFFFF", border_width=2.5)
_WELL = Finish(("#1C0C10",), 14, "#7A4A2E", 1.5)
_AXIS = Finish(("#52281F",))
_CURSOR, _TICK, _CHOICE = (Finish((colour,), 0) for colour in ("#FFF6E0", "#8A6040", theme.GOLD))
_NOTE = theme.LIGHT.but(size=18, colour="#E8C08A")
_PAD = 6


def draw_timeline(canvas: Canvas, box: FRect, replay: Replay, beat: int) -> None:
    """`beat` counts up while the review is awaited."""
    plot = FRect(box.left + canvas.sized(164, 124), box.top + 18, box.width - canvas.sized(190, 150), box.height - 44)
    frames = replay.frames

    def scrub(at: Point) -> None:
        replay.go(frames.first + round((frames.last - frames.first) * clamp((at[0] - plot.left) / plot.width)))

    canvas.plate(box, _WELL)
    track = FRect(plot.left - 20, box.top, plot.width + 40, box.height)
    canvas.hit(Hit("scrub", track, None, scrub, nudge=lambda way: replay.go(replay.step + way)))
    for step in range(frames.first + 1, frames.last + 1):
        choice = step in replay.choices and not replay.branched
        tick = box_at(plot.left + plot.width * _share(frames, step), box.bottom - 9, *((3, 10) if choice else (1.5, 6)))
        canvas.plate(tick, _CHOICE if choice else _TICK)
    cursor = box_at(plot.left + plot.width * _share(frames, replay.step), box.centery, 2.5, box.height + 8)
    canvas.plate(cursor, _CURSOR)
    if replay.branched:
        canvas.text(_("What if"), _NOTE.but(size=22), (box.left + 70, box.centery))
        progress_bar(canvas, box_at(*plot.center, plot.width, 14), _share(frames, replay.step), _AXIS, theme.GREEN_BAR)
    elif replay.awaits_review:
        canvas.sprite("mascots/lion-face", 72, (box.left + 70, box.centery))
        text = _(Plural("Reviewing your {count} choice", "Reviewing your {count} choices"), count=len(replay.choices))
        left = plot.centerx - canvas.width_of(text, theme.LIGHT) / 2
        canvas.text(text + "." * (beat % 4), theme.LIGHT, (left, plot.centery), LEFT)
    else:
        if not canvas.large_print:
            canvas.paragraph(_("Expected\npoints"), _NOTE, (box.left + 12, box.centery - 26), 90)
        _draw_curve(canvas, plot, replay)


def _share(frames: ReplayFrames, step: float) -> float:
    return (step - frames.first) / max(1, frames.last - frames.first)


def _draw_curve(canvas: Canvas, plot: FRect, replay: Replay) -> None:
    """It falls at a mistake from what the best play would have kept."""
    known, stake = replay.expectations(), replay.record.stake
    if not known or replay.review is None:
        return
    mistakes = dict(zip(replay.mistakes, replay.review.mistakes, strict=True))
    drops = {step - 0.7: each.best.points for step, each in mistakes.items()}
    values = sorted([*known, *drops.items()])
    values.insert(0, (replay.real.first, values[0][1]))
    high, low = max(0.5, *(value for _step, value in values)), min(0, *(value for _step, value in values))

    def point(step: float, value: float) -> Point:
        return plot.width * _share(replay.real, step), plot.height * (high - value) / (high - low)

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
    for step, each in mistakes.items():
        x, y = point(step, each.played.points)
        if step == replay.step:
            _draw_better(canvas, plot, point(step - 0.7, each.best.points), each.best.points, stake)
        _draw_mark(canvas, (plot.left + x, plot.top + y), each, replay)


def _draw_better(canvas: Canvas, plot: FRect, start: Point, points: float, stake: int) -> None:
    text, style = f"{_('Better')} {points_text(_, points, stake)}", Style(19, "#7CF0A8")
    way = 1 if start[0] + 120 + canvas.width_of(text, style) < plot.width else -1
    x, y = plot.left + start[0], plot.top + start[1]
    for dot in range(1, 10):
        canvas.plate(box_at(x + way * dot * 10, y, 5, 3), Finish((style.colour,), 1))
    width = round(canvas.width_of(text, style)) + 16
    canvas.plate(label := box_at(x + way * (96 + width / 2), y, width, canvas.sized(26, 32)), _WELL)
    canvas.text(text, style, label.center)


def _draw_mark(canvas: Canvas, at: Point, mistake: Decision, replay: Replay) -> None:
    step = replay.step_of(mistake)
    size = (30 if mistake.big else 25) + 5 * (step == replay.step)
    box = pressable(canvas, f"mistake:{mistake.number}", box_at(*at, 44, 44), partial(replay.go, step))
    canvas.plate(box_at(*box.center, size, size), BIG if mistake.big else SMALL)
    canvas.text("!" if mistake.big else "?", Style(19, "#FFFFFF" if mistake.big else theme.INK, True), box.center)
