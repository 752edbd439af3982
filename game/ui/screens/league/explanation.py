"""赛制: how the league works, with one hand as an example."""

from pygame import FRect

from game.protocol.league import LeaguePage
from game.rules.errors import N_
from game.text.statement import signed
from game.ui.dialogs.page import FramedPage
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, columns, grid
from game.ui.engine.language import _, read
from game.ui.engine.pictures import Sprite
from game.ui.screens.league.parts import draw_place, draw_stairs, name_of, step_of
from game.ui.shell import Shell
from game.ui.widgets.framed import SHEET, board
from game.ui.widgets.panels import portrait

_EXAMPLE = (-3, -10, -14)
_FRAMES = (theme.ORANGE_TILE, theme.RED_TILE, theme.BLUE_TILE, theme.VIOLET_TILE, theme.GREEN_TILE, theme.TEAL_TILE)
_CARDS = FRect(24, 94, 1552, 0)
_SAMPLE, _STAIRS = FRect(24, 694, 760, 184), FRect(816, 830, 760, 48)


class LeagueRules(FramedPage):
    heading = N_("League format")

    def __init__(self, shell: Shell, page: LeaguePage) -> None:
        super().__init__(shell)
        self._page = page

    def fill(self, canvas: Canvas) -> None:
        page, me = self._page, self.shell.settings.face
        for order, (cell, rule) in enumerate(grid(_CARDS, page.rules, 3, 280, (18, 20))):
            inside = board(canvas, cell, _FRAMES[order % len(_FRAMES)], f"{order + 1}  {read(rule.heading)}")
            canvas.plate(inside, SHEET)
            canvas.block(
                read(rule.text),
                theme.BODY.but(size=25 if read(rule.text).isascii() else 29),
                (inside.left + 16, inside.centery),
                inside.width - 28,
            )
        inside = board(canvas, _SAMPLE, theme.ORANGE_TILE, _("One bad hand: all three lose, and you are first"))
        rivals = [row.face for row in page.rows if row.face]
        for cell, place in columns(inside, range(len(_EXAMPLE)), 8):
            face = rivals[place - 1] if place else None
            canvas.plate(cell, theme.LIT_ROW if face is None else SHEET)
            portrait(canvas, (face or me).guise, (cell.left + 46, cell.centery), 72)
            draw_place(canvas, place + 1, (cell.right - 30, cell.centery + 22), 42)
            canvas.text(name_of(face), theme.BODY, (cell.left + 88, cell.centery - 24), LEFT, cell.width - 92)
            points = _EXAMPLE[place]
            canvas.text(signed(points), theme.points_style(points, 40), (cell.left + 88, cell.centery + 20), LEFT)
        draw_stairs(canvas, _STAIRS, page.divisions, page.level)
        step = step_of(_STAIRS, len(page.divisions), page.level)
        canvas.draw(Sprite(f"mascots/{me.guise}-face", 62), (step.centerx, step.top + 6), (0.5, 1))
