"""The system's input method, which is on only while a text field has the keyboard: it would swallow the shortcuts."""

from collections.abc import Iterable, Iterator

import pygame
from pygame import Event


class InputMethod:
    def __init__(self, window: pygame.Window) -> None:
        self.window = window
        self.switch(False)

    def switch(self, on: bool) -> None:
        self._on, self._composing = on, False
        if on:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def without_its_keys(self, events: Iterable[Event]) -> Iterator[Event]:
        """macOS also reports the keys that choose, accept or drop a word that is being composed."""
        for event in events:
            if event.type == pygame.TEXTEDITING:
                self._composing = self._on and bool(event.text)
            elif event.type == pygame.TEXTINPUT:
                self._composing = False
            elif event.type == pygame.WINDOWFOCUSGAINED and not self._on:
                self.switch(False)  # On Windows, SDL can turn it off only for a window that has the focus.
            elif event.type == pygame.WINDOWFOCUSLOST and self._composing:
                self._composing = False  # SDL drops the word, on macOS without saying so.
                yield Event(pygame.TEXTEDITING, text="")
            if not (self._composing and event.type == pygame.KEYDOWN):
                yield event
