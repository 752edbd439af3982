"""What every screen has in common."""

from typing import ClassVar

import pygame
from pygame import Event

from game.ui.engine.canvas import Canvas
from game.ui.engine.keys import pressed
from game.ui.routes import Route
from game.ui.shell import Shell


class Scene:
    """An overlay is drawn on top of the scene below it. Only the top scene hears input.

    The keyboard's focus starts on the first control whose name begins with `first_focus`, and leaves `own_keys` to the
    scene until then.
    """

    overlay: ClassVar[bool] = False
    first_focus: ClassVar[str] = ""
    own_keys: ClassVar[tuple[int, ...]] = ()

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.timeline = shell.new_timeline()
        self.route: Route | None = None

    @property
    def on_top(self) -> bool:
        return self.shell.navigator.top is self

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture changed."""
        return self.timeline.advance(seconds)

    def music(self) -> str:
        return "home"

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_on_top(self, canvas: Canvas) -> None:
        """What stays in sight, and takes clicks, whatever is opened over this scene."""

    def handle(self, event: Event) -> Route | None:
        if pressed(event, pygame.K_ESCAPE):
            self.close()
        return None

    def show(self) -> None:
        self.shell.navigator.show(self)

    def close(self) -> None:
        self.shell.navigator.close(self)

    def opened(self) -> None:
        """It has just come on top."""

    def removed(self) -> None:
        """Let go of whatever the scene holds."""

    def asks_before_quitting(self) -> bool:
        """The window's close button was pressed. Return True after putting a question to the player instead."""
        return False
