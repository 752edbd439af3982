"""The division's table, with its promotion and relegation places."""

from itertools import groupby

from pygame import FRect

from game.protocol.league import LeaguePage, LeagueRow, Move
from game.protocol.values import Face
from game.rules.errors import N_
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Drawing, Finish
from game.ui.screens.league.parts import draw_place
from game.ui.widgets.framed import SHEET, board
from game.ui.widgets.panels import portrait

_HEAD, _ZONE_GAP, _SIDE = 46, 8, 56
_PLACE, _PORTRAIT, _NAME, _FORM, _FIRSTS, _POINTS = 34, 100, 140, 470, 592, 682
"""Across a row."""
_ZONES: dict[Move, tuple[str, Finish, Finish, str]] = {
    "up": (N_("Goes up"), Finish(("#FF8468", "#D02A2D"), 16), Finish(("#FFF0E8",), 12), theme.RED),
    "stay": (N_("Stays"), Finish(("#EDD8AE",), 16), Finish(("#FFFFFF",), 12, "#EBCF9C", 1.5), theme.FADED_INK),
    "down": (N_("Goes down"), Finish(("#32B48A", "#12775F"), 16), Finish(("#E4F6EC",), 12), theme.GREEN),
}
_ARROWS = {
    move: Drawing(26, 26, f'<path d="{path}" fill="#FFFFFF" stroke="#FFFFFF" stroke-linejoin="round"/>', 2)
    for move, path in (("up", "M13 0L26 14H18V26H8V14H0Z"), ("down", "M13 26L26 12H18V0H8V12H0Z"))
}
_LEVEL = Drawing(22, 16, f'<path d="M0 0H22V5H0ZM0 11H22V16H0Z" fill="{theme.FADED_INK}"/>')
_MINE, _RIVAL = Finish(("#FFF6C8", "#FFDD86"), 12, "#F5A81C", 3), Finish(("#DCEEFF",))


def draw_standings(canvas: Canvas, box: FRect, page: LeaguePage, me: Face) -> None:
    title = _("{division} · season {number}", division=read(page.division), number=page.season)
    inside = board(canvas, box, theme.BLUE_TILE, title, read(page.scoring), f"trophy-{page.cup}")
    canvas.plate(inside, SHEET)
    left, width = inside.left + 8 + _SIDE, inside.width - 20 - _SIDE
    heads = _("Place"), _("Player"), _("Last three"), _("Firsts"), _("Pts")
    for head, x, room in zip(heads, (_PLACE, _NAME + 40, _FORM, _FIRSTS, _POINTS), (90, 160, 140, 84, 92), strict=True):
        canvas.text(head, theme.NOTE.but(size=21), (left + x, inside.top + _HEAD / 2 + 2), room=room)
    zones = [(move, list(rows)) for move, rows in groupby(enumerate(page.rows, 1), lambda each: each[1].move)]
    step, top = (inside.height - _HEAD - len(zones) * (_ZONE_GAP + 4)) / len(page.rows), inside.top + _HEAD
    begun = any(row.form for row in page.rows)
    for move, rows in zones:
        zone = FRect(inside.left + 8, top, inside.width - 16, len(rows) * step + 4)
        _draw_zone(canvas, zone, move)
        for order, (place, row) in enumerate(rows):
            _draw_row(canvas, FRect(left, top + 4 + order * step, width, round(step) - 4), row, place * begun, me)
        top = zone.bottom + _ZONE_GAP


def _draw_zone(canvas: Canvas, zone: FRect, move: Move) -> None:
    """Chinese runs down its side. Other words would have to be turned, so a sign does for them."""
    name, finish, _row, _ink = _ZONES[move]
    canvas.plate(zone if move in _ARROWS else FRect(zone.topleft, (_SIDE - 6, zone.height)), finish)
    style = Style(26, "#FFFFFF" if move in _ARROWS else theme.FADED_INK, True)
    x, letters = zone.left + _SIDE / 2 - 1, _(name)
    if letters.isascii():
        canvas.draw(_ARROWS.get(move, _LEVEL), (x, zone.centery), zoom=1.3)
    else:
        y = zone.centery + {"up": 18, "stay": 0, "down": -18}[move]
        for order, letter in enumerate(letters):
            canvas.text(letter, style, (x, y + (order - (len(letters) - 1) / 2) * 34))
        if move in _ARROWS:
            canvas.draw(_ARROWS[move], (x, zone.centery + (-38 if move == "up" else 38)))


def _draw_row(canvas: Canvas, box: FRect, row: LeagueRow, place: int, me: Face) -> None:
    _name, _zone, finish, ink = _ZONES[row.move]
    canvas.plate(box, finish if row.face else _MINE)
    y, face = box.centery, row.face or me
    canvas.text(str(place or "–"), Style(32, ink, True), (box.left + _PLACE, y))
    portrait(canvas, face.guise, (box.left + _PORTRAIT, y), 58)
    mark = _("Rival") if row.plays_next else "" if row.face else _("You")
    style = Style(19, "#174C9E" if row.face else "#FFFFFF", True)
    wide = round(canvas.width_of(mark, style)) + 22 if mark else 0
    room = _FORM - 74 - _NAME - wide
    named = canvas.text(player_name(_, face), Style(29, theme.INK, not row.face), (box.left + _NAME, y), LEFT, room)
    if mark:
        pill = box_at(box.left + _NAME + named + 8 + wide / 2, y, wide, canvas.sized(32, 38))
        canvas.plate(pill, _RIVAL if row.face else theme.RED_PILL)
        canvas.text(mark, style, pill.center)
    for order, each in enumerate(row.form):
        draw_place(canvas, each, (box.left + _FORM + (order - 1) * 44, y), 38)
    canvas.text(str(row.firsts), Style(26, theme.INK, True), (box.left + _FIRSTS, y))
    points = Style(38, theme.INK if row.face else theme.RED, True)
    canvas.text(str(row.league_points), points, (box.left + _POINTS, y))
