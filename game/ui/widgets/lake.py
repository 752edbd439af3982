"""The home screen's large pictures. The lake at dusk is behind the lobby too."""

from game.ui.engine.backdrop import Backdrop, Scenery
from game.ui.engine.canvas import Canvas
from game.ui.engine.pictures import LargeSprite

DUSK = Scenery(("home",))
TRIO, LOGO = LargeSprite("scenes/trio", 704), LargeSprite("scenes/logo", 667)
SOLO, MAP = LargeSprite("scenes/tile-solo", 122), LargeSprite("icons/map", 180)
HOUSE, CUP = LargeSprite("scenes/tile-friends", 104), LargeSprite("scenes/tile-daily", 84)
ABACUS = LargeSprite("scenes/tile-counting", 92)
PICTURES = (DUSK, TRIO, LOGO, SOLO, MAP, HOUSE, CUP, ABACUS)
PLATFORM = (420, 740)


def dusk(canvas: Canvas) -> Backdrop:
    """Draw the lake, with its platform under the left half of the stage."""
    at = (canvas.width / 2 - 380, canvas.height / 2 + 290)
    backdrop = Backdrop(canvas.width, canvas.height, PLATFORM, at)
    backdrop.draw(canvas, DUSK)
    return backdrop
