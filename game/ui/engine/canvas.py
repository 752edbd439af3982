"""Noting what to draw, in layout units, and what can be clicked where it is drawn.

The window is at least 1600 by 900 units; one of a different shape has more units across or down.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar, TypeVarTuple

import msgspec
import pygame
from msgspec.structs import replace
from pygame import FRect, Rect, Surface

from game.protocol.values import BACKS, PLACES
from game.store.settings import Settings
from game.ui.engine.lettering import LARGE_PRINT, SMALLEST, Style, Text, fitted, width_of, wrapped
from game.ui.engine.marks import OPAQUE, Mark, Stamp, Wash, paint
from game.ui.engine.motion import ease_out
from game.ui.engine.pictures import RGB, Picture, Pictures, Sprite
from game.ui.engine.shapes import Finish, Plate
from game.ui.routes import Click

STAGE = (1600, 900)
LINE_SPACING, _CLOSEST_LINES = 1.42, 1.2

T = TypeVar("T")
Point = tuple[float, float]
CENTRE, LEFT, RIGHT, TOP_LEFT = (0.5, 0.5), (0.0, 0.5), (1.0, 0.5), (0.0, 0.0)


def box_at(x: float, y: float, width: float, height: float) -> FRect:
    """A box by its centre."""
    return FRect(x - width / 2, y - height / 2, width, height)


def columns(box: FRect, items: Collection[T], gap: float = 0) -> Iterator[tuple[FRect, T]]:
    """The box, shared out evenly from left to right."""
    return grid(box, items, len(items) or 1, box.height, (gap, 0))


def grid(box: FRect, items: Iterable[T], across: int, height: float, gap: Point) -> Iterator[tuple[FRect, T]]:
    """Cells of that height, in rows that hang from the top of the box."""
    step = (box.width + gap[0]) / across
    for place, item in enumerate(items):
        row, column = divmod(place, across)
        yield FRect(box.left + column * step, box.top + row * (height + gap[1]), step - gap[0], height), item


class Hit(msgspec.Struct, frozen=True):
    """A place that takes the mouse. `drag` hears the press and every move after it, and `drop` the release.

    For the keyboard, `press` stands in for a drag, `nudge` hears left and right, and `ring` is what the focus circles.
    One that `repeats`, such as a stepper, also hears the second click of a double click.
    """

    name: str
    box: FRect
    click: Click | None = None
    drag: Callable[[Point], object] | None = None
    drop: Callable[[], object] | None = None
    wheel: Callable[[float], object] | None = None
    press: Callable[[], object] | None = None
    nudge: Callable[[int], object] | None = None
    ring: FRect | None = None
    repeats: bool = False


Stills = dict[tuple[object, ...], tuple[tuple[object, ...], list[Mark], list[Hit]]]
Details = TypeVarTuple("Details")


class Canvas:
    """One frame, for a window of `size` pixels. Nothing is painted here: what is drawn is added to `marks`.

    Text is measured and motion is eased through it, since both go by the player's `settings`.
    """

    def __init__(self, size: tuple[int, int], pictures: Pictures, settings: Settings, scale: float = 0) -> None:
        self.size, self.pictures, self.settings, self.large_print = size, pictures, settings, settings.large_print
        self.hovered = self.pressed = ""
        self.place, self.back = PLACES[0], BACKS[0]
        """Where the table stands, and the back of its cards. A table's scene sets them before it draws anything."""
        self.scale = scale or min(size[0] / STAGE[0], size[1] / STAGE[1])
        self.width, self.height = size[0] / self.scale, size[1] / self.scale
        self.marks: list[Mark] = []
        self.hits: list[Hit] = []
        self.needed_up_to = 0.0
        """How far from the window's left the top edge holds something that a notice must not cover."""
        self.caption: FRect | None = None
        """Words along the top edge. A notice there hides all of them, and not half a word."""
        self.news_above: float | None = None
        """Where the foot of every notice goes, on a screen whose standings must stay in sight."""
        self.kept_clear: list[FRect] = []
        self.purse: Point | None = None
        """Where in the window coins fly to."""
        self.stills: Stills = {}
        self.earlier_stills: Stills = {}
        """The last frame's, unless there has been input or a change of settings or rasters since."""
        self.origin = (0.0, 0.0)
        self._clip, self._visible = Rect((0, 0), size), self.box

    @property
    def box(self) -> FRect:
        return FRect(0, 0, self.width, self.height)

    @contextmanager
    def shifted(self, x: float, y: float) -> Iterator[None]:
        before = self.origin
        self.origin = (before[0] + x, before[1] + y)
        yield
        self.origin = before

    @contextmanager
    def on_stage(self) -> Iterator[None]:
        """Draw on a 1600 by 900 stage in the middle of the window."""
        with self.shifted((self.width - STAGE[0]) / 2, (self.height - STAGE[1]) / 2):
            yield

    @contextmanager
    def clipped(self, box: FRect) -> Iterator[None]:
        before = self._clip, self._visible
        self._clip = self._clip.clip(self.pixels(box))
        self._visible = FRect([side / self.scale for side in self._clip])
        yield
        self._clip, self._visible = before

    def still(self, draw: Callable[["Canvas", *Details], object], *details: *Details) -> None:
        """For a busy part that stands still while others move: its marks and hits are reused for equal `details`.

        So `draw` must go by nothing else that time or the room can change, and do nothing but draw and take hits.
        """
        key: tuple[object, ...] = (draw, self.size, self.hovered, self.pressed, self.origin, *self._clip)
        while key in self.stills:  # One function may draw several parts.
            key = (key,)
        still = self.earlier_stills.get(key)
        if still and still[0] == details:
            self.marks += still[1]
            self.hits += still[2]
        else:
            marks, hits = len(self.marks), len(self.hits)
            draw(self, *details)
            still = details, self.marks[marks:], self.hits[hits:]
        self.stills[key] = still

    def rehearsal(self) -> "Canvas":
        """A canvas on which drawing only has the pictures made ahead of need."""
        rehearsal = _Rehearsal(self.size, self.pictures, self.settings, self.scale)
        rehearsal.place, rehearsal.back = self.place, self.back
        return rehearsal

    def shows(self, box: FRect) -> bool:
        return self._clip.colliderect(self.pixels(box))

    def in_window(self, box: FRect) -> FRect:
        return box.move(self.origin)

    def pixels(self, box: FRect) -> Rect:
        return Rect([round(side * self.scale) for side in self.in_window(box)])

    def hit(self, hit: Hit) -> None:
        if box := self.in_window(hit.box).clip(self._visible):
            self.hits.append(replace(hit, box=box, ring=hit.ring and self.in_window(hit.ring)))

    def keep_clear(self, box: FRect) -> None:
        """It holds something, such as a score, that a notice must not cover."""
        self.kept_clear.append(self.in_window(box))

    def fill(self, colour: str) -> None:
        self._wash(self._clip, pygame.Color(colour), hides=True)

    def dim(self, amount: float, box: FRect | None = None) -> None:
        """Darken what is drawn so far, and keep the mouse from it."""
        shade = pygame.Color("white").lerp((96, 82, 96), amount)
        self._wash(self._clip.clip(self.pixels(box)) if box else self._clip, shade, hides=False)
        self.hit(Hit("shade", box or self.box))

    def draw(
        self, picture: Picture, at: Point, anchor: Point = CENTRE, zoom: float = 1, angle: float = 0, alpha: float = 1
    ) -> None:
        if alpha <= 0 or zoom <= 0.02:
            return
        surface = self.pictures.get(picture, self.scale)
        if angle or zoom != 1:
            surface = self.pictures.turned(surface, zoom, angle)
        self.blit(surface, at, anchor, alpha)

    def blit(self, surface: Surface, at: Point, anchor: Point = CENTRE, alpha: float = 1) -> None:
        width, height = surface.size
        x = round((at[0] + self.origin[0]) * self.scale - width * anchor[0])
        y = round((at[1] + self.origin[1]) * self.scale - height * anchor[1])
        if area := self._clip.clip(x, y, width, height):
            opacity = round(OPAQUE * alpha) if alpha < 1 else OPAQUE
            left, top, width, height = area
            hides = alpha >= 1 and not surface.get_flags() & pygame.SRCALPHA
            part = (left - x, top - y, width, height)
            self.marks.append(Stamp((left, top, width, height), surface, part, opacity, hides))

    def sprite(self, name: str, width: float, at: Point, zoom: float = 1, angle: float = 0, alpha: float = 1) -> None:
        self.draw(Sprite(name, width), at, CENTRE, zoom, angle, alpha)

    def plate(self, box: FRect, finish: Finish, alpha: float = 1) -> None:
        self.draw(Plate(round(box.width, 1), round(box.height, 1), finish), box.center, alpha=alpha)

    def text(
        self, text: str, style: Style, at: Point, anchor: Point = CENTRE, room: float = 0, alpha: float = 1
    ) -> float:
        """One line, made to fit `room` if that is given. Returns its width."""
        text, style = self.fitted(text, style, room) if room else (text, self.legible(style))
        self.draw(Text(text, style), at, anchor, alpha=alpha)
        return width_of(text, style)

    def paragraph(self, text: str, style: Style, top: Point, room: float, anchor: Point = LEFT) -> float:
        """Wrapped text. Returns its height."""
        for row, line in enumerate(self.wrapped(text, style, room)):
            self.text(line, style, (top[0], top[1] + (row + 0.5) * self.line_height(style)), anchor)
        return self.paragraph_height(text, style, room)

    def block(self, text: str, style: Style, at: Point, room: float, anchor: Point = LEFT) -> None:
        """A paragraph whose middle is level with `at`."""
        self.paragraph(text, style, (at[0], at[1] - self.paragraph_height(text, style, room) / 2), room, anchor)

    def sized(self, usual: T, large: T) -> T:
        """Whichever suits the size of the print."""
        return large if self.large_print else usual

    def legible(self, style: Style) -> Style:
        """The style as it is measured and drawn. This is the one place that holds large print's floor."""
        return style.but(size=LARGE_PRINT) if self.large_print and style.size < LARGE_PRINT else style

    def width_of(self, text: str, style: Style) -> float:
        return width_of(text, self.legible(style))

    def fitted(self, text: str, style: Style, room: float) -> tuple[str, Style]:
        return fitted(text, self.legible(style), room, self.sized(min(SMALLEST, style.size), LARGE_PRINT))

    def wrapped(self, text: str, style: Style, room: float) -> tuple[str, ...]:
        return wrapped(text, self.legible(style), room)

    def paragraph_height(self, text: str, style: Style, room: float) -> float:
        return len(self.wrapped(text, style, room)) * self.line_height(style)

    def line_height(self, style: Style) -> float:
        """Lines that large print has enlarged are set closer, so that they need little more room."""
        return max(style.size * LINE_SPACING, self.legible(style).size * _CLOSEST_LINES)

    def eased(self, t: float, curve: Callable[[float], float] = ease_out) -> float:
        """With reduced motion, whatever is eased arrives as soon as it sets off."""
        return float(t > 0) if self.settings.reduced_motion else curve(t)

    def flourish(self, t: float) -> float:
        """The progress of a bounce or a shake, which with reduced motion is over before it starts."""
        return 1 if self.settings.reduced_motion else t

    def painted(self) -> Surface:
        """The whole frame, on a surface of its own."""
        surface = Surface(self.size, 0, 32, RGB)
        paint(surface, self.marks, [surface.get_rect()])
        return surface

    def _wash(self, area: Rect, colour: pygame.Color, hides: bool) -> None:
        if area:
            self.marks.append(Wash((area.x, area.y, area.w, area.h), tuple(colour), hides))


class _Rehearsal(Canvas):
    def draw(
        self, picture: Picture, at: Point, anchor: Point = CENTRE, zoom: float = 1, angle: float = 0, alpha: float = 1
    ) -> None:
        self.pictures.prepare([picture], self.scale)
