"""Sends the mouse to whatever the last frame drew under it."""

from collections.abc import Callable

from game.ui.canvas import Hit, Point


class Pointer:
    def __init__(self, on_click: Callable[[], object]) -> None:
        self.hits: list[Hit] = []
        self.at: Point = (-1, -1)
        self.held: Hit | None = None
        self._on_click = on_click

    @property
    def under(self) -> Hit | None:
        return next((hit for hit in reversed(self.hits) if hit.box.collidepoint(self.at)), None)

    @property
    def hovered(self) -> str:
        under = self.under
        return under.name if under and under.click else ""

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
        self.held = self.under
        self.move(at)

    def release(self, at: Point) -> None:
        self.move(at)
        held, under, self.held = self.held, self.under, None
        if held and held.drop:
            held.drop()
        if held and under and under.click and under.name == held.name:
            self._on_click()
            under.click()

    def wheel(self, notches: float) -> None:
        for hit in reversed(self.hits):
            if hit.wheel and hit.box.collidepoint(self.at):
                hit.wheel(notches)
                return
