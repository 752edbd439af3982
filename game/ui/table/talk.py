"""Speech bubbles and thrown props."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.protocol.actions import Prop, Say, Throw
from game.protocol.notices import Chat
from game.protocol.values import Face
from game.text.lan_words import said
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import _, read
from game.ui.engine.motion import overshoot, phase
from game.ui.engine.pictures import Sprite
from game.ui.shell import Shell
from game.ui.table.director import Director
from game.ui.table.effects import Effect, Effects, arc
from game.ui.table.layout import Layout, Spot
from game.ui.widgets.panels import portrait

PROPS: dict[Prop, str] = {"egg": "egg", "tomato": "tomato", "flower": "flower", "tea": "tea-cup", "slipper": "slipper"}
LANDINGS: dict[Prop, str] = {"egg": "splat", "tomato": "splat", "flower": "chime", "tea": "pour", "slipper": "slap"}
TAILS = {1: Sprite("icons/bubble-tail", 34), -1: Sprite("icons/bubble-tail-right", 34)}
_GIFTS = ("flower", "tea")
_THROW_SECONDS, _LANDS = 2.0, 0.27
_STYLE, _WIDEST = theme.BODY.but(size=27), 330


class Talk:
    """It keeps its own time, so that a new deal does not sweep a remark away."""

    def __init__(self, shell: Shell, director: Director) -> None:
        self.bubbles: dict[int, Say] = {}
        self._shell, self._director = shell, director
        self._timeline = shell.new_timeline()
        self._effects = Effects(self._timeline)

    def update(self, seconds: float) -> bool:
        return self._timeline.advance(seconds)

    def hear(self, chat: Chat) -> None:
        """A prop from somebody who has no seat here comes from the viewer's side of the table."""
        director, what, seat = self._director, chat.what, self._director.latest.seat_of(chat.member)
        place = None if seat is None else director.place(seat)
        if isinstance(what, Throw) and (hit := director.latest.seat_of(what.at)) is not None:
            self._effects.add(_thrown(what.prop, place, director.place(hit)), _THROW_SECONDS, still=0.5)
            self._timeline.after(_THROW_SECONDS * _LANDS, partial(self._land, what.prop, director.place(hit)))
            self._shell.sound("throw")
        elif isinstance(what, Say) and seat is not None and place is not None:
            self.bubbles.pop(place, None)
            self.bubbles[place] = what = Say(read(chat.line)) if chat.line else what
            self._timeline.after(3 + 0.06 * len(said(_, what)), partial(self._burst, place, what))
            self._shell.sound("chat")
            if what.phrase:
                self._shell.audio.say(director.latest.players[seat].mascot, f"say-{what.phrase}")

    def draw(self, canvas: Canvas, layout: Layout, bubbles: bool = True) -> None:
        self._effects.draw(canvas, layout)
        if not bubbles:
            return
        shown: list[FRect] = []
        for place, say in reversed(self.bubbles.items()):  # Where two would overlap, the newer has the word.
            box, side = _bubble_box(canvas, layout.spots[place], said(_, say))
            for spot in layout.spots:  # With four seats, a bubble can reach the name of the seat across the table.
                if spot is not layout.spots[place] and spot.align == 0.5 and box.colliderect(spot.plate):
                    box.bottom = spot.plate.top - 12
            if box.collidelist(shown) < 0:
                shown.append(box)
                _draw_bubble(canvas, box, side, said(_, say))

    def draw_latest(self, canvas: Canvas, box: FRect, players: Sequence[Face]) -> None:
        """While the scores hide the bubbles. `players` starts with the player's own seat."""
        for place, say in list(self.bubbles.items())[-1:]:
            canvas.plate(box, theme.PAPER)
            portrait(canvas, players[place].guise, (box.left + 36, box.centery), 52)
            canvas.text(said(_, say), _STYLE, (box.left + 72, box.centery), LEFT, box.width - 84)

    def _burst(self, place: int, say: Say) -> None:
        if self.bubbles.get(place) is say:
            del self.bubbles[place]

    def _land(self, prop: Prop, place: int) -> None:
        self._shell.sound(LANDINGS[prop])
        if self._director.state.outcome is None:
            self._director.figures[place].feel("happy" if prop in _GIFTS else "sad", 1.4)


def _bubble_box(canvas: Canvas, spot: Spot, text: str) -> tuple[FRect, int]:
    """And the side of the speaker that it is on: 1 for the right, or -1."""
    width = max(canvas.width_of(line, _STYLE) for line in canvas.wrapped(text, _STYLE, _WIDEST)) + 48
    height, side = canvas.paragraph_height(text, _STYLE, _WIDEST) + 28, -1 if spot.head[0] > canvas.width * 0.7 else 1
    edge, y = spot.head[0] + side * (24 + 112 * spot.size), spot.head[1] - (40 if spot.align == 0.5 else 0)
    return box_at(edge + side * width / 2, y, round(width), max(66, height)), side


def _draw_bubble(canvas: Canvas, box: FRect, side: int, text: str) -> None:
    canvas.plate(box, theme.BUBBLE)
    tail = (box.centerx - side * (box.width / 2 + 9), box.centery + 5)
    canvas.draw(TAILS[side], tail)
    canvas.block(text, _STYLE, (box.left + 24, box.centery), _WIDEST)


def _thrown(prop: Prop, thrower: int | None, target: int) -> Effect:
    name = f"effects/{PROPS[prop]}"

    def draw(canvas: Canvas, layout: Layout, t: float) -> None:
        x, y = layout.spots[target].head
        end = (x, y + 80) if prop in _GIFTS else (x, y - 10)
        if t < _LANDS:
            spin = 0 if prop in _GIFTS else -720 * t / _LANDS
            start = (layout.width / 2, layout.height) if thrower is None else layout.spots[thrower].head
            canvas.draw(Sprite(name, 76), arc(start, end, t / _LANDS, 120), angle=spin)
            return
        t, fading = phase(t, _LANDS, 1), 1 - phase(t, 0.85, 1)
        if prop == "slipper":
            swing = math.sin(math.pi * 8.5 * t) * (t < 0.47)
            at = (x + 50 * swing, y + 500 * phase(t, 0.5, 1) ** 2)
            canvas.draw(Sprite(name, 120), at, angle=45 * swing, alpha=fading)
        elif prop in _GIFTS:
            zoom = 0.7 + 0.3 * canvas.eased(phase(t, 0, 0.2), overshoot)
            canvas.draw(Sprite(name, 110), end, zoom=zoom, alpha=fading)
            for n in range(4):
                if 0 < (risen := phase(t, 0.1 * n, 0.1 * n + 0.6)) < 1:
                    at = (x + (n - 1.5) * 62, y + 40 - 150 * canvas.eased(risen))
                    canvas.draw(Sprite("effects/heart", 40), at, alpha=1 - risen**3)
        else:
            zoom = canvas.eased(phase(t, 0, 0.12), overshoot)
            canvas.draw(Sprite(f"{name}-splat", 180), (x, end[1] + 26 * t), zoom=zoom, alpha=fading)

    return draw
