"""The tea house's colours, finishes and type."""

from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish

INK = "#4A2318"
FADED_INK = "#86603F"
CREAM = "#FFF6E0"
GOLD = "#FFD95E"
BRASS = "#D9A256"
RED = "#D02A2D"
MINT = "#8EE8C8"
GREEN = "#12775F"


def _raised(top: str, middle: str, foot: str, lip: str) -> Finish:
    return Finish((top, middle, foot), border=lip, lip=lip, lip_height=6, gloss=0.6, shadow=True)


def _tile(top: str, middle: str, foot: str, lip: str) -> Finish:
    return Finish((top, middle, foot), 28, lip, lip=lip, lip_height=8, gloss=0.3, inlay="#FFFFFF", shadow=True)


GOLD_BUTTON = _raised("#FFF29A", "#FFC93C", "#F7961A", "#B0590A")
BLUE_BUTTON = _raised("#A4E6FF", "#45B0F7", "#2478DC", "#174C9E")
GREEN_BUTTON = _raised("#A8F0C0", "#43C584", "#1E9660", "#0E5E3E")
RED_BUTTON = _raised("#FF9E8A", "#EE4E44", "#CC2830", "#861420")
GREY_BUTTON = _raised("#E4DED4", "#B9B0A4", "#948A7E", "#655B52")

ORANGE_TILE = _tile("#FFB868", "#FA7A32", "#E04E26", "#A0301A")
BLUE_TILE = _tile("#8ED8FF", "#3C9CF0", "#2A66D0", "#1A4298")
VIOLET_TILE = _tile("#D6A8FF", "#A468EE", "#7440CC", "#4C2696")
GREEN_TILE = _tile("#8CE8B8", "#32BE8A", "#16906E", "#0C5E4C")
RED_TILE = _tile("#FF9E8A", "#E4443E", "#B81E26", "#7A1218")
TEAL_TILE = _tile("#8EE4EA", "#2CB0C4", "#16849E", "#0C5468")

LACQUER = Finish(("#52281F", "#2A1216"), 18, BRASS, shadow=True)
LIT_LACQUER = Finish(("#7A3A22", "#3A1816"), 18, "#FFE27A", 3, halo="#FFD84A")
TAG = Finish(("#52281F", "#2A1216"), border="#FFC93C")
WELL = Finish(("#1C0C10/0.8",))
BAR_WELL = Finish(("#22100F",), border="#7A4A2E", border_width=1.5)
WOOD_BUTTON = Finish(("#96502A", "#55261A"), border="#E8B868", shadow=True)
MEDAL = Finish(("#F0584A", "#B81E26"), border="#FFC93C", border_width=4, shadow=True)
BAR = Finish(("#2A1216", "#52281F"), 0)
DOCK = Finish(("#74381F", "#3A1A16"), 0)
BRASS_RULE = Finish(("#F2C060", "#A86A30"), 0)
PANEL = Finish(("#FFFAEC", "#FBE6BC"), 28, "#B8743A", 5, "#6A3018", 6, shadow=True)
PAPER = Finish(("#FFFAEC", "#F8E2B6"), 14, BRASS, shadow=True)
BANNER = Finish(("#F0584A", "#B81E26"), 22, "#FFC93C", 3, "#7A1218", 5, 0.3, shadow=True)
COOL_BANNER = Finish(("#7A6AC8", "#463A92"), 22, "#FFC93C", 3, "#2A2260", 5, 0.3, shadow=True)
TO_BEAT = Finish(("#FFE27A", "#F5A81C"), 12, halo="#FFD84A")
BUBBLE = Finish(("#FFFFFF", "#FFF3D8"), 26, "#7A3A22", 3, shadow=True)
ORANGE_BAR = Finish(("#FFC860", "#F7861A"), gloss=0.4)
GREEN_BAR = Finish(("#8AE89A", "#22A858"), gloss=0.4)
PLAQUE = Finish(("#52281F", "#2A1216"), border=BRASS, shadow=True)
FOCUS = Finish(("#FFFFFF/0",), 18, "#FFFFFF", 4)
FOCUS_EDGE = Finish(("#FFFFFF/0",), 20, "#1238C8", 8)
RED_LABEL = Finish(("#F0584A", "#C4222A"), 12)
RED_PILL = Finish(("#FF6A58", "#C81E2A"), border="#FFE9B0", border_width=2.5, gloss=0.35, shadow=True)
GREEN_PILL = Finish(("#3DBE94", "#12775F"))
GREEN_SWITCH = Finish(("#2FA878", "#0E6046"), border="#E8B868", shadow=True)
ROW = Finish(("#FFFFFF/0.62",), 16, "#EBCF9C", 1.5)
LIT_ROW = Finish(("#FFF6C8", "#FFDD86"), 16, "#F5A81C", 3)
TROUGH = Finish(("#DCC094", "#EAD4AA"))
CHIP = Finish(("#FFFFFF", "#FBEFD4"), border="#D9B47A", border_width=1.5)
LIT_CHIP = Finish(("#FFE878", "#FBAA28"), border="#B0590A", gloss=0.5)
KNOB = Finish(("#FFFFFF", "#F4E4C4"), border="#B8743A", shadow=True)
PORTRAIT = Finish(("#9FE4D0", "#3DBE94"), border="#F5B83C", border_width=3)
TILE_ARROW = Finish(("#FFFFFF/0.3",), border=CREAM, border_width=2.5)
TILE_SLOT = Finish(("#FFFFFF/0.25",), 18)
FIELD = Finish(("#FFFFFF",), 14, BRASS)
HAIRLINE = Finish(("#D9B47A/0.7",), 0)
SHELF_WALL = Finish(("#2A1216", "#4A241C"), 0)
SHELF_BEAM = Finish(("#D8964E", "#8A4A22"), 0, "#4A2010", 1.5)
SHELF_TOP_FACE = Finish(("#A8622E", "#D8964E"), 0)
SHELF_FRONT = Finish(("#9A5228", "#5E2C18"), 0)
SCROLL_THUMB = Finish(("#B8743A",))

BODY = Style(24, INK)
NOTE = Style(19, FADED_INK)
HEADING = Style(27, INK)
LIGHT = Style(22, CREAM)
COINS = Style(21, GOLD)
GOLD_CALL = Style(64, "#FFFBC8", True, "#7A2A0A", "#FFB020", slanted=True)
BLUE_CALL = Style(50, "#FFFFFF", True, "#174C9E", "#A4DCFF", slanted=True)
RED_CALL = Style(64, "#FFF6E0", True, "#9A1420", "#FFC0A0", slanted=True)


def points_style(points: float, size: float) -> Style:
    """Red for gains and green for losses, as on any Chinese score sheet."""
    return Style(size, RED if points > 0 else GREEN if points else FADED_INK, True)
