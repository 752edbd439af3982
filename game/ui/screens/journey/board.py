"""The lacquer board that opens and closes a stage, with a mascot beside it and a row for each goal."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish, Glow
from game.ui.widgets.buttons import Item, button_row
from game.ui.widgets.panels import coins

BOARD = FRect(400, 250, 980, 470)
_ROWS, _ROW = FRect(BOARD.left + 130, BOARD.top + 128, BOARD.width - 180, 58), 66
_LACQUER = Finish(("#7A2A26", "#34141A"), 30, "#F2C060", 4, "#1A0808", 6, inlay="#F2C060", shadow=True)
_DULL_ROW = Finish(("#1C0C10/0.55",), 16, "#8A5A3A", 1.5)
_NOTE = Style(22, "#F0CFA0")


def draw_board(canvas: Canvas, title: str, line: str, note: str, banner: Finish = theme.BANNER) -> None:
    canvas.plate(BOARD, _LACQUER)
    style = Style(44, "#FFFFFF", True, banner.lip, "#FFE9A8")
    ribbon = box_at(BOARD.centerx, BOARD.top, max(380, round(canvas.width_of(title, style)) + 150), 76)
    canvas.plate(ribbon, banner)
    canvas.text(title, style, ribbon.center)
    for x in (ribbon.left + 38, ribbon.right - 38):
        canvas.sprite("effects/spark", 38, (x, ribbon.centery))
    canvas.block(line, theme.LIGHT.but(size=28), (_ROWS.centerx, BOARD.top + 87), _ROWS.width, CENTRE)
    canvas.block(note, _NOTE, (_ROWS.centerx, BOARD.bottom - 76), _ROWS.width, CENTRE)


def draw_mascot(canvas: Canvas, mascot: str, mood: str, lift: float = 0) -> None:
    at = (BOARD.left - 60, BOARD.centery + 52 - lift)
    canvas.draw(Glow(230, "#FFD98A", 0.4), at)
    canvas.sprite(f"mascots/{mascot}-{mood}", 380, at)


def draw_goal(canvas: Canvas, row: int, words: str, lit: bool, prize: int) -> FRect:
    """A `prize` of 0 has been won before."""
    box = _ROWS.move(0, row * _ROW)
    canvas.plate(box, theme.LIT_ROW if lit else _DULL_ROW)
    canvas.sprite("icons/star" if lit else "icons/star-dull", 44, (box.left + 38, box.centery))
    style = Style(29, theme.INK if lit else theme.CREAM)
    canvas.text(words, style, (box.left + 76, box.centery), LEFT, box.width - 260)
    if prize:
        coins(canvas, prize, Style(28, "#9A4A10" if lit else theme.GOLD, True), (box.right - 140, box.centery))
    else:
        canvas.text(_("Collected"), _NOTE.but(colour=theme.FADED_INK if lit else None), (box.right - 90, box.centery))
    return box


def draw_buttons(canvas: Canvas, items: Sequence[Item]) -> None:
    button_row(canvas, items, box_at(BOARD.centerx, BOARD.bottom + 66, 236, 70), 252)
