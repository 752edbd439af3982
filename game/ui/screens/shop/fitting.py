"""The try-on: the player at a table, with whatever has been picked."""

import math

from pygame import FRect

from game.career import victories
from game.career.cosmetics import Cosmetic
from game.protocol.decor import Decor
from game.protocol.props import prop_of
from game.protocol.values import PLACES, Face
from game.ui.engine.canvas import Canvas
from game.ui.engine.motion import Span, Timeline
from game.ui.engine.pictures import Sprite
from game.ui.screens.shop.samples import tried_on
from game.ui.widgets.cards import CardFace
from game.ui.widgets.flourishes import LANDS, THROW_SECONDS, draw_throw, draw_victory
from game.ui.widgets.panels import portrait
from game.ui.widgets.samples import TableSample

_SECONDS = {"prop": THROW_SECONDS, "victory": victories.SECONDS}
_HOP, _HEAD = 1.0, (0.5, 173 / 380)


class Fitting:
    """With reduced motion, a prop or a victory effect stays at its middle."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline, self._show = timeline, Span(timeline)

    def play(self, ware: Cosmetic) -> None:
        self._show = self._timeline.span(_SECONDS.get(ware.kind, _HOP))

    def draw(self, canvas: Canvas, box: FRect, ware: Cosmetic, me: Face, decor: Decor) -> None:
        place = ware.key if ware.kind == "place" else decor.place or PLACES[0]
        canvas.draw(TableSample(place, box.width, box.height / box.width, 570), box.center)
        t = victories.STILL if canvas.settings.reduced_motion else self._show.progress
        with canvas.clipped(box.inflate(-6, -6)):
            if ware.kind == "prop":
                _draw_target(canvas, box, ware.key, me, t)
            elif ware.kind in ("back", "place"):
                _draw_cards(canvas, box, me, ware.key if ware.kind == "back" else decor.back)
            else:
                _draw_figure(canvas, box, ware, tried_on(me, ware), t)


def _draw_figure(canvas: Canvas, box: FRect, ware: Cosmetic, me: Face, t: float) -> None:
    hop = 16 * abs(math.sin(2 * math.pi * canvas.flourish(t)))
    figure = Sprite(f"mascots/{me.guise}-{'happy' if t < 1 else 'idle'}", 300 if ware.kind == "victory" else 350)
    canvas.draw(figure, (box.centerx, box.bottom - 8 - hop), (0.5, 1))
    if ware.kind == "victory":
        draw_victory(canvas, ware.key, box.inflate(box.width * 0.1, box.height * 0.2), t)
    else:
        size = 124 if ware.kind == "frame" else 84
        portrait(canvas, me.guise, (box.left + size * 0.64, box.bottom - size * 0.64), size)


def _draw_target(canvas: Canvas, box: FRect, key: str, me: Face, t: float) -> None:
    other, head = "fox" if me.mascot == "panda" else "panda", (box.right - 150, box.top + 160)
    mood = "idle" if not LANDS < t < 1 else "happy" if prop_of(key).manner == "gift" else "sad"
    canvas.draw(Sprite(f"mascots/{other}-{mood}", 290), head, _HEAD)
    canvas.draw(Sprite(f"mascots/{me.guise}-happy", 190), hand := (box.left + 98, box.bottom - 112), _HEAD)
    draw_throw(canvas, key, hand, head, t)


def _draw_cards(canvas: Canvas, box: FRect, me: Face, back: str) -> None:
    canvas.draw(Sprite(f"mascots/{me.guise}-idle", 170), (box.left + 88, box.bottom - 8), (0.5, 1))
    for lean in (-1, 0, 1):
        at = (box.right - 140 + 52 * lean, box.bottom - 104 + 10 * abs(lean))
        canvas.draw(CardFace(None, 108, back=back), at, angle=-14 * lean)
