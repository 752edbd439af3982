"""The lake at dusk, behind the home screen and the lobby."""

from game.ui.backdrop import Backdrop, Scenery
from game.ui.canvas import Canvas

DUSK = Scenery(("home",))
PLATFORM = (420, 740)


def dusk(canvas: Canvas) -> Backdrop:
    """Draw the lake, with its platform under the left half of the stage."""
    at = (canvas.width / 2 - 380, canvas.height / 2 + 290)
    backdrop = Backdrop(canvas.width, canvas.height, PLATFORM, at)
    backdrop.draw(canvas, DUSK)
    return backdrop
