"""谁能进来: the PIN, the link, phones, and those who were removed. All of it can be changed during a match."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client.room_session import RoomSession
from game.protocol.actions import AllowPhones, NewLink, Readmit, SetPin
from game.protocol.notices import RoomState
from game.protocol.values import LONGEST_PIN
from game.text.words import player_name
from game.ui import theme
from game.ui.canvas import CENTRE, LEFT, Canvas, box_at
from game.ui.language import _
from game.ui.scenes.dialog import Dialog, Prompt
from game.ui.scenes.lan.questions import draw_at_the_gate
from game.ui.shell import Shell
from game.ui.widgets.buttons import wood_button
from game.ui.widgets.choices import switch
from game.ui.widgets.panels import portrait, rule_with_title
from game.ui.widgets.scroller import Scroller
from game.ui.widgets.text_field import TextField

_ROW, _LINE = 112, 66


def pin_prompt(shell: Shell, pin: str, keep: Callable[[str], object]) -> Prompt:
    field = TextField(pin, LONGEST_PIN, _("Up to {limit} digits, or empty for none", limit=LONGEST_PIN), digits=True)
    return Prompt(shell, _("PIN"), field, _("Save"), keep, optional=True)


class Entry(Dialog):
    def __init__(self, shell: Shell, session: RoomSession) -> None:
        super().__init__(shell)
        self._session, self._scroller = session, Scroller(self.timeline)

    def title(self) -> str:
        return _("Who gets in")

    def size(self) -> tuple[float, float]:
        return 1440, 700

    def fill(self, canvas: Canvas, box: FRect) -> None:
        if (room := self._session.room) is None:
            return
        draw_at_the_gate(canvas, room.me.mascot, (box.left + 236, box.top + 400), 380)
        text = _("The code, the link and the PIN admit at once, and so does having been here before. Others knock.")
        canvas.paragraph(text, theme.BODY, (box.left + 236, box.top + 430), 380, CENTRE)
        side = FRect(box.left + 466, box.top + 62, box.width - 510, box.height - 96)
        pin, link, phones = (FRect(side.left, side.top + row * _ROW, side.width, _ROW - 12) for row in range(3))
        note = _("Somebody who was removed knows it, so it only knocks") if room.spent else _("For whoever cannot scan")
        control = _draw_row(canvas, pin, "lock", _("PIN {pin}", pin=room.pin) if room.pin else _("No PIN"), note)
        wood_button(canvas, "pin", _("Change") if room.pin else _("Set one"), control, partial(self._ask_for_pin, room))
        control = _draw_row(canvas, link, "qr", _("The link and its code"), _("A new one keeps everyone who is here"))
        wood_button(canvas, "new-link", _("New link"), control, self._renew_link)
        control = _draw_row(canvas, phones, "phone", _("Phones"), _("Turning this off sends away those that are here"))
        switch(canvas, "phones", control.midright, room.phones, partial(self._allow_phones, not room.phones))
        rule_with_title(canvas, _("Removed from this room"), FRect(side.left, phones.bottom + 18, side.width, 30))
        self._draw_removed(canvas, FRect(side.left, phones.bottom + 60, side.width, 3 * _LINE), room)

    def _draw_removed(self, canvas: Canvas, page: FRect, room: RoomState) -> None:
        if not room.removed:
            canvas.plate(page, theme.ROW)
            canvas.text(_("Nobody"), theme.NOTE.but(size=24), page.center)
        with self._scroller.inside(canvas, page, len(room.removed) * _LINE):
            for place, each in enumerate(reversed(room.removed)):
                canvas.plate(line := FRect(page.left, page.top + place * _LINE, page.width, _LINE - 6), theme.ROW)
                portrait(canvas, each.face.mascot, (line.left + 46, line.centery), 48)
                canvas.text(player_name(_, each.face), theme.BODY, (line.left + 92, line.centery), LEFT, 560)
                readmit = partial(self._session.send, Readmit(each.device))
                control = box_at(line.right - 124, line.centery, 210, 46)
                wood_button(canvas, f"readmit:{place}", _("Let back in"), control, readmit)

    def _ask_for_pin(self, room: RoomState) -> None:
        self.shell.push(pin_prompt(self.shell, room.pin, lambda pin: self._session.send(SetPin(pin))))

    def _renew_link(self) -> None:
        self._session.send(NewLink())
        self.shell.toast.show(_("The old link and code no longer admit anyone."))

    def _allow_phones(self, on: bool) -> None:
        self.shell.change(room_phones=on)
        self._session.send(AllowPhones(on))


def _draw_row(canvas: Canvas, row: FRect, icon: str, title: str, note: str) -> FRect:
    """Returns the place for its control."""
    canvas.plate(row, theme.ROW)
    canvas.plate(box_at(row.left + 48, row.centery, 58, 58), theme.RED_PILL)
    canvas.sprite(f"icons/{icon}", 36, (row.left + 48, row.centery))
    canvas.text(title, theme.HEADING, (row.left + 94, row.centery - 19), LEFT, row.width - 340)
    canvas.text(note, theme.NOTE.but(size=21), (row.left + 94, row.centery + 21), LEFT, row.width - 340)
    return box_at(row.right - 124, row.centery, 210, 54)
