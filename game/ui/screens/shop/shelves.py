"""The shop's tabs, and the tiles of one shelf."""

import math
from collections.abc import Callable, Container
from functools import partial

from pygame import FRect

from game.career.cosmetics import COSMETICS, KINDS, Cosmetic, Kind, of_kind
from game.career.shop_terms import SHELVES, short_terms_of
from game.profile.earnings import Holdings
from game.protocol.values import Face
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, Canvas, box_at, columns, grid
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Finish, Glow
from game.ui.screens.shop.samples import sample_of
from game.ui.widgets.buttons import pressable
from game.ui.widgets.framed import heading_on
from game.ui.widgets.panels import centred_coins

COLOURS: dict[Kind, Finish] = {
    "costume": theme.RED_TILE,
    "frame": theme.VIOLET_TILE,
    "prop": theme.GREEN_TILE,
    "victory": theme.ORANGE_TILE,
    "back": theme.BLUE_TILE,
    "place": theme.TEAL_TILE,
}
_EMBLEMS = dict(zip(KINDS, ("wealth", "lanterns", "haws", "koi", "jade", ""), strict=True))
_TAB = Finish(("#A86434", "#6A3420"), 18, "#E8B868", lip="#3A1A16", lip_height=6, gloss=0.15, shadow=True)
_LIT_TAB = Finish(theme.GOLD_BUTTON.colours, 18, "#B0590A", lip="#B0590A", lip_height=6, gloss=0.5, halo="#FFD84A")
_TILE = Finish(("#FFFFFF", "#FFF0CC"), 18, "#FFFFFF", shadow=True)
_NIGHT = Finish(("#3A2C78", "#7A4A9C"), 14)
_PICKED = Finish(("#FFF8C8", "#FFD868"), 18, "#FFFFFF", 4, halo="#FFE878")
_IN_USE = Finish(("#3DC888", "#1A8E58"), border="#0E5E3E", border_width=1.5)
_NAME, _LABEL = Style(23, theme.INK, True), Style(21, theme.INK)
_GAP, _TAG = 10, 38


def draw_tabs(canvas: Canvas, box: FRect, me: Face, shown: Kind, show: Callable[[Kind], None]) -> None:
    for cell, kind in columns(box, KINDS, 12):
        cell, finish = (
            pressable(canvas, f"shelf:{kind}", cell, partial(show, kind)),
            _LIT_TAB if kind == shown else _TAB,
        )
        canvas.plate(cell, finish)
        emblem = COSMETICS.get(_EMBLEMS[kind])
        picture = sample_of(emblem, me, 66) if emblem else Sprite("scenes/lobby-table", 72)
        canvas.draw(picture, (cell.left + 44, cell.centery - 1))
        canvas.text(
            _(SHELVES[kind][0]), heading_on(finish, 31), (cell.centerx + 36, cell.centery), room=cell.width - 92
        )


def draw_shelf(
    canvas: Canvas,
    box: FRect,
    picked: Cosmetic,
    held: Holdings,
    chosen: Container[str | None],
    me: Face,
    pick: Callable[[Cosmetic], None],
) -> None:
    """All of a kind is in sight at once."""
    wares = of_kind(picked.kind)
    rows = 2 if len(wares) <= 10 else 3
    canvas.plate(box, COLOURS[picked.kind])
    inside = box.inflate(-32, -32)
    height = (inside.height + _GAP) / rows - _GAP
    for cell, ware in grid(inside, wares, math.ceil(len(wares) / rows), height, (_GAP, _GAP)):
        cell = pressable(canvas, f"look:{ware.key}", cell, partial(pick, ware))
        canvas.plate(cell, _PICKED if ware == picked else _TILE)
        _draw_tile(canvas, cell, ware, held, chosen, me)


def _draw_tile(
    canvas: Canvas, cell: FRect, ware: Cosmetic, held: Holdings, chosen: Container[str | None], me: Face
) -> None:
    tag = box_at(cell.centerx, cell.bottom - _TAG / 2 - 8, min(cell.width - 14, 190), _TAG)
    name, room = _(ware.name), cell.width - 8
    tall = canvas.paragraph_height(name, _NAME, room)
    canvas.paragraph(name, _NAME, (cell.centerx, tag.top - tall - 2), room, CENTRE)
    window = FRect(cell.left + 8, cell.top + 8, cell.width - 16, tag.top - tall - cell.top - 10)
    side = round(min(window.height, window.width * (0.72 if ware.kind == "place" else 1.06)))
    if ware.kind == "victory":
        canvas.plate(window, _NIGHT)
        canvas.draw(Glow(side / 2, "#FFD8A0", 0.5), window.center)
    canvas.draw(sample_of(ware, me, side), window.center)
    if ware.key in chosen:
        canvas.plate(tag, _IN_USE)
        canvas.text(_("In use"), _LABEL.but(colour="#FFFFFF"), tag.center, room=tag.width - 12)
        canvas.sprite("icons/ready", 40, (cell.right - 20, cell.top + 20))
    elif ware.key in held.owned:
        canvas.plate(tag, theme.CHIP)
        canvas.text(_("Owned"), _LABEL.but(colour=theme.GREEN), tag.center, room=tag.width - 12)
    elif ware.price:
        within_reach = ware.price <= held.coins
        canvas.plate(tag, theme.LIT_CHIP if within_reach else theme.TROUGH)
        centred_coins(canvas, ware.price, _LABEL, tag.center)
    else:
        canvas.plate(tag, theme.TAG)
        canvas.text(short_terms_of(_, ware), _LABEL.but(colour=theme.GOLD), tag.center, room=tag.width - 12)
        canvas.sprite("icons/lock", 34, (cell.right - 22, cell.top + 24))
