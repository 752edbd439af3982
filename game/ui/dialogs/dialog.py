"""A panel over a dimmed screen, and the common kinds: a question, a message and a request for text."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

import pygame
from pygame import Event, FRect

from game.ui.engine import theme
from game.ui.engine.canvas import STAGE, Canvas, box_at
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _
from game.ui.engine.motion import overshoot
from game.ui.engine.shapes import Finish
from game.ui.routes import Click, Route
from game.ui.scene import Scene
from game.ui.shell import Shell
from game.ui.widgets import speech
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import panel
from game.ui.widgets.scroller import Scroller
from game.ui.widgets.speech import Mood
from game.ui.widgets.text_field import TextField

_FRAMES: dict[Mood, Finish] = {
    "think": theme.BLUE_TILE,
    "idle": theme.BLUE_TILE,
    "happy": theme.GREEN_TILE,
    "sad": theme.ORANGE_TILE,
}


class Dialog(Scene):
    """`heading` is translated as it is drawn. One whose title or size varies overrides the method instead."""

    overlay = True
    heading: ClassVar[str]
    extent: tuple[float, float]
    frame: Finish = theme.GREEN_TILE

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._entrance, self.scroller = self.timeline.span(0.22), Scroller(self.timeline)
        self._over_dialog = shell.navigator.top.overlay

    def title(self) -> str:
        return _(self.heading)

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return self.extent

    def fill(self, canvas: Canvas, box: FRect) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        canvas.dim(1 if self._over_dialog else canvas.eased(self._entrance.progress))
        box = box_at(STAGE[0] / 2, STAGE[1] / 2 + 12, *self.size(canvas))
        with canvas.on_stage(), canvas.shifted(0, 36 * (1 - canvas.eased(self._entrance.progress, overshoot))):
            panel(canvas, box, self.title(), self.close, frame=self.frame)
            self.fill(canvas, box)

    def yes_or_no(
        self, canvas: Canvas, box: FRect, yes: str, agree: Click | None, no: str = "", refuse: Click | None = None
    ) -> None:
        y = box.bottom - 72
        at = box_at(box.centerx - 140, y, 240, 64)
        button(canvas, "no", no or _("Cancel"), at, refuse or self.close, theme.BLUE_BUTTON)
        button(canvas, "yes", yes, box_at(box.centerx + 140, y, 240, 64), agree)


class Question(Dialog):
    """The player's mascot asks it, in a `mood`: sad where a yes loses something.

    Enter does not agree: it is also the key that led here.
    """

    first_focus = "no"

    def __init__(
        self,
        shell: Shell,
        title: str,
        text: str,
        yes: str,
        agree: Click,
        no: str = "",
        refuse: Click | None = None,
        mood: Mood = "think",
    ) -> None:
        super().__init__(shell)
        self._refuse, self._mood, self.frame = refuse, mood, _FRAMES[mood]
        self._title, self.text, self._yes, self._no, self._agree = title, text, yes, no, agree

    def title(self) -> str:
        return self._title

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return speech.WIDTH, speech.height(canvas, self.text) + 100

    def fill(self, canvas: Canvas, box: FRect) -> None:
        self.draw_answers(
            canvas, speech.draw_speech(canvas, box, self.shell.settings.face.guise, self._mood, self.text)
        )

    def draw_answers(self, canvas: Canvas, box: FRect) -> None:
        agree = partial(self._answer, self._agree)
        self.yes_or_no(canvas, box, self._yes, agree, self._no, partial(self._answer, self._refuse))

    def _answer(self, then: Click | None) -> Route | None:
        self.close()
        return then() if then else None


class Message(Question):
    """Something to read and dismiss."""

    def __init__(self, shell: Shell, title: str, text: str) -> None:
        super().__init__(shell, title, text, "", self.close)

    def draw_answers(self, canvas: Canvas, box: FRect) -> None:
        button(canvas, "yes", _("OK"), box_at(box.centerx, box.bottom - 72, 240, 64), self.close)


class Form(Dialog):
    """A dialog whose text field has the keyboard. Enter submits it."""

    own_keys: ClassVar[tuple[int, ...]] = (pygame.K_LEFT, pygame.K_RIGHT)

    def __init__(self, shell: Shell, field: TextField) -> None:
        super().__init__(shell)
        self.field = field
        field.focus(shell.input_method)

    @property
    def submittable(self) -> bool:
        return bool(self.field.text.strip())

    def submit(self) -> Route | None:
        raise NotImplementedError

    def handle(self, event: Event) -> Route | None:
        if self.field.handle(event):
            return None
        if pressed(event, *ENTER) and self.submittable:
            return self.submit()
        return super().handle(event)

    def removed(self) -> None:
        self.field.blur()


class Prompt(Form):
    extent, frame = (speech.WIDTH, 310), theme.BLUE_TILE

    def __init__(
        self,
        shell: Shell,
        title: str,
        field: TextField,
        yes: str,
        done: Callable[[str], Route | None],
        optional: bool = False,
    ) -> None:
        super().__init__(shell, field)
        self._title, self._yes, self._done, self._optional = title, yes, done, optional

    @property
    def submittable(self) -> bool:
        return self._optional or super().submittable

    def title(self) -> str:
        return self._title

    def fill(self, canvas: Canvas, box: FRect) -> None:
        box = speech.draw_speaker(canvas, box, self.shell.settings.face.guise, "idle")
        self.field.draw(canvas, box_at(box.centerx, box.top + 116, 600, 64))
        self.yes_or_no(canvas, box, self._yes, self.submit if self.submittable else None)

    def submit(self) -> Route | None:
        self.close()
        return self._done(self.field.text.strip())
