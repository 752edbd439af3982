"""The home screen's tiles: two ways to a table, the three competitions, and two kinds of training."""

from typing import NamedTuple

from pygame import FRect

from game.career.summaries import Today
from game.protocol.agenda import Agenda
from game.store.settings import Settings
from game.text.rule_words import preset_name
from game.text.words import table_name
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, columns
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import LargeSprite
from game.ui.engine.shapes import Finish, Glow
from game.ui.routes import Click
from game.ui.widgets.buttons import button, pressable, round_button, wood_button
from game.ui.widgets.lake import ABACUS, CALENDAR, HOUSE, MAP, PEAK, SHIELD, SOLO
from game.ui.widgets.panels import stars

_SOLO, _FRIENDS = FRect(850, 114, 428, 214), FRect(1294, 114, 282, 214)
_COMPETITIONS, _TRAINING, _GAP = FRect(850, 350, 726, 184), FRect(850, 556, 726, 90), 16


class Tile(NamedTuple):
    name: str
    title: str
    caption: str
    picture: LargeSprite
    finish: Finish
    click: Click


def draw_tiles(canvas: Canvas, settings: Settings, today: Today, agenda: Agenda | None, counting: int) -> None:
    _draw_solo(canvas, settings, bool(agenda and agenda.proposals[0].activity == "match"))
    friends = Tile("friends", _("Friends"), _("Near or far"), HOUSE, theme.BLUE_TILE, routes.Friends)
    _draw_arrow(canvas, friends, _draw_tile(canvas, friends, _FRIENDS, 0))
    daily, league, knockout = map(read, (agenda.daily, agenda.league, agenda.knockout)) if agenda else ("", "", "")
    competitions = (
        Tile("daily", _("Daily"), daily, CALENDAR, theme.VIOLET_TILE, routes.Daily),
        Tile("league", _("League"), league, SHIELD, theme.TEAL_TILE, routes.League),
        Tile("knockout", _("Knockout"), knockout, PEAK, theme.RED_TILE, routes.Knockout),
    )
    for cell, tile in columns(_COMPETITIONS, competitions, _GAP):
        box = _draw_tile(canvas, tile, cell, 6)
        if tile.picture is CALENDAR:
            canvas.text(str(today.day.day), Style(34, theme.RED, True), (box.right - 55, box.bottom - 38))
            stars(canvas, today.solved, (box.left + 74, box.bottom - 40), 32)
        else:
            _draw_arrow(canvas, tile, box)
    level = _("Level {level}", level=counting) if counting else _("What is still out?")
    training = (
        Tile("journey", _("Journey"), _("Five places"), MAP, theme.GREEN_TILE, routes.Journey),
        Tile("counting", _("Counting drill"), level, ABACUS, theme.GREEN_TILE, routes.Counting),
    )
    for cell, tile in columns(_TRAINING, training, _GAP):
        _draw_low_tile(canvas, tile, cell)


def _draw_solo(canvas: Canvas, settings: Settings, waiting: bool) -> None:
    """It deals at once, as the last table was set up, and has a button that leads to the setting up."""
    rules = settings.table.name or preset_name(_, settings.table.rules)
    table = _("Practice") if settings.practice else table_name(_, settings.level)
    caption = _("Unfinished match") if waiting else f"{rules} · {table}"
    if canvas.width_of(caption, Style(22, "#FFFFFF")) > (room := _SOLO.width - SOLO.width - 44) / 0.85:
        caption = rules
    tile = Tile("quick", _("Solo play"), caption, SOLO, theme.ORANGE_TILE, routes.QuickDeal)
    box = _draw_tile(canvas, tile, _SOLO, 62, room)
    start = FRect(box.left + 22, box.bottom - 90, 216, 68)
    button(canvas, "quick", _("Go on") if waiting else _("Start"), start, tile.click)
    wood_button(canvas, "solo", _("Set up"), FRect(box.right - 172, box.bottom - 70, 154, 50), routes.SoloSetup)


def _draw_tile(canvas: Canvas, tile: Tile, box: FRect, lift: float, caption_room: float = 0) -> FRect:
    """Its picture stands that far above its foot."""
    box = pressable(canvas, tile.name, box, tile.click)
    canvas.plate(box, tile.finish)
    left, right, foot, width = box.left + 22, box.right - 12, box.bottom - lift, tile.picture.width
    with canvas.clipped(box.inflate(-6, -6)):
        canvas.draw(Glow(width * 0.85, "#FFFFFF", 0.4), (right - width / 2, foot - width / 2))
    canvas.draw(tile.picture, (right, foot), (1, 1))
    canvas.text(tile.title, Style(42, "#FFFFFF", True, tile.finish.lip), (left, box.top + 42), LEFT, box.width - 40)
    _draw_caption(canvas, tile, (left, box.top + 86), caption_room or box.width - 38)
    return box


def _draw_low_tile(canvas: Canvas, tile: Tile, box: FRect) -> None:
    box = pressable(canvas, tile.name, box, tile.click)
    canvas.plate(box, tile.finish)
    canvas.draw(tile.picture, (box.right - 58, box.centery))
    left, room = box.left + 22, box.width - 126
    title = Style(32, "#FFFFFF", True, tile.finish.lip)
    canvas.text(tile.title, title, (left, box.centery - canvas.sized(14, 0)), LEFT, room)
    if not canvas.large_print:
        _draw_caption(canvas, tile, (left, box.centery + 21), room)


def _draw_caption(canvas: Canvas, tile: Tile, at: tuple[float, float], room: float) -> None:
    if tile.caption:
        canvas.text(tile.caption, Style(22, "#FFFFFF", outline=tile.finish.lip), at, LEFT, room)


def _draw_arrow(canvas: Canvas, tile: Tile, box: FRect) -> None:
    round_button(canvas, tile.name, "next", (box.left + 46, box.bottom - 42), tile.click, theme.TILE_ARROW, 44)
