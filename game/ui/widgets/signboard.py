"""A tea house's signboard, whose hanging boards are a screen's tabs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, Canvas, box_at
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Drawing, Finish
from game.ui.widgets.buttons import pressable
from game.ui.widgets.panels import count_badge

_JADE = (("#F0685A", "#4FCFA6"), ("#B81E26", "#16906E"), ("#8E1620", "#0C5E4C"))
_STAND = Finish(("#3A1A16", "#2A1216"), 12, "#9A5428", 9, shadow=True)
_FOOT = Finish(("#FFD95E", "#E89A28"), 4, "#7A3E20", 1.5)
_SHUT = Finish(("#B0683A", "#7A3E20"), 10, "#4A2010", 2, "#4A2010", 5, 0.15)
_OPEN = Finish(("#FFF29A", "#FFC93C", "#F7961A"), 12, "#B0590A", 2, "#B0590A", 6, 0.4, halo="#FFD84A")
_SOCKET = Finish(("#3A1A16", "#52281F"), border="#E8B868")
_LIT_SOCKET = Finish(("#F0584A", "#B81E26"), border=theme.CREAM, border_width=3)
_POINTER = Drawing(20, 40, '<path d="M0 0L20 20L0 40Z" fill="#FFC93C"/>', 2)
_ROOF, _EDGE, _LEGS, _PULLED = 62, 16, 14, 14


class Tab(NamedTuple):
    """`sprite` is drawn that `wide`, and `badge` goes on a red badge."""

    label: str
    sprite: str
    wide: float = 46
    badge: int = 0


def draw_signboard(
    canvas: Canvas, box: FRect, name: str, tabs: Mapping[str, Tab], opened: str, pick: Callable[[str], None]
) -> None:
    """Each tab is clicked as `name:key`."""
    stand = FRect(box.left + 8, box.top + _ROOF - 10, box.width - 24, box.height - _ROOF + 10 - _LEGS)
    for x in (stand.left + 30, stand.right - 30):
        canvas.plate(box_at(x, stand.bottom + 5, 38, 18), _FOOT)
    canvas.plate(stand, _STAND)
    canvas.draw(Sprite("scenes/board-roof", box.width + 16, _JADE), (stand.centerx, stand.top + 10), (0.5, 1))
    canvas.plate(crest := box_at(stand.centerx, box.top + 28, 58, 58), _SOCKET)
    canvas.sprite("effects/tea-cup", 40, crest.center)
    step = (stand.height - _EDGE - 8) / len(tabs)
    for place, (key, tab) in enumerate(tabs.items()):
        sign = FRect(stand.left + _EDGE, stand.top + _EDGE + place * step, stand.width - 2 * _EDGE, step - 14)
        sign = pressable(canvas, f"{name}:{key}", sign, partial(pick, key))
        _draw_sign(canvas, sign.move(_PULLED * (key == opened), 0), tab, key == opened)


def _draw_sign(canvas: Canvas, box: FRect, tab: Tab, lit: bool) -> None:
    finish = _OPEN if lit else _SHUT
    canvas.plate(box, finish)
    if lit:
        canvas.draw(_POINTER, (box.right + 7, box.centery))
    else:
        canvas.draw(_brass_corners(round(box.width) - 12, round(box.height) - 12), box.center)
    canvas.plate(socket := box_at(box.left + 44, box.centery, 64, 64), _LIT_SOCKET if lit else _SOCKET)
    canvas.sprite(tab.sprite, tab.wide, socket.center)
    style, room = Style(36, "#FFFFFF" if lit else theme.CREAM, True, finish.lip), box.right - socket.right - 16
    canvas.text(tab.label, style, (socket.right + 4 + room / 2, box.centery), CENTRE, room)
    count_badge(canvas, tab.badge, (box.right - 12, box.top + 8))


def _brass_corners(width: int, height: int) -> Drawing:
    path = f"M0 16v-16h16M{width} 16v-16h-16M{width} {height - 16}v16h-16M0 {height - 16}v16h16"
    return Drawing(width, height, f'<path d="{path}" fill="none" stroke="#F2C060" stroke-width="4"/>', 3)
