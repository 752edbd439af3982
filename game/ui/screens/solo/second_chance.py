"""陪练 speaks up: the coach's board over the table, with the offer to take the play back."""

from pygame import Event

from game.client.session.session import Session
from game.client.session.table_state import TableState
from game.coach.moments import BID
from game.protocol.review import Verdict
from game.protocol.solo import LetStand, TakeBack
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas
from game.ui.engine.language import _, read
from game.ui.routes import Route
from game.ui.scene import Scene
from game.ui.shell import Shell
from game.ui.table import coach_frame
from game.ui.table.coach_board import STEP_KEYS, CoachBoard
from game.ui.table.coach_frame import Way


class SecondChance(Scene):
    """Closing it in any other way lets the play stand."""

    overlay = True
    first_focus = "take-back"

    def __init__(self, shell: Shell, session: Session, state: TableState, mistake: Verdict) -> None:
        super().__init__(shell)
        self._session, self.board = session, CoachBoard(self.timeline, mistake, state.terms.rules, state.players)
        shell.sound("chime")

    @property
    def own_keys(self) -> tuple[int, ...]:
        return STEP_KEYS if self.board.line else ()

    def handle(self, event: Event) -> Route | None:
        return None if self.board.handle(event) else super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        board, answered = self.board, self.board.verdict.number == BID
        ways = [
            Way("let-stand", _("Stand by it") if answered else _("Keep it"), self.close),
            *(way._replace(finish=theme.GREEN_BUTTON) for way in board.step_through),
            Way("take-back", _("Answer again") if answered else _("Take it back"), self._take_back, theme.GOLD_BUTTON),
        ]
        board.draw(canvas, ways)
        left = coach_frame.draw_title_bar(canvas, _("Coaching"), board.leave_line if board.line else self.close)
        if label := board.verdict.label:
            coach_frame.draw_terms(canvas, left, canvas.width - left, read(label))
        coach_frame.draw_figures_button(canvas, canvas.width - 16, board.figures, board.turn_figures)
        dock = coach_frame.draw_dock(canvas)
        waiting = _("The table is waiting, and nobody has answered your choice yet.")
        canvas.text(waiting, theme.LIGHT.but(size=28), dock.center, room=dock.width - 80)

    def removed(self) -> None:
        self._session.send(LetStand())

    def _take_back(self) -> None:
        self._session.send(TakeBack())
        self.close()
