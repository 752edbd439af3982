"""扫码入座: the code, the address, and what to try when nobody gets in."""

import sys

from pygame import FRect

from game.client.lan.room_session import RoomSession
from game.protocol.addresses import Address
from game.protocol.notices import RoomState
from game.rules.errors import N_
from game.text.night_words import PHONE_ADVICE_AFTER, phone_advice
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, TOP_LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Sprite
from game.ui.screens.lan.entry import Entry
from game.ui.screens.lan.hall import invitation
from game.ui.shell import Shell
from game.ui.widgets.buttons import pressable, wood_button
from game.ui.widgets.qr import QrCode

BOARD = FRect(54, 196, 294, 602)
LOOK_EVERY = 3.0
_STEPS = (
    ("wifi", N_("Join the same Wi-Fi")),
    ("qr", N_("Scan with the camera")),
    ("phone", N_("In WeChat, choose ··· and Open in Browser")),
)
_FEW_STEPS = (_STEPS[0], ("qr", N_("Scan with the camera, not WeChat")))


class Whereabouts:
    """The address to show, which follows the network. The host may pick another."""

    def __init__(self, session: RoomSession) -> None:
        self._session, self._shown = session, session.addresses()
        self._picked: Address | None = None
        self._since_look = self._alone_for = 0.0

    @property
    def choices(self) -> list[Address]:
        return [*self._shown.likely, *self._shown.others]

    @property
    def address(self) -> Address | None:
        return self._picked if self._picked in self.choices else next(iter(self._shown.likely), None)

    @property
    def link(self) -> str:
        room, address = self._session.room, self.address
        if self._session.server:
            return self._session.server_link if room and room.phones else ""
        return self._session.link_to(address) if address and room and room.phones else ""

    @property
    def advising(self) -> bool:
        return self._alone_for > PHONE_ADVICE_AFTER

    def pick_another(self) -> None:
        choices = self.choices
        self._picked = choices[(choices.index(self.address) + 1) % len(choices) if self.address else 0]

    def update(self, seconds: float) -> bool:
        session, before = self._session, (self._shown, self.advising)
        self._since_look += seconds
        if self._since_look > LOOK_EVERY:
            self._since_look, self._shown = 0, session.addresses()
        alone = session.hosting and session.room and all(each.owner for each in session.room.company)
        self._alone_for = self._alone_for + seconds if alone else 0
        return before != (self._shown, self.advising)


def draw_stand(canvas: Canvas, shell: Shell, session: RoomSession, room: RoomState, where: Whereabouts) -> None:
    canvas.draw(Sprite("scenes/qr-stand", 390), (6, 92), TOP_LEFT)
    x, code = BOARD.centerx, box_at(BOARD.centerx, BOARD.top + 196, 270, 270)
    at = (x, BOARD.top + 34)
    canvas.text(_("Scan to sit down"), Style(44, "#F0584A", True, shade="#C4222A"), at, room=BOARD.width - 20)
    canvas.plate(code, theme.FIELD)
    if where.link:
        canvas.draw(QrCode(where.link, code.width - 6), code.center)
    else:
        offline = _("This computer is on no network. Join the Wi-Fi, or a phone's hotspot.")
        text = _("Phones are turned off.") if where.address or session.server else offline
        canvas.block(text, theme.BODY, (x, code.centery), 230, CENTRE)
    below = FRect(BOARD.left + 6, code.bottom, BOARD.width - 12, BOARD.bottom - code.bottom)
    if session.server:
        invitation.draw_ways(canvas, below, shell, session, room)
    else:
        _draw_address(canvas, below, room, where)
    if room.mine:
        entry = box_at(x, 848, 250, 44)
        label = _("Who gets in")
        wood_button(canvas, "entry", label, entry, lambda: Entry(shell, session, lambda: where.link).show(), "lock")


def _draw_address(canvas: Canvas, box: FRect, room: RoomState, where: Whereabouts) -> None:
    x = box.centerx
    another = where.pick_another if len(where.choices) > bool(where.address) else None
    plate = pressable(canvas, "address", box_at(x, box.top + 32, box.width, 46), another)
    canvas.plate(plate, theme.PLAQUE)
    address = f"{where.address.host}:{where.address.port}" if where.address else _("No network")
    canvas.text(address, Style(26, theme.GOLD, True), plate.center, room=plate.width - 24)
    notes = [_("PIN {pin}", pin=room.pin)] * bool(room.pin and not room.spent)
    notes += [_("click for another")] * bool(another)
    style = theme.NOTE.but(size=20, colour=theme.RED)
    canvas.text(" · ".join(notes), style, (x, plate.bottom + 18), room=BOARD.width - 12)
    for row, (icon, step) in enumerate(canvas.sized(_STEPS, _FEW_STEPS) if room.phones else ()):
        y, style = plate.bottom + canvas.sized(56 + row * 47, 66 + row * 98), theme.BODY.but(size=21 if row < 2 else 18)
        canvas.plate(box_at(BOARD.left + 32, y, 40, 40), theme.RED_PILL)
        canvas.sprite(f"icons/{icon}", 26, (BOARD.left + 32, y))
        canvas.block(_(step), style, (BOARD.left + 62, y), 226)


def draw_advice(canvas: Canvas, box: FRect) -> None:
    canvas.plate(box, theme.BUBBLE)
    style = theme.HEADING.but(size=24, colour=theme.RED)
    canvas.text(_("Friends cannot get in?"), style, (box.left + 26, box.top + 28), LEFT)
    for row, line in enumerate(phone_advice(_, sys.platform)):
        at = (box.left + 26, box.top + 64 + row * canvas.sized(31, 32))
        canvas.text(f"{row + 1}. {line}", theme.BODY.but(size=21), at, LEFT, box.width - 44)
