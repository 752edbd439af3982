"""Backgrounds that cover a window of any shape, cropped and never stretched."""

from contextlib import nullcontext

import pygame
from msgspec.structs import replace
from pygame import FRect, Surface

from game.ui.engine.canvas import STAGE, TOP_LEFT, Canvas, Point
from game.ui.engine.motion import clamp
from game.ui.engine.pictures import RGB, Picture, Sprite

# A foreground is drawn again over a background that already has its shadow.
_NO_SHADOW = (("#1A0A10", "none"),)
# Every room has its two chairs at the same places.
_NO_CHAIRS = tuple((f'<g transform="translate({x} 0)">', '<g display="none">') for x in (212, 1380))
_OVERLAP = 1.002  # Rounding to pixels must never leave a bare line at an edge.


class Scenery(Picture, frozen=True):
    """Full-stage sprites, back to front. The result is opaque, unless it is a `foreground`.

    That is a single sprite, of which only the band between those two heights is kept.
    """

    slow = True
    huge = True

    layers: tuple[str, ...]
    foreground: tuple[int, int] | None = None
    recoloured: tuple[tuple[str, str], ...] = ()

    def render(self, scale: float) -> Surface:
        recoloured = self.recoloured + _NO_SHADOW * bool(self.foreground)
        back, *others = (Sprite(f"scenes/{name}", STAGE[0], recoloured).render(scale) for name in self.layers)
        if self.foreground:
            top, foot = (round(y * scale) for y in self.foreground)
            return back.subsurface(back.get_rect().clip(0, top, back.width, foot - top + 1)).copy()
        flat = Surface(back.size, 0, 32, RGB)
        flat.fill(pygame.Color(back.get_at((back.width // 2, back.height - 2))[:3]))
        flat.blits((layer, (0, 0)) for layer in (back, *others))
        return flat


class Backdrop:
    """Where the art lies in a window, with its `focus` as near to `at` as covering the window allows."""

    def __init__(self, width: float, height: float, focus: Point, at: Point, chairs: bool = True) -> None:
        self._chairs = chairs
        self.zoom = max(width / STAGE[0], height / STAGE[1]) * _OVERLAP
        self.x = clamp(at[0] - focus[0] * self.zoom, width - STAGE[0] * self.zoom + 1, 0)
        self.y = clamp(at[1] - focus[1] * self.zoom, height - STAGE[1] * self.zoom + 1, 0)

    def point(self, x: float, y: float) -> Point:
        """Where a point of the art falls in the window."""
        return self.x + x * self.zoom, self.y + y * self.zoom

    def draw(self, canvas: Canvas, scenery: Scenery, only: FRect | None = None) -> None:
        scale = canvas.scale * self.zoom
        surface = canvas.pictures.get(self._furnished(scenery), scale)
        at = (self.x, self.y + (round(scenery.foreground[0] * scale) / canvas.scale if scenery.foreground else 0))
        with canvas.clipped(only) if only else nullcontext():
            canvas.blit(surface, at, TOP_LEFT)

    def prepare(self, canvas: Canvas, *sceneries: Scenery) -> None:
        canvas.pictures.prepare(map(self._furnished, sceneries), canvas.scale * self.zoom)

    def _furnished(self, scenery: Scenery) -> Scenery:
        if self._chairs or scenery.foreground:
            return scenery
        return replace(scenery, recoloured=scenery.recoloured + _NO_CHAIRS)
