"""A board with a coloured frame and a title, and the white sheets that lie on it."""

from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish

SHEET = Finish(("#FFFFFF", "#FFF0CC"), 18)
HEADER = 56


def heading_on(tile: Finish, size: float = 34) -> Style:
    return Style(size, "#FFFFFF", True, tile.lip)


def words_on(tile: Finish) -> Style:
    return Style(25, "#FFFFFF", outline=tile.lip)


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


def draw_nothing_yet(canvas: Canvas, box: FRect, mascot: str) -> None:
    canvas.sprite(f"mascots/{mascot}-think", 280, (box.centerx, box.centery - 50))
    canvas.text(_("No deals yet. Play one first!"), theme.NOTE.but(size=28), (box.centerx, box.centery + 140))
