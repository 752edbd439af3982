"""让手机来练: the code that phones scan, and who is practising. Leaving the screen does not stop it."""

import sys

from pygame import FRect

from game.protocol.addresses import Address
from game.protocol.values import Face
from game.rules.errors import N_
from game.text.night_words import PHONE_ADVICE_AFTER, phone_advice
from game.text.words import player_name
from game.ui.dialogs.dialog import Question
from game.ui.dialogs.page import FramedPage
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, box_at, columns, grid
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.screens.lan.hall.qr_stand import LOOK_EVERY
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, pressable
from game.ui.widgets.framed import SHEET, board, heading_on, words_on
from game.ui.widgets.panels import portrait
from game.ui.widgets.qr import QrCode

_CODE, _WHAT, _WHO = FRect(32, 103, 560, 755), FRect(616, 103, 952, 270), FRect(616, 398, 952, 366)
_FOOT = FRect(616, 786, 952, 72)
_OFFERS = (
    ("scenes/tile-solo", 84, N_("Solo play")),
    ("scenes/tile-rules", 112, N_("Tutorial")),
    ("scenes/tile-daily", 104, N_("Challenges")),
    ("icons/map", 124, N_("Journey")),
)
_ACROSS, _CARD, _GAP = 3, 112, 12


class PracticePage(FramedPage):
    heading, first_focus = N_("Phone practice"), "leave-on"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._practice = shell.client.practice
        self._visitors: list[Face] = []
        self._likely: list[Address] = []
        self._choices: list[Address] = []
        self._picked: Address | None = None
        self._since_look = self._alone_for = 0.0
        self._look()

    @property
    def address(self) -> Address | None:
        return self._picked if self._picked in self._choices else next(iter(self._likely), None)

    @property
    def link(self) -> str:
        server, address = self._practice.server, self.address
        return server.link_for(address) if server and address else ""

    def update(self, seconds: float) -> bool:
        before = self._shown()
        self._visitors = self._practice.visitors
        self._since_look += seconds
        self._alone_for = float("-inf") if self._visitors else self._alone_for + seconds  # Once one is in, it works.
        if self._since_look > LOOK_EVERY:
            self._look()
        return super().update(seconds) or before != self._shown()

    def fill(self, canvas: Canvas) -> None:
        self._draw_code(canvas, _CODE)
        inside = board(
            canvas, _WHAT, theme.ORANGE_TILE, _("Each phone has its own coins, rating and coach"), icon="phone"
        )
        for cell, (picture, width, label) in columns(inside.inflate(-8, -6), _OFFERS, _GAP):
            canvas.plate(cell, SHEET)
            canvas.sprite(picture, width, (cell.centerx, cell.top + 76))
            canvas.text(_(label), theme.HEADING, (cell.centerx, cell.bottom - 28), room=cell.width - 16)
        inside = board(canvas, _WHO, theme.BLUE_TILE, _("Practising now"), str(len(self._visitors)), "eye").inflate(
            -8, -6
        )
        self._draw_visitors(canvas, inside) if self._visitors else self._draw_waiting(canvas, inside)
        stop = FRect(_FOOT.topleft, (300, _FOOT.height))
        button(canvas, "stop", _("Stop"), stop, self._ask_to_stop, theme.RED_BUTTON)
        rest = FRect(stop.right + 24, _FOOT.top, _FOOT.right - stop.right - 24, _FOOT.height)
        button(canvas, "leave-on", _("Leave it on and go back"), rest, self.close)

    def _draw_code(self, canvas: Canvas, box: FRect) -> None:
        x, tile = box.centerx, theme.GREEN_TILE
        canvas.plate(box, tile)
        canvas.text(_("Scan to practise"), heading_on(tile, 50), (x, box.top + 54), room=box.width - 60)
        canvas.plate(code := box_at(x, box.top + 302, 400, 400), theme.FIELD)
        if self.link:
            canvas.draw(QrCode(self.link, code.width - 8), code.center)
        else:
            offline = _("This computer is on no network. Join the Wi-Fi, or a phone's hotspot.")
            canvas.block(offline, theme.HEADING, code.center, code.width - 60, CENTRE)
        address = self.address
        another = self._pick_another if len(self._choices) > bool(address) else None
        plate = pressable(canvas, "address", box_at(x, code.bottom + 42, 400, 52), another)
        canvas.plate(plate, theme.PLAQUE)
        text = f"{address.host}:{address.port}" if address else _("No network")
        canvas.text(text, Style(28, theme.GOLD, True), plate.center, room=plate.width - 24)
        canvas.text(_("click for another") * bool(another), words_on(tile).but(size=21), (x, code.bottom + 88))
        for row, (icon, step) in enumerate(
            (("wifi", _("Join the same Wi-Fi")), ("qr", _("Scan with the camera, not WeChat")))
        ):
            canvas.plate(disc := box_at(box.left + 44, code.bottom + 132 + row * 62, 44, 44), theme.RED_PILL)
            canvas.sprite(f"icons/{icon}", 28, disc.center)
            canvas.block(step, words_on(tile), (disc.right + 10, disc.centery), box.width - 110)

    def _draw_visitors(self, canvas: Canvas, page: FRect) -> None:
        height = -(-len(self._visitors) // _ACROSS) * (_CARD + _GAP) - _GAP
        page.width -= 20 * (height > page.height)
        with self.scroller.inside(canvas, page, height):
            for cell, face in grid(page, self._visitors, _ACROSS, _CARD, (_GAP, _GAP)):
                canvas.plate(cell, SHEET)
                portrait(canvas, face.guise, (cell.left + 54, cell.centery), 84)
                at = (cell.left + 106, cell.centery)
                canvas.text(player_name(_, face), Style(32, theme.INK, True), at, LEFT, cell.width - 116)

    def _draw_waiting(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box, SHEET)
        if self._alone_for > PHONE_ADVICE_AFTER:
            canvas.text(
                _("Friends cannot get in?"), theme.HEADING.but(colour=theme.RED), (box.left + 24, box.top + 30), LEFT
            )
            lines = "\n".join(f"{number}. {line}" for number, line in enumerate(phone_advice(_, sys.platform), 1))
            canvas.paragraph(lines, theme.BODY, (box.left + 24, box.top + 56), box.width - 48)
        else:
            canvas.sprite(f"mascots/{self.shell.settings.face.guise}-think", 240, (box.left + 160, box.centery))
            text = _(
                "Nobody is here yet. Phones can play for as long as this game is open, also while you play yourself."
            )
            canvas.block(text, theme.HEADING, (box.left + 320, box.centery), box.width - 360)

    def _shown(self) -> object:
        return self._visitors, self._choices, self._alone_for > PHONE_ADVICE_AFTER

    def _look(self) -> None:
        self._since_look = 0
        if server := self._practice.server:
            self._likely, others = server.addresses()
            self._choices = [*self._likely, *others]

    def _pick_another(self) -> None:
        choices, address = self._choices, self.address
        self._picked = choices[(choices.index(address) + 1) % len(choices) if address else 0]

    def _ask_to_stop(self) -> None:
        if self._visitors:
            text = _("Somebody is practising on a phone. Their game is kept, and waits until you open this again.")
            Question(self.shell, _(self.heading), text, _("Stop"), self._stop).show()
        else:
            self._stop()

    def _stop(self) -> None:
        self._practice.stop()
        self.close()
