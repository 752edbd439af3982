"""回放: every finished deal, newest first."""

from functools import partial

from pygame import FRect

from game.rules import Malformed
from game.text.rule_words import preset_name
from game.text.statement import signed
from game.text.words import error_text, level_name
from game.ui import theme
from game.ui.canvas import LEFT, RIGHT, Canvas, Hit, box_at
from game.ui.language import _
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.replay import show_record
from game.ui.scenes.statistics import draw_nothing_yet
from game.ui.scenes.table.result import points_style
from game.ui.shell import Shell
from game.ui.widgets.buttons import pressable, round_button
from game.ui.widgets.choices import slider

_PAGE, _ROW = 8, 72


class PastDeals(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._deals = shell.client.career.deals()
        self._last_page = max(0, self._deals - 1) // _PAGE
        self._turn_to(0)

    def title(self) -> str:
        return _("Replays")

    def size(self) -> tuple[float, float]:
        return 1200, 790

    def fill(self, canvas: Canvas, box: FRect) -> None:
        note = _("To open a record file, drop it on the window.")
        canvas.text(note, theme.NOTE, (box.centerx, box.bottom - 34))
        if not self._lines:
            draw_nothing_yet(canvas, box, self.shell.settings.mascot)
            return
        canvas.hit(
            Hit(
                "list",
                box.inflate(-60, -60),
                wheel=lambda notches: self._turn_to(self._page + (1 if notches < 0 else -1)),
            )
        )
        for place, line in enumerate(self._lines):
            row = FRect(box.left + 36, box.top + 58 + place * _ROW, box.width - 72, _ROW - 8)
            row = pressable(canvas, f"deal:{line.id}", row, partial(self._open, line.id))
            canvas.plate(row, theme.ROW)
            if line.won:
                canvas.sprite("icons/crown", 44, (row.left + 44, row.centery))
            canvas.text(line.at, theme.NOTE.but(size=22), (row.left + 86, row.centery), LEFT)
            canvas.text(
                f"{preset_name(_, line.preset)} · {level_name(_, line.opponents)}",
                theme.BODY,
                (row.left + 330, row.centery),
                LEFT,
            )
            canvas.text(signed(line.points), points_style(line.points, 30), (row.right - 100, row.centery), RIGHT)
            canvas.plate(box_at(row.right - 44, row.centery, 44, 44), theme.WOOD_BUTTON)
            canvas.sprite("icons/replay", 26, (row.right - 44, row.centery))
        if self._last_page:
            y = box.bottom - 104
            round_button(canvas, "previous", "previous", (box.left + 80, y), partial(self._turn_to, self._page - 1))
            round_button(canvas, "next", "next", (box.right - 80, y), partial(self._turn_to, self._page + 1))
            slider(canvas, "page", box_at(box.centerx - 90, y, 760, 48), self._page, self._last_page, self._turn_to)
            canvas.text(f"{self._page + 1} / {self._last_page + 1}", theme.BODY, (box.right - 210, y), room=170)

    def _turn_to(self, page: int) -> None:
        self._page = max(0, min(self._last_page, page))
        self._lines = self.shell.client.career.lines(self._deals - self._page * _PAGE, _PAGE)

    def _open(self, number: int) -> None:
        try:
            played = self.shell.client.career.deal(number)
        except Malformed as error:
            self.shell.toast.show(error_text(_, error))
        else:
            self.shell.push(show_record(self.shell, played.record, played.seat, played.mascots))
