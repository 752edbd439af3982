"""The seats round a question: their places, their plates, and the clues that hang from them."""

from dataclasses import replace
from functools import lru_cache

from pygame import FRect

from game.protocol.counting import Clue
from game.protocol.values import Face
from game.rules.cards import Cards
from game.rules.errors import Plural
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, Canvas, box_at
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Drawing, Finish
from game.ui.screens.counting.parts import draw_marked
from game.ui.table.layout import Layout, lay_out_usual
from game.ui.widgets.cards import card_row
from game.ui.widgets.panels import portrait

HAND_CARD, _HAND_STEP = 112, 60
PLATE, CLUE = (264, 54), (296, 150)
_NOTE = Finish(("#FFFFFF", "#FFF0CC"), 16, shadow=True)
_TIP = Drawing(28, 14, '<path d="M0 14L14 0L28 14Z" fill="#FFFFFF"/>')


@lru_cache(maxsize=8)
def layout_for(width: float, height: float, seats: int) -> Layout:
    """A lone opponent sits at the side, where the board does not cover them."""
    usual = lay_out_usual(width, height, max(3, seats))
    mine, *others = usual.spots[:seats]
    x, hand_y = mine.head[0], height - 96
    plays = box_at(width / 2, hand_y - 172, 900, 124)
    spots = [replace(mine, head=(x, height - 158), size=0.6, plate=box_at(x, height - 40, *PLATE), plays=plays)]
    for spot in others:
        x = spot.plate.centerx + {0: -26, 0.5: -40, 1: 26}[spot.align]
        spots.append(replace(spot, plate=box_at(x, spot.plate.centery - 14, *PLATE), pile=spot.head))
    return replace(usual, spots=tuple(spots), hand_y=hand_y, hand_card=HAND_CARD)


def corner_of(layout: Layout) -> FRect:
    """The plate of the seat opposite, while the board covers its place."""
    return box_at(layout.spots[1].plate.centerx, layout.height - 228, *PLATE)


def hand_offsets(hand: Cards) -> list[float]:
    return [(place - (len(hand) - 1) / 2) * _HAND_STEP for place in range(len(hand))]


def draw_hand(canvas: Canvas, layout: Layout, hand: Cards) -> None:
    left = layout.width / 2 + hand_offsets(hand)[0] - HAND_CARD / 2
    card_row(canvas, hand, (left, layout.hand_y), HAND_CARD, _HAND_STEP)


def draw_plate(canvas: Canvas, box: FRect, face: Face, cards: int, lit: bool, with_face: bool = False) -> None:
    canvas.plate(box, theme.LIT_LACQUER if lit else theme.LACQUER)
    if with_face:
        portrait(canvas, face.guise, (box.left - 26, box.centery), 64)
    left = _(Plural("{count} card", "{count} cards"), count=cards)
    count = FRect(box.right - 118, box.top + 8, 110, box.height - 16)
    canvas.plate(count, theme.RED_LABEL if cards == 1 else theme.WELL)
    canvas.text(left, Style(24, theme.CREAM if cards == 1 else theme.GOLD, True), count.center, room=count.width - 10)
    canvas.text(player_name(_, face), theme.LIGHT, ((box.left + count.left) / 2 + 2, box.centery), room=box.width - 132)


def draw_clue(canvas: Canvas, plate: FRect, clue: Clue) -> None:
    box = FRect((plate.centerx - CLUE[0] / 2, plate.bottom + 18), CLUE)
    canvas.plate(box, _NOTE)
    canvas.draw(_TIP, (box.centerx, box.top - 6))
    inside = box.inflate(-20, -8)
    upper = FRect(inside.topleft, (inside.width, 70 if clue.shows else 42))
    lower = FRect(upper.bottomleft, (inside.width, inside.height - upper.height))
    draw_marked(canvas, read(clue.seen), Style(24, theme.FADED_INK), upper, CENTRE)
    if clue.shows:
        canvas.plate(box_at(box.centerx, upper.bottom, inside.width - 30, 1.5), theme.HAIRLINE)
        draw_marked(canvas, read(clue.shows), Style(28, theme.INK, True), lower, CENTRE)
        return
    card = 62 if len(clue.cards) <= 8 else 44
    step = min(card * 0.55, (inside.width - card) / max(1, len(clue.cards) - 1))
    card_row(
        canvas, clue.cards, (box.centerx - (card + step * (len(clue.cards) - 1)) / 2, lower.centery - 2), card, step
    )
