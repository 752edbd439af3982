"""今晚怎么打: the format, the rules and the number of tables."""

from functools import partial

from pygame import FRect

from game.client.lan.room_session import RoomSession
from game.protocol.actions import Arrange, Configure, SetPin, Shuffle
from game.protocol.notices import RoomState
from game.protocol.values import FORMATS, Format, Terms
from game.rules.errors import Plural
from game.text.lan_words import FORMAT_LINES, FORMAT_NAMES, clock_text
from game.text.rule_words import passing_text, preset_name, rules_name
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, Canvas, box_at, grid
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.screens.lan.room_setup import RoomSetup
from game.ui.shell import Shell
from game.ui.widgets.buttons import chip, pressable, wood_button
from game.ui.widgets.framed import framed_sheet
from game.ui.widgets.panels import rule_with_title

PANEL = FRect(1250, 104, 336, 668)
_TILES = (theme.BLUE_TILE, theme.ORANGE_TILE, theme.GREEN_TILE, theme.VIOLET_TILE, theme.RED_TILE)


def draw_plan(canvas: Canvas, shell: Shell, session: RoomSession, room: RoomState) -> None:
    left, width, may_change = PANEL.left + 18, PANEL.width - 36, room.mine and not room.playing

    def choose(format: Format) -> None:
        shell.change(room_format=format)
        session.send(Arrange(format, 0 if "knockout" in (format, room.format) else room.tables_wanted))

    framed_sheet(canvas, PANEL, theme.ORANGE_TILE)
    rule_with_title(canvas, _("Tonight's format"), FRect(left, PANEL.top + 20, width, 30))
    high, gap = canvas.sized((90, 13), (66, 12))
    area = FRect(left, PANEL.top + 60, width, 0)
    cells = [cell for cell, _format in grid(area, FORMATS[:-1], 2, high, (12, gap))]
    cells.append(FRect(left, cells[-1].bottom + gap, width, canvas.sized(62, 56)))
    for cell, format, finish in zip(cells, FORMATS, _TILES, strict=True):
        tile = pressable(canvas, f"format:{format}", cell, partial(choose, format) if may_change else None)
        _draw_format(canvas, tile, format, finish, format == room.format, may_change)
    canvas.plate(note := FRect(left, PANEL.top + canvas.sized(342, 284), width, canvas.sized(82, 140)), theme.LIT_ROW)
    line, style = _(FORMAT_LINES[room.format]), theme.BODY.but(size=18)
    canvas.block(line, style, (note.centerx, note.centery), 276, CENTRE)
    _draw_terms(canvas, shell, session, room, FRect(left, note.bottom + 12, width, PANEL.bottom - note.bottom - 30))


def _draw_format(canvas: Canvas, tile: FRect, format: Format, finish: Finish, chosen: bool, may_change: bool) -> None:
    """A wide tile has its name beside its picture."""
    alpha, style = 1 if chosen or may_change else 0.45, Style(24, "#FFFFFF", True, finish.lip)
    if chosen:
        canvas.plate(tile.inflate(8, 14).move(0, 4), theme.TO_BEAT)
    canvas.plate(tile, finish, alpha)
    if tile.width > 3 * tile.height:
        canvas.sprite(f"icons/format-{format}", 66, (tile.left + 66, tile.centery), alpha=alpha)
        canvas.text(_(FORMAT_NAMES[format]), style.but(size=28), (tile.centerx + 34, tile.centery), alpha=alpha)
    else:
        size, drop = canvas.sized((68, 32), (42, 17))
        canvas.sprite(f"icons/format-{format}", size, (tile.centerx, tile.top + drop), alpha=alpha)
        at = (tile.centerx, tile.bottom - canvas.sized(18, 19))
        canvas.text(_(FORMAT_NAMES[format]), style, at, room=tile.width - canvas.sized(20, 10), alpha=alpha)
    if chosen:
        canvas.sprite("icons/ready", 36, (tile.right - 6, tile.top + 4))


def _draw_terms(canvas: Canvas, shell: Shell, session: RoomSession, room: RoomState, box: FRect) -> None:
    terms, half = room.terms, (box.width - 8) / 2
    name = canvas.sized(rules_name(_, terms.rules), preset_name(_, terms.rules.preset))
    chip(canvas, "read", name, FRect(box.topleft, (box.width, 40)), partial(routes.Rules, terms.rules), True)
    clock = clock_text(_, terms.clock) if terms.clock else _("No clock")
    deals, stake = _(Plural("{deals} deal", "{deals} deals"), deals=terms.deals), _("stake {stake}", stake=terms.stake)
    for cell, fact in grid(box.move(0, 48), (passing_text(_, terms.rules), deals, stake, clock), 2, 32, (8, 6)):
        canvas.plate(cell, theme.CHIP)
        canvas.text(fact, theme.BODY.but(size=19), cell.center, room=half - 14)
    if not room.mine or room.playing:
        hints = _("Master's hints") if terms.master_hints else _("Hints")
        aids = [_("Card counter")] * terms.counter + [hints] * terms.hints
        canvas.text(" · ".join(aids), theme.NOTE, (box.centerx, box.top + 150), room=box.width)
        hidden = [_("Card counts are hidden")] * (not terms.counts) + [_("Face down")] * terms.face_down
        for row, line in enumerate(hidden):
            canvas.text(line, theme.NOTE, (box.centerx, box.top + 180 + row * 30), room=box.width)
        return

    def apply(terms: Terms, pin: str) -> None:
        session.send(Configure(terms))
        session.send(SetPin(pin))

    def change() -> None:
        RoomSetup(shell, _("Change"), apply, room.pin, terms).show()

    wood_button(canvas, "change", _("Change"), FRect(box.left, box.top + 126, half, 42), change, "pencil")
    shuffle = FRect(box.right - half, box.top + 126, half, 42)
    wood_button(canvas, "shuffle", _("Shuffle"), shuffle, partial(session.send, Shuffle()))
    if room.format == "knockout":
        _draw_field(canvas, session, room, box_at(box.centerx, box.top + 196, box.width, 36))
    elif room.format != "duplicate" and len(room.company) > terms.rules.players:
        most = -(-sum(not each.resting for each in room.company) // terms.rules.players)
        fewer = partial(session.send, Arrange(room.format, len(room.tables) - 1 or most))
        label = _("Tables: {tables} (click to change)", tables=len(room.tables))
        chip(canvas, "tables", label, box_at(box.centerx, box.top + 196, box.width, 36), fewer)


def _draw_field(canvas: Canvas, session: RoomSession, room: RoomState, box: FRect) -> None:
    seats, tables, sizes = room.terms.rules.players, len(room.tables), room.sizes
    larger = partial(session.send, Arrange(room.format, next((size for size in sizes if size > tables), 0)))
    if len(sizes) > 1:
        chip(canvas, "tables", _("Field: {field} (click to change)", field=tables * seats), box, larger)
