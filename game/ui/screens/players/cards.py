"""The tiles and cards of the players' screen."""

from pygame import FRect

from game.career.coins import level_of
from game.client.household import Housemate
from game.text.rank_words import rank_title
from game.text.words import player_name
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, box_at, columns
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish, Glow
from game.ui.routes import Click
from game.ui.widgets.badges import badge
from game.ui.widgets.buttons import Item, button, pressable, round_button, wood_button
from game.ui.widgets.framed import SHEET, draw_tile, draw_tile_picture, heading_on, words_on
from game.ui.widgets.panels import coins, portrait, tag

_FADED = Finish(("#EEF0F6", "#D4DAE8"), 18)
_TALL = 300


def draw_me(canvas: Canvas, box: FRect, me: Housemate, export: Click, delete: Click) -> None:
    x, tile = box.centerx, theme.ORANGE_TILE
    canvas.plate(box, tile)
    canvas.draw(Glow(200, "#FFFFFF", 0.5), (x, box.top + 222))
    canvas.sprite(f"mascots/{me.face.guise}-happy", 300, (x, box.top + 216))
    tag(canvas, _("Playing now"), (box.left + 22, box.top + 42), anchor=LEFT)
    canvas.text(player_name(_, me.face), heading_on(tile, 50), (x, box.top + 402), room=box.width - 40)
    canvas.plate(sheet := FRect(box.left + 22, box.top + 446, box.width - 44, 136), SHEET)
    canvas.sprite(badge(me.rank), 112, (sheet.left + 66, sheet.centery), alpha=1 if me.rank else 0.45)
    left, room = sheet.left + 136, sheet.width - 150
    canvas.text(rank_title(_, me.rank), Style(29, theme.RED, True), (left, sheet.top + 28), LEFT, room)
    canvas.text(_progress(me), theme.BODY, (left, sheet.centery + 1), LEFT, room)
    coins(canvas, me.wallet.coins, Style(26, "#B0590A", True), (left, sheet.bottom - 27), room - 40)
    button(
        canvas, "rename", _("Name and mascot"), FRect(sheet.left, sheet.bottom + 16, sheet.width, 64), routes.Profile
    )
    first, second = (cell for cell, _place in columns(FRect(sheet.left, box.bottom - 74, sheet.width, 54), "12", 14))
    wood_button(canvas, "export", _("Export"), first, export, "ledger")
    wood_button(canvas, "delete", _("Delete"), second, delete, "close")


def draw_other(canvas: Canvas, box: FRect, player: Housemate, act: Item, delete: Item | None = None) -> None:
    """Without `delete`, they have been deleted."""
    box = pressable(canvas, act.name, box, act.click if delete else None)
    canvas.plate(box, SHEET if delete else _FADED)
    name, mascot = player_name(_, player.face), player.face.guise
    line = _progress(player) if delete else _("Days left: {days}", days=player.days_to_undo)
    style = theme.NOTE.but(size=23, colour=theme.FADED_INK if delete else theme.RED)
    if box.height > _TALL:
        canvas.draw(Glow(130, "#FFD98A", 0.6 if delete else 0.01), at := (box.centerx, box.top + 134))
        canvas.sprite(f"mascots/{mascot}-{'idle' if delete else 'sad'}", 232, at, alpha=1 if delete else 0.5)
        canvas.text(name, Style(34, theme.INK, True), (box.centerx, box.bottom - 160), room=box.width - 24)
        canvas.text(line, style, (box.centerx, box.bottom - 116), room=box.width - 24)
        place, corner = box_at(box.centerx, box.bottom - 54, box.width - 80, 64), (box.right - 32, box.top + 32)
    else:
        portrait(canvas, mascot, (box.left + 46, box.top + 44), 68)
        canvas.text(name, Style(30, theme.INK, True), (box.left + 90, box.top + 44), LEFT, box.width - 102)
        canvas.text(line, style, (box.left + 16, box.top + 102), LEFT, box.width - 28)
        place = FRect(box.left + 14, box.bottom - 72, box.width - 28 - 58 * bool(delete), 56)
        corner = (box.right - 34, place.centery + 2)
    button(canvas, act.name, act.label, place, act.click, act.finish)
    if delete:
        round_button(canvas, delete.name, "close", corner, delete.click, size=42)


def draw_empty_place(canvas: Canvas, box: FRect, name: str, add: Click) -> None:
    canvas.plate(box := pressable(canvas, name, box, add), theme.TILE_SLOT)
    round_button(canvas, name, "plus", box.center, add, theme.TILE_ARROW, 96)


def draw_nobody_else(canvas: Canvas, box: FRect) -> None:
    canvas.plate(box := box.inflate(-8, -6), SHEET)
    canvas.sprite("scenes/trio", 470, (box.left + 262, box.centery))
    text = _("Do you share this computer? Give everybody their own coins, rating, mistake book and size of print.")
    canvas.block(text, theme.HEADING.but(size=29), (box.right - 240, box.centery), 410, CENTRE)


def draw_way(canvas: Canvas, box: FRect, way: Item, line: str, picture: str) -> None:
    box = pressable(canvas, way.name, box, way.click)
    draw_tile(canvas, box, way.finish, way.label)
    canvas.paragraph(line, words_on(way.finish), (box.left + 32, box.top + 92), 260)
    draw_tile_picture(canvas, box, picture, 160)


def _progress(player: Housemate) -> str:
    return _("Lv.{level} · Deals: {deals}", level=level_of(player.wallet.xp)[0], deals=player.deals)
