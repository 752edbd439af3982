"""The system's input method, which is on only while a text field has the keyboard: it would swallow the shortcuts."""

from collections.abc import Iterable, Iterator

import pygame
from pygame import Event

_on = _composing = False


def switch(on: bool) -> None:
    global _on, _composing
    _on, _composing = on, False
    if on:
        pygame.key.start_text_input()
    else:
        pygame.key.stop_text_input()


def without_its_keys(events: Iterable[Event]) -> Iterator[Event]:
    """macOS also reports the keys that choose, accept or drop a word that is being composed."""
    global _composing
    for event in events:
        if event.type == pygame.TEXTEDITING:
            _composing = _on and bool(event.text)
        elif event.type == pygame.TEXTINPUT:
            _composing = False
        elif event.type == pygame.WINDOWFOCUSGAINED and not _on:
            switch(False)  # On Windows, SDL can turn it off only for a window that has the focus.
        elif event.type == pygame.WINDOWFOCUSLOST and _composing:
            _composing = False  # SDL drops the word, on macOS without saying so.
            yield Event(pygame.TEXTEDITING, text="")
        if not (_composing and event.type == pygame.KEYDOWN):
            yield event
