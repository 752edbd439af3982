"""Speech bubbles and thrown props."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.protocol.actions import Say, Throw
from game.protocol.notices import Chat
from game.protocol.props import Prop, prop_of
from game.protocol.values import Face
from game.text.lan_words import said
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import _, read
from game.ui.engine.pictures import Sprite
from game.ui.shell import Shell
from game.ui.table.director import Director
from game.ui.table.effects import Effect, Effects
from game.ui.table.layout import Layout, Spot
from game.ui.widgets.flourishes import LANDS, THROW_SECONDS, draw_throw
from game.ui.widgets.panels import portrait

TAILS = {1: Sprite("icons/bubble-tail", 34), -1: Sprite("icons/bubble-tail-right", 34)}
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
            self._effects.add(_thrown(what.prop, place, director.place(hit)), THROW_SECONDS, still=0.5)
            self._timeline.after(THROW_SECONDS * LANDS, partial(self._land, prop_of(what.prop), director.place(hit)))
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
        self._shell.sound(prop.sound)
        if self._director.state.outcome is None:
            self._director.figures[place].feel("happy" if prop.manner == "gift" else "sad", 1.4)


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


def _thrown(prop: str, thrower: int | None, target: int) -> Effect:
    def draw(canvas: Canvas, layout: Layout, t: float) -> None:
        start = (layout.width / 2, layout.height) if thrower is None else layout.spots[thrower].head
        draw_throw(canvas, prop, start, layout.spots[target].head, t)

    return draw
