"""Choosing a career's file. The window has no file dialog, so it offers those that it finds, and takes a drop."""

from functools import partial

from pygame import FRect

from game.client.career_files import FoundFile, find_careers
from game.protocol.limits import plain
from game.rules.errors import N_
from game.text.words import player_name
from game.ui import routes
from game.ui.dialogs.page import FramedPage
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, box_at, grid
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, wood_button
from game.ui.widgets.framed import SHEET, board, draw_tile, draw_tile_picture, words_on
from game.ui.widgets.panels import portrait

_HOW, _FOUND = FRect(32, 103, 600, 755), FRect(656, 103, 912, 755)
_ROW, _GAP = 140, 12
_STEPS = (
    N_("Export it: under Me on a phone, or under the portrait on a computer"),
    N_("Send the file to this computer, by chat or on a USB stick"),
    N_("Drag it onto this window, or pick it from the list"),
)


class ImportPage(FramedPage):
    heading, first_focus = N_("Import"), "file"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.found = find_careers()

    def fill(self, canvas: Canvas) -> None:
        draw_tile(canvas, _HOW, theme.VIOLET_TILE, _("Bring a career here"))
        at = (_HOW.left + 32, _HOW.top + 170)
        canvas.block(_("Nothing here is overwritten"), words_on(theme.VIOLET_TILE).but(size=30), at, 310)
        draw_tile_picture(canvas, FRect(_HOW.topleft, (_HOW.width, 300)), "scenes/tile-online", 210)
        steps = FRect(_HOW.left + 20, _HOW.top + 306, _HOW.width - 40, 0)
        for row, (number, step) in grid(steps, enumerate(_STEPS, 1), 1, 134, (0, _GAP)):
            canvas.plate(row, SHEET)
            canvas.plate(medal := box_at(row.left + 46, row.centery, 56, 56), theme.MEDAL)
            canvas.text(str(number), Style(30, theme.CREAM, True), medal.center)
            canvas.block(_(step), theme.HEADING, (row.left + 90, row.centery), row.width - 106)
        inside = board(canvas, _FOUND, theme.GREEN_TILE, _("Found on this computer"), icon="computer")
        page = FRect(inside.left + 4, inside.top + 2, inside.width - 8, inside.height - 84)
        if self.found:
            self._draw_files(canvas, page)
        else:
            canvas.plate(page, SHEET)
            canvas.sprite(f"mascots/{self.shell.settings.face.guise}-think", 300, (page.centerx, page.centery - 80))
            text = _("There is no career's file in Downloads or Documents, or on the desktop.")
            canvas.block(text, theme.HEADING, (page.centerx, page.centery + 160), page.width - 200, CENTRE)
        wood_button(
            canvas, "look", _("Look again"), box_at(inside.centerx, inside.bottom - 38, 280, 56), self._look, "replay"
        )

    def _draw_files(self, canvas: Canvas, page: FRect) -> None:
        height = len(self.found) * (_ROW + _GAP) - _GAP
        page.width -= 20 * (height > page.height)
        with self.scroller.inside(canvas, page, height):
            for row, (place, file) in grid(page, enumerate(self.found), 1, _ROW, (0, _GAP)):
                _draw_file(canvas, row, f"file:{place}", file)

    def _look(self) -> None:
        self.found = find_careers()
        self.shell.toast.show(_("Files found: {files}", files=len(self.found)), high=True)


def _draw_file(canvas: Canvas, row: FRect, name: str, file: FoundFile) -> None:
    canvas.plate(row, SHEET)
    portrait(canvas, file.face.mascot, (row.left + 68, row.centery), 104)
    left, room = row.left + 138, row.width - 350
    canvas.text(player_name(_, file.face), Style(32, theme.INK, True), (left, row.top + 32), LEFT, room)
    canvas.text(
        _("Deals: {deals} · {day}", deals=file.deals, day=file.day), theme.BODY, (left, row.centery + 4), LEFT, room
    )
    where = plain(f"{file.path.parent.name}/{file.path.name}")
    canvas.text(where, theme.NOTE.but(size=21), (left, row.bottom - 28), LEFT, room)
    at = box_at(row.right - 108, row.centery, 180, 64)
    button(canvas, name, _("Import"), at, partial(routes.DroppedFile, file.path))
