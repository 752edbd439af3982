"""谁能进来: the link, the PIN, knocking, and those who were removed. All of it can be changed during a match."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client.lan.room_session import RoomSession
from game.protocol.actions import AllowPhones, NewLink, Readmit, SetPin
from game.protocol.notices import RoomState
from game.protocol.values import LONGEST_PIN
from game.rules.errors import N_
from game.text.lan_words import room_name
from game.text.night_words import names_of
from game.text.server_words import spaced
from game.text.words import player_name
from game.ui.dialogs.dialog import Prompt, Question
from game.ui.dialogs.page import FramedPage
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, Point, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, wood_button
from game.ui.widgets.choices import switch
from game.ui.widgets.framed import SHEET, board, draw_tile, words_on
from game.ui.widgets.panels import portrait
from game.ui.widgets.qr import QrCode
from game.ui.widgets.text_field import TextField

_LINK, _PIN, _KNOCK = (FRect(30 + place * 520, 100, 500, 540) for place in range(3))
_REMOVED = FRect(30, 662, 1540, 214)
_LINE, _ACROSS, _DIGITS_SHOWN = 70, 2, 4


def pin_prompt(shell: Shell, pin: str, keep: Callable[[str], None]) -> Prompt:
    field = TextField(pin, LONGEST_PIN, _("Up to {limit} digits, or empty for none", limit=LONGEST_PIN), digits=True)
    return Prompt(shell, _("PIN"), field, _("Save"), keep, optional=True)


class Entry(FramedPage):
    """`link` gives what the code holds just now, which is nothing while phones cannot come."""

    heading = N_("Who gets in")

    def __init__(self, shell: Shell, session: RoomSession, link: Callable[[], str]) -> None:
        super().__init__(shell)
        self._session, self._link = session, link

    def fill(self, canvas: Canvas) -> None:
        if room := self._session.room:
            self._draw_link(canvas, _LINK, room)
            self._draw_pin(canvas, _PIN, room)
            self._draw_knock(canvas, _KNOCK, room)
            self._draw_removed(canvas, board(canvas, _REMOVED, theme.GREEN_TILE, _("Removed from this room")), room)

    def _draw_link(self, canvas: Canvas, box: FRect, room: RoomState) -> None:
        draw_tile(canvas, box, theme.ORANGE_TILE, _("Scan the code"), _("It admits at once"))
        canvas.plate(code := box_at(box.centerx, box.top + 254, 250, 250), theme.FIELD)
        if link := self._link():
            canvas.draw(QrCode(link, code.width - 6), code.center)
        else:
            text = _("No network") if room.phones else _("Phones are turned off.")
            canvas.block(text, theme.BODY, code.center, 210, CENTRE)
        canvas.plate(row := box_at(box.centerx, box.top + 414, 340, 52), theme.WELL)
        canvas.text(_("Phones"), theme.LIGHT.but(size=26), (row.left + 24, row.centery), LEFT, 210)
        flip = partial(self._allow_phones, not room.phones)
        switch(canvas, "phones", (row.right - 6, row.centery), room.phones, flip)
        button(canvas, "new-link", _("New link"), _foot_of(box), self._renew_link)

    def _draw_pin(self, canvas: Canvas, box: FRect, room: RoomState) -> None:
        tile, places = theme.VIOLET_TILE, max(_DIGITS_SHOWN, len(room.pin))
        draw_tile(canvas, box, tile, _("Type the PIN"), _("For whoever cannot scan"))
        step = min(100, (box.width - 56) / places)
        for place in range(places):
            digit, x = room.pin[place : place + 1], box.centerx + (place - (places - 1) / 2) * step
            slot = box_at(x, box.top + 220, step - 8, 130)
            canvas.plate(slot, SHEET if digit else theme.TILE_SLOT)
            if digit:
                style = Style(round(step * 0.8), theme.FADED_INK if room.spent else theme.INK, True)
                canvas.text(digit, style, slot.center)
        if room.spent:
            note = _("Somebody who was removed knows it, so it admits nobody. Set a new one.")
        else:
            note = _("It admits at once. A new PIN brings a new link.") if room.pin else _("No PIN")
        canvas.paragraph(note, words_on(tile), (box.centerx, box.top + 320), box.width - 80, CENTRE)
        label = _("Change") if room.pin else _("Set one")
        button(canvas, "pin", label, _foot_of(box), partial(self._ask_for_pin, room))

    def _draw_knock(self, canvas: Canvas, box: FRect, room: RoomState) -> None:
        tile = theme.BLUE_TILE
        draw_tile(canvas, box, tile, _("Anyone else knocks"), _("You let them in, only the first time"))
        draw_at_the_gate(canvas, room.me.guise, (box.centerx, box.top + 268), 310)
        canvas.text(_("From outside they see only"), words_on(tile), (box.centerx, box.top + 434), room=box.width - 60)
        canvas.plate(sign := _foot_of(box).inflate(80, -8), theme.PLAQUE)
        name = _("Room {code}", code=spaced(room.code)) if room.code else room_name(_, room.me.mascot)
        canvas.text(name, Style(28, theme.GOLD, True), sign.center, room=sign.width - 40)

    def _draw_removed(self, canvas: Canvas, page: FRect, room: RoomState) -> None:
        if not room.removed:
            canvas.plate(page.inflate(0, -8), SHEET)
            text = _("Nobody. Whoever you remove stays out until you let them back in here.")
            canvas.text(text, theme.NOTE.but(size=26), page.center, room=page.width - 60)
        width = (page.width - 14) / _ACROSS
        with self.scroller.inside(canvas, page, -(-len(room.removed) // _ACROSS) * _LINE):
            for place, each in enumerate(reversed(room.removed)):
                row, column = divmod(place, _ACROSS)
                line = FRect(page.left + 4 + column * width, page.top + row * _LINE, width - 8, _LINE - 6)
                canvas.plate(line, SHEET)
                portrait(canvas, each.face.guise, (line.left + 40, line.centery), 52)
                canvas.text(player_name(_, each.face), theme.HEADING, (line.left + 80, line.centery), LEFT, 440)
                readmit = partial(self._session.send, Readmit(each.device))
                control = box_at(line.right - 114, line.centery, 204, 48)
                wood_button(canvas, f"readmit:{place}", _("Let back in"), control, readmit)

    def _ask_for_pin(self, room: RoomState) -> None:
        pin_prompt(self.shell, room.pin, lambda pin: self._session.send(SetPin(pin))).show()

    def _renew_link(self) -> None:
        self._session.send(NewLink())
        self.shell.toast.show(_("The old link and QR code no longer admit anyone. Everyone here stays."), 4, high=True)

    def _allow_phones(self, on: bool) -> None:
        def allow() -> None:
            self.shell.change(room_phones=on)
            self._session.send(AllowPhones(on))

        room = self._session.room
        if not on and self._session.server and not self._session.is_opener:
            self.shell.toast.show(_("Only whoever opened the room can turn phones off."))
        elif not on and room and (phones := [each.member for each in room.company if each.phone]):
            text = _("Turning phones off sends away {names}.", names=names_of(_, room, phones))
            Question(self.shell, _("Phones"), text, _("Turn off"), allow).show()
        else:
            allow()


def _foot_of(box: FRect) -> FRect:
    return box_at(box.centerx, box.bottom - 54, 300, 66)


def draw_at_the_gate(canvas: Canvas, mascot: str, at: Point, width: float) -> None:
    canvas.sprite("scenes/gate", width, at)
    canvas.sprite(f"mascots/{mascot}-happy", width * 0.6, (at[0], at[1] + width * 0.105))
