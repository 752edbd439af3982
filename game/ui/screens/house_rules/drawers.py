"""A tea cabinet with a drawer for each group of options."""

from collections.abc import Callable, Set
from functools import partial

from pygame import FRect

from game.text.option_words import GROUPS
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.widgets.buttons import pressable
from game.ui.widgets.panels import count_badge

_CABINET = Finish(("#3A1A16", "#2A1216"), 16, "#8A4A26", 6, shadow=True)
_SHUT = Finish(("#B0683A", "#7A3E20"), 12, "#E8B868", 2, "#4A2010", 5, 0.15)
_OPEN = Finish(("#FFF29A", "#FFC93C", "#F7961A"), 12, "#B0590A", 2, "#B0590A", 6, 0.4, halo="#FFD84A")
_SOCKET = Finish(("#3A1A16", "#52281F"), border="#E8B868")
_EMBLEMS = {
    "start": "icons/dice",
    "turns": "icons/siren",
    "runs": "cards/back-dragon",
    "kickers": "effects/plane",
    "bombs": "effects/bomb",
    "shutouts": "effects/padlock",
    "extras": "icons/coin",
}
_NARROW_EMBLEMS = {"runs": 32, "shutouts": 36}
_EDGE, _PULLED = 14, 14


def draw_drawers(canvas: Canvas, box: FRect, opened: str, changed: Set[str], pull: Callable[[str], None]) -> None:
    """A drawer's badge counts its `changed` options."""
    canvas.plate(box, _CABINET)
    step = (box.height - _EDGE - 4) / len(GROUPS)
    for place, (key, group) in enumerate(GROUPS.items()):
        finish = _OPEN if key == opened else _SHUT
        drawer = FRect(box.left + _EDGE, box.top + _EDGE + place * step, box.width - 2 * _EDGE, step - 15)
        drawer = pressable(canvas, f"group:{key}", drawer, partial(pull, key)).move(_PULLED * (key == opened), 0)
        canvas.plate(drawer, finish)
        canvas.plate(socket := box_at(drawer.left + 42, drawer.centery, 64, 64), _SOCKET)
        canvas.sprite(_EMBLEMS[key], _NARROW_EMBLEMS.get(key, 48), socket.center)
        style = Style(36, "#FFFFFF" if key == opened else theme.CREAM, True, finish.lip)
        canvas.text(_(group.name), style, (socket.right + 8, drawer.centery), LEFT, drawer.right - socket.right - 22)
        count_badge(canvas, len(changed & group.options.keys()), (drawer.right - 12, drawer.top + 8))
