"""The keys."""

from pygame import FRect

from game.rules.errors import N_
from game.ui.dialogs.dialog import Dialog
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import _

_KEYS = (
    ("← → ↑ ↓  Tab", N_("Move between cards and buttons")),
    (N_("Space"), N_("Pick a card, or press a button")),
    (N_("Enter"), N_("Play the cards, or go on")),
    ("Backspace", N_("Lower all the cards")),
    ("H", N_("Hint")),
    ("P", N_("Pass, or no bid")),
    ("B", N_("Bid: press it twice")),
    ("S", N_("Sort")),
    ("A", N_("Auto")),
    ("C", N_("Chat")),
    ("N", N_("In a replay: the next choice")),
    ("M", N_("In a replay: the next mistake")),
    ("PgUp  PgDn", N_("Scroll")),
    ("Esc", N_("Menu, or back")),
    ("F11", N_("Full screen")),
)
_ROW, _ROWS = 78, (len(_KEYS) + 1) // 2


class Help(Dialog):
    heading, extent = N_("Keys (F1)"), (1360, _ROWS * _ROW + 90)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        for place, (keys, does) in enumerate(_KEYS):
            column, row = divmod(place, _ROWS)
            cell = FRect(box.left + 36 + column * 650, box.top + 60 + row * _ROW, 638, _ROW - 10)
            canvas.plate(cell, theme.ROW)
            canvas.plate(cap := box_at(cell.left + 116, cell.centery, canvas.sized(204, 224), 46), theme.LACQUER)
            canvas.text(_(keys), theme.LIGHT, cap.center, room=cap.width - 16)
            canvas.text(_(does), theme.BODY, (cell.left + 238, cell.centery), LEFT, cell.width - 250)
