"""Drawing in layout units, and noting what can be clicked where it is drawn.

The window is at least 1600 by 900 units; one of a different shape has more units across or down.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

import pygame
from pygame import FRect, Rect, Surface

from game.ui.lettering import Style, Text, fitted, legible, width_of, wrapped
from game.ui.pictures import Picture, Pictures, Sprite
from game.ui.shapes import Finish, Plate

STAGE = (1600, 900)
LINE_SPACING, _CLOSEST_LINES = 1.42, 1.2

Point = tuple[float, float]
CENTRE, LEFT, RIGHT, TOP_LEFT = (0.5, 0.5), (0.0, 0.5), (1.0, 0.5), (0.0, 0.0)


def box_at(x: float, y: float, width: float, height: float) -> FRect:
    """A box by its centre."""
    return FRect(x - width / 2, y - height / 2, width, height)


@dataclass(frozen=True)
class Hit:
    """A place that takes the mouse. `drag` hears the press and every move after it, and `drop` the release.

    For the keyboard, `press` stands in for a drag, `nudge` hears left and right, and `ring` is what the focus circles.
    One that `repeats`, such as a stepper, also hears the second click of a double click.
    """

    name: str
    box: FRect
    click: Callable[[], object] | None = None
    drag: Callable[[Point], object] | None = None
    drop: Callable[[], object] | None = None
    wheel: Callable[[float], object] | None = None
    press: Callable[[], object] | None = None
    nudge: Callable[[int], object] | None = None
    ring: FRect | None = None
    repeats: bool = False


class Canvas:
    """One frame."""

    def __init__(
        self, surface: Surface, pictures: Pictures, hovered: str = "", pressed: str = "", scale: float = 0
    ) -> None:
        self.surface, self.pictures, self.hovered, self.pressed = surface, pictures, hovered, pressed
        self.scale = scale or min(surface.width / STAGE[0], surface.height / STAGE[1])
        self.width, self.height = surface.width / self.scale, surface.height / self.scale
        self.hits: list[Hit] = []
        self.needed_up_to = 0.0
        """How far from the window's left the top edge holds something that a notice must not cover."""
        self.kept_clear: list[FRect] = []
        self.purse: Point | None = None
        """Where in the window coins fly to."""
        self._origin = (0.0, 0.0)

    @property
    def box(self) -> FRect:
        return FRect(0, 0, self.width, self.height)

    @contextmanager
    def shifted(self, x: float, y: float) -> Iterator[None]:
        before = self._origin
        self._origin = (before[0] + x, before[1] + y)
        yield
        self._origin = before

    @contextmanager
    def on_stage(self) -> Iterator[None]:
        """Draw on a 1600 by 900 stage in the middle of the window."""
        with self.shifted((self.width - STAGE[0]) / 2, (self.height - STAGE[1]) / 2):
            yield

    @contextmanager
    def clipped(self, box: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.pixels(box)))
        yield
        self.surface.set_clip(before)

    def in_window(self, box: FRect) -> FRect:
        return box.move(self._origin)

    def pixels(self, box: FRect) -> Rect:
        return Rect([round(side * self.scale) for side in self.in_window(box)])

    def hit(self, hit: Hit) -> None:
        visible = FRect([side / self.scale for side in self.surface.get_clip()])
        if box := self.in_window(hit.box).clip(visible):
            self.hits.append(replace(hit, box=box, ring=hit.ring and self.in_window(hit.ring)))

    def keep_clear(self, box: FRect) -> None:
        """It holds something, such as a score, that a notice must not cover."""
        self.kept_clear.append(self.in_window(box))

    def dim(self, amount: float, box: FRect | None = None) -> None:
        """Darken what is drawn so far, and keep the mouse from it."""
        shade = pygame.Color("white").lerp((96, 82, 96), amount)
        self.surface.fill(shade, self.pixels(box) if box else None, pygame.BLEND_RGB_MULT)
        self.hit(Hit("shade", box or self.box))

    def draw(
        self, picture: Picture, at: Point, anchor: Point = CENTRE, zoom: float = 1, angle: float = 0, alpha: float = 1
    ) -> None:
        if alpha <= 0 or zoom <= 0.02:
            return
        surface = self.pictures.get(picture, self.scale)
        if abs(zoom - 1) > 0.004:
            # Big pictures are only ever resized in a quick flourish, where smoothing costs more than it shows.
            small = surface.width * surface.height * zoom * zoom < 40_000
            surface = (pygame.transform.smoothscale_by if small else pygame.transform.scale_by)(surface, zoom)
        if angle:
            small = surface.width * surface.height < 20_000
            surface = pygame.transform.rotozoom(surface, angle, 1) if small else pygame.transform.rotate(surface, angle)
        self.blit(surface, at, anchor, alpha)

    def blit(self, surface: Surface, at: Point, anchor: Point = CENTRE, alpha: float = 1) -> None:
        x = round((at[0] + self._origin[0]) * self.scale - surface.width * anchor[0])
        y = round((at[1] + self._origin[1]) * self.scale - surface.height * anchor[1])
        if alpha < 1:
            surface.set_alpha(round(255 * alpha))
        self.surface.blit(surface, (x, y))
        if alpha < 1:
            surface.set_alpha(255)

    def sprite(self, name: str, width: float, at: Point, zoom: float = 1, angle: float = 0, alpha: float = 1) -> None:
        self.draw(Sprite(name, width), at, CENTRE, zoom, angle, alpha)

    def plate(self, box: FRect, finish: Finish, alpha: float = 1) -> None:
        self.draw(Plate(round(box.width, 1), round(box.height, 1), finish), box.center, alpha=alpha)

    def text(
        self, text: str, style: Style, at: Point, anchor: Point = CENTRE, room: float = 0, alpha: float = 1
    ) -> float:
        """One line, made to fit `room` if that is given. Returns its width."""
        if room:
            text, style = fitted(text, style, room)
        self.draw(Text(text, style), at, anchor, alpha=alpha)
        return width_of(text, style)

    def paragraph(self, text: str, style: Style, top: Point, room: float, anchor: Point = LEFT) -> float:
        """Wrapped text. Returns its height."""
        for row, line in enumerate(wrapped(text, style, room)):
            self.text(line, style, (top[0], top[1] + (row + 0.5) * line_height(style)), anchor)
        return paragraph_height(text, style, room)


def paragraph_height(text: str, style: Style, room: float) -> float:
    return len(wrapped(text, style, room)) * line_height(style)


def line_height(style: Style) -> float:
    """Lines that large print has enlarged are set closer, so that they need little more room."""
    return max(style.size * LINE_SPACING, legible(style).size * _CLOSEST_LINES)
