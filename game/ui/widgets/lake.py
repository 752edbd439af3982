"""The home screen's large pictures. The lake at dusk is behind the lobby too."""

from game.ui.engine.backdrop import Backdrop, Scenery
from game.ui.engine.canvas import Canvas
from game.ui.engine.pictures import LargeSprite

DUSK = Scenery(("home",))
TRIO, LOGO = LargeSprite("scenes/trio", 704), LargeSprite("scenes/logo", 574)
SOLO, HOUSE = LargeSprite("scenes/tile-solo", 116), LargeSprite("scenes/tile-friends", 132)
CALENDAR, SHIELD, PEAK = (LargeSprite(f"scenes/tile-{name}", 84) for name in ("calendar", "league", "knockout"))
MAP, ABACUS = LargeSprite("icons/map", 78), LargeSprite("scenes/tile-counting", 72)
PICTURES = (DUSK, TRIO, LOGO, SOLO, HOUSE, CALENDAR, SHIELD, PEAK, MAP, ABACUS)
PLATFORM = (420, 740)


def dusk(canvas: Canvas) -> Backdrop:
    """Draw the lake, with its platform under the left half of the stage."""
    at = (canvas.width / 2 - 380, canvas.height / 2 + 290)
    backdrop = Backdrop(canvas.width, canvas.height, PLATFORM, at)
    backdrop.draw(canvas, DUSK)
    return backdrop
