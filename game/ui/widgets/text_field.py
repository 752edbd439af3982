"""One line of typed text, with input-method composition and pasting."""

import pygame
from pygame import Event, FRect

from game.ui import input_method, theme
from game.ui.canvas import LEFT, Canvas
from game.ui.keys import pressed
from game.ui.lettering import width_of

_STYLE = theme.BODY.but(size=28)
_CARET = theme.SCROLL_THUMB


class TextField:
    def __init__(self, text: str, longest: int, placeholder: str = "", digits: bool = False) -> None:
        self._digits = digits
        self.text, self.composing = text, ""
        self._longest, self.placeholder = longest, placeholder
        self._caret = len(text)

    def focus(self) -> None:
        input_method.switch(True)
        pygame.key.set_repeat(400, 35)

    def blur(self) -> None:
        self.composing = ""
        input_method.switch(False)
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
        elif event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self._insert(pygame.scrap.get_text().strip())
        elif pressed(event, pygame.K_BACKSPACE, pygame.K_DELETE):
            if (place := self._caret - (event.key == pygame.K_BACKSPACE)) >= 0:
                self.text, self._caret = self.text[:place] + self.text[place + 1 :], place
        else:
            moves = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_HOME: -self._longest, pygame.K_END: self._longest}
            self._caret = max(0, min(len(self.text), self._caret + moves.get(event.key, 0)))
            return event.key in moves
        return True

    def draw(self, canvas: Canvas, box: FRect, focused: bool = True) -> None:
        canvas.plate(box, theme.FIELD)
        before = self.text[: self._caret] + self.composing
        caret = width_of(before, _STYLE)
        left = box.left + 18 - max(0, caret - box.width + 44)
        with canvas.clipped(box.inflate(-24, 0)):
            if shown := before + self.text[self._caret :]:
                canvas.text(shown, _STYLE, (left, box.centery), LEFT)
            else:
                canvas.text(self.placeholder, theme.NOTE.but(size=22), (left + 6, box.centery), LEFT)
            if self.composing:
                width = width_of(self.composing, _STYLE)
                canvas.plate(FRect(left + caret - width, box.centery + 17, width, 2), _CARET)
            if focused:
                canvas.plate(FRect(left + caret, box.centery - 16, 3, 32), _CARET)
                pygame.key.set_text_input_rect(canvas.pixels(FRect(left + caret, box.top, 2, box.height)))

    def _insert(self, typed: str) -> None:
        if self._digits:
            typed = "".join(str(int(c)) for c in typed if c.isdecimal())
        typed = "".join(filter(str.isprintable, typed))[: max(0, self._longest - len(self.text))]
        self.text = self.text[: self._caret] + typed + self.text[self._caret :]
        self._caret += len(typed)
