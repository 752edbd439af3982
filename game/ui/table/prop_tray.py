"""The props that the player has, to pick one to throw."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at, grid
from game.ui.widgets.buttons import pressable
from game.ui.widgets.flourishes import prop_picture

_MOST_ACROSS, _GAP = 7, 4


def rows_of(props: Sequence[str]) -> int:
    return math.ceil(len(props) / _MOST_ACROSS)


def draw_props(canvas: Canvas, box: FRect, props: Sequence[str], suffix: str, throw: Callable[[str], None]) -> None:
    rows = rows_of(props)
    height = (box.height + _GAP) / rows - _GAP
    for cell, prop in grid(box, props, math.ceil(len(props) / rows), height, (_GAP, _GAP)):
        side = round(min(cell.size))
        cell = pressable(canvas, f"throw:{prop}{suffix}", box_at(*cell.center, side, side), partial(throw, prop))
        canvas.plate(cell, theme.CHIP)
        canvas.draw(prop_picture(prop, side * 0.72), cell.center)
