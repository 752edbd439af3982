"""Sends the mouse to whatever the last frame drew under it."""

import math
from collections.abc import Callable

from pygame import Event

from game.ui.engine.canvas import Hit, Point
from game.ui.routes import Click

DOUBLE_CLICK = 0.5
"""In seconds, as on Windows."""
_TREMBLE = 18


class Pointer:
    """A double click counts as one click: its second press would undo the first, or land on what the first opened."""

    def __init__(self, on_click: Callable[[Click], None]) -> None:
        self.hits: list[Hit] = []
        self.at: Point = (-1, -1)
        self.held: Hit | None = None
        self._on_click = on_click
        self._pressed_at: Point = self.at
        self._last_click: tuple[str, Point] | None = None
        self._since_click = 0.0

    @property
    def under(self) -> Hit | None:
        return next((hit for hit in reversed(self.hits) if hit.box.collidepoint(self.at)), None)

    @property
    def hovered(self) -> str:
        under = self.under
        return under.name if under and under.click else ""

    def wait(self, seconds: float) -> None:
        self._since_click += seconds

    def move(self, at: Point) -> bool:
        """Says whether the picture changes."""
        before, self.at = self.hovered, at
        if self.held and self.held.drag:
            self.held.drag(at)
            return True
        return self.hovered != before

    def press(self, at: Point) -> None:
        self.held = None
        self.move(at)
        self.held, self._pressed_at = None if self._is_second_click() else self.under, at
        self.move(at)

    def release(self, at: Point) -> None:
        self.move(at)
        held, under, self.held = self.held, self.under, None
        if held and math.dist(at, self._pressed_at) <= _TREMBLE:
            self._last_click, self._since_click = (held.name, at), 0.0
        if held and held.drop:
            held.drop()
        if held and under and under.click and under.name == held.name:
            self._on_click(under.click)

    def wheel(self, event: Event) -> None:
        """pygame drops a trackpad's small steps until they add up to a notch, so `precise_y` is only the last one."""
        if not event.y or abs(event.precise_x) > abs(event.precise_y):
            return
        for hit in reversed(self.hits):
            if hit.wheel and hit.box.collidepoint(self.at):
                hit.wheel(event.y)
                return

    def _is_second_click(self) -> bool:
        if self._last_click is None or self._since_click >= DOUBLE_CLICK:
            return False
        (name, at), under = self._last_click, self.under
        return math.dist(at, self.at) <= _TREMBLE and not (under and under.repeats and under.name == name)
