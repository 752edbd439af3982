"""The home screen's large tiles."""

from typing import NamedTuple

from pygame import FRect

from game.store.settings import Settings
from game.text.rule_words import preset_name
from game.text.words import level_name
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import LargeSprite
from game.ui.engine.shapes import Finish, Glow
from game.ui.routes import Click
from game.ui.widgets.buttons import button, pressable, round_button, wood_button
from game.ui.widgets.lake import ABACUS, CUP, HOUSE, MAP, SOLO
from game.ui.widgets.panels import stars

_QUICK, _JOURNEY = FRect(850, 124, 354, 268), FRect(1222, 124, 354, 268)
_FRIENDS, _DAILY, _COUNTING = (FRect(850 + place * 247, 418, 232, 208) for place in range(3))


class Tile(NamedTuple):
    name: str
    title: str
    caption: str
    picture: LargeSprite
    finish: Finish
    click: Click


def draw_tiles(canvas: Canvas, settings: Settings, solved: int, counting: int) -> None:
    """The first deals at once, as the last table was set up, and has a button that leads to the setting up."""
    rules = settings.table.name or preset_name(_, settings.table.rules)
    table = _("Practice") if settings.practice else _("{level} table", level=level_name(_, settings.level))
    quick = Tile("quick", _("Solo play"), f"{rules}\n{table}", SOLO, theme.ORANGE_TILE, routes.QuickDeal)
    box = _draw_tile(canvas, quick, _QUICK)
    button(canvas, "quick", _("Start"), FRect(box.left + 24, box.bottom - 88, 164, 64), quick.click)
    change = FRect(box.right - 150, box.bottom - 62, 134, 44)
    wood_button(canvas, "solo", _("Set up"), change, routes.SoloSetup)
    level = _("Level {level}", level=counting) if counting else _("What is still out?")
    for place, tile in (
        (_JOURNEY, Tile("journey", _("Journey"), _("5 places,\n30 stages"), MAP, theme.GREEN_TILE, routes.Journey)),
        (_FRIENDS, Tile("friends", _("Friends"), _("Near or far"), HOUSE, theme.BLUE_TILE, routes.Friends)),
        (_DAILY, Tile("daily", _("Daily challenge"), _("Three endgames"), CUP, theme.VIOLET_TILE, routes.Daily)),
        (_COUNTING, Tile("counting", _("Counting drill"), level, ABACUS, theme.RED_TILE, routes.Counting)),
    ):
        box = _draw_tile(canvas, tile, place)
        if place is _DAILY:
            stars(canvas, solved, (box.left + 76, box.bottom - 46), 32)
        else:
            round_button(canvas, tile.name, "next", (box.left + 48, box.bottom - 46), tile.click, theme.TILE_ARROW, 44)


def _draw_tile(canvas: Canvas, tile: Tile, box: FRect) -> FRect:
    box = pressable(canvas, tile.name, box, tile.click)
    canvas.plate(box, tile.finish)
    left, right, width = box.left + 26, box.right - 12, tile.picture.width
    foot = box.bottom - {"quick": 56, "friends": 0}.get(tile.name, 8)
    with canvas.clipped(box.inflate(-6, -6)):
        canvas.draw(Glow(width * 0.85, "#FFFFFF", 0.4), (right - width / 2, foot - width / 2))
    canvas.draw(tile.picture, (right, foot), (1, 1))
    small = box.width < _QUICK.width
    left, room = left - 6 * small, box.width - (36 if small else 52)
    title = Style(42 if small else 44, "#FFFFFF", True, tile.finish.lip)
    canvas.text(tile.title, title, (left, box.top + 48 - 4 * small), LEFT, room)
    for row, line in enumerate(tile.caption.split("\n")):
        at = (left + 2, box.top + 102 - 10 * small + row * 36)
        canvas.text(line, Style(22, "#FFFFFF", outline=tile.finish.lip), at, LEFT, room)
    return box
