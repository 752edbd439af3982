"""Where everything at the table goes, for two to four seats in a window of any shape."""

import math
from bisect import bisect
from dataclasses import dataclass, replace
from functools import lru_cache

from pygame import FRect

from game.ui.engine.backdrop import Backdrop
from game.ui.engine.canvas import STAGE, Point, box_at
from game.ui.engine.motion import lerp, phase
from game.ui.widgets.cards import ASPECT, INDEX_SHARE

HAND_CARD, HAND_STEP, HAND_LIFT, HAND_SPAN = 130, 88, 34, 1270
LARGE_HAND_CARD = 160
PLAYED_CARDS = (130, 120, 104, 88, 74, 62, 52)
PILE_CARD = 56
PLATE = (184, 70)

_SECOND_ROW = 0.48
# The far edge of the table in every felt-*.svg, from its left end to its middle.
_RIM = ((0, 570), (58, 501), (146, 437), (217, 403), (299, 375), (393, 354), (500, 339), (629, 330), (801, 328))


@dataclass(frozen=True, eq=False)
class Spot:
    """One seat's places. Its plays lie in `plays`, pushed left, centred or pushed right as `align` is 0, 0.5 or 1."""

    head: Point
    size: float
    plate: FRect
    pile: Point
    plays: FRect
    align: float
    largest_card: float = 88

    @property
    def call(self) -> Point:
        """Where a word such as 要不起 goes."""
        return lerp(self.plays.left + 120, self.plays.right - 120, self.align), self.plays.centery - 6


@dataclass(frozen=True, eq=False)
class Layout:
    """`spots` starts with the player's own seat and goes on in playing order, anticlockwise.

    A viewer who is not `seated` has every seat across the table. Where large plays can meet, `compact` has
    smaller spots, in which they cannot.
    """

    width: float
    height: float
    backdrop: Backdrop
    spots: tuple[Spot, ...]
    centre: Point
    hand_y: float
    controls_y: float
    seated: bool = True
    hand_card: float = HAND_CARD
    compact: tuple[Spot, ...] = ()


def _rim(backdrop: Backdrop, x: float) -> float:
    """How far down the window the table's edge is at `x`."""
    across = (x - backdrop.x) / backdrop.zoom
    across = max(0, min(across, STAGE[0] - across))
    after = bisect(_RIM, (across, math.inf))
    (x0, y0), (x1, y1) = _RIM[after - 1 : after + 1]
    return backdrop.point(0, lerp(y0, y1, phase(across, x0, x1)))[1]


def lay_out(width: float, height: float, seats: int, large_print: bool = False) -> Layout:
    usual = lay_out_usual(width, height, seats)
    return _enlarged(usual) if large_print else usual


@lru_cache(maxsize=8)
def _enlarged(usual: Layout) -> Layout:
    mine, *others = usual.spots
    spots = [replace(mine, plays=mine.plays.inflate(0, 24), largest_card=104)]
    for spot in others:
        tall = 170 if len(others) < 3 else 148
        plays = FRect(spot.plays.left, 0, spot.plays.width, tall)
        plays.bottom = spot.plays.bottom + (32 if spot.align == 0.5 and len(others) == 3 else -12)
        spots.append(replace(spot, plays=plays, largest_card=120))
    compact = usual.spots if len(others) == 3 else ()
    return replace(usual, spots=tuple(spots), hand_y=usual.hand_y + 11, hand_card=LARGE_HAND_CARD, compact=compact)


@lru_cache(maxsize=8)
def lay_out_usual(width: float, height: float, seats: int) -> Layout:
    middle, spare = width / 2, width - STAGE[0]
    backdrop = Backdrop(width, height, (STAGE[0] / 2, 328), (middle, 328), chairs=seats > 2)
    far = _rim(backdrop, middle)
    controls_y = height - 320 - (height - STAGE[1]) * 0.12

    def side(align: float) -> Spot:
        def x(from_edge: float) -> float:
            return lerp(from_edge + spare * 0.2, width - from_edge - spare * 0.2, align)

        rim, crowded = _rim(backdrop, x(212)), seats == 4
        room = abs(x(386) - middle) - 8
        plays = FRect(min(x(386), x(386 + room)), far + (108 if crowded else 62), room, 106 if crowded else 150)
        return Spot((x(212), rim - 165), 0.92, box_at(x(200), rim + 52, *PLATE), (x(334), rim + 52), plays, align)

    my_x = 140 + spare * 0.3
    my_plate = box_at(my_x, height - 52, *PLATE)
    mine = Spot(
        (my_x, height - 240), 0.8, my_plate, (middle, height - 110), box_at(middle, controls_y + 24, 900, 124), 0.5
    )
    plays = box_at(middle, far + 52, 640, 104) if seats == 4 else box_at(middle, far + 126, 900, 124)
    opposite = Spot(
        (middle, far - 122), 0.7, box_at(middle - 196, far - 52, *PLATE), (middle + 168, far - 52), plays, 0.5
    )
    others = {2: (opposite,), 3: (side(1), side(0)), 4: (side(1), opposite, side(0))}[seats]
    centre = (middle, (far + controls_y) / 2 + 20)
    return Layout(width, height, backdrop, (mine, *others), centre, height - 109, controls_y)


@lru_cache(maxsize=64)
def spread(cards: int, spot: Spot) -> tuple[float, list[Point]]:
    """The largest card width at which that many cards can be read in the seat's place, and each card's centre."""
    box = spot.plays

    def fits(width: float, rows: int) -> bool:
        wide = width * (1 + (math.ceil(cards / rows) - 1) * INDEX_SHARE)
        return wide <= box.width and width * ASPECT * (1 + (rows - 1) * _SECOND_ROW) <= box.height + 4

    shapes = (
        (width, rows) for width in PLAYED_CARDS for rows in (1, 2) if width <= spot.largest_card and fits(width, rows)
    )
    width, rows = next(shapes, (PLAYED_CARDS[-1], 1))
    across = math.ceil(cards / rows)
    reach = min(width * 0.51 * (across - 1), box.width - width)
    left = box.left + width / 2 + (box.width - width - reach) * spot.align
    drop = width * ASPECT * _SECOND_ROW
    top = box.centery - drop * (rows - 1) / 2
    return width, [
        (left + reach * place / max(1, length - 1), top + row * drop)
        for row, length in enumerate((across, cards - across))
        for place in range(length)
    ]
