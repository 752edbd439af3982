"""The host's choices for a room."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.protocol.values import CLOCKS, Terms
from game.rules.errors import N_
from game.store.settings import Mix
from game.text.lan_words import clock_text
from game.ui.dialogs.dialog import Dialog
from game.ui.dialogs.rules_picker import RulesPicker, pick_deals
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.routes import Route
from game.ui.screens.lan.entry import pin_prompt
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, chip
from game.ui.widgets.choices import chips, labelled, stepper, switch

STAKES = (1, 2, 5, 10, 20, 50, 100)
Done = Callable[[Terms, str], Route | None]
"""It is given the terms and the PIN."""


class RoomSetup(Dialog):
    """The choices are kept in the settings. With `terms`, they start from those."""

    heading = N_("Room rules")

    def __init__(self, shell: Shell, action: str, done: Done, pin: str = "", terms: Terms | None = None) -> None:
        super().__init__(shell)
        self._action, self._done, self._pin = action, done, pin
        self._picker = RulesPicker(shell, self.timeline)
        if terms and terms != shell.settings.room_terms:
            shell.change(
                table=Mix.of(terms.rules),
                stake=terms.stake,
                deals=terms.deals,
                clock=terms.clock,
                room_counter=terms.counter,
                room_counts=terms.counts,
                room_hints=terms.hints,
                room_master_hints=terms.master_hints,
                room_face_down=terms.face_down,
            )

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 1420, self._picker.height() + 352

    def fill(self, canvas: Canvas, box: FRect) -> None:
        settings, change = self.shell.settings, self.shell.change
        area = FRect(box.left + 40, box.top + 58, box.width - 80, self._picker.height())
        self._picker.draw(canvas, area)
        y, clocks = area.bottom + 16, {clock: clock_text(_, clock) for clock in CLOCKS}
        row = labelled(canvas, _("Clock"), FRect(area.left, y, 620, 74))
        chips(canvas, "clock", row, clocks, [settings.clock], lambda new: change(clock=new))
        pick_deals(canvas, self.shell, FRect(area.left + 632, y, 348, 74))
        row = labelled(canvas, _("Stake"), FRect(area.left + 992, y, 348, 74))
        stepper(canvas, "stake", row, STAKES, settings.stake, lambda new: change(stake=new))
        switches = [("room_face_down", _("Face down")), ("room_counts", _("Card counts"))]
        switches += [("room_counter", _("Card counter")), ("room_hints", _("Hints"))]
        switches += [("room_master_hints", _("Master's hints"))] * settings.room_hints
        for place, (name, label) in enumerate(switches):
            cell, on = FRect(area.left + place * 270, y + 84, 260, 74), getattr(settings, name)
            canvas.plate(cell, theme.ROW)
            canvas.text(label, theme.BODY, (cell.left + 14, cell.centery), LEFT, 148)
            switch(canvas, name, (cell.right - 10, cell.centery), on, partial(change, **{name: not on}))
        if settings.room_face_down:
            note, style = _("Each hand stays face down until its first turn"), theme.NOTE.but(size=21)
            canvas.paragraph(note, style, (area.left + 6, y + 186 - canvas.sized(0, 8)), 470)
        row = labelled(canvas, _("PIN"), FRect(area.right - 348, box.bottom - 99, 348, 74))
        chip(canvas, "pin", self._pin or _("Set one"), row, self._ask_for_pin, bool(self._pin))
        button(canvas, "start", self._action, box_at(box.centerx, box.bottom - 62, 320, 70), self._finish)

    def _ask_for_pin(self) -> None:
        def keep(pin: str) -> None:
            self._pin = pin

        pin_prompt(self.shell, self._pin, keep).show()

    def _finish(self) -> Route | None:
        self.close()
        return self._done(self.shell.settings.room_terms, self._pin)
