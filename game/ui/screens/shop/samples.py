"""The picture of each thing in the shop."""

from msgspec.structs import replace

from game.career.cosmetics import WORN, Cosmetic
from game.career.victories import flights_of
from game.protocol.values import Face
from game.ui.engine.pictures import Picture
from game.ui.widgets.cards import CardFace
from game.ui.widgets.flourishes import fitted_sprite, prop_picture
from game.ui.widgets.samples import TABLE_ASPECT, TableSample


def tried_on(me: Face, ware: Cosmetic) -> Face:
    return replace(me, look=replace(me.look, **{ware.kind: ware.key})) if ware.kind in WORN else me


def sample_of(ware: Cosmetic, me: Face, side: float) -> Picture:
    """It is `side` high at most. A costume or a frame is shown by itself, on the player's own mascot."""
    guise = tried_on(Face(me.mascot), ware).guise
    match ware.kind:
        case "costume":
            return fitted_sprite(f"mascots/{guise}-idle", side)
        case "frame":
            return fitted_sprite(f"mascots/{guise}-face", side)
        case "prop":
            return prop_picture(ware.key, side * 0.8)
        case "victory":
            return fitted_sprite(flights_of(ware.key)[-1].sprite, side * 0.86)
        case "back":
            return CardFace(None, round(side / 1.5), back=ware.key)
    return TableSample(ware.key, round(side * 0.92 / TABLE_ASPECT))
