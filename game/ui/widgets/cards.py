"""Card faces with their shadows, and rows of them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

import pygame
from pygame import Surface

from game.rules import Card
from game.rules.cards import Cards
from game.ui.engine.canvas import Canvas, Point
from game.ui.engine.pictures import Picture, Retouched, Sprite
from game.ui.engine.shapes import rasterise, rounded

ASPECT = 182 / 130
INDEX_SHARE = 0.44
"""How much of a card's width must show for its rank and suit to be read."""

Tint = Literal["plain", "selected", "beaten"]
_FOUR_COLOURS = {
    "d": (("#DE2F32", "#1668DC"), ("#F4504A", "#3C8CF4"), ("#CE1F2A", "#1254C0")),
    "c": (("#262838", "#12853C"), ("#484C68", "#2CA656"), ("#1E2030", "#0C6E30")),
}
_PAD = 0.07
_TINTS = {"selected": "#FFF1BE", "beaten": "#BCC9C5"}


@lru_cache(maxsize=32)
def _surround(width: int, height: int, part: str) -> Surface:
    """A shadow, a glow or a border for a card of that many pixels."""
    pad, unit = round(width * _PAD), width / 130

    def box(grow: float, paint: str, x: float = 0, y: float = 0) -> str:
        grow *= unit
        return rounded(pad - grow + x, pad - grow + y, width + 2 * grow, height + 2 * grow, 12 * unit + grow, paint)

    body = {
        "shadow": "".join(box(n * 1.2, 'fill="#10201C" opacity="0.06"', -unit, 2 * unit) for n in range(5)),
        "glow": "".join(box(n * 1.6, 'fill="#FFC93C" opacity="0.2"') for n in range(1, 6)),
        "border": box(-1, f'fill="none" stroke="#F5A81C" stroke-width="{3.4 * unit}"'),
    }[part]
    return rasterise(body, width + 2 * pad, height + 2 * pad, 1)


class CardFace(Picture, frozen=True):
    """A card, or with None that `back`."""

    slow = True

    card: Card | None
    width: float
    four_colours: bool = False
    back: str = ""

    def render(self, scale: float) -> Surface:
        name = f"back-{self.back}" if self.card is None else repr(self.card)
        recoloured = _FOUR_COLOURS.get(name[1:], ()) if self.four_colours else ()
        face = Sprite(f"cards/{name}", self.width, recoloured).render(scale)
        whole = _surround(face.width, face.height, "shadow").copy()
        whole.blit(face, face.get_rect(center=whole.get_rect().center))
        return whole


class _Tinted(Retouched, frozen=True):
    tint: Tint

    def retouch(self, original: Surface) -> Surface:
        card = original.copy()
        card.fill(_TINTS[self.tint], special_flags=pygame.BLEND_RGB_MULT)
        if self.tint != "selected":
            return card
        pad = round(card.width * _PAD / (1 + 2 * _PAD))
        face = card.get_rect().inflate(-2 * pad, -2 * pad)
        whole = _surround(*face.size, "glow").copy()
        whole.blit(card, face.move_to(center=whole.get_rect().center), face)
        whole.blit(_surround(*face.size, "border"))
        return whole


class _Smaller(Retouched, frozen=True):
    zoom: float

    def retouch(self, original: Surface) -> Surface:
        return pygame.transform.smoothscale_by(original, self.zoom)


def card_face(canvas: Canvas, card: Card | None, width: float) -> CardFace:
    """In the player's colours, or with None the table's back."""
    if card is None:
        return CardFace(None, width, back=canvas.back)
    return CardFace(card, width, canvas.settings.four_colours)


def card_picture(canvas: Canvas, card: Card, width: float, tint: Tint, prepared: float = 0) -> Picture:
    """Shrinking a face of a `prepared` width takes a tenth of the time of making one."""
    whole = card_face(canvas, card, max(width, prepared))
    face = _Smaller(whole, width / prepared) if prepared > width else whole
    return face if tint == "plain" else _Tinted(face, tint)


class Fan(Picture, frozen=True):
    """Cards as a player holds them, face outwards. Their centres are at most `reach` apart."""

    slow = True

    cards: Cards
    width: float
    reach: float
    four_colours: bool = False

    def render(self, scale: float) -> Surface:
        last, tall = len(self.cards) - 1, self.width * ASPECT
        step = min(self.width * 0.5, self.reach / max(1, last))
        fan = Surface(((step * last + 1.6 * self.width) * scale, 1.2 * tall * scale), pygame.SRCALPHA)
        for place, card in enumerate(self.cards):
            x = (place - last / 2) * step
            face = CardFace(card, self.width, four_colours=self.four_colours).render(scale)
            face = pygame.transform.rotozoom(face, -x * 0.065, 1)
            fan.blit(face, face.get_rect(center=(fan.width / 2 + x * scale, (0.53 * tall + x * x / 1700) * scale)))
        return fan


def card_row(canvas: Canvas, cards: Iterable[Card | None], left: Point, width: float, step: float) -> None:
    """`left` is the middle of the first card's left edge."""
    for place, card in enumerate(cards):
        canvas.draw(card_face(canvas, card, width), (left[0] + width / 2 + place * step, left[1]))


def high_first(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=lambda card: (-card.rank, card.suit)))
