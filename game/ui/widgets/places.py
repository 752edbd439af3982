"""The places that the presets come from, as tiles to choose from, and the parts of any such choice."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.protocol.values import Venue
from game.text.rule_words import REGIONS, Region
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, Point, box_at, columns
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.routes import Route
from game.ui.widgets.buttons import pressable
from game.ui.widgets.framed import heading_on, words_on
from game.ui.widgets.samples import TableSample

PLACE_GAP = 18
PLACE_FINISHES: dict[Venue, Finish] = {
    "teahouse": theme.ORANGE_TILE,
    "hunan": theme.BLUE_TILE,
    "jiangnan": theme.GREEN_TILE,
    "chaoshan": theme.VIOLET_TILE,
    "sichuan": theme.RED_TILE,
}
_WORDS, _DEPTH = 108, 340
_CHOSEN = Finish(("#FFE27A", "#F5A81C"), 32, halo="#FFD84A")
_VARIANT = Finish(("#1C0C10/0.35",), border="#FFFFFF", border_width=1.5)
_STEP = Style(32, "#FFF3B0", True, "#7A2A0A", "#FFC93C")

Pick = Callable[[str], Route | None]


def draw_places(canvas: Canvas, box: FRect, chosen: str | None, pick: Pick) -> None:
    """A row that fills the box, which wants a height of 200 or more. `chosen` and `pick` go by a preset's name."""
    for cell, region in columns(box, REGIONS, PLACE_GAP):
        _draw_region(canvas, cell, region, chosen, pick)


def _draw_region(canvas: Canvas, box: FRect, region: Region, chosen: str | None, pick: Pick) -> None:
    lit, several, finish = chosen in region.presets, len(region.presets) > 1, PLACE_FINISHES[region.place]
    preset = chosen if chosen and lit else next(iter(region.presets))
    box = pressable(canvas, f"place:{region.place}" if several else f"preset:{preset}", box, partial(pick, preset))
    line = draw_place_tile(canvas, box, region.place, finish, _(region.name), lit)
    if not several:
        words = _(region.presets[preset])
        canvas.text(
            canvas.sized(words, words.partition(" · ")[0]), words_on(finish).but(size=22), line.center, room=line.width
        )
        return
    for cell, (each, words) in columns(line, region.presets.items(), 4):
        cell = pressable(canvas, f"preset:{each}", cell, partial(pick, each))
        canvas.plate(cell, theme.LIT_CHIP if each == chosen else _VARIANT)
        style = Style(22, theme.INK if each == chosen else "#FFFFFF")
        canvas.text(_(words), style, cell.center, room=cell.width - 8)


def draw_place_tile(canvas: Canvas, box: FRect, place: Venue, finish: Finish, name: str, lit: bool) -> FRect:
    """Returns the room for a line under its name."""
    draw_choice(canvas, box, finish, lit)
    width = round(box.width) - 24
    picture = TableSample(place, width, round((box.height - _WORDS - 12) / width, 2), _DEPTH)
    canvas.draw(picture, (box.centerx, box.top + 12), (0.5, 0))
    canvas.text(name, heading_on(finish, 36), (box.centerx, box.bottom - 82), room=box.width - 30)
    if lit:
        draw_tick(canvas, (box.right - 10, box.top + 10))
    return box_at(box.centerx, box.bottom - 34, box.width - 22, 42)


def draw_choice(canvas: Canvas, box: FRect, finish: Finish, lit: bool) -> None:
    """A tile, in a gold glow if it is the chosen one."""
    if lit:
        canvas.plate(box.inflate(10, 10 + finish.lip_height).move(0, finish.lip_height / 2), _CHOSEN)
    canvas.plate(box, finish)


def draw_tick(canvas: Canvas, at: Point, size: float = 48) -> None:
    canvas.sprite("icons/ready", size, at)


def draw_step(canvas: Canvas, number: int, title: str, left: Point, room: float = 0) -> float:
    """A numbered heading on a dark scene. Returns where it ends."""
    canvas.plate(disc := box_at(left[0] + 21, left[1], 42, 42), theme.RED_PILL)
    canvas.text(str(number), Style(26, "#FFFFFF", True), disc.center)
    return disc.right + 10 + canvas.text(title, _STEP, (disc.right + 10, left[1]), LEFT, room)
