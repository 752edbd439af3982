"""What the room asks its host, one question at a time, on a card that keeps clear of hands and standings."""

from functools import partial

from pygame import FRect

from game.client.lan.room_session import RoomSession
from game.protocol.actions import Decide
from game.protocol.room import Question
from game.text.lan_words import QUESTIONS
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, Hit, box_at
from game.ui.engine.language import _
from game.ui.engine.motion import Span, Timeline, overshoot, phase
from game.ui.screens.lan.entry import draw_at_the_gate
from game.ui.shell import Shell
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.buttons import button
from game.ui.widgets.framed import heading_on, words_on
from game.ui.widgets.panels import count_badge

TAKES_CLICKS_AFTER = 0.6
"""A click that comes sooner was meant for whatever lay there before."""
_WIDTH, _HEIGHT, _PICTURE, _BUTTON = 1000, 156, 146, (220, 58)


class Questions:
    """A question goes by itself when the caller has gone, or the host's phone has answered it."""

    def __init__(self, shell: Shell, session: RoomSession) -> None:
        self._shell, self._session = shell, session
        self._waiting: list[Question] = []
        self._answered: set[int] = set()
        self._timeline = Timeline()
        self._entrance = Span(self._timeline)

    @property
    def shown(self) -> Question | None:
        return next(iter(self._waiting), None)

    def update(self, seconds: float) -> bool:
        room, before, moving = self._session.room, self._waiting, self._timeline.advance(seconds)
        asked = room.questions if room and self._session.online else ()
        self._answered &= {each.id for each in asked}
        self._waiting = [each for each in asked if each.id not in self._answered]
        if self.shown and not (before and before[0].id == self.shown.id):
            self._entrance = self._timeline.span(TAKES_CLICKS_AFTER)
            self._shell.sound("chime")
            if not self._shell.window.focused:
                self._shell.ask_for_attention()
        return moving or before != self._waiting

    def draw(self, canvas: Canvas) -> None:
        if (question := self.shown) is None:
            return
        name = player_name(_, question.face)
        title, text, yes, no = (_(each, name=name, deals=question.deals) for each in QUESTIONS[question.kind])
        tile, size = (theme.ORANGE_TILE, 32) if question.kind == "knock" else (theme.VIOLET_TILE, 25)
        style, room = words_on(tile).but(size=size), _WIDTH - _PICTURE - _BUTTON[0] - 76
        height = max(_HEIGHT, 84 + canvas.paragraph_height(text, style, room))
        top = canvas.news_above - height if canvas.news_above else BAR_HEIGHT + 6
        rise = 40 * (1 - canvas.eased(phase(self._entrance.progress, 0, 0.4), overshoot))
        box = FRect((canvas.width - _WIDTH) / 2, top - rise, _WIDTH, height)
        canvas.hit(Hit("question", box))
        canvas.keep_clear(box)
        canvas.plate(box, tile)
        draw_at_the_gate(canvas, question.face.mascot, (box.left + 16 + _PICTURE / 2, box.centery), _PICTURE)
        canvas.text(title, heading_on(tile), (left := box.left + _PICTURE + 36, box.top + 42), LEFT, room)
        canvas.paragraph(text, style, (left, box.top + 72), room)
        count_badge(canvas, len(self._waiting) * (len(self._waiting) > 1), (box.left + 14, box.top + 18))
        for name, label, agrees, finish in (
            ("agree", yes, True, theme.GREEN_BUTTON),
            ("refuse", no, False, theme.BLUE_BUTTON),
        ):
            place = box_at(box.right - 22 - _BUTTON[0] / 2, box.centery + (-37 if agrees else 32), *_BUTTON)
            answer = partial(self._answer, question, agrees) if self._entrance.over else None
            button(canvas, f"{name}:{question.id}", label, place, answer, finish)

    def _answer(self, question: Question, yes: bool) -> None:
        self._answered.add(question.id)
        self._session.send(Decide(question.id, yes))
