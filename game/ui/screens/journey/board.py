"""The lacquer board that opens and closes a stage, with a mascot beside it and a row for each goal."""

from collections.abc import Sequence

import pygame
from pygame import Event, FRect

from game.career.journey.goals import Goal
from game.career.journey.stages import Stage
from game.text.journey_words import brief_text, goal_text, stage_title
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, box_at
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.motion import overshoot
from game.ui.engine.shapes import Finish, Glow
from game.ui.scene import Scene
from game.ui.shell import Shell
from game.ui.widgets.buttons import Item, button_row
from game.ui.widgets.panels import coins

BOARD = FRect(400, 250, 980, 470)
_ROWS, _ROW = FRect(BOARD.left + 130, BOARD.top + 128, BOARD.width - 180, 58), 66
_LACQUER = Finish(("#7A2A26", "#34141A"), 30, "#F2C060", 4, "#1A0808", 6, inlay="#F2C060", shadow=True)
_DULL_ROW = Finish(("#1C0C10/0.55",), 16, "#8A5A3A", 1.5)
_NOTE = Style(22, "#F0CFA0")


def draw_board(canvas: Canvas, title: str, line: str, note: str, banner: Finish = theme.BANNER) -> None:
    canvas.plate(BOARD, _LACQUER)
    style = Style(44, "#FFFFFF", True, banner.lip, "#FFE9A8")
    ribbon = box_at(BOARD.centerx, BOARD.top, max(380, round(canvas.width_of(title, style)) + 150), 76)
    canvas.plate(ribbon, banner)
    canvas.text(title, style, ribbon.center)
    for x in (ribbon.left + 38, ribbon.right - 38):
        canvas.sprite("effects/spark", 38, (x, ribbon.centery))
    canvas.block(line, theme.LIGHT.but(size=28), (_ROWS.centerx, BOARD.top + 87), _ROWS.width, CENTRE)
    canvas.block(note, _NOTE, (_ROWS.centerx, BOARD.bottom - 76), _ROWS.width, CENTRE)


def draw_mascot(canvas: Canvas, mascot: str, mood: str, lift: float = 0) -> None:
    at = (BOARD.left - 60, BOARD.centery + 52 - lift)
    canvas.draw(Glow(230, "#FFD98A", 0.4), at)
    canvas.sprite(f"mascots/{mascot}-{mood}", 380, at)


def draw_goal(canvas: Canvas, row: int, words: str, lit: bool, prize: int) -> FRect:
    """A `prize` of 0 has been won before."""
    box = _ROWS.move(0, row * _ROW)
    canvas.plate(box, theme.LIT_ROW if lit else _DULL_ROW)
    canvas.sprite("icons/star" if lit else "icons/star-dull", 44, (box.left + 38, box.centery))
    style = Style(29, theme.INK if lit else theme.CREAM)
    canvas.text(words, style, (box.left + 76, box.centery), LEFT, box.width - 260)
    if prize:
        coins(canvas, prize, Style(28, "#9A4A10" if lit else theme.GOLD, True), (box.right - 140, box.centery))
    else:
        canvas.text(_("Collected"), _NOTE.but(colour=theme.FADED_INK if lit else None), (box.right - 90, box.centery))
    return box


def draw_buttons(canvas: Canvas, items: Sequence[Item]) -> None:
    button_row(canvas, items, box_at(BOARD.centerx, BOARD.bottom + 66, 236, 70), 252)


class Briefing(Scene):
    """Before the first card: what the stage asks. `won` is the stars that the stage already has."""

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
            draw_board(canvas, title, brief_text(_, stage.kind, stage.rules), note)
            for row, (goal, prize) in enumerate(zip(self._goals, stage.star_rewards, strict=True)):
                won = row < self._won
                draw_goal(canvas, row, goal_text(_, stage.deals, *goal), won, 0 if won else prize)
            draw_mascot(canvas, stage.opponents[0], "idle")
            draw_buttons(canvas, [Item("go", _("Let's play"), self.close, theme.GOLD_BUTTON)])
