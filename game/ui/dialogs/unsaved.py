"""Before closing a game that has not been able to save."""

from pygame import FRect

from game.rules.errors import N_
from game.ui.dialogs.dialog import Dialog
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, Canvas, box_at
from game.ui.engine.language import _
from game.ui.routes import Click
from game.ui.shell import Shell
from game.ui.widgets.buttons import button

_AT_RISK = (("coin", N_("Coins")), ("replay", N_("Replays")), ("ledger", N_("Family ledger")))
_STYLE, _ROOM = theme.BODY.but(size=27), 760


class Unsaved(Dialog):
    """The game keeps trying while this is open, and it says so once that has worked."""

    first_focus = "no"

    def __init__(self, shell: Shell, go: Click) -> None:
        super().__init__(shell)
        self._go, self._cause, self._owes = go, "", True
        for database in shell.client.owing:
            self._cause = database.failure
            database.retry(now=True)

    @property
    def text(self) -> str:
        if not self._owes:
            return _("Saving works again, and nothing has been lost.")
        return _(
            "The disk is full or cannot be written to. Make room on it, and the game saves by itself. If you quit "
            "now, you lose what is new in:"
        )

    def update(self, seconds: float) -> bool:
        before, self._owes = self._owes, bool(self.shell.client.owing)
        return super().update(seconds) or before != self._owes

    def title(self) -> str:
        return _("Not saved yet") if self._owes else _("Saved")

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 1200, 430 + canvas.paragraph_height(self.text, _STYLE, _ROOM)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        mood, x = "sad" if self._owes else "happy", box.right - 50 - _ROOM / 2
        canvas.sprite(f"mascots/{self.shell.settings.face.guise}-{mood}", 330, (box.left + 200, box.centery))
        canvas.paragraph(self.text, _STYLE, (x, box.top + 70), _ROOM, CENTRE)
        canvas.plate(row := box_at(x, box.bottom - 250, _ROOM, 170), theme.ROW)
        for place, (icon, label) in enumerate(_AT_RISK):
            canvas.plate(disc := box_at(x + (place - 1) * 240, row.top + 64, 92, 92), theme.MEDAL)
            canvas.sprite(f"icons/{icon}", 52, disc.center)
            canvas.text(_(label), theme.HEADING, (disc.centerx, row.bottom - 30), room=230)
        canvas.text(self._cause * self._owes, theme.NOTE, (x, row.bottom + 24), room=_ROOM)
        stay, leave = (box_at(x + side * 190, box.bottom - 76, 340, 68) for side in (1, -1))
        button(canvas, "no", _("Keep it open"), stay, self.close, theme.GOLD_BUTTON)
        label, finish = (_("Quit anyway"), theme.RED_BUTTON) if self._owes else (_("Quit"), theme.BLUE_BUTTON)
        button(canvas, "yes", label, leave, self._quit, finish)

    def _quit(self) -> None:
        self.close()
        self._go()
