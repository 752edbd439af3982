"""A rank's badge, its title's type, the rays behind it and the banner that it hangs on."""

import math

from pygame import FRect, Surface

from game.ui.engine.canvas import TOP_LEFT, Canvas, Point, box_at
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Picture
from game.ui.engine.shapes import Finish, gradient, rasterise

RANK_TITLE = Style(46, "#FFFBC8", True, "#5A0C14", "#FFC93C")
_RAYS = 18
_TIP, HEM = 52, 12
_ROD = Finish(("#C8803A", "#7A3A1A"), 6, "#4A2010", shadow=True)
_KNOB = Finish(("#FFE878", "#F5A020"), border="#8A4A10")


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


class _Cloth(Picture, frozen=True):
    slow = True

    width: float
    height: float

    def render(self, scale: float) -> Surface:
        def outline(inset: float, drop: float = 0) -> str:
            left, right, foot = inset, self.width - inset, self.height - inset * 1.1 + drop
            side = foot - _TIP + inset * 0.3
            return f'points="{left},0 {left},{side} {self.width / 2},{foot} {right},{side} {right},0"'

        body = (
            gradient("cloth", "#C42A32", "#8E1626", "#66101E")
            + f'<polygon {outline(1, 8)} fill="#1A0808" opacity="0.25"/>'
            + f'<polygon {outline(1)} fill="url(#cloth)" stroke="#4A0A14" stroke-width="2"/>'
            + f'<polyline {outline(HEM)} fill="none" stroke="#F2C060" stroke-width="2.5"/>'
        )
        return rasterise(body, round(self.width * scale), round((self.height + 10) * scale), scale)


def draw_cloth(canvas: Canvas, box: FRect, lit: bool) -> None:
    """With rays from where a badge would hang."""
    inside = box.inflate(-2 * HEM - 4, 0)
    canvas.draw(_Cloth(*box.size), box.topleft, TOP_LEFT)
    rays = Rays(inside.width, 380, (inside.width / 2, 134), 250)
    canvas.draw(rays, inside.topleft, TOP_LEFT, alpha=1 if lit else 0.4)
    canvas.plate(rod := box_at(box.centerx, box.top, box.width + 20, 18), _ROD)
    for end in (rod.left - 6, rod.right + 6):
        canvas.plate(box_at(end, rod.centery, 24, 24), _KNOB)
