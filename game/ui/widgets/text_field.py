"""One line of typed text, with input-method composition and pasting."""

from itertools import accumulate

import pygame
from pygame import Event, FRect, Rect

from game.rules.graphemes import clipped, graphemes
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas
from game.ui.engine.input_method import InputMethod
from game.ui.engine.keys import pressed
from game.ui.widgets.clipboard import asks_to_paste, pasted, without_controls

_STYLE = theme.BODY.but(size=28)
_CARET = theme.SCROLL_THUMB


class TextField:
    """One for `links` keeps the lines of a pasted message apart."""

    def __init__(
        self, text: str, longest: int, placeholder: str = "", digits: bool = False, links: bool = False
    ) -> None:
        self._digits, self._line_break = digits, " " * links
        self.text, self.composing = text, ""
        self._longest, self.placeholder = longest, placeholder
        self._caret = len(text)
        self._spilt = ""
        self._input_method: InputMethod | None = None

    def set(self, text: str) -> None:
        self.text, self._caret, self._spilt = "", 0, ""
        self._insert(text)

    def focus(self, input_method: InputMethod) -> None:
        self._input_method = input_method
        input_method.switch(True)
        pygame.key.set_repeat(400, 35)

    def blur(self) -> None:
        self.composing = ""
        if self._input_method:
            self._input_method.switch(False)
        pygame.key.set_repeat(0)

    def handle(self, event: Event) -> bool:
        """Says whether the field used the event. While a word is being composed, every key belongs to it."""
        if event.type == pygame.TEXTEDITING:
            self.composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
            self._insert(event.text)
        elif event.type != pygame.KEYDOWN or self.composing:
            return event.type == pygame.KEYDOWN
        elif asks_to_paste(event):
            self._insert(pasted(self._line_break))
        elif pressed(event, pygame.K_BACKSPACE, pygame.K_DELETE):
            start, end = sorted((self._caret, self._beside(event.key == pygame.K_DELETE)))
            self.text, self._caret, self._spilt = self.text[:start] + self.text[end:], start, ""
        elif event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._caret, self._spilt = self._beside(event.key == pygame.K_RIGHT), ""
        elif event.key in (pygame.K_HOME, pygame.K_END):
            self._caret, self._spilt = len(self.text) if event.key == pygame.K_END else 0, ""
        else:
            return False
        return True

    def draw(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box, theme.FIELD)
        before = self.text[: self._caret] + self.composing
        caret = canvas.width_of(before, _STYLE)
        left = box.left + 18 - max(0, caret - box.width + 44)
        with canvas.clipped(box.inflate(-24, 0)):
            if shown := before + self.text[self._caret :]:
                canvas.text(shown, _STYLE, (left, box.centery), LEFT)
            else:
                canvas.text(self.placeholder, theme.NOTE.but(size=22), (left + 6, box.centery), LEFT)
            if self.composing:
                width = canvas.width_of(self.composing, _STYLE)
                canvas.plate(FRect(left + caret - width, box.centery + 17, width, 2), _CARET)
            canvas.plate(FRect(left + caret, box.centery - 16, 3, 32), _CARET)
            self._place_candidates(canvas, FRect(left + caret, box.top, 2, box.height))

    def _place_candidates(self, canvas: Canvas, caret: FRect) -> None:
        """SDL takes the window's own coordinates, and on a Retina screen each of those is two pixels."""
        if self._input_method:
            points = self._input_method.window.size[0] / canvas.width
            pygame.key.set_text_input_rect(Rect([round(side * points) for side in canvas.in_window(caret)]))

    def _beside(self, right: bool) -> int:
        """The place one whole character from the caret."""
        places = list(accumulate(map(len, graphemes(self.text)), initial=0))
        if right:
            return min((place for place in places if place > self._caret), default=self._caret)
        return max((place for place in places if place < self._caret), default=0)

    def _insert(self, typed: str) -> None:
        """An emoji may come a code point at a time, so one that did not fit is remembered, and its rest is dropped."""
        if self._digits:
            typed = "".join(str(int(c)) for c in typed if c.isdecimal())
        typed = without_controls(typed)
        if self._spilt:
            self._spilt, *rest = graphemes(self._spilt + typed)
            typed = "".join(rest)
        if typed:
            wanted, after = self.text[: self._caret] + typed, self.text[self._caret :]
            before = clipped(wanted, max(self._longest - len(after), self._caret))
            self.text, self._caret = before + after, len(before)
            self._spilt = "" if before == wanted else graphemes(wanted)[-1]
