"""The balance, where flying coins land."""

from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.canvas import Canvas
from game.ui.engine.shapes import Finish
from game.ui.widgets.panels import coins


def draw_purse(canvas: Canvas, box: FRect, balance: int, finish: Finish = theme.PLAQUE) -> None:
    canvas.plate(box, finish)
    coins(canvas, max(0, balance), theme.COINS.but(size=28), (box.left + 6, box.centery), box.width - 54)
    canvas.purse = canvas.in_window(box).move(24, 0).midleft
