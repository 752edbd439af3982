"""The strip along the top of most screens."""

from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.canvas import Canvas

BAR_HEIGHT = 74


def draw_bar(canvas: Canvas) -> None:
    canvas.plate(FRect(-4, -4, canvas.width + 8, BAR_HEIGHT + 2), theme.BAR)
    canvas.plate(FRect(-4, BAR_HEIGHT - 2, canvas.width + 8, 4), theme.BRASS_RULE)
