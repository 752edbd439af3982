"""Before the first card: what the stage asks, and what the player should know."""

from collections.abc import Sequence

import pygame
from pygame import Event

from game.career.journey.goals import Goal
from game.career.journey.stages import Stage
from game.text.journey_words import brief_text, goal_text, stage_title
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _
from game.ui.engine.motion import overshoot
from game.ui.scene import Scene
from game.ui.screens.journey import board
from game.ui.shell import Shell
from game.ui.widgets.buttons import Item


class Briefing(Scene):
    """`won` is the stars that the stage already has."""

    overlay = True

    def __init__(self, shell: Shell, stage: Stage, goals: Sequence[Goal], won: int) -> None:
        super().__init__(shell)
        self._stage, self._goals, self._won, self._entrance = stage, goals, won, self.timeline.span(0.3)

    def handle(self, event: Event) -> None:
        if pressed(event, pygame.K_ESCAPE, *ENTER):
            self.close()

    def draw(self, canvas: Canvas) -> None:
        stage, t = self._stage, self._entrance.progress
        fairness = _("These are chosen hands.") if stage.open_hands else _("These are chosen hands. Nobody sees yours.")
        note = fairness + "\n" + _("A hint leaves one star at most. Auto is off.")
        title = stage_title(_, stage.number, stage.title)
        canvas.dim(canvas.eased(t))
        with canvas.on_stage(), canvas.shifted(0, 50 * (1 - canvas.eased(t, overshoot)) - 60):
            board.draw_board(canvas, title, brief_text(_, stage.kind, stage.rules), note)
            for row, (goal, prize) in enumerate(zip(self._goals, stage.star_rewards, strict=True)):
                won = row < self._won
                board.draw_goal(canvas, row, goal_text(_, stage.deals, *goal), won, 0 if won else prize)
            board.draw_mascot(canvas, stage.opponents[0], "idle")
            board.draw_buttons(canvas, [Item("go", _("Let's play"), self.close, theme.GOLD_BUTTON)])
