"""The podium, and the awards below it."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.backdrop import Backdrop, Scenery
from game.ui.engine.canvas import LEFT, TOP_LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Sprite
from game.ui.widgets.panels import medal, portrait

SKY = Scenery(("night-stage",))


class Placed(NamedTuple):
    rank: int
    name: str
    mascot: str
    figure: str


class Prize(NamedTuple):
    """Without a mascot, nobody has won it."""

    icon: str
    title: str
    name: str = ""
    mascot: str = ""
    line: str = ""


class _Step(NamedTuple):
    face: FRect
    mascot_width: float
    outline: str


_STEPS = (
    _Step(FRect(252, 420, 208, 146), 290, "#8A1420"),
    _Step(FRect(62, 472, 180, 94), 210, "#174C9E"),
    _Step(FRect(468, 496, 180, 70), 210, "#0C5E4C"),
)
_MASCOT_SHAPE, _MOST_NAMED = 380 / 354, 3
_PRIZE_TILES = (theme.ORANGE_TILE, theme.BLUE_TILE, theme.VIOLET_TILE)
_PLAQUES = ((FRect(14, 128, 196, 106), theme.VIOLET_TILE), (FRect(502, 128, 196, 106), theme.ORANGE_TILE))


def draw_sky(canvas: Canvas) -> None:
    Backdrop(canvas.width, canvas.height, (800, 450), canvas.box.center).draw(canvas, SKY)


def draw_podium(canvas: Canvas, title: str, people: Sequence[Placed]) -> None:
    """Each step holds everyone of its rank, so a tie leaves the next one empty."""
    canvas.draw(Sprite("scenes/podium", 692), (10, 378), TOP_LEFT)
    for rank, step in reversed(list(enumerate(_STEPS, 1))):
        if sharing := [placed for placed in people if placed.rank == rank]:
            _draw_mascots(canvas, step, sharing)
            _draw_face(canvas, step, sharing[0], sharing[0].name if len(sharing) == 1 else _("Tied"))
    canvas.draw(Sprite("scenes/ribbon", 520), (96, 17), TOP_LEFT)
    crowned = any(placed.rank == 1 for placed in people)
    if crowned:
        canvas.sprite("icons/crown", 54, (204, 54))
    canvas.text(title, Style(38, "#FFF3B0", True, "#8A1420", "#FFC93C"), (356 + 30 * crowned, 56), room=300)


def _draw_mascots(canvas: Canvas, step: _Step, sharing: Sequence[Placed]) -> None:
    """Those who share a step are named above their heads, while there is room."""
    face, people = step.face, len(sharing)
    width, apart = round(step.mascot_width * max(0.3, people**-0.7)), (face.width + 24) / people
    for place, placed in enumerate(sharing):
        x, top = face.centerx + (place - (people - 1) / 2) * apart, face.top - 18 - width * _MASCOT_SHAPE
        canvas.draw(Sprite(f"mascots/{placed.mascot}-happy", width), (x, face.top - 18), (0.5, 1))
        if people > 1 and placed.rank == 1:
            canvas.sprite("icons/crown", round(min(54, apart)), (x, top - 50))
        if 1 < people <= _MOST_NAMED:
            canvas.text(placed.name, Style(24, "#FFFFFF", True, step.outline), (x, top - 10), room=apart - 4)


def _draw_face(canvas: Canvas, step: _Step, placed: Placed, name: str) -> None:
    face, large = step.face, step is _STEPS[0]
    medal(canvas, placed.rank, (face.left + (42 if large else 30), face.centery), 58 if large else 36, theme.LIGHT)
    words = FRect(face.left + (76 if large else 52), face.top, face.width - (86 if large else 60), face.height)
    style = Style(34 if large else 21, "#FFFFFF", True, step.outline)
    canvas.text(name, style, (words.centerx, words.centery - (26 if large else canvas.sized(13, 16))), room=words.width)
    style = Style(44 if large else 23, theme.GOLD, True, step.outline)
    at = (words.centerx, words.centery + (26 if large else canvas.sized(14, 16)))
    canvas.text(placed.figure, style, at, room=words.width)


def draw_prizes(canvas: Canvas, prizes: Sequence[Prize]) -> None:
    for place, (prize, tile) in enumerate(zip(prizes, _PRIZE_TILES, strict=False)):
        box = box_at(356 + (place - (len(prizes) - 1) / 2) * 220, 742, 208, 128)
        canvas.plate(box, tile)
        canvas.sprite(f"icons/{prize.icon}", 96, (box.centerx, box.top - 22))
        at = (box.centerx, box.top + canvas.sized(46, 38))
        canvas.text(prize.title, Style(27, "#FFFFFF", True, tile.lip), at, room=box.width - 28)
        well = box_at(box.centerx, box.bottom - canvas.sized(36, 38), box.width - 20, canvas.sized(50, 64))
        _draw_winner(canvas, prize, well)


def draw_plaques(canvas: Canvas, left: Prize | None, right: Prize | None) -> None:
    """In the sky, beside the champion."""
    for prize, (box, tile) in zip((left, right), _PLAQUES, strict=True):
        if prize:
            canvas.plate(box, tile)
            canvas.sprite(f"icons/{prize.icon}", 54, (box.left + 34, box.top + 18))
            title = Style(25, "#FFFFFF", True, tile.lip)
            canvas.text(prize.title, title, (box.centerx + 27, box.top + canvas.sized(24, 22)), room=box.width - 82)
            _draw_winner(canvas, prize, box_at(box.centerx, box.bottom - 35, box.width - 16, canvas.sized(50, 62)))


def _draw_winner(canvas: Canvas, prize: Prize, well: FRect) -> None:
    canvas.plate(well, theme.WELL)
    if not prize.mascot:
        canvas.text(_("Still to be won"), theme.LIGHT.but(size=21), well.center, room=well.width - 16)
        return
    portrait(canvas, prize.mascot, (well.left + 24, well.centery), 40)
    at = (well.left + 48, well.centery - canvas.sized(11, 15))
    canvas.text(prize.name, theme.COINS.but(size=18), at, LEFT, well.width - 60)
    below = (well.left + 48, well.centery + canvas.sized(11, 15))
    canvas.text(prize.line, theme.LIGHT.but(size=18), below, LEFT, well.width - 54)
