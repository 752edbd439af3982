"""What stands round the coach's board: the room, the board's frame, its buttons, and the bars above and below."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, STAGE, Canvas, Hit, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.routes import Click
from game.ui.table.layout import lay_out_usual
from game.ui.widgets import decor
from game.ui.widgets.bar import BAR_HEIGHT, draw_bar
from game.ui.widgets.buttons import pressable, round_button, wood_button

BOARD = FRect(325, 94, 950, 572)
HEADLINE = FRect(347, 114, 906, 110)
BODY = FRect(347, 238, 906, 406)
"""These are on the stage."""
DOCK, FIGURES_BUTTON = 112, 176
_BUTTONS_Y, _BUTTON, _BUTTON_GAP = 722, (280, 74), 30
_EDGE = Finish(("#6A3018", "#4A2010"), 36, shadow=True)
_FACE = Finish(("#52281F", "#2A1216"), 30, "#EDB85C", 5)
_TITLE = Style(36, "#FFFBC8", True, "#7A2A0A", "#FFB020")
_TITLE_ROOM = 170


class Way(NamedTuple):
    """A button under the board. Without `click` it is greyed out, and one that `repeats` takes double clicks."""

    name: str
    label: str
    click: Click | None
    finish: Finish = theme.BLUE_BUTTON
    icon: str = ""
    repeats: bool = False


def draw_room(canvas: Canvas, seats: int) -> None:
    lay_out_usual(canvas.width, canvas.height, seats).backdrop.draw(canvas, decor.room(canvas.place))
    canvas.dim(0.45)


def draw_board(canvas: Canvas) -> None:
    canvas.plate(BOARD.inflate(10, 10), _EDGE)
    canvas.plate(BOARD, _FACE)


def draw_ways(canvas: Canvas, ways: Sequence[Way]) -> None:
    for place, way in enumerate(ways):
        x = STAGE[0] / 2 + (place - (len(ways) - 1) / 2) * (_BUTTON[0] + _BUTTON_GAP)
        box = pressable(canvas, way.name, box_at(x, _BUTTONS_Y, *_BUTTON), way.click, way.repeats)
        finish = way.finish if way.click else theme.GREY_BUTTON
        canvas.plate(box, finish)
        icon = 56 * bool(way.icon)
        label, style = canvas.fitted(way.label, Style(36, "#FFFFFF", True, finish.lip), box.width - 44 - icon)
        left = box.centerx - (canvas.width_of(label, style) + icon) / 2
        if way.icon:
            canvas.plate(disc := box_at(left + 21, box.centery, 46, 46), Finish((finish.lip or theme.INK,)))
            canvas.sprite(f"icons/{way.icon}", 26, disc.center)
        canvas.text(label, style, (left + icon, box.centery), LEFT)


def draw_title_bar(canvas: Canvas, title: str, back: Click) -> float:
    """Returns where the room after the title begins."""
    draw_bar(canvas)
    round_button(canvas, "close", "back", (46, BAR_HEIGHT / 2), back)
    canvas.text(title, _TITLE, (86, BAR_HEIGHT / 2), LEFT, room := canvas.sized(_TITLE_ROOM, _TITLE_ROOM + 30))
    return 86 + room + 16


def draw_terms(canvas: Canvas, left: float, right: float, text: str) -> None:
    """In the middle of the bar, if it has room there."""
    text, style = canvas.fitted(text, theme.LIGHT.but(size=24), right - left - 48)
    box = box_at(canvas.width / 2, BAR_HEIGHT / 2, round(canvas.width_of(text, style)) + 48, 48)
    canvas.plate(box := box.clamp(FRect(left, 0, right - left, BAR_HEIGHT)), theme.BAR_WELL)
    canvas.text(text, style, box.center)


def draw_figures_button(canvas: Canvas, right: float, on: bool, click: Click) -> None:
    box = FRect(right - FIGURES_BUTTON, BAR_HEIGHT / 2 - 26, FIGURES_BUTTON, 52)
    icon, finish = ("check", theme.GREEN_SWITCH) if on else ("eye", theme.WOOD_BUTTON)
    wood_button(canvas, "figures", _("Figures"), box, click, icon, finish)


def draw_dock(canvas: Canvas) -> FRect:
    box = FRect(0, canvas.height - DOCK, canvas.width, DOCK)
    canvas.hit(Hit("dock", box))
    canvas.plate(box.inflate(8, 4).move(0, 2), theme.DOCK)
    canvas.plate(FRect(-4, box.top - 1, box.width + 8, 4), theme.BRASS_RULE)
    return box
