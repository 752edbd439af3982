"""Buttons, plates, panels and glows, drawn as SVG so that they are smooth at every size."""

import io
import math
from functools import lru_cache

import msgspec
import pygame
from pygame import Surface

from game.ui.engine.pictures import Picture

MARGIN = 14
SHADOW_LAYERS = 5
_GLOW_PIXELS = 96


def rasterise(body: str, width: int, height: int, scale: float) -> Surface:
    """SVG markup in layout units, on a surface of that many pixels."""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="scale({scale})">{body}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(svg.encode()), "shape.svg").convert_alpha()


def cut_to(surface: Surface, shape: str, scale: float) -> Surface:
    """Leaves only what lies under that SVG shape, tinted by its fill."""
    surface.blit(rasterise(shape, *surface.size, scale), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


_left_end = lru_cache(maxsize=64)(rasterise)
"""Plates that differ only in width share it. Each takes a copy, since two threads must not blit one surface."""


def gradient(name: str, *stops: str) -> str:
    """Top to bottom. A stop is a colour, or `colour/opacity`."""
    marks = "".join(
        f'<stop offset="{100 * place / (len(stops) - 1)}%" stop-color="{stop[:7]}" stop-opacity="{stop[8:] or 1}"/>'
        for place, stop in enumerate(stops)
    )
    return f'<defs><linearGradient id="{name}" x1="0%" y1="0%" x2="0%" y2="100%">{marks}</linearGradient></defs>'


def rounded(x: float, y: float, width: float, height: float, radius: float, paint: str) -> str:
    radius = max(0, min(radius, width / 2, height / 2))
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>'


class Finish(msgspec.Struct, frozen=True, cache_hash=True):
    """How a plate looks. Raised things have a darker lip, a gloss and a shadow."""

    colours: tuple[str, ...]
    radius: float = 999
    border: str | None = None
    border_width: float = 2
    lip: str | None = None
    lip_height: float = 0
    gloss: float = 0
    inlay: str | None = None
    shadow: bool = False
    halo: str | None = None


class Plate(Picture, frozen=True):
    """A rounded box, centred in a surface that leaves `MARGIN` all round for its lip and shadow."""

    any_thread = True

    width: float
    height: float
    finish: Finish

    def render(self, scale: float) -> Surface:
        # Every column between the corners is alike, so only the left end is drawn, then stretched and mirrored.
        radius = min(self.finish.radius, self.height / 2)
        wide, high = (round((side + 2 * MARGIN) * scale) for side in (self.width, self.height))
        narrow = min(wide, 2 * math.ceil((MARGIN + radius + 12) * scale) + 1)
        half = (narrow + 1) // 2
        left = _left_end(self._markup(narrow / scale - 2 * MARGIN, radius), half, high, scale).copy()
        plate = pygame.transform.scale(left.subsurface(half - 1, 0, 1, high), (wide, high))
        for x, end in ((0, left), (wide - half, pygame.transform.flip(left, True, False))):
            plate.fill((0, 0, 0, 0), (x, 0, half, high))
            plate.blit(end, (x, 0), special_flags=pygame.BLEND_RGBA_MAX)
        return plate

    def _markup(self, width: float, radius: float) -> str:
        finish, height = self.finish, self.height

        def box(inset: float, paint: str, down: float = 0, tall: float | None = None) -> str:
            tall = height - 2 * inset if tall is None else tall
            return rounded(MARGIN + inset, MARGIN + inset + down, width - 2 * inset, tall, radius - inset, paint)

        parts = [gradient("face", *finish.colours, *finish.colours[:1] * (len(finish.colours) == 1))]
        if finish.shadow:
            drop = finish.lip_height / 2 + 4
            parts += [box(-n * 1.2, 'fill="#1A0808" opacity="0.06"', drop) for n in range(SHADOW_LAYERS)]
        if finish.halo:
            parts += [box(-n * 1.8, f'fill="{finish.halo}" opacity="0.13"') for n in range(1, 8)]
        if finish.lip:
            parts.append(box(0, f'fill="{finish.lip}"', finish.lip_height))
        parts.append(box(0, 'fill="url(#face)"'))
        if finish.gloss:
            parts.append(gradient("gloss", f"#FFFFFF/{finish.gloss}", "#FFFFFF/0.04"))
            parts.append(box(5, 'fill="url(#gloss)"', tall=min(height * 0.44, 64)))
        if finish.inlay:
            parts.append(box(7, f'fill="none" stroke="{finish.inlay}" stroke-width="2" opacity="0.55"'))
        if finish.border:
            stroke = f'fill="none" stroke="{finish.border}" stroke-width="{finish.border_width}"'
            parts.append(box(finish.border_width / 2 - 0.3, stroke))
        return "".join(parts)


class Drawing(Picture, frozen=True):
    """SVG markup in layout units, with `pad` all round for strokes that reach over its edge."""

    width: float
    height: float
    body: str
    pad: float = 0

    def render(self, scale: float) -> Surface:
        width, height = (round((side + 2 * self.pad) * scale) for side in (self.width, self.height))
        return rasterise(f'<g transform="translate({self.pad},{self.pad})">{self.body}</g>', width, height, scale)


class Glow(Picture, frozen=True):
    slow = True

    radius: float
    colour: str
    strength: float = 0.7

    def render(self, scale: float) -> Surface:
        stops = "".join(
            f'<stop offset="{at}%" stop-color="{self.colour}" stop-opacity="{self.strength * level}"/>'
            for at, level in ((0, 1), (45, 0.7), (75, 0.2), (100, 0))
        )
        size, r = round(2 * self.radius * scale), self.radius
        body = f'<defs><radialGradient id="g" cx="50%" cy="50%" r="50%">{stops}</radialGradient></defs>'
        body += f'<circle cx="{r}" cy="{r}" r="{r}" fill="url(#g)"/>'
        # It has no detail to lose, and a gradient is slow to rasterise.
        return pygame.transform.smoothscale(
            rasterise(body, _GLOW_PIXELS, _GLOW_PIXELS, _GLOW_PIXELS / 2 / r), (size, size)
        )
