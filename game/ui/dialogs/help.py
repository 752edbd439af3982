"""The keys."""

from pygame import FRect

from game.rules.errors import N_
from game.ui.dialogs.dialog import Dialog
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, grid
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.widgets.framed import HEADER, SHEET, board

_EVERYWHERE = (
    (("←", "→", "↑", "↓", "Tab"), N_("Move between cards and buttons")),
    ((N_("Space"),), N_("Pick a card, or press a button")),
    (("PgUp", "PgDn"), N_("Scroll")),
    (("Esc",), N_("Menu, or back")),
    (("F11",), N_("Full screen")),
)
_AT_THE_TABLE = (
    ((N_("Enter"),), N_("Play the cards, or go on")),
    (("Backspace",), N_("Lower all the cards")),
    (("H",), N_("Hint")),
    (("P",), N_("Pass, or no bid")),
    (("B",), N_("Bid: press it twice")),
    (("S",), N_("Sort")),
    (("A",), N_("Auto")),
    (("C",), N_("Chat")),
)
_IN_A_REPLAY = ((("N",), N_("The next choice")), (("M",), N_("The next mistake")))
_CAP = Finish(("#FFFFFF", "#EADCC0"), 11, "#8A6A44", 2, "#8A6A44", 6)
_ON_A_CAP = Style(25, theme.INK, True)
_CAP_SIDE = 48

Keys = tuple[tuple[tuple[str, ...], str], ...]


class Help(Dialog):
    heading, extent, frame = N_("Keys (F1)"), (1480, 770), theme.ORANGE_TILE

    def fill(self, canvas: Canvas, box: FRect) -> None:
        left, top = box.left + 24, box.top + 56
        _draw_keys(canvas, FRect(left, top, 800, 440), theme.BLUE_TILE, _("Everywhere"), _EVERYWHERE, 330)
        _draw_keys(canvas, FRect(left, top + 460, 800, 220), theme.VIOLET_TILE, _("In a replay"), _IN_A_REPLAY, 330)
        _draw_keys(canvas, FRect(left + 816, top, 616, 680), theme.GREEN_TILE, _("During a deal"), _AT_THE_TABLE, 210)


def _draw_keys(canvas: Canvas, box: FRect, finish: Finish, title: str, keys: Keys, caps_room: float) -> None:
    canvas.plate(sheet := board(canvas, box, finish, title), SHEET)
    for row, (caps, does) in grid(sheet.inflate(-32, -8), keys, 1, (box.height - HEADER - 20) / len(keys), (0, 0)):
        x = row.left + caps_room - 20
        for name in map(_, reversed(caps)):
            width = max(_CAP_SIDE, round(canvas.width_of(name, _ON_A_CAP)) + 24 * (len(name) > 1))
            canvas.plate(cap := FRect(x - width, row.centery - 3 - _CAP_SIDE / 2, width, _CAP_SIDE), _CAP)
            canvas.text(name, _ON_A_CAP, cap.center)
            x = cap.left - 8
        canvas.text(_(does), theme.HEADING, (row.left + caps_room, row.centery), LEFT, row.width - caps_room)
