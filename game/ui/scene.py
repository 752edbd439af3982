"""What every screen has in common."""

import pygame
from pygame import Event

from game.ui.engine.keys import pressed
from game.ui.navigation import Screen
from game.ui.routes import Click, Route
from game.ui.shell import Shell


class Scene(Screen):
    def __init__(self, shell: Shell) -> None:
        self.shell, self.timeline = shell, shell.new_timeline()

    @property
    def on_top(self) -> bool:
        return self.shell.navigator.top is self

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture changed."""
        return self.timeline.advance(seconds)

    def handle(self, event: Event) -> Route | None:
        if pressed(event, pygame.K_ESCAPE):
            self.close()
        return None

    def show(self) -> None:
        self.shell.navigator.show(self)

    def uncovered_for(self, click: Click) -> Click:
        """For a menu's button, which closes whatever is over this scene before it acts."""

        def uncover_first() -> Route | None:
            self.show()
            return click()

        return uncover_first

    def close(self) -> None:
        self.shell.navigator.close(self)
