"""Flourishes. Each is a function that draws one moment, `t` from 0 to 1, of its own animation."""

import math
from collections.abc import Callable

from game.rules import Kind
from game.text.statement import signed
from game.text.words import kind_name
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, Point
from game.ui.engine.language import _
from game.ui.engine.lettering import Style, Text
from game.ui.engine.motion import Span, Timeline, ease_in_out, lerp, overshoot, phase
from game.ui.engine.pictures import Picture, Sprite
from game.ui.table.hand import DEAL_FLIGHT, DEAL_GAP
from game.ui.table.layout import PILE_CARD, Layout
from game.ui.widgets.cards import card_face
from game.ui.widgets.flourishes import arc, draw_victory

Effect = Callable[[Canvas, Layout, float], None]

BOMB_SECONDS, FUSE = 1.15, 0.24
BOMB, BLAST = Sprite("effects/bomb", 120), Sprite("effects/blast", 440)
PLANE, STREAK = Sprite("effects/plane", 340), Sprite("effects/streak", 520)
PADLOCK, WOK = Sprite("effects/padlock", 110), Sprite("effects/wok", 270)
SPARK, PETAL, COIN = Sprite("effects/spark", 56), Sprite("effects/petal", 30), Sprite("icons/coin", 44)
DECK_CARD = 88
PICTURES: tuple[Picture, ...] = (BOMB, BLAST, PLANE, STREAK, PADLOCK, WOK, SPARK, PETAL, COIN)

_GOLDEN_ANGLE = 2.39996


class Effects:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._running: list[tuple[Span, Effect]] = []
        self._quake = Span(timeline)

    def add(self, effect: Effect, seconds: float, delay: float = 0, still: float | None = None) -> None:
        """With reduced motion it shows only its moment `still`, or not at all."""
        if self._timeline.reduced_motion():
            if still is None:
                return
            effect = _frozen(effect, still)
        self._running.append((self._timeline.span(seconds, delay), effect))

    def clear(self) -> None:
        self._running.clear()

    def shake(self, delay: float) -> None:
        self._quake = self._timeline.span(0.5, delay)

    @property
    def offset(self) -> Point:
        """How far the players and what lies on the table are thrown. The room stays, or all would be repainted."""
        t = 1 if self._timeline.reduced_motion() else self._quake.progress
        force = 20 * (1 - t) ** 2
        return force * math.sin(t * 41), force * math.sin(t * 55) * 0.8

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        self._running = [(span, effect) for span, effect in self._running if not span.over]
        for span, effect in self._running:
            if span.started:
                effect(canvas, layout, span.progress)


def _frozen(effect: Effect, moment: float) -> Effect:
    return lambda canvas, layout, _t: effect(canvas, layout, moment)


def _call(canvas: Canvas, word: str, style: Style, at: Point, t: float) -> None:
    """A word that springs in, stays and fades."""
    if t > 0:
        canvas.draw(Text(word, style), at, zoom=canvas.eased(phase(t, 0, 0.25), overshoot), alpha=1 - phase(t, 0.8, 1))


def burst(canvas: Canvas, at: Point, t: float, reach: float, sparks: int) -> None:
    for n in range(sparks if 0 < t < 1 else 0):
        angle, distance = n * _GOLDEN_ANGLE, reach * canvas.eased(t) * (0.55 + 0.45 * (n % 3) / 2)
        canvas.draw(SPARK, (at[0] + distance * math.cos(angle), at[1] + 0.7 * distance * math.sin(angle)), zoom=1 - t)


def dealing_seconds(cards: int) -> float:
    return cards * DEAL_GAP + DEAL_FLIGHT


def dealing(cards: int) -> Effect:
    def draw(canvas: Canvas, layout: Layout, t: float) -> None:
        now, (x, y) = t * dealing_seconds(cards), layout.centre
        for layer in range(math.ceil((cards - now / DEAL_GAP) / 4)):
            canvas.draw(card_face(canvas, None, DECK_CARD), (x - 2 * layer, y - 3 * layer))
        for n in range(cards):
            if 0 < (flown := (now - n * DEAL_GAP) / DEAL_FLIGHT) < 1:
                for spot in layout.spots[layout.seated :]:
                    at = arc(layout.centre, spot.pile, canvas.eased(flown), 30)
                    canvas.draw(card_face(canvas, None, PILE_CARD), at)

    return draw


def bomb(place: int) -> Effect:
    def draw(canvas: Canvas, layout: Layout, t: float) -> None:
        at = (layout.centre[0], layout.centre[1] - 130)
        if t < FUSE:
            canvas.draw(BOMB, arc(layout.spots[place].head, at, t / FUSE, 130), angle=-300 * t / FUSE)
            return
        t = phase(t, FUSE, 1)
        canvas.draw(BLAST, at, zoom=canvas.eased(phase(t, 0, 0.22), overshoot), alpha=1 - phase(t, 0.55, 0.85))
        burst(canvas, at, t, 480, 12)
        _call(canvas, kind_name(_, Kind.BOMB), theme.RED_CALL.but(size=84), at, t)

    return draw


def plane(kind: Kind) -> Effect:
    def draw(canvas: Canvas, layout: Layout, t: float) -> None:
        along = lerp(t, 0.5 + 4 * (t - 0.5) ** 3, 0.6)
        x, y = lerp(-200, layout.width + 200, along), layout.centre[1] - 200 - 70 * math.sin(math.pi * t)
        for n in range(1, 6):
            canvas.draw(SPARK, (x - 150 - 56 * n, y + 20 + 16 * math.sin(n * 2 + t * 14)), zoom=1 - n / 7)
        canvas.draw(PLANE, (x, y))
        _call(canvas, kind_name(_, kind), theme.GOLD_CALL, (layout.centre[0], layout.centre[1] - 130), t)

    return draw


def streak(place: int, kind: Kind) -> Effect:
    def draw(canvas: Canvas, layout: Layout, t: float) -> None:
        box = layout.spots[place].plays
        x = lerp(box.left + 150, box.right - 150, layout.spots[place].align)
        swept = canvas.eased(phase(t, 0, 0.7), ease_in_out)
        canvas.draw(STREAK, (x - 330 + 400 * swept, box.centery), alpha=min(1, 2 * math.sin(math.pi * swept)))
        _call(canvas, kind_name(_, kind), theme.GOLD_CALL.but(size=54), (x, box.top - 34), t)

    return draw


def announce(place: int, word: str) -> Effect:
    def draw(canvas: Canvas, layout: Layout, t: float) -> None:
        x, y = layout.spots[place].call
        _call(canvas, word, theme.GOLD_CALL.but(size=46), (x, y - 110 * (layout.seated and not place)), t)

    return draw


def _lands_on(place: int, picture: Sprite, word: str, height: float) -> Effect:
    def draw(canvas: Canvas, layout: Layout, t: float) -> None:
        spot, fallen = layout.spots[place], phase(t, 0, 0.16)
        x, y = spot.head[0], spot.head[1] + height * spot.size
        rock = 16 * math.sin(26 * t) * (1 - phase(t, 0.16, 0.6)) if fallen == 1 else 0
        canvas.draw(picture, (x, y - 320 * (1 - fallen**2)), angle=rock, alpha=1 - phase(t, 0.9, 1))
        burst(canvas, (x, y), phase(t, 0.16, 0.55), 170, 8)
        inwards = min(max(x, 230), layout.width - 230)
        _call(canvas, word, theme.RED_CALL.but(size=56), (inwards, spot.head[1] + 140 * spot.size), phase(t, 0.16, 1))

    return draw


def shutout(place: int) -> Effect:
    return _lands_on(place, PADLOCK, _("Shut out"), 30)


def liability(place: int) -> Effect:
    return _lands_on(place, WOK, _("Pays for all"), -100)


def coins(payer: int, payee: int) -> Effect:
    def draw(canvas: Canvas, layout: Layout, t: float) -> None:
        start, end = layout.spots[payer].plate.center, layout.spots[payee].plate.center
        for n in range(9):
            if 0 < (flown := phase(t, n * 0.045, n * 0.045 + 0.62)) < 1:
                canvas.draw(COIN, arc(start, end, canvas.eased(flown, ease_in_out), 70 + 34 * (n % 4)))

    return draw


def gain(place: int, amount: int) -> Effect:
    def draw(canvas: Canvas, layout: Layout, t: float) -> None:
        plate, style = layout.spots[place].plate, theme.GOLD_CALL if amount > 0 else theme.BLUE_CALL
        _call(canvas, signed(amount), style.but(size=52), (plate.centerx, plate.top - 20 - 44 * canvas.eased(t)), t)

    return draw


def victory(key: str) -> Effect:
    return lambda canvas, _layout, t: draw_victory(canvas, key, canvas.box, t)


def petals(canvas: Canvas, layout: Layout, t: float) -> None:
    for n in range(26):
        if 0 < (fallen := phase(t, n % 7 * 0.05, n % 7 * 0.05 + 0.7)) < 1:
            x = (n * _GOLDEN_ANGLE / math.tau % 1) * layout.width + 46 * math.sin(7 * fallen + n)
            canvas.draw(PETAL, (x, lerp(-30, layout.height + 30, fallen)), angle=260 * fallen + 40 * n)
