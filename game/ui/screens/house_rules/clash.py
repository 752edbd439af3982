"""The question before a change that other options must give way to."""

from collections.abc import Sequence

from pygame import FRect

from game.client.mixing import Consequence
from game.text.rule_words import option_text
from game.ui.dialogs.dialog import Dialog
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas
from game.ui.engine.language import _
from game.ui.routes import Click
from game.ui.shell import Shell

_ROW = 104


class ClashQuestion(Dialog):
    first_focus = "yes"

    def __init__(self, shell: Shell, wanted: str, consequences: Sequence[Consequence], agree: Click) -> None:
        super().__init__(shell)
        self._wanted, self.consequences, self._agree = wanted, consequences, agree

    def title(self) -> str:
        return self._wanted

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 1040, 236 + _ROW * len(self.consequences)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        canvas.text(_("That needs these changes too:"), theme.HEADING, (box.centerx, box.top + 72))
        for place, (option, value, reason) in enumerate(self.consequences):
            canvas.plate(
                row := FRect(box.left + 36, box.top + 108 + place * _ROW, box.width - 72, _ROW - 10), theme.LIT_ROW
            )
            left, room = row.left + 24, row.width - 48
            canvas.text(option_text(_, option, value), theme.HEADING.but(size=29), (left, row.top + 28), LEFT, room)
            canvas.text(_(reason), theme.NOTE.but(size=23), (left, row.top + 68), LEFT, room)
        self.yes_or_no(canvas, box, _("Change too"), self._confirm)

    def _confirm(self) -> None:
        self.close()
        self._agree()
