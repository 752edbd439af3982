"""The trophy shelf. Its newest bay holds the cup that this season is played for."""

from pygame import FRect

from game.protocol.league import LeaguePage
from game.ui.dialogs.page import GOLD_TITLE
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at, columns
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Finish, Glow
from game.ui.widgets.buttons import round_button
from game.ui.widgets.panels import coins

BAYS = 5
_HEAD, _FRONT, _CUP = 54, 44, 116
_CASE, _BAY = Finish(("#B8743A", "#7A3A1A"), 14, "#4A2010", shadow=True), Finish(("#2A1216", "#4A241C"), 4)
_LABEL = Style(21, theme.CREAM, True, "#4A2010")


class Shelf:
    def __init__(self) -> None:
        self._back = 0
        """How many shelves before the newest is on show."""

    def draw(self, canvas: Canvas, box: FRect, page: LeaguePage) -> None:
        bays = [(each.cup, read(each.label), True) for each in page.shelf]
        bays += [] if page.ending else [(page.cup, _("To be won"), False)]
        shelves = [bays[max(0, end - BAYS) : end] for end in range(len(bays), 0, -BAYS)] or [[]]
        self._back = min(self._back, len(shelves) - 1)
        self._draw_head(canvas, FRect(box.topleft, (box.width, _HEAD - 8)), page)
        canvas.plate(case := FRect(box.left, box.top + _HEAD, box.width, box.height - _HEAD), _CASE)
        inside, shown = (
            FRect(case.left + 12, case.top + 10, case.width - 24, case.height - 10 - _FRONT),
            shelves[self._back],
        )
        cells = list(columns(inside, [*shown, *[None] * (BAYS - len(shown))], 6))
        for cell, _bay in cells:
            canvas.plate(cell, _BAY)
        canvas.plate(FRect(case.left + 4, inside.bottom - 12, case.width - 8, 14), theme.SHELF_TOP_FACE)
        for cell, bay in cells:
            foot = (cell.centerx, cell.bottom + 2)
            if bay is None:
                canvas.draw(Sprite("icons/trophy-bronze", _CUP), foot, (0.5, 1), alpha=0.1)
                continue
            cup, label, won = bay
            if won:
                canvas.draw(Glow(58, "#FFC860", 0.35), cell.center)
            canvas.draw(Sprite(f"icons/trophy-{cup}", _CUP), foot, (0.5, 1), alpha=1 if won else 0.45)
            if not won:
                canvas.sprite("effects/spark", 34, (cell.right - 20, cell.top + 22))
            style = _LABEL if won else _LABEL.but(colour=theme.GOLD)
            canvas.text(label, style, (cell.centerx, case.bottom - _FRONT / 2), room=cell.width + 2)
        if self._back + 1 < len(shelves):
            round_button(canvas, "older", "previous", (case.left + 4, inside.centery), lambda: self._turn(1), size=46)
        if self._back:
            round_button(canvas, "newer", "next", (case.right - 4, inside.centery), lambda: self._turn(-1), size=46)

    def _turn(self, by: int) -> None:
        self._back += by

    def _draw_head(self, canvas: Canvas, box: FRect, page: LeaguePage) -> None:
        words, style = _("Champion: a cup +"), theme.COINS.but(size=24)
        worded = canvas.width_of(words, theme.LIGHT)
        width = round(worded + canvas.width_of(f"{page.purse:,}", style)) + 88
        canvas.plate(plaque := box_at(box.right - width / 2, box.centery, width, 44), theme.PLAQUE)
        canvas.text(words, theme.LIGHT, (plaque.left + 20, box.centery), LEFT)
        coins(canvas, page.purse, style, (plaque.left + 30 + worded, box.centery))
        title = _("My trophies") + (f" ×{len(page.shelf)}" if page.shelf else "")
        canvas.text(title, GOLD_TITLE.but(size=30), (box.left + 4, box.centery), LEFT, plaque.left - box.left - 16)
