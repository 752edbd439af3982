"""The host's choices for a room."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.protocol.values import CLOCKS, Terms
from game.rules.errors import N_
from game.store.settings import Mix
from game.text.lan_words import clock_text
from game.ui.dialogs.page import RewardsPage
from game.ui.dialogs.rules_picker import RulesPicker, pick_deals
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, Canvas, box_at, grid
from game.ui.engine.language import _
from game.ui.routes import Route
from game.ui.screens.lan.entry import pin_prompt
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, chip
from game.ui.widgets.choices import chips, labelled, stepper, switch
from game.ui.widgets.framed import SHEET, board
from game.ui.widgets.panels import tag

_PAGE = FRect(32, 103, 1536, 765)
_TILES_HIGH = 258
STAKES = (1, 2, 5, 10, 20, 50, 100)
Done = Callable[[Terms, str], Route | None]
"""It is given the terms and the PIN."""


class RoomSetup(RewardsPage):
    """The choices are kept in the settings. With `terms`, they start from those. `where` names the server."""

    heading = N_("Room rules")

    def __init__(
        self, shell: Shell, action: str, done: Done, pin: str = "", terms: Terms | None = None, where: str = ""
    ) -> None:
        super().__init__(shell)
        self._action, self._done, self._pin, self._where = action, done, pin, where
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

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        super().fill_bar(canvas, bar)
        if self._where:
            where, _style = canvas.fitted(_("On {server}", server=self._where), theme.LIGHT, 700)
            tag(canvas, where, bar.center)

    def fill(self, canvas: Canvas) -> None:
        area = FRect(_PAGE.left + 14, _PAGE.top + 4, _PAGE.width - 28, self._picker.height())
        sheet = FRect(_PAGE.left, area.top + _TILES_HIGH, _PAGE.width, area.height - _TILES_HIGH + 14)
        canvas.plate(sheet, theme.PAPER)
        self._picker.draw(canvas, area)
        top, height = sheet.bottom + 16, _PAGE.bottom - sheet.bottom - 16
        self._draw_match(canvas, board(canvas, FRect(_PAGE.left, top, 640, height), theme.BLUE_TILE, _("The match")))
        self._draw_aids(
            canvas, board(canvas, FRect(_PAGE.left + 656, top, 540, height), theme.GREEN_TILE, _("At the table"))
        )
        last = FRect(_PAGE.right - 324, top, 324, height - 112)
        self._draw_pin(canvas, board(canvas, last, theme.VIOLET_TILE, _("PIN")))
        button(canvas, "start", self._action, FRect(last.left, _PAGE.bottom - 88, last.width, 88), self._finish)

    def _draw_match(self, canvas: Canvas, page: FRect) -> None:
        settings, change = self.shell.settings, self.shell.change
        deals, stake, clock = _sheets(canvas, page, 1, 3)
        pick_deals(canvas, self.shell, deals)
        stepper(
            canvas, "stake", labelled(canvas, _("Stake"), stake), STAKES, settings.stake, lambda new: change(stake=new)
        )
        row, clocks = labelled(canvas, _("Clock"), clock), {each: clock_text(_, each) for each in CLOCKS}
        chips(canvas, "clock", row, clocks, [settings.clock], lambda new: change(clock=new))

    def _draw_aids(self, canvas: Canvas, page: FRect) -> None:
        settings = self.shell.settings
        switches = [("room_counts", _("Card counts")), ("room_counter", _("Card counter")), ("room_hints", _("Hints"))]
        switches += [("room_master_hints", _("Master's hints")), ("room_face_down", _("Face down"))]
        *cells, last = _sheets(canvas, page, 2, 3)
        for cell, (name, label) in zip(cells, switches, strict=True):
            if name == "room_master_hints" and not settings.room_hints:
                canvas.block(label, theme.NOTE.but(size=24), (cell.left + 14, cell.centery), 140)
                continue
            on = getattr(settings, name)
            canvas.block(label, theme.BODY, (cell.left + 14, cell.centery), 140)
            switch(canvas, name, (cell.right - 10, cell.centery), on, partial(self.shell.change, **{name: not on}))
        note = _("Hidden until your turn") if settings.room_face_down else _("Hands are seen as dealt")
        canvas.block(note, theme.NOTE, (last.centerx, last.centery), last.width - 12, CENTRE)

    def _draw_pin(self, canvas: Canvas, page: FRect) -> None:
        canvas.plate(sheet := page.inflate(-8, -4), SHEET)
        row = box_at(sheet.centerx, sheet.bottom - 34, sheet.width - 28, 50)
        chip(canvas, "pin", self._pin or _("Set one"), row, self._ask_for_pin, bool(self._pin))
        note = _("It admits at once") if self._pin else _("No PIN")
        canvas.text(note, theme.NOTE.but(size=24), (sheet.centerx, row.top - 22), room=sheet.width - 20)
        if (free := row.top - 52 - sheet.top) > 60:
            at = (sheet.centerx, sheet.top + free / 2 + 4)
            canvas.sprite("effects/padlock", min(76, free * 0.7), at, alpha=1 if self._pin else 0.35)

    def _ask_for_pin(self) -> None:
        def keep(pin: str) -> None:
            self._pin = pin

        pin_prompt(self.shell, self._pin, keep).show()

    def _finish(self) -> Route | None:
        self.close()
        return self._done(self.shell.settings.room_terms, self._pin)


def _sheets(canvas: Canvas, page: FRect, across: int, down: int) -> list[FRect]:
    area = page.inflate(-8, -4)
    cells = [cell for cell, _place in grid(area, range(across * down), across, (area.height + 8) / down - 8, (8, 8))]
    for cell in cells:
        canvas.plate(cell, SHEET)
    return cells
