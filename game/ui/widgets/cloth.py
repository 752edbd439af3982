"""A red banner that hangs from a rod."""

from pygame import FRect, Surface

from game.ui.engine.canvas import TOP_LEFT, Canvas, box_at
from game.ui.engine.pictures import Picture
from game.ui.engine.shapes import Finish, gradient, rasterise
from game.ui.widgets.badges import Rays

_TIP, HEM = 52, 12
_ROD = Finish(("#C8803A", "#7A3A1A"), 6, "#4A2010", shadow=True)
_KNOB = Finish(("#FFE878", "#F5A020"), border="#8A4A10")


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
    canvas.draw(
        Rays(inside.width, 380, (inside.width / 2, 134), 250), inside.topleft, TOP_LEFT, alpha=1 if lit else 0.4
    )
    canvas.plate(rod := box_at(box.centerx, box.top, box.width + 20, 18), _ROD)
    for end in (rod.left - 6, rod.right + 6):
        canvas.plate(box_at(end, rod.centery, 24, 24), _KNOB)
