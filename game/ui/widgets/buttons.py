"""Things to press."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, Hit, Point, box_at
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.routes import Click

CHIP_WORDS = Style(22, theme.INK)
_STEPS = ("next", "previous", "step-next", "step-prev")


def pressable(canvas: Canvas, name: str, box: FRect, click: Click | None, repeats: bool = False) -> FRect:
    """Take clicks in the box. Returns where to draw: risen under the mouse, and sunk while pressed."""
    if click is None:
        return box
    canvas.hit(Hit(name, box, click, repeats=repeats))
    if canvas.hovered != name:
        return box
    return box.move(0, 3 if canvas.pressed == name else -2)


def button(
    canvas: Canvas, name: str, label: str, box: FRect, click: Click | None, finish: Finish = theme.GOLD_BUTTON
) -> None:
    """Without `click` it is greyed out."""
    finish = finish if click else theme.GREY_BUTTON
    box = pressable(canvas, name, box, click)
    canvas.plate(box, finish)
    style = Style(round(box.height / 2), "#FFFFFF", True, finish.lip)
    canvas.text(label, style, box.center, room=box.width - box.height * 0.6)


def round_button(
    canvas: Canvas, name: str, icon: str, at: Point, click: Click, finish: Finish = theme.WOOD_BUTTON, size: float = 52
) -> None:
    box = pressable(canvas, name, box_at(*at, size, size), click, repeats=icon in _STEPS)
    canvas.plate(box, finish)
    narrow = icon in ("next", "previous")
    canvas.sprite(f"icons/{icon}", size * (0.3 if narrow else 0.5), box.center)


def wood_button(
    canvas: Canvas, name: str, label: str, box: FRect, click: Click, icon: str = "", finish: Finish = theme.WOOD_BUTTON
) -> None:
    box = pressable(canvas, name, box, click)
    canvas.plate(box, finish)
    if not icon:
        canvas.text(label, theme.LIGHT, box.center, room=box.width - 24)
        return
    room = box.width - 56 if canvas.large_print else 0
    left = box.centerx - (min(canvas.width_of(label, theme.LIGHT), room or box.width) + 38) / 2
    canvas.sprite(f"icons/{icon}", 30, (left + 15, box.centery))
    canvas.text(label, theme.LIGHT, (left + 38, box.centery), LEFT, room)


def chip(canvas: Canvas, name: str, label: str, box: FRect, click: Click, lit: bool = False) -> None:
    box = pressable(canvas, name, box, click)
    canvas.plate(box, theme.LIT_CHIP if lit else theme.CHIP)
    style = CHIP_WORDS if lit else CHIP_WORDS.but(colour=theme.FADED_INK)
    canvas.text(label, style, box.center, room=box.width - canvas.sized(16, 10))


class Item(NamedTuple):
    """A button."""

    name: str
    label: str
    click: Click
    finish: Finish = theme.BLUE_BUTTON


def button_row(canvas: Canvas, items: Sequence[Item], middle: FRect, step: float) -> None:
    """`middle` is where a button by itself would be."""
    for place, (name, label, click, finish) in enumerate(items):
        button(canvas, name, label, middle.move((place - (len(items) - 1) / 2) * step, 0), click, finish)
