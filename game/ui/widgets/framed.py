"""A board with a coloured frame and a title, and the white sheets that lie on it."""

from pygame import FRect

from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.lettering import Style
from game.ui.shapes import Finish

SHEET = Finish(("#FFFFFF", "#FFF0CC"), 18)
HEADER = 56


def board(canvas: Canvas, box: FRect, finish: Finish, title: str, note: str = "", icon: str = "") -> FRect:
    """Returns the room inside its frame."""
    canvas.plate(box, finish)
    left, y = box.left + 22, box.top + HEADER / 2 + 2
    if icon:
        canvas.sprite(f"icons/{icon}", 40, (left + 16, y))
        left += 42
    taken = canvas.text(note, Style(21, "#FFFFFF", True, finish.lip), (box.right - 22, y), RIGHT) if note else 0
    canvas.text(title, Style(28, "#FFFFFF", True, finish.lip), (left, y), LEFT, box.right - left - taken - 36)
    return FRect(box.left + 12, box.top + HEADER, box.width - 24, box.height - HEADER - 12)
