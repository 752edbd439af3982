"""陪练 speaks up: the coach's board over the table, with the offer to take the play back."""

from game.client.session.session import Session
from game.coach.moments import BID
from game.protocol.review import Verdict
from game.protocol.solo import LetStand, TakeBack
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas
from game.ui.engine.language import _
from game.ui.engine.motion import overshoot
from game.ui.scene import Scene
from game.ui.shell import Shell
from game.ui.table.coach_board import draw_board
from game.ui.widgets.buttons import Item


class SecondChance(Scene):
    """Closing it in any other way lets the play stand."""

    overlay = True
    first_focus = "take-back"

    def __init__(self, shell: Shell, session: Session, mistake: Verdict) -> None:
        super().__init__(shell)
        self._session, self._mistake = session, mistake
        self._entrance = self.timeline.span(0.25)
        shell.sound("chime")

    def draw(self, canvas: Canvas) -> None:
        canvas.dim(0.4 * self._entrance.progress)
        answered = self._mistake.number == BID
        items = [
            Item("let-stand", _("Stand by it") if answered else _("Keep it"), self.close),
            Item("take-back", _("Answer again") if answered else _("Take it back"), self._take_back, theme.GOLD_BUTTON),
        ]
        with canvas.shifted(0, -40 * (1 - canvas.eased(self._entrance.progress, overshoot))):
            draw_board(canvas, self._mistake, items)

    def removed(self) -> None:
        self._session.send(LetStand())

    def _take_back(self) -> None:
        self._session.send(TakeBack())
        self.close()
