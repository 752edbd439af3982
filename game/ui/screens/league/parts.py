"""What several parts of the league's screen draw."""

from collections.abc import Sequence

from pygame import FRect

from game.protocol.league import SeasonEnding
from game.protocol.values import Face, Words
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, Point, box_at
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish

STEP_RISE = 22
_DISCS = {
    1: Finish(("#FFE878", "#F7B020"), border="#B0690A", gloss=0.5),
    2: Finish(("#F4F8FF", "#B8C6E0"), border="#6C7C9C", gloss=0.5),
    3: Finish(("#F2E2C2", "#E2CCA2"), border="#C4A878"),
}
_STEP = Finish(("#7A4A2E", "#4A241C"), 10, theme.BRASS)
_LIT_STEP = Finish(("#FFE878", "#FBAA28"), 10, "#B0590A", halo="#FFD84A")


def name_of(face: Face | None) -> str:
    return player_name(_, face) if face else _("You")


def mood_after(ending: SeasonEnding) -> str:
    return "happy" if ending.cup else "sad" if ending.move == "down" else "idle"


def draw_place(canvas: Canvas, place: int, at: Point, size: float) -> None:
    """In a fixture."""
    canvas.plate(box_at(*at, size, size), _DISCS[place])
    canvas.text(str(place), Style(round(size * 0.58), theme.INK if place < len(_DISCS) else theme.FADED_INK, True), at)


def step_of(box: FRect, steps: int, level: float) -> FRect:
    """The stairs stand on the foot of the box, whose height is the lowest step's."""
    width = box.width / steps
    return FRect(box.left + level * width + 4, box.top - level * STEP_RISE, width - 8, box.height + level * STEP_RISE)


def draw_stairs(canvas: Canvas, box: FRect, divisions: Sequence[Words], lit: int) -> None:
    for level, name in enumerate(divisions):
        canvas.plate(step := step_of(box, len(divisions), level), _LIT_STEP if level == lit else _STEP)
        style = Style(26, theme.INK if level == lit else theme.CREAM, True)
        canvas.text(read(name), style, (step.centerx, step.top + box.height / 2), room=step.width - 14)
