"""The wooden shelf along the foot of the profile, with the ways to the 错题本, the deals and the statistics."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui import theme
from game.ui.canvas import LEFT, STAGE, Canvas, box_at
from game.ui.lettering import Style
from game.ui.pictures import Sprite
from game.ui.scenes.career_page import GOLD_TITLE
from game.ui.shapes import Finish, Glow
from game.ui.widgets.buttons import Click, button
from game.ui.widgets.figures import with_figures

_TOP, _BOARD = 628, 848
_WALL = Finish(("#2A1216", "#4A241C"), 0)
_BEAM = Finish(("#D8964E", "#8A4A22"), 0, "#4A2010", 1.5)
_TOP_FACE = Finish(("#A8622E", "#D8964E"), 0)
_FRONT = Finish(("#9A5228", "#5E2C18"), 0)


class Bay(NamedTuple):
    """Without `click`, its button is greyed out."""

    name: str
    picture: Sprite
    title: str
    line: str
    label: str
    click: Click | None
    finish: Finish = theme.BLUE_BUTTON


def draw_woodwork(canvas: Canvas) -> None:
    """From the stage's shelf to the window's edges."""
    drop = (canvas.height - STAGE[1]) / 2

    def across(top: float, height: float, finish: Finish) -> None:
        canvas.plate(FRect(-4, top + drop, canvas.width + 8, height), finish)

    across(_TOP, _BOARD - _TOP, _WALL)
    across(_TOP, 16, _BEAM)
    across(_BOARD - 26, 28, _TOP_FACE)
    across(_BOARD, STAGE[1] - _BOARD + drop + 4, _FRONT)
    across(_BOARD, 3, theme.BRASS_RULE)


def draw_bays(canvas: Canvas, bays: Sequence[Bay]) -> None:
    width = STAGE[0] / len(bays)
    for place, bay in enumerate(bays):
        box = FRect(place * width, _TOP + 16, width, _BOARD - _TOP - 16)
        if place:
            canvas.plate(box_at(box.left, box.centery, 16, box.height), _BEAM)
        stand, words = box.left + 124, FRect(box.left + 236, box.top, box.width - 256, box.height)
        canvas.draw(Glow(96, "#FFB860", 0.3), (stand, box.centery))
        canvas.draw(bay.picture, (stand, box.bottom - 10), (0.5, 1))
        canvas.text(bay.title, GOLD_TITLE.but(size=32), (words.left, words.top + 34), LEFT, words.width)
        plain, lit = theme.LIGHT.but(size=21, colour="#E8C89A"), Style(25, theme.GOLD, True)
        with_figures(canvas, bay.line, plain, lit, (words.left, words.top + 76), LEFT, words.width)
        button(canvas, bay.name, bay.label, FRect(words.left, words.top + 106, 190, 52), bay.click, bay.finish)


def front() -> FRect:
    """The shelf's front edge, which has room for a line."""
    return FRect(0, _BOARD + 3, STAGE[0], STAGE[1] - _BOARD - 3)
