"""The cream panel with a red banner that menus and results sit on."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import CENTRE, Canvas, Point, box_at
from game.ui.lettering import Style, width_of
from game.ui.shapes import Finish
from game.ui.widgets.buttons import Click, round_button


def panel(canvas: Canvas, box: FRect, title: str, close: Click | None = None, banner: Finish = theme.BANNER) -> None:
    canvas.plate(box, theme.PANEL)
    style = Style(38, "#FFFFFF", True, banner.lip, "#FFE9A8")
    ribbon = box_at(box.centerx, box.top, min(box.width - 140, max(300, width_of(title, style) + 130)), 66)
    canvas.plate(ribbon, banner)
    canvas.text(title, style, ribbon.center, room=ribbon.width - 100)
    for x in (ribbon.left + 32, ribbon.right - 32):
        canvas.sprite("effects/spark", 34, (x, ribbon.centery))
    if close:
        round_button(canvas, "close", "close", (box.right - 14, box.top + 14), close, theme.MEDAL, 56)


def tag(
    canvas: Canvas, text: str, at: Point, finish: Finish = theme.TAG, colour: str = theme.GOLD, anchor: Point = CENTRE
) -> FRect:
    style = theme.LIGHT.but(colour=colour)
    width = round(width_of(text, style)) + 36
    box = box_at(at[0] + width * (0.5 - anchor[0]), at[1], width, 36)
    canvas.plate(box, finish)
    canvas.text(text, style, box.center)
    return box


def portrait(canvas: Canvas, mascot: str, at: Point, size: float) -> None:
    canvas.plate(box_at(*at, size, size), theme.PORTRAIT)
    canvas.sprite(f"mascots/{mascot}-face", size * 0.98, at)
