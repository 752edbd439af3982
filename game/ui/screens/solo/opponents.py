"""A table's regulars as cards to choose from, and the table at which the chosen ones wait."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from pygame import FRect

from game.profile.opponents import MOST_STARS, face_of, regulars, stars_of
from game.protocol.values import Level, Venue
from game.text.character_words import style_name
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at, columns
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Drawing, Finish, Glow, gradient
from game.ui.routes import Click
from game.ui.widgets.buttons import pressable
from game.ui.widgets.decor import RIM_AND_CLOTH
from game.ui.widgets.panels import portrait, stars
from game.ui.widgets.places import draw_tick

_CARD, _LIT_CARD = Finish(("#FFFFFF", "#FBE6BC"), 16), Finish(("#FFF6C8", "#FFD45E"), 16, halo="#FFD84A")
_STRIP, _LIT_STRIP = Finish(("#96502A", "#5E2C18"), 14), Finish(("#F0584A", "#C4222A"), 14)
_EMPTY_SEAT = Finish(("#FFFFFF/0.16", "#FFFFFF/0.06"), border="#E8B868", border_width=2.5)
_GAP, _FELT = 12, (430, 250)


def draw_regulars(
    canvas: Canvas, box: FRect, level: Level, chosen: Sequence[str], invite: Callable[[str], None], anyone: Click
) -> None:
    """In two rows, with 随便来 last."""
    canvas.plate(box, theme.LACQUER)
    keys, inside = [*regulars(level), ""], box.inflate(-30, -28)
    height, half = (inside.height - _GAP) / 2, (len(keys) + 1) // 2
    for top, row in ((inside.top, keys[:half]), (inside.bottom - height, keys[half:])):
        for cell, key in columns(FRect(inside.left, top, inside.width, height), row, _GAP):
            lit = key in chosen if key else not chosen
            cell = pressable(canvas, f"opponent:{key or 'any'}", cell, partial(invite, key) if key else anyone)
            _draw_card(canvas, cell, key, lit)


def _draw_card(canvas: Canvas, box: FRect, key: str, lit: bool) -> None:
    canvas.plate(box, _LIT_CARD if lit else _CARD)
    strip = FRect(box.left, box.bottom - (tall := canvas.sized(54, 42)), box.width, tall)
    if key:
        canvas.sprite(f"mascots/{key}-face", 104, (box.centerx, box.top + canvas.sized(48, 54)))
    else:
        canvas.sprite("icons/dice", 80, (box.centerx, (box.top + strip.top) / 2))
    canvas.plate(strip, _LIT_STRIP if lit else _STRIP)
    name, room = player_name(_, face_of(key)) if key else _("Anyone"), box.width - 12
    canvas.text(name, Style(22, "#FFFFFF", True), (box.centerx, strip.top + canvas.sized(17, 22)), room=room)
    if not canvas.large_print:
        line = style_name(_, key) if key else _("Drawn each match")
        canvas.text(line, Style(17, "#FFE9B0"), (box.centerx, strip.bottom - 14), room=room)
    if key:
        canvas.plate(pill := box_at(box.centerx, strip.top - 11, 124, 26), theme.CHIP)
        stars(canvas, stars_of(key), pill.center, 20, MOST_STARS)
    if lit:
        draw_tick(canvas, (box.left + 10, box.top + 10), 40)


def draw_last_opponents(canvas: Canvas, box: FRect, keys: Sequence[str], click: Click) -> None:
    box = pressable(canvas, "rematch", box, click)
    canvas.plate(box, theme.WOOD_BUTTON)
    for place, key in enumerate(keys):
        portrait(canvas, key, (box.left + 28 + 34 * place, box.centery), 46)
    left = box.left + 26 + 34 * len(keys)
    canvas.text(_("Last rivals"), theme.LIGHT.but(size=24), (left, box.centery), LEFT, box.right - left - 14)


def draw_waiting_table(canvas: Canvas, box: FRect, place: Venue, chosen: Sequence[str], seats: int, terms: str) -> None:
    """A seat that is left to the draw has a die."""
    rim, width = box.top + 184, {1: 230, 2: 220, 3: 168}[seats]
    canvas.draw(Glow(210, "#FFC878", 0.45), (box.centerx, rim - 50))
    for seat in range(seats):
        x = box.centerx + (seat - (seats - 1) / 2) * width * 0.82
        if seat < len(chosen):
            canvas.draw(Sprite(f"mascots/{chosen[seat]}-{('happy', 'idle')[seat % 2]}", width), (x, rim + 26), (0.5, 1))
        else:
            canvas.plate(disc := box_at(x, rim - 68, 118, 118), _EMPTY_SEAT)
            canvas.sprite("icons/dice", 76, disc.center)
    canvas.draw(_felt(place), (box.centerx, rim - 8), (0.5, 0))
    canvas.plate(plate := box_at(box.centerx, rim + 42, 346, 44), theme.PLAQUE)
    canvas.text(terms, theme.LIGHT, plate.center, room=plate.width - 24)


@cache
def _felt(place: Venue) -> Drawing:
    light, wood, dark, bright, cloth, deep, *_shades = RIM_AND_CLOTH[place].split()
    body = (
        gradient("rim", light, wood)
        + gradient("cloth", bright, cloth, deep)
        + gradient("skirt", "#8E1626", "#D0343A")
        + '<path d="M22 60H408V190H22Z" fill="url(#skirt)" stroke="#4A2318" stroke-width="3"/>'
        + f'<ellipse cx="215" cy="68" rx="212" ry="54" fill="{dark}" stroke="#4A2318" stroke-width="3"/>'
        + '<ellipse cx="215" cy="56" rx="212" ry="54" fill="url(#rim)" stroke="#4A2318" stroke-width="3"/>'
        + '<ellipse cx="215" cy="54" rx="190" ry="42" fill="url(#cloth)" stroke="#F2C060" stroke-width="3"/>'
    )
    return Drawing(*_FELT, body)
