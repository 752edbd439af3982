"""The table's places, moved up to make room for the timeline and for the other hands."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.ui.engine.canvas import STAGE, box_at
from game.ui.table import coach_seats
from game.ui.table.coach_frame import DOCK
from game.ui.table.hand import HandSize
from game.ui.table.layout import PLATE, Layout, Spot, lay_out_usual

HAND = HandSize(card=99, step=76, span=1030)


class Places(NamedTuple):
    """`racks` holds the other hands, by place from 1. The Master's picks go in `card`."""

    table: Layout
    racks: tuple[FRect, ...]
    card: FRect
    dock: FRect


@lru_cache(maxsize=8)
def places_for(width: float, height: float, seats: int) -> Places:
    table, middle, dock = lay_out_usual(width, height, seats), width / 2, FRect(0, height - DOCK, width, DOCK)
    mine, *others = table.spots
    hand_y, crowded = dock.top - 76, seats == 4
    far = lay_out_usual(width, height, 2).spots[1].plate.centery + 52
    plays = box_at(middle, hand_y - (122 if crowded else 128), 900, 88 if crowded else 116)
    x = mine.head[0]
    plate = box_at(x, dock.top - 44, *PLATE)
    spots, racks = [Spot((x, dock.top - 158), 0.66, plate, (middle, hand_y), plays, 0.5, 74 if crowded else 88)], []
    for spot in others:
        if spot.align == 0.5:
            rack = box_at(middle, far + (-18 if crowded else 14), 380 if crowded else 560, 84 if crowded else 100)
            plate = box_at(rack.left - 104, rack.centery, *PLATE)
            plays = box_at(middle, far + (62 if crowded else 122), 900, 72 if crowded else 104)
            size = 0.48 if crowded else 0.6
            spot = replace(spot, head=(middle, rack.top - 115 * size), size=size, plate=plate)
        else:
            inner = spot.head[0] + (1 - 2 * spot.align) * 130
            wide = 350 if crowded else 446
            rack = FRect(inner - wide * spot.align, far - (150 if crowded else 136), wide, 80 if crowded else 100)
            plays = FRect(spot.plays.left, far + (102 if crowded else 52), spot.plays.width, 84 if crowded else 124)
            plays = plays.inflate(64, 0).move((2 * spot.align - 1) * 32, 0)
        racks.append(rack)
        spots.append(replace(spot, pile=rack.center, plays=plays))
    table = replace(table, spots=tuple(spots), hand_y=hand_y, hand_card=HAND.card, centre=(middle, far + 140))
    return Places(table, tuple(racks), FRect(middle + 526, dock.top - 240, 266, 232), dock)


def picks_beside_board(width: float, height: float, seats: int) -> FRect:
    """In the free corner, or where four seats leave none, over the player's own."""
    left, right = coach_seats.COLUMNS
    return (left if seats == 4 else right).move((width - STAGE[0]) / 2, (height - STAGE[1]) / 2 + 2)
