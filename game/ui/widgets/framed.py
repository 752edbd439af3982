"""Glossy tiles, boards with a coloured frame and a title, and the white sheets that lie on them."""

from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, RIGHT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Finish, Glow
from game.ui.routes import Click
from game.ui.widgets.buttons import button

SHEET = Finish(("#FFFFFF", "#FFF0CC"), 18)
HEADER = 56
_DUSK = Finish(("#463A92", "#8A52B8", "#F08A8A"), 18)
_FELT = Finish(("#1F9878", "#10695A"), 18, "#D08A48", 5)


def heading_on(tile: Finish, size: float = 34) -> Style:
    return Style(size, "#FFFFFF", True, tile.lip)


def words_on(tile: Finish) -> Style:
    return Style(25, "#FFFFFF", outline=tile.lip)


def draw_tile(canvas: Canvas, box: FRect, finish: Finish, title: str, line: str = "", size: float = 44) -> None:
    canvas.plate(box, finish)
    canvas.text(title, heading_on(finish, size), (box.left + 30, box.top + size + 4), LEFT, box.width - 60)
    for row, words in enumerate(line.splitlines()):
        at = (box.left + 32, box.top + 2 * size + 12 + row * 41)
        canvas.text(words, words_on(finish), at, LEFT, box.width - 60)


def draw_tile_picture(canvas: Canvas, box: FRect, name: str, width: float) -> None:
    """At the bottom right, in a glow."""
    right, foot = box.right - 16, box.bottom - 8
    with canvas.clipped(box.inflate(-6, -6)):
        canvas.draw(Glow(width * 0.62, "#FFFFFF", 0.35), (right - width / 2, foot - width / 2))
    canvas.draw(Sprite(name, width), (right, foot), (1, 1))


def board(canvas: Canvas, box: FRect, finish: Finish, title: str, note: str = "", icon: str = "") -> FRect:
    """Returns the room inside its frame."""
    canvas.plate(box, finish)
    left, y = box.left + 22, box.top + HEADER / 2 + 2
    if icon:
        canvas.sprite(f"icons/{icon}", 40, (left + 16, y))
        left += 42
    taken = canvas.text(note, heading_on(finish, 21), (box.right - 22, y), RIGHT) if note else 0
    canvas.text(title, heading_on(finish, 28), (left, y), LEFT, box.right - left - taken - 36)
    return FRect(box.left + 12, box.top + HEADER, box.width - 24, box.height - HEADER - 12)


def framed_sheet(canvas: Canvas, box: FRect, finish: Finish) -> None:
    """A board that has no title."""
    canvas.plate(box, finish)
    canvas.plate(box.inflate(-20, -20), SHEET)


def draw_nothing_yet(canvas: Canvas, box: FRect, play: Click) -> None:
    """In place of a board's sheet: three who wait for a game."""
    canvas.plate(box, _DUSK)
    canvas.plate(FRect(box.left, box.bottom - 130, box.width, 130), _FELT)
    x = box.centerx - 220
    canvas.draw(Glow(270, "#FFC860", 0.5), (x, box.bottom - 280))
    for across, down, size in ((-200, 110, 170), (60, 80, 120), (250, 140, 90)):
        canvas.sprite("effects/firework", size, (x + across, box.top + down))
    canvas.draw(Sprite("scenes/trio", 660), (x, box.bottom - 24), (0.5, 1))
    canvas.plate(bubble := box_at(x + 530, box.centery - 90, 450, 150), theme.BUBBLE)
    canvas.block(_("No deals yet. Play one first!"), Style(31, theme.INK, True), bubble.center, 410, CENTRE)
    button(canvas, "play-one", _("Play a deal"), box_at(bubble.centerx, bubble.bottom + 76, 340, 80), play)
