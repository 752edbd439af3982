"""A rank's badge, its title's type, and the rays behind it."""

import math

from pygame import Surface

from game.ui.engine.canvas import Point
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Picture
from game.ui.engine.shapes import rasterise

RANK_TITLE = Style(46, "#FFFBC8", True, "#5A0C14", "#FFC93C")
_RAYS = 18


class Rays(Picture, frozen=True):
    """They fade out at `reach` from `centre`."""

    slow = True

    width: float
    height: float
    centre: Point
    reach: float

    def render(self, scale: float) -> Surface:
        (x, y), reach = self.centre, self.reach

        def tip(half: int) -> str:
            angle = math.pi * (half - 0.5) / _RAYS
            return f"{x + reach * math.sin(angle):.1f},{y - reach * math.cos(angle):.1f}"

        fade = (
            f'<defs><radialGradient id="fade" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{reach}">'
            '<stop offset="0%" stop-color="#FFD98A" stop-opacity="0.6"/>'
            '<stop offset="100%" stop-color="#FFB070" stop-opacity="0"/></radialGradient></defs>'
        )
        rays = "".join(f"M{x},{y} L{tip(2 * ray)} L{tip(2 * ray + 1)} Z" for ray in range(_RAYS))
        size = round(self.width * scale), round(self.height * scale)
        return rasterise(f'{fade}<path d="{rays}" fill="url(#fade)"/>', *size, scale)


def badge(rank: int) -> str:
    return f"badges/rank-{max(1, rank)}"
