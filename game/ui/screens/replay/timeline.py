"""The deal as a line, with the seat's choices, its mistakes and each 妙手. Dragging along it moves the replay."""

from functools import partial

from pygame import FRect

from game.client.replay.replay import Replay
from game.coach.review import Decision
from game.rules.errors import Plural
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, Hit, Point, box_at
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.motion import clamp
from game.ui.engine.shapes import Drawing, Finish
from game.ui.screens.replay.curve import draw_curve, share_of
from game.ui.widgets.buttons import pressable
from game.ui.widgets.stamp import draw_stamp

BIG = Finish(("#F8544A", "#D8262E"), border="#FFFFFF", border_width=3)
SMALL = Finish(("#FFB040", "#F58A1A"), border="#FFFFFF", border_width=3)
_WELL = Finish(("#22100F",), 36, "#7A4A2E", 1.5)
_AHEAD, _BEHIND, _WHAT_IF = (Finish((colour,)) for colour in ("#5A3222", "#E8A04A", "#43C584"))
_DOT, _DOT_AHEAD = (Finish((colour,), border="#22100F") for colour in ("#FFEBB0", "#9A6A44"))
_CURSOR = Finish(("#FFF6E0",), 0)
_POINTER = Drawing(24, 16, '<path d="M0 0H24L12 16Z" fill="#FFF6E0"/>')
_BIG_LABEL, _SMALL_LABEL = Finish(("#F0584A", "#C4222A"), gloss=0.3), Finish(("#E88A20", "#B85A0A"), gloss=0.3)
_NOTE = theme.LIGHT.but(size=22, colour="#E8C08A")


def draw_timeline(canvas: Canvas, box: FRect, replay: Replay, beat: int, figures: bool) -> None:
    """`beat` counts up while the review is awaited. With the `figures`, the line is the curve of expected points."""
    frames, curved = replay.frames, figures and replay.review is not None and not replay.branched
    margin = 150 if replay.branched else canvas.sized(164, 124) if curved else 44
    plot = FRect(box.left + margin, box.top + 16, box.width - margin - 44, box.height - 32)

    def scrub(at: Point) -> None:
        replay.go(frames.first + round((frames.last - frames.first) * clamp((at[0] - plot.left) / plot.width)))

    def x_of(step: int) -> float:
        return plot.left + plot.width * share_of(frames, step)

    canvas.plate(box, _WELL)
    canvas.hit(Hit("scrub", plot.inflate(40, 32), None, scrub, nudge=lambda way: replay.go(replay.step + way)))
    here, heights = x_of(replay.step), {}
    if curved:
        canvas.plate(box_at(here, box.centery, 2.5, box.height), _CURSOR)
        heights = draw_curve(canvas, box, plot, replay)
    elif replay.awaits_review:
        _draw_waiting(canvas, box, len(replay.choices), beat)
    else:
        canvas.plate(box_at(*plot.center, plot.width, 7), _AHEAD)
        with canvas.clipped(FRect(box.topleft, (here - box.left, box.height))):
            canvas.plate(box_at(*plot.center, plot.width, 7), _WHAT_IF if replay.branched else _BEHIND)
        for step in (frames.first, *(() if replay.branched else replay.choices), frames.last):
            canvas.plate(box_at(x_of(step), plot.centery, 17, 17), _DOT if step <= replay.step else _DOT_AHEAD)
        canvas.plate(box_at(here, plot.centery, 25, 25), theme.KNOB)
    if replay.branched:
        canvas.text(_("What if"), _NOTE, (box.left + 74, box.centery), room=120)
    elif replay.review:
        marked = replay.lessons
        if not curved:
            _draw_label(canvas, box, here, [x_of(step) for step in marked if step != replay.step], replay)
        for step in sorted(marked, key=lambda step: (step == replay.step, marked[step].mistake)):
            _draw_mark(canvas, (x_of(step), heights.get(step, plot.centery)), marked[step], replay, curved)
    canvas.draw(_POINTER, (here, box.top - 6))


def _draw_waiting(canvas: Canvas, box: FRect, choices: int, beat: int) -> None:
    text = _(Plural("Reviewing your {count} choice", "Reviewing your {count} choices"), count=choices)
    left = box.centerx - canvas.width_of(text, theme.LIGHT) / 2
    canvas.sprite("mascots/lion-face", 64, (left - 44, box.centery))
    canvas.text(text + "." * (beat % 4), theme.LIGHT, (left, box.centery), LEFT)


def _draw_mark(canvas: Canvas, at: Point, decision: Decision, replay: Replay, small: bool) -> None:
    step = replay.step_of(decision)
    shown, name = step == replay.step, "mistake" if decision.mistake else "brilliant"
    box = pressable(canvas, f"{name}:{decision.number}", box_at(*at, 44, 56), partial(replay.go, step))
    if not decision.mistake:
        draw_stamp(canvas, box.center, 52 if small else 96 if shown else 84)
        return
    size = (30 + 5 * shown if small else 40 + 16 * shown) - 4 * (not decision.big)
    canvas.plate(box_at(*box.center, size, size), BIG if decision.big else SMALL)
    style = Style(round(size * 0.62), "#FFFFFF" if decision.big else theme.INK, True)
    canvas.text("!" if decision.big else "?", style, box.center)


def _draw_label(canvas: Canvas, box: FRect, x: float, others: list[float], replay: Replay) -> None:
    """The kind of the mistake that is shown, on the side where it covers fewer of the `others`."""
    if (mistake := replay.mistake) is None or mistake.label is None:
        return
    label = read(mistake.label)
    width = round(canvas.width_of(label, theme.LIGHT)) + 36
    sides = [box_at(x + way * (38 + width / 2), box.centery, width, canvas.sized(38, 44)) for way in (1, -1)]

    def covered(side: FRect) -> int:
        return sum(side.left - 30 < other < side.right + 30 for other in others)

    place = min(sides, key=lambda side: (not box.contains(side), covered(side)))
    if covered(place):
        place = box_at(x, box.top - 2, *place.size).move(place.centerx - x, 0)
    canvas.plate(place := place.move(place.clamp(box).x - place.x, 0), _BIG_LABEL if mistake.big else _SMALL_LABEL)
    canvas.text(label, theme.LIGHT.but(colour="#FFFFFF"), place.center)
