"""What the room asks its host, one question at a time, over whatever is on the screen."""

from functools import partial

from pygame import FRect

from game.client.room_session import RoomSession
from game.protocol.actions import Decide
from game.protocol.notices import RoomState
from game.protocol.room import Question
from game.text.lan_words import QUESTIONS
from game.text.words import player_name
from game.ui import theme
from game.ui.canvas import CENTRE, Canvas, box_at, paragraph_height
from game.ui.language import _
from game.ui.scenes.dialog import Dialog
from game.ui.shell import Shell
from game.ui.widgets.buttons import Click

_STYLE, _ROOM = theme.BODY.but(size=27), 580


def draw_at_the_gate(canvas: Canvas, mascot: str, foot: tuple[float, float], width: float) -> None:
    canvas.sprite("scenes/gate", width, (foot[0], foot[1] - width * 0.45))
    canvas.sprite(f"mascots/{mascot}-happy", width * 0.6, (foot[0], foot[1] - width * 0.345))


class AtTheGate(Dialog):
    """Closing it is a no."""

    first_focus = "no"

    def __init__(self, shell: Shell, question: Question, agree: Click) -> None:
        super().__init__(shell)
        self.question, self._agree, name = question, agree, player_name(_, question.face)
        self._title, self.text, self._yes, self._no = (
            _(each, name=name, deals=question.deals) for each in QUESTIONS[question.kind]
        )

    def title(self) -> str:
        return self._title

    def size(self) -> tuple[float, float]:
        return 1100, max(430, 230 + paragraph_height(self.text, _STYLE, _ROOM))

    def fill(self, canvas: Canvas, box: FRect) -> None:
        draw_at_the_gate(canvas, self.question.face.mascot, (box.left + 228, box.centery + 176), 370)
        side = FRect(box.left + 430, box.top, box.width - 470, box.height)
        top = side.centery - 36 - paragraph_height(self.text, _STYLE, _ROOM) / 2
        canvas.paragraph(self.text, _STYLE, (side.centerx, top), _ROOM, CENTRE)
        self.yes_or_no(canvas, box_at(*side.center, *side.size), self._yes, self._agree, self._no)


class Questions:
    def __init__(self, shell: Shell, session: RoomSession) -> None:
        self._shell, self._session = shell, session
        self._open: AtTheGate | None = None
        self._answered: set[int] = set()

    def follow(self, room: RoomState) -> None:
        """A question closes by itself when the caller has gone, or the host's phone has answered it."""
        shell, asked = self._shell, {question.id for question in room.questions}
        if self._open and self._open not in shell.scenes:
            self._answer(self._open.question.id, False)
        elif self._open and self._open.question.id not in asked:
            self._close()
        self._answered &= asked
        question = next((each for each in room.questions if each.id not in self._answered), None)
        if question and self._open is None:
            self._open = AtTheGate(shell, question, partial(self._answer, question.id, True))
            shell.sound("chime")
            shell.push(self._open)
            if not shell.window.focused:
                shell.ask_for_attention()

    def _answer(self, question: int, yes: bool) -> None:
        self._answered.add(question)
        self._session.send(Decide(question, yes))
        self._close()

    def _close(self) -> None:
        if self._open and self._open in self._shell.scenes:
            self._shell.replace([self._open], [], after=self._shell.scenes[0])
        self._open = None
